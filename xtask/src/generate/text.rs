//! Layout that the generators share.

use heck::ToTitleCase;

use crate::model::Model;

pub const LINE_WIDTH: usize = 120;

/// Lines of whole words, each at most `width` long.
pub fn fill(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut().filter(|line| line.len() + word.len() < width) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.into()),
        }
    }
    lines
}

/// A `//` comment that fits at this indent.
pub fn comment(text: &str, indent: usize) -> String {
    fill(text, LINE_WIDTH - indent - 3).iter().map(|line| format!("// {line}\n")).collect()
}

/// Indents every line but blank ones and preprocessor directives.
pub fn indented(text: &str, indent: &str) -> String {
    let indent = |line: &str| if line.is_empty() || line.starts_with('#') { "" } else { indent };
    text.lines().map(|line| format!("{}{line}\n", indent(line))).collect()
}

/// A bracketed list on one line if it fits at this indent, and otherwise one item to a line.
pub fn list(start: &str, items: &[String], end: &str, indent: usize) -> String {
    let line = format!("{start}{}{end}", items.join(", "));
    if indent + line.len() <= LINE_WIDTH { line } else { format!("{start}\n    {}{end}", items.join(",\n    ")) }
}

/// A C type and what follows it.
pub fn declare(ty: &str, rest: &str) -> String {
    if ty.ends_with(['*', '&']) { format!("{ty}{rest}") } else { format!("{ty} {rest}") }
}

/// A comment with `rewrite` applied to each span in backticks, which it replaces along with the backticks.
pub fn map_code(doc: &str, rewrite: impl Fn(&str) -> String) -> String {
    doc.split('`').enumerate().map(|(index, span)| if index % 2 == 1 { rewrite(span) } else { span.into() }).collect()
}

/// A comment for an editor's tooltip, where `body_priority` reads as Body Priority and `NH_EVENT_ENTERED` as Entered.
pub fn editor_text(model: &Model, doc: &str) -> String {
    map_code(doc, |code| {
        let variant = model.enums().flat_map(|found| &found.variants).find(|variant| variant.name == code);
        variant.map_or(code.trim_start_matches("nh_"), |variant| &variant.short_name).to_title_case()
    })
}
