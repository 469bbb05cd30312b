//! Turns the English messages into Rust types, so that the compiler checks every use of them.
//!
//! Each message becomes a struct with a field for each argument. `text!` fills that struct in, so
//! a missing message or a wrong argument is an error, and an unused message is dead code.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write as _;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

const FOLDER: &str = "assets/text/en";
const PLURAL_FORMS: [&str; 5] = ["zero", "one", "two", "few", "many"];

/// For each argument of a message, whether it has to be a number.
type Arguments<'a> = BTreeMap<&'a str, bool>;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let paths = fs::read_dir(FOLDER)?.map(|entry| entry.map(|entry| entry.path()));
    let mut paths = paths.collect::<Result<Vec<_>, _>>()?;
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "ftl"));
    paths.sort();

    let (mut files, mut code) = (Vec::new(), String::new());
    for (file, path) in paths.iter().enumerate() {
        let source = fs::read_to_string(path)?.replace("\r\n", "\n");
        declare(&source, file, &mut code)
            .map_err(|error| format!("{}: {error}", path.display()))?;
        files.push(source);
    }
    writeln!(
        code,
        "pub const FILES: [&str; {}] = {files:?};",
        files.len()
    )?;
    fs::write(Path::new(&env::var("OUT_DIR")?).join("catalog.rs"), code)?;
    Ok(())
}

/// Declares each message in `source`, which is the text of this `file`.
fn declare(source: &str, file: usize, code: &mut String) -> Result<(), Box<dyn Error>> {
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
        let line = 1 + source[..errors[0].pos.start].matches('\n').count();
        format!("line {line}: {}", errors[0])
    })?;
    for entry in &resource.body {
        let Entry::Message(message) = entry else {
            continue;
        };
        let id = message.id.name;
        let pattern = message.value.as_ref().ok_or(format!("{id} has no text"))?;
        let mut arguments = Arguments::new();
        collect(pattern, &mut arguments).map_err(|error| format!("{id}: {error}"))?;
        writeln!(code, "pub const {id}: usize = {file};")?;
        write!(code, "pub struct {id} {{")?;
        for (name, is_number) in arguments {
            let kind = if is_number { "Count" } else { "Text" };
            write!(code, " pub {name}: super::{kind},")?;
        }
        writeln!(code, " }}")?;
    }
    Ok(())
}

fn collect<'a>(pattern: &Pattern<&'a str>, found: &mut Arguments<'a>) -> Result<(), String> {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression } => match expression {
                Expression::Inline(inline) => collect_inline(inline, false, found)?,
                Expression::Select { selector, variants } => {
                    let is_plural = variants.iter().any(|variant| match variant.key {
                        VariantKey::Identifier { name } => PLURAL_FORMS.contains(&name),
                        VariantKey::NumberLiteral { .. } => true,
                    });
                    collect_inline(selector, is_plural, found)?;
                    for variant in variants {
                        collect(&variant.value, found)?;
                    }
                }
            },
        }
    }
    Ok(())
}

fn collect_inline<'a>(
    inline: &InlineExpression<&'a str>,
    is_number: bool,
    found: &mut Arguments<'a>,
) -> Result<(), String> {
    match inline {
        InlineExpression::StringLiteral { .. } => {}
        InlineExpression::VariableReference { id } => {
            *found.entry(id.name).or_default() |= is_number;
        }
        InlineExpression::FunctionReference { id, arguments } => {
            let is_number = match id.name {
                "NUMBER" | "SPELLED" => true,
                "CAPITAL" => false,
                name => return Err(format!("there is no function {name}")),
            };
            for argument in &arguments.positional {
                collect_inline(argument, is_number, found)?;
            }
        }
        // The compiler could not check a reference to another message or to a term.
        _ => return Err("only variables, functions and quoted text go in braces".to_owned()),
    }
    Ok(())
}
