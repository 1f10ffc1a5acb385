//! The Rust crate and its C ABI.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use super::Part;
use crate::model::{Function, Model, Type, Variable};
use crate::support::c::{Language, Program};
use crate::support::native::{self, Linkage, Profile};
use crate::support::{files_in, stem};
use crate::{abi, generate};

pub const PART: Part = Part { test: Some(test), bench: Some(bench), ..Part::named("core") };

/// What a Rust user's build compiles, the one that they name first.
pub const CRATES: [&str; 5] = ["nearhand", "nearhand-kernel", "nearhand-macros", "nearhand-mechanics", "nearhand-sync"];

fn test(sh: &Shell, _args: &[String]) -> Result<()> {
    cmd!(sh, "cargo fmt --all --check").run()?;
    let packages = &CRATES.map(|name| format!("--package={name}"));
    cmd!(sh, "cargo clippy {packages...} --package=xtask --all-targets -- -D warnings").run()?;
    cmd!(sh, "cargo doc {packages...} --no-deps").env("RUSTDOCFLAGS", "-D warnings").run()?;
    super::fuzz::lint(sh)?;
    generate::check()?;
    cmd!(sh, "cargo test {packages...} --package=xtask").run()?;
    cmd!(sh, "cargo run --example own_mechanic").run()?;

    let libraries = native::build(sh, Profile::Test)?;
    abi::check(sh, &libraries)?;
    for source in files_in("tests/c", "c")? {
        for linkage in [Linkage::Static, Linkage::Shared] {
            Program::new(&source, Language::C99).sanitized().run(sh, &libraries, linkage)?;
        }
    }
    Program::new("tests/c/core_abi.c", Language::Cpp17).run(sh, &libraries, Linkage::Static)?;
    let mut sweep = Program::new("tests/c/sweep/every_call.c", Language::C99).sanitized();
    sh.write_file(libraries.dir.join("every_call.inc"), every_call(&Model::read()?))?;
    sweep.build.include(&libraries.dir);
    sweep.run(sh, &libraries, Linkage::Static)?;
    for source in files_in("examples", "c")? {
        Program::new(&source, Language::C99).sanitized().run(sh, &libraries, Linkage::Static)?;
    }
    Ok(())
}

/// A line for each function that takes a world, with a macro of `tests/c/sweep/every_call.c` for each argument.
fn every_call(model: &Model) -> String {
    let argument = |parameter: &Variable| match &parameter.ty {
        Type::Pointer { .. } | Type::Text => "POINTER".into(),
        Type::Handle(name) if name != "nh_text_id" => name["nh_".len()..].to_uppercase(),
        Type::Handle(name) | Type::Struct(name) => format!("STRUCT({name})"),
        Type::Number(number) if number.is_real() => "REAL".into(),
        _ => String::from("INTEGER"),
    };
    let line = |function: &Function| {
        format!("CALL({}({}))\n", function.name, Vec::from_iter(function.parameters.iter().map(argument)).join(", "))
    };
    model.functions().filter(|function| function.takes_world()).map(line).collect()
}

/// Runs the example that the first argument names.
pub fn demo(sh: &Shell, args: &[String]) -> Result<()> {
    let name = args.first().map_or("room", String::as_str);
    let examples: Vec<_> = files_in("examples", "c")?.iter().map(|path| stem(path)).collect();
    ensure!(examples.iter().any(|example| example == name), "no example `{name}`; try {}", examples.join(", "));
    let libraries = native::build(sh, Profile::Test)?;
    Program::new(format!("examples/{name}.c"), Language::C99).run(sh, &libraries, Linkage::Static)
}

pub fn bench(sh: &Shell, args: &[String]) -> Result<()> {
    let library = native::build(sh, Profile::Dist)?.shared_library;
    Ok(cmd!(sh, "cargo run --profile dist --package nearhand-benches -- --library {library} {args...}").run()?)
}
