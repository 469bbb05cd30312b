//! The `completions` and `manual` commands, which come from the same grammar as `--help`.

use std::fs;
use std::io::{self, Write as _};
use std::path::Path;

use clap::CommandFactory as _;
use clap_complete::Shell;

use super::arguments::Arguments;
use super::outcome::{Failure, Status};

pub(super) fn completions(shell: Shell) -> Result<Status, Failure> {
    // By way of memory, since the generator panics where it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "ninefold", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Status::Fine)
}

pub(super) fn manual(folder: &Path) -> Result<Status, Failure> {
    let written = fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(Arguments::command(), folder));
    written.map_err(|error| Failure::File(folder.into(), error))?;
    Ok(Status::Fine)
}
