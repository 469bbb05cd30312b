//! The line at the foot of a terminal that shows long work going on.

use std::io::{self, BufWriter, IsTerminal as _, Write};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::text::{Text, text};

/// Work that ends sooner is never announced.
const DELAY: Duration = Duration::from_millis(500);
const INTERVAL: Duration = Duration::from_millis(100);

/// There is one terminal, and whatever writes to it must first make way for the line.
pub(super) static PROGRESS: LazyLock<ProgressLine> = LazyLock::new(ProgressLine::new);

pub(super) struct ProgressLine {
    line: ProgressBar,
    puzzles: AtomicUsize,
    steps: AtomicU64,
}

/// Takes the line down when it is dropped.
pub(super) struct ProgressGuard(Option<(Sender<()>, JoinHandle<()>)>);

impl ProgressLine {
    fn new() -> Self {
        let style = ProgressStyle::with_template("{spinner} {wide_msg}");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_spinner());
        Self {
            line: ProgressBar::hidden().with_style(style),
            puzzles: AtomicUsize::new(0),
            steps: AtomicU64::new(0),
        }
    }

    pub fn set_puzzles(&self, done: usize) {
        self.puzzles.store(done, Ordering::Relaxed);
    }

    pub fn add_steps(&self, steps: u64) {
        self.steps.fetch_add(steps, Ordering::Relaxed);
    }

    pub fn make_way<T>(&self, write: impl FnOnce() -> T) -> T {
        self.line.suspend(write)
    }

    pub fn show_if_slow(&'static self) -> ProgressGuard {
        if !io::stderr().is_terminal() {
            return ProgressGuard(None);
        }
        let (working, ended) = mpsc::channel();
        let painter = thread::Builder::new().spawn(move || {
            let outlasts = |time| ended.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
            let started = Instant::now();
            if outlasts(DELAY) {
                if !is_output_piped() {
                    self.line.set_draw_target(ProgressDrawTarget::stderr());
                }
                let mut interval = INTERVAL;
                while outlasts(interval) {
                    let text = self.text(started.elapsed()).to_string();
                    if self.line.is_hidden() {
                        // The line cannot be redrawn, so print new ones at growing intervals.
                        let _ = writeln!(io::stderr(), "{text}");
                        interval = started.elapsed();
                    }
                    self.line.set_message(text);
                }
                self.line.finish_and_clear();
            }
        });
        ProgressGuard(painter.ok().map(|painter| (working, painter)))
    }

    fn text(&self, elapsed: Duration) -> Text {
        let puzzles = self.puzzles.load(Ordering::Relaxed);
        let steps = self.steps.load(Ordering::Relaxed);
        let parts = [
            Some(text!(command_progress_time, seconds = elapsed.as_secs())),
            (puzzles > 0).then(|| text!(command_progress_puzzles, puzzles)),
            (steps > 0).then(|| text!(command_progress_steps, steps)),
            Some(text!(command_progress_stop)),
        ];
        Text::joined(" · ", parts.into_iter().flatten())
    }
}

impl Drop for ProgressGuard {
    fn drop(&mut self) {
        if let Some((working, painter)) = self.0.take() {
            drop(working);
            let _ = painter.join();
        }
    }
}

/// The program behind a pipe may print to the same terminal, and would not make way for the line.
#[cfg(unix)]
fn is_output_piped() -> bool {
    use std::os::unix::fs::FileTypeExt as _;
    std::fs::metadata("/dev/stdout").is_ok_and(|output| output.file_type().is_fifo())
}

#[cfg(not(unix))]
fn is_output_piped() -> bool {
    !io::stdout().is_terminal()
}

/// Standard output, buffered, and kept clear of the line.
pub(super) fn stdout() -> impl Write {
    struct Stdout {
        is_terminal: bool,
    }

    impl Write for Stdout {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            if self.is_terminal {
                PROGRESS.make_way(|| io::stdout().write(bytes))
            } else {
                io::stdout().write(bytes)
            }
        }

        fn flush(&mut self) -> io::Result<()> {
            // A terminal has had every whole line, and the line would paint over a part of one.
            if self.is_terminal {
                return Ok(());
            }
            io::stdout().flush()
        }
    }

    let is_terminal = io::stdout().is_terminal();
    BufWriter::new(Stdout { is_terminal })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_agree_with_their_nouns() {
        let progress = ProgressLine::new();
        progress.set_puzzles(1);
        progress.add_steps(1_002_030);
        assert_eq!(
            progress.text(Duration::from_mins(20)).to_string(),
            "1200 s · 1 puzzle done · 1,002,030 steps · Ctrl+C stops"
        );
    }
}
