//! Summaries of numbers. Each is 0 where there are none.

pub(super) fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let add = |(sum, count), value| (sum + value, count + 1.0);
    let (sum, count): (f32, f32) = values.into_iter().fold((0.0, 0.0), add);
    sum / count.max(1.0)
}

pub(super) fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    let mut values = Vec::from_iter(values);
    let (count, order) = (values.len(), f32::total_cmp);
    if count == 0 {
        return 0.0;
    }
    let (lower, &mut middle, _) = values.select_nth_unstable_by(count / 2, order);
    let below = lower
        .iter()
        .copied()
        .max_by(order)
        .filter(|_| count % 2 == 0);
    below.map_or(middle, |below| below.midpoint(middle))
}

/// `rank` counts from 1.
pub(super) fn nth_largest(values: impl IntoIterator<Item = f32>, rank: usize) -> f32 {
    let mut values = Vec::from_iter(values);
    match values.len().min(rank).checked_sub(1) {
        Some(index) => {
            *values
                .select_nth_unstable_by(index, |a, b| b.total_cmp(a))
                .1
        }
        None => 0.0,
    }
}

/// The means of the lower and the higher values, parted where those two groups are tightest.
pub(super) fn two_means(values: impl IntoIterator<Item = f32>) -> (f32, f32) {
    let mut values = Vec::from_iter(values);
    values.sort_by(f32::total_cmp);
    let means = |cut: usize| {
        (
            mean(values[..cut].iter().copied()),
            mean(values[cut..].iter().copied()),
        )
    };
    // Otsu's method.
    let between =
        |cut: usize| (cut * (values.len() - cut)) as f32 * (means(cut).1 - means(cut).0).powi(2);
    (1..values.len())
        .map(|cut| (between(cut), cut))
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map_or((0.0, 0.0), |(_, cut)| means(cut))
}
