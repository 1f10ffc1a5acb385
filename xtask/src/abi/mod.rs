//! Keeps the ABI's promise: `tests/abi.txt` records it, and it changes only by addition.

mod record;
#[cfg(test)]
mod tests;

use anyhow::{Result, ensure};
use xshell::Shell;

use self::record::{Record, span};
use crate::model::Model;
use crate::support::c::{Language, Program};
use crate::support::native::{Libraries, Linkage};

const RECORD: &str = "tests/abi.txt";

/// `cargo xtask abi`.
pub fn write(sh: &Shell) -> Result<()> {
    crate::generate::check()?;
    Ok(sh.write_file(RECORD, rewritten(&sh.read_file(RECORD)?, &Model::read()?)?)?)
}

/// Fails unless the header, the C compiler and the shared library all agree with the record.
pub fn check(sh: &Shell, libraries: &Libraries) -> Result<()> {
    let text = sh.read_file(RECORD)?;
    ensure_recorded(&text, &Model::read()?)?;
    let source = libraries.dir.join("abi_record.c");
    sh.write_file(&source, witness(&Record::parse(&text)?))?;
    let mut program = Program::new(source, Language::C99);
    program.build.include(crate::support::root().join("tests/c"));
    program.run(sh, libraries, Linkage::Shared)
}

fn rewritten(text: &str, model: &Model) -> Result<String> {
    let earlier = Record::parse(text)?;
    let record = Record::of(model, &earlier)?;
    let breaks = record.breaks(&earlier);
    ensure!(
        breaks.is_empty() || record.is_newer_than(&earlier),
        "this breaks the ABI:\n  {}\nUndo it, or raise NH_ABI_VERSION and run `cargo xtask abi`",
        breaks.join("\n  ")
    );
    Ok(record.to_string())
}

fn ensure_recorded(text: &str, model: &Model) -> Result<()> {
    let current = rewritten(text, model)?;
    let new: Vec<_> = current.lines().filter(|line| !text.lines().any(|old| old == *line)).collect();
    ensure!(new.is_empty(), "{RECORD} lacks these, so run `cargo xtask abi`:\n  {}", new.join("\n  "));
    Ok(())
}

/// A C program that links every function, measures every layout and value, and uses each def at its oldest size.
fn witness(record: &Record) -> String {
    let mut lines = Vec::new();
    for (name, _) in record.facts("function") {
        lines.push(format!("linked = (void (*)(void)){name};"));
    }
    for (name, value) in record.facts("enum") {
        lines.push(format!("CHECK({name} == {});", value.split(' ').next().unwrap_or_default()));
    }
    for (name, size) in record.facts("size") {
        lines.push(format!("CHECK(sizeof({name}) == {size});"));
    }
    for (name, place) in record.facts("field") {
        lines.push(format!("CHECK(offsetof({}) == {});", name.replace('.', ", "), span(place).0));
    }
    for (name, size) in record.facts("oldest") {
        lines.push(format!("{{ {name} def; OK({name}_init(&def, {size})); }}"));
    }
    let head = "#include <stddef.h>\n#include \"check.h\"\nvoid (*volatile linked)(void);";
    format!("{head}\nint main(void) {{\n{}\nreturn 0;\n}}\n", lines.join("\n"))
}
