//! Starts the program again, as a window with no console.
//!
//! On Windows it is a console program, since only for those does a shell wait for the output and
//! the exit code. So it gets a console also where it is started by a click, and must leave that.

use std::io;
use std::path::Path;
use std::process::Command;

fn window(file: Option<&Path>) -> io::Result<Command> {
    let mut command = Command::new(std::env::current_exe()?);
    command.arg("--").args(file);
    #[cfg(windows)]
    {
        use std::os::windows::process::CommandExt as _;
        use std::process::Stdio;

        const DETACHED_PROCESS: u32 = 0x8;
        command.creation_flags(DETACHED_PROCESS);
        command
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
    }
    Ok(command)
}

/// Returns whether another process has taken over the window.
pub(super) fn leave_the_console(file: Option<&Path>) -> bool {
    let has_console = cfg!(windows) && io::IsTerminal::is_terminal(&io::stderr());
    has_console && window(file).and_then(|mut window| window.spawn()).is_ok()
}
