//! Turns the Fluent files into Rust, so that the compiler checks every use of a message.
//!
//! Each English message becomes a struct with a field for each argument. `text!` fills that struct
//! in, so a missing message or a wrong argument is an error, and an unused message is dead code.

use std::fmt::Write as _;
use std::fs;
use std::path::Path;

use crate::Result;
use crate::messages::{self, Messages};

const ENGLISH: &str = "en";

/// `text` has a folder for each language.
pub fn code(text: &Path) -> Result<String> {
    let names = entries(&text.join(ENGLISH), is_fluent)?;
    let mut languages = entries(text, Path::is_dir)?;
    languages.sort_by_key(|language| language != ENGLISH);

    let (mut code, mut english, mut files) = (String::new(), Vec::new(), Vec::new());
    for language in &languages {
        let mut sources = vec![String::new(); names.len()];
        for name in entries(&text.join(language), is_fluent)? {
            let path = text.join(language).join(&name);
            let located = |error| format!("{}: {error}", path.display());
            let file = names.iter().position(|english| *english == name);
            let file = file.ok_or_else(|| located("English has no such file".to_owned()))?;
            sources[file] = fs::read_to_string(&path)
                .map_err(|error| located(error.to_string()))?
                .trim_start_matches('\u{FEFF}')
                .replace("\r\n", "\n");
            let found = messages::read(&sources[file]).map_err(located)?;
            if language == ENGLISH {
                declare(&found, file, &mut code)?;
                english.push(found);
            } else {
                messages::check_translation(&found, &english[file]).map_err(located)?;
            }
        }
        files.push(sources);
    }
    let (rows, columns) = (languages.len(), names.len());
    writeln!(code, "pub const LANGUAGES: [&str; {rows}] = {languages:?};")?;
    writeln!(code, "pub const FILE_COUNT: usize = {columns};")?;
    writeln!(
        code,
        "pub static FILES: [[&str; FILE_COUNT]; {rows}] = {files:?};"
    )?;
    Ok(code)
}

fn is_fluent(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "ftl")
}

/// The names in `folder` that are wanted, sorted.
fn entries(folder: &Path, is_wanted: fn(&Path) -> bool) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if is_wanted(&entry.path()) {
            names.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    names.sort();
    Ok(names)
}

fn declare(messages: &Messages, file: usize, code: &mut String) -> Result<()> {
    for (id, arguments) in messages {
        writeln!(code, "pub const {id}: usize = {file};")?;
        write!(code, "pub struct {id} {{")?;
        for (name, usage) in arguments {
            let kind = if usage.is_number() { "Count" } else { "Text" };
            write!(code, " pub {name}: super::{kind},")?;
        }
        writeln!(code, " }}")?;
    }
    Ok(())
}
