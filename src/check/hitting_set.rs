//! The fewest numbers that include one from each of several sets.

use super::budget::Attempt;
use crate::solve::Interrupted;

/// A smallest choice of numbers below `count` that hits each of `sets`, none of which is empty.
///
/// Among equals it is the one that spares the lowest numbers. The caller knows that it needs
/// `at_least` so many.
pub(super) fn smallest(
    sets: &[Vec<usize>],
    count: usize,
    at_least: usize,
    attempt: &Attempt,
) -> Result<Vec<usize>, Interrupted> {
    let sets: Vec<&[usize]> = sets.iter().map(Vec::as_slice).collect();
    let mut spared = vec![false; count];
    let mut size = at_least;
    let mut best = loop {
        match within(size, &sets, &spared, attempt)? {
            Some(choice) => break choice,
            None => size += 1,
        }
    };
    for number in 0..count {
        spared[number] = true;
        if best.contains(&number) {
            match within(size, &sets, &spared, attempt)? {
                Some(choice) => best = choice,
                None => spared[number] = false,
            }
        }
    }
    Ok(best)
}

/// A choice of at most `size` numbers that hits each of `sets`, and takes none that is `spared`.
fn within(
    size: usize,
    sets: &[&[usize]],
    spared: &[bool],
    attempt: &Attempt,
) -> Result<Option<Vec<usize>>, Interrupted> {
    attempt.check_stopped()?;
    let open = |set: &[usize]| set.iter().filter(|&&number| !spared[number]).count();
    let mut sets = sets.to_vec();
    sets.sort_by_cached_key(|set| open(set));
    let Some(&tightest) = sets.first() else {
        return Ok(Some(Vec::new()));
    };
    if disjoint_count(&sets, spared) > size {
        return Ok(None);
    }
    let mut spared = spared.to_vec();
    for &number in tightest.iter().rev() {
        // Once a number has failed, the later branches need not try it again.
        if std::mem::replace(&mut spared[number], true) {
            continue;
        }
        let mut unhit = sets.clone();
        unhit.retain(|set| !set.contains(&number));
        if let Some(mut choice) = within(size - 1, &unhit, &spared, attempt)? {
            choice.push(number);
            return Ok(Some(choice));
        }
    }
    Ok(None)
}

/// How many of `sets` share no open number. Each of those needs a choice of its own.
fn disjoint_count(sets: &[&[usize]], spared: &[bool]) -> usize {
    let mut taken = vec![false; spared.len()];
    let mut count = 0;
    for set in sets {
        if set.iter().all(|&number| !taken[number]) {
            count += 1;
            for &number in *set {
                taken[number] = !spared[number];
            }
        }
    }
    count
}
