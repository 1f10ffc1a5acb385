//! The benchmark of every feature through every interface. `benches/src/interfaces` runs the drivers built here.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use xshell::{Cmd, Shell};

use super::csharp::toolchain::{Runtime, Toolchain};
use super::{Part, core, csharp, godot};
use crate::support::c::{Language, Program};
use crate::support::native::{self, Libraries, Linkage, Profile};
use crate::support::scratch;

pub const PART: Part = Part { bench: Some(bench), ..Part::named("interfaces") };

/// Links the drivers for C and C++.
pub fn native_drivers(sh: &Shell, libraries: &Libraries) -> Result<[PathBuf; 2]> {
    let link = |file, language, standard| {
        let mut program = Program::new(format!("benches/interfaces/{file}"), language);
        program.build.opt_level(2).std(standard);
        program.link(sh, libraries, Linkage::Static)
    };
    // C99 has no fine clock.
    Ok([link("driver.c", Language::C99, "c11")?, link("driver.cpp", Language::Cpp17, "c++17")?])
}

fn bench(sh: &Shell, args: &[String]) -> Result<()> {
    let (tools, libraries) = (Toolchain::fetch(sh)?, native::build(sh, Profile::Dist)?);
    let folder = scratch(sh, "interfaces")?;
    let [c, cpp] = native_drivers(sh, &libraries)?;
    let managed = csharp::driver(sh, &tools, &libraries.shared_library, &folder)?;
    let on_mono = |driver| tools.program(sh, Runtime::Mono, &managed).arg(driver);
    let drivers = [
        ("C", sh.cmd(c)),
        ("C++", sh.cmd(cpp)),
        ("C# on Mono", on_mono("Binding")),
        ("Godot nodes", godot::driver(sh)?),
        ("Unity double", on_mono("Unity")),
    ];
    let drivers = drivers.map(|(name, command)| format!("--driver={name}\n{}", lines_of(command)));
    core::bench(sh, &[&[format!("--interfaces={}", folder.display())], &drivers[..], args].concat())
}

fn lines_of(command: Cmd) -> String {
    let command = Command::from(command);
    let words = [command.get_program()].into_iter().chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join("\n")
}
