//! The build script: checks and embeds the messages, and gives a Windows program its icon.

mod catalog;
mod messages;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const TEXT: &str = "assets/text";
const ICON: &str = "assets/icon.ico";

#[expect(
    clippy::print_stdout,
    reason = "that is how a build script talks to Cargo"
)]
fn main() -> ExitCode {
    println!("cargo::rerun-if-changed={TEXT}");
    println!("cargo::rerun-if-changed={ICON}");
    match write_catalog().and_then(|()| add_icon()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            println!("cargo::error={error}");
            ExitCode::FAILURE
        }
    }
}

fn write_catalog() -> Result<()> {
    let file = Path::new(&env::var("OUT_DIR")?).join("catalog.rs");
    Ok(fs::write(file, catalog::code(Path::new(TEXT))?)?)
}

fn add_icon() -> Result<()> {
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        winresource::WindowsResource::new()
            .set_icon(ICON)
            .set("ProductName", "Ninefold")
            .set("FileDescription", "Ninefold")
            .compile()?;
    }
    Ok(())
}
