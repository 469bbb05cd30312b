//! With `NINEFOLD_FRAME_LOG` set, prints what each frame costs. The benchmarks read it.

use std::io::Write as _;
use std::time::Instant;

use eframe::egui::{Context, FullOutput};

pub(super) struct FrameLog {
    started: Instant,
}

impl FrameLog {
    pub fn if_asked_for() -> Option<Self> {
        let started = Instant::now();
        std::env::var_os("NINEFOLD_FRAME_LOG").map(|_| Self { started })
    }

    pub fn begin_frame(&mut self) {
        self.started = Instant::now();
    }

    /// Prints the microseconds from input to triangles: all that comes before the graphics driver.
    /// After them comes the number of `rows` in the list that shows.
    pub fn end_frame(&self, ctx: &Context, output: &FullOutput, rows: usize) {
        let building = self.started.elapsed();
        // eframe tessellates out of sight, so the same work is done here to be timed.
        let shapes = output.shapes.clone();
        let tessellation = Instant::now();
        drop(ctx.tessellate(shapes, output.pixels_per_point));
        let cost = building + tessellation.elapsed();
        let _ = writeln!(std::io::stderr(), "frame {} {rows}", cost.as_micros());
    }
}
