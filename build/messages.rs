//! Finds the messages of a Fluent file and their arguments, and holds a translation to the English.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// By id.
pub type Messages = BTreeMap<String, Arguments>;

/// By name.
type Arguments = BTreeMap<String, Usage>;

/// What a message does with one argument.
#[derive(Default)]
pub struct Usage {
    chooses_a_plural: bool,
    /// It is given to `NUMBER` or `SPELLED`, which take nothing but a number.
    is_formatted: bool,
    /// The variants that it chooses by name, such as `row`.
    variants: BTreeSet<String>,
}

impl Usage {
    pub fn is_number(&self) -> bool {
        self.chooses_a_plural || self.is_formatted
    }
}

pub fn read(source: &str) -> Result<Messages, String> {
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
        let line = 1 + source
            .bytes()
            .take(errors[0].pos.start)
            .filter(|&byte| byte == b'\n')
            .count();
        format!("line {line}: {}", errors[0])
    })?;
    let mut messages = Messages::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else {
            continue;
        };
        let id = message.id.name;
        let pattern = message.value.as_ref().ok_or(format!("{id} has no text"))?;
        let mut arguments = Arguments::new();
        collect(pattern, &mut arguments).map_err(|error| format!("{id}: {error}"))?;
        if messages.insert(id.to_owned(), arguments).is_some() {
            return Err(format!("{id} is there twice"));
        }
    }
    Ok(messages)
}

/// A translation may leave out a message or an argument, but can use only what the code gives it.
pub fn check_translation(translation: &Messages, english: &Messages) -> Result<(), String> {
    for (id, arguments) in translation {
        let given = english
            .get(id)
            .ok_or(format!("the English file has no {id}"))?;
        for (name, usage) in arguments {
            let given = given.get(name).ok_or(format!("{id} is given no ${name}"))?;
            if usage.is_formatted && !given.is_number() {
                return Err(format!("{id}: ${name} may not be a number"));
            }
            if let Some(variant) = usage.variants.difference(&given.variants).next() {
                return Err(format!("{id}: the English has no variant [{variant}]"));
            }
        }
    }
    Ok(())
}

fn collect(pattern: &Pattern<&str>, found: &mut Arguments) -> Result<(), String> {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else {
            continue;
        };
        match expression {
            Expression::Inline(inline) => collect_inline(inline, found, &|_| {})?,
            Expression::Select { selector, variants } => {
                for variant in variants {
                    collect_inline(selector, found, &|usage| match variant.key {
                        // It is the default of any kind of choice.
                        VariantKey::Identifier { name: "other" } => {}
                        VariantKey::Identifier { name } if !PLURAL_FORMS.contains(&name) => {
                            usage.variants.insert(name.to_owned());
                        }
                        _ => usage.chooses_a_plural = true,
                    })?;
                    collect(&variant.value, found)?;
                }
            }
        }
    }
    Ok(())
}

/// If `inline` is an argument, `note` records what is done with it.
fn collect_inline(
    inline: &InlineExpression<&str>,
    found: &mut Arguments,
    note: &dyn Fn(&mut Usage),
) -> Result<(), String> {
    match inline {
        InlineExpression::StringLiteral { .. } => {}
        InlineExpression::VariableReference { id } => {
            note(found.entry(id.name.to_owned()).or_default());
        }
        InlineExpression::FunctionReference { id, arguments } => {
            let takes_a_number = match id.name {
                "NUMBER" | "SPELLED" => true,
                "CAPITAL" => false,
                name => return Err(format!("there is no function {name}")),
            };
            for argument in &arguments.positional {
                collect_inline(argument, found, &|usage| {
                    usage.is_formatted |= takes_a_number;
                })?;
            }
        }
        // The compiler could not check a reference to another message or to a term.
        _ => return Err("only variables, functions and quoted text go in braces".to_owned()),
    }
    Ok(())
}
