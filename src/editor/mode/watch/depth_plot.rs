//! Depth over a whole run, however long, in a fixed amount of memory.

const MOST_SPANS: usize = 256;

/// The least and the greatest depth over some steps in a row.
type Span = (u16, u16);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct DepthPlot {
    spans: Vec<Span>,
    /// It doubles whenever the spans run out, and they merge in pairs.
    steps_per_span: u64,
    room_in_last: u64,
}

impl DepthPlot {
    pub fn new() -> Self {
        Self {
            spans: Vec::new(),
            steps_per_span: 1,
            room_in_last: 0,
        }
    }

    /// From the first step to the latest. All but the last cover equally many.
    pub fn spans(&self) -> &[Span] {
        &self.spans
    }

    pub fn record(&mut self, depth: usize) {
        let point = (depth as u16, depth as u16);
        if self.room_in_last == 0 {
            if self.spans.len() == MOST_SPANS {
                let pairs = self.spans.chunks_exact(2);
                self.spans = pairs.map(|pair| merged(pair[0], pair[1])).collect();
                self.steps_per_span *= 2;
            }
            self.spans.push(point);
            self.room_in_last = self.steps_per_span;
        }
        self.room_in_last -= 1;
        if let Some(last) = self.spans.last_mut() {
            *last = merged(*last, point);
        }
    }
}

fn merged(first: Span, second: Span) -> Span {
    (first.0.min(second.0), first.1.max(second.1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_run_keeps_its_extremes_in_few_spans() {
        let depths: Vec<u16> = (0..10_000_u32)
            .map(|step| (step * step % 601) as u16)
            .collect();
        let mut plot = DepthPlot::new();
        for &depth in &depths {
            plot.record(depth.into());
        }
        let extremes = |part: &[u16]| (*part.iter().min().unwrap(), *part.iter().max().unwrap());
        assert_eq!(
            plot.spans(),
            depths.chunks(64).map(extremes).collect::<Vec<_>>()
        );
    }
}
