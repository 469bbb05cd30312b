//! Runs the real program, with no display.

pub const PUZZLE: &str = "1.....2..3.....4";
pub const SOLVED: &str = "1243342143122134";
pub const CONFLICT: &str = "11..............";
pub const EMPTY: &str = "................";
pub const VERSION_1: &str = "tests/fixtures/version-1.ron";

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn ninefold(arguments: &[&str], stdin: &(impl AsRef<[u8]> + ?Sized)) -> Run {
    let mut command = assert_cmd::cargo::cargo_bin_cmd!("ninefold");
    for variable in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(variable);
    }
    let output = command
        .args(arguments)
        .write_stdin(stdin.as_ref())
        .output()
        .unwrap();
    Run {
        code: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

impl Run {
    #[track_caller]
    pub fn expect(&self, code: i32, out: &[&str], err: &str) {
        assert_eq!(self.out.lines().collect::<Vec<_>>(), out, "{}", self.err);
        assert_eq!(self.code, code, "{}", self.err);
        assert!(self.err.contains(err), "{}", self.err);
        assert_eq!(self.err.is_empty(), err.is_empty(), "{}", self.err);
    }
}
