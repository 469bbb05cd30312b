//! Holds the imports to the table in docs/architecture.md.

use std::fs;
use std::path::{Path, PathBuf};

/// Every module may use these.
const FOUNDATION: [&str; 3] = ["grid", "words", "testing"];

/// Tests may also use this, to check other solvers against.
const REFERENCE: &str = "solve";

/// Each module, and what else it may use.
const LAYERS: [(&str, &[&str]); 20] = [
    ("words", &[]),
    ("grid", &[]),
    ("testing", &["fonts"]),
    ("atomic_file", &[]),
    ("fonts", &[]),
    ("solve", &[]),
    ("textbook", &[]),
    ("logic", &["solve"]),
    ("check", &["solve"]),
    ("generate", &["solve", "logic"]),
    ("formats", &[]),
    ("scan", &["solve"]),
    ("open", &["formats", "scan"]),
    ("print", &["fonts"]),
    ("export", &["solve", "formats", "print"]),
    (
        "editor",
        &[
            "atomic_file",
            "solve",
            "textbook",
            "logic",
            "check",
            "generate",
            "formats",
            "scan",
            "open",
            "export",
        ],
    ),
    ("ui", &["fonts", "editor"]),
    (
        "cli",
        &[
            "atomic_file",
            "solve",
            "textbook",
            "logic",
            "check",
            "generate",
            "scan",
            "open",
            "export",
            "ui",
        ],
    ),
    ("lib", &[]),
    ("main", &[]),
];

fn source_files(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else {
        return vec![path.to_owned()];
    };
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.flat_map(|path| source_files(&path)).collect()
}

#[test]
fn modules_use_only_what_stands_above_them() {
    for file in source_files(Path::new("src")) {
        let top = Path::new(file.iter().nth(1).unwrap()).file_stem().unwrap();
        let layer = LAYERS.iter().find(|(name, _)| top == *name);
        let (module, allowed) = layer.unwrap_or_else(|| panic!("{file:?} has no layer"));
        let source = fs::read_to_string(&file).unwrap();

        for path in source.split("crate::").skip(1) {
            let mut words = path.split(|c: char| !c.is_alphanumeric() && c != '_');
            let used = words.next().unwrap();
            let may_use = used == *module || FOUNDATION.contains(&used) || allowed.contains(&used);
            let is_reference = used == REFERENCE && file.iter().any(|part| part == "tests");
            assert!(may_use || is_reference, "{file:?} uses `crate::{used}`");
        }
        let knows_the_toolkit = source.contains("eframe::") || source.contains("egui::");
        assert!(*module == "ui" || !knows_the_toolkit, "{file:?} uses egui");
    }
}
