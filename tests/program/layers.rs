//! Holds the imports to the table in docs/architecture.md.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

/// Each may use those before it. Every other module may use them all, and `testing` too.
const FOUNDATION: [&str; 4] = ["basics", "text", "rules", "grid"];

/// Tests may also use these, for boards to work on and a solver to check against.
const REFERENCES: [&str; 2] = ["grid", "solve"];

/// Each module, and what else it may use.
const LAYERS: [(&str, &[&str]); 24] = [
    ("basics", &[]),
    ("rules", &[]),
    ("grid", &[]),
    ("text", &[]),
    ("testing", &["fonts", "solve", "formats", "print"]),
    ("atomic_file", &[]),
    ("fonts", &[]),
    ("solve", &[]),
    ("textbook", &[]),
    ("logic", &["solve"]),
    ("check", &["solve"]),
    ("generate", &["solve", "logic"]),
    ("formats", &[]),
    ("scan", &["solve"]),
    ("open", &["solve", "formats", "scan"]),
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
    ("fuzzing", &["solve", "formats", "scan", "open", "editor"]),
    (
        "library",
        &["solve", "logic", "check", "generate", "open", "export"],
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
            let mut beneath = FOUNDATION.iter().take_while(|name| *name != module);
            let may_use = [*module, "testing"].contains(&used)
                || beneath.any(|name| *name == used)
                || allowed.contains(&used);
            let is_reference = REFERENCES.contains(&used)
                && file.with_extension("").iter().any(|part| part == "tests");
            assert!(may_use || is_reference, "{file:?} uses `crate::{used}`");
        }
        let knows_the_toolkit = source.contains("eframe::") || source.contains("egui::");
        assert!(*module == "ui" || !knows_the_toolkit, "{file:?} uses egui");
    }
}

/// The first name of each path in `source` that starts with `prefix`, also in `prefix{a, b}`.
fn names_after<'a>(prefix: &str, source: &'a str) -> impl Iterator<Item = &'a str> {
    let is_break = |c: char| !c.is_alphanumeric() && c != '_';
    source.split(prefix).skip(1).flat_map(move |path| {
        let end = if path.starts_with('{') {
            path.find('}')
        } else {
            path.find(is_break)
        };
        path[..end.unwrap_or(0)].split(is_break)
    })
}

#[test]
fn no_parts_of_a_module_use_each_other_in_a_ring() {
    let mut uses = BTreeMap::<PathBuf, BTreeSet<PathBuf>>::new();
    let is_for_tests = |file: &PathBuf| {
        file.with_extension("")
            .iter()
            .any(|part| part == "tests" || part == "testing")
    };
    for file in source_files(Path::new("src"))
        .into_iter()
        .filter(|file| !is_for_tests(file))
    {
        let source = fs::read_to_string(&file).unwrap();
        let source = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let module = file.with_extension("");
        let module = if module.ends_with("mod") {
            module.parent().unwrap()
        } else {
            &module
        };
        for (part, whole) in module.ancestors().zip(module.ancestors().skip(1)) {
            let path = whole.to_str().unwrap().replacen("src", "crate", 1);
            let prefix = path.replace(MAIN_SEPARATOR, "::") + "::";
            let siblings = names_after("super::", source).filter(|_| part == module);
            let names = siblings.chain(names_after(&prefix, source));
            let others = names.map(|name| whole.join(name));
            uses.entry(part.to_owned())
                .or_default()
                .extend(others.filter(|other| other != part));
        }
    }
    assert!(uses[Path::new("src/ui/app")].contains(Path::new("src/ui/theme")));
    // Whatever uses nothing that is left goes. Only rings, and what leads to them, stay.
    while let Some(leaf) = uses
        .iter()
        .find(|(_, used)| used.iter().all(|part| !uses.contains_key(part)))
    {
        uses.remove(&leaf.0.clone());
    }
    assert!(uses.is_empty(), "{:?}", uses.keys());
}

/// The files under `folder`, with their code, less that of tests.
fn code_in(folder: &str) -> impl Iterator<Item = (PathBuf, String)> {
    let files = source_files(Path::new(folder)).into_iter();
    let files = files.filter(|file| file.iter().all(|part| part != "tests"));
    files.map(|file| {
        let code = fs::read_to_string(&file).unwrap();
        (file, code)
    })
}

#[test]
fn no_mode_names_another() {
    let list = fs::read_to_string("src/editor/mode/mod.rs").unwrap();
    let words = list.split(|c: char| !c.is_alphanumeric());
    let mut modes: BTreeSet<_> = words.filter_map(|word| word.strip_suffix("Mode")).collect();
    modes.remove("");
    assert!(modes.contains("Review"));
    for (file, code) in code_in("src/editor/mode") {
        let own = Path::new(file.iter().nth(3).unwrap()).file_stem().unwrap();
        for mode in &modes {
            let is_named = code.contains(&format!("{mode}Mode"));
            let may_be = own == "mod" || own.eq_ignore_ascii_case(mode);
            assert!(may_be || !is_named, "{file:?} names {mode}Mode");
        }
    }
}

#[test]
fn the_editor_gets_time_and_chance_only_from_its_runtime() {
    for (file, code) in code_in("src/editor") {
        for call in ["Instant::now", "SystemTime", "fresh_seed"] {
            let may_call = file.starts_with("src/editor/runtime");
            assert!(may_call || !code.contains(call), "{file:?} uses {call}");
        }
    }
}

#[test]
fn the_editor_passes_no_engine_s_type_on_to_the_window() {
    for (file, code) in code_in("src/editor") {
        assert!(!code.contains("pub(crate) use crate::"), "{file:?}");
    }
}
