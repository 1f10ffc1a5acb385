//! Runs the C tests on the shipped libraries of every platform that an x86-64 Linux machine can emulate.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use xshell::{Shell, cmd};

use super::Part;
use crate::package::Built;
use crate::package::libraries::IMPORT_LIBRARY;
use crate::package::platform::{GLIBC, Platform};
use crate::package::toolchain::{zig_cc, zig_msvc_arguments};
use crate::support::c::tests_and_examples;
use crate::support::native::system_libraries;
use crate::support::{HOST, copy_dir, scratch, stem, tools};

pub const PART: Part = Part { test: Some(test), only_by_name: true, ..Part::named("platforms") };

const EMULATED: [&str; 4] = ["linux-x64", "linux-arm64", "windows-x64", "web"];

pub const EMULATING_HOST: &str = "x86_64-unknown-linux-gnu";

/// With arguments, tests only those platforms.
fn test(sh: &Shell, names: &[String]) -> Result<()> {
    ensure!(HOST == EMULATING_HOST, "the emulators need x86-64 Linux");
    let names = if names.is_empty() { EMULATED.to_vec() } else { names.iter().map(String::as_str).collect() };
    let sources = tests_and_examples()?;
    names.into_iter().try_for_each(|name| run_on(sh, name, &sources))
}

/// Runs C programs on one platform's shipped libraries.
pub fn run_on(sh: &Shell, name: &str, sources: &[PathBuf]) -> Result<()> {
    let run = match name {
        "linux-x64" | "linux-arm64" => on_oldest_glibc,
        "windows-x64" => under_wine,
        "web" => under_node,
        _ => bail!("`{name}` cannot be run here; try {}", EMULATED.join(", ")),
    };
    let shipped = Built::core(sh, Platform::named(name)?)?;
    let built = Built { platform: shipped.platform, dir: scratch(sh, "platform-tests")? };
    copy_dir(sh, shipped.dir, &built.dir)?;
    for source in sources {
        run(sh, &built, source).with_context(|| format!("{} fails on {name}", stem(source)))?;
    }
    println!("The C tests pass on {name}.");
    Ok(())
}

fn link(sh: &Shell, built: &Built, target: &str, source: &Path, library: PathBuf, rest: &[String]) -> Result<PathBuf> {
    let program = built.dir.join(format!("{}.exe", stem(source)));
    zig_cc(sh, target)?
        .args(["-UNDEBUG", "-Iinclude", "-pthread", "-o"])
        .args([&program, source, &library])
        .args(rest)
        .run()?;
    Ok(program)
}

fn on_oldest_glibc(sh: &Shell, built: &Built, source: &Path) -> Result<()> {
    let cpu = built.platform.targets[0].split('-').next().unwrap_or_default();
    let sysroots = [format!("sysroot_linux-64={GLIBC}"), format!("sysroot_linux-aarch64={GLIBC}")];
    let prefix = tools::conda(sh, &format!("glibc-{GLIBC}"), &[&sysroots[0], &sysroots[1]])?;
    let glibc = prefix.join(format!("{cpu}-conda-linux-gnu/sysroot/lib64"));
    let mut loader = vec![glibc.join(format!("ld-{GLIBC}.so"))];
    if cpu == "aarch64" {
        loader.insert(0, tools::conda_program(sh, "qemu-execve-aarch64", &["qemu-execve-aarch64"])?);
    }
    let search_path = std::env::join_paths([&glibc, &built.dir])?;
    let shared = built.shared_library("nearhand").context("the shared library is missing")?;
    for (library, rest) in [(built.static_library(), system_libraries(sh, &built.dir)?), (shared, Vec::new())] {
        let program = link(sh, built, &format!("{cpu}-linux-gnu.{GLIBC}"), source, library, &rest)?;
        sh.cmd(&loader[0]).args(&loader[1..]).arg("--library-path").arg(&search_path).arg(program).run()?;
    }
    Ok(())
}

fn under_wine(sh: &Shell, built: &Built, source: &Path) -> Result<()> {
    let wine = tools::on_path("wine").context("this needs Wine: run `apt-get install wine wine64`")?;
    let system = zig_msvc_arguments(&system_libraries(sh, &built.dir)?);
    for (library, rest) in [(built.static_library(), system), (built.dir.join(IMPORT_LIBRARY), Vec::new())] {
        let program = link(sh, built, "x86_64-windows-gnu", source, library, &rest)?;
        let prefix = tools::cache_dir()?.join("wine-prefix");
        cmd!(sh, "{wine} {program}").env("WINEPREFIX", prefix).env("WINEDEBUG", "-all").run()?;
    }
    Ok(())
}

fn under_node(sh: &Shell, built: &Built, source: &Path) -> Result<()> {
    let prefix = tools::conda(sh, "emscripten", &["emscripten=4.0.9"])?;
    let (library, program) = (built.static_library(), built.dir.join(format!("{}.js", stem(source))));
    let in_environment = || cmd!(sh, "micromamba run --prefix {prefix}");
    in_environment()
        .args(["emcc", "-O1", "-Iinclude", "-sALLOW_MEMORY_GROWTH", "-sEXIT_RUNTIME", "-sNODERAWFS", "-o"])
        .args([&program, source, &library])
        .args(system_libraries(sh, &built.dir)?)
        .run()?;
    Ok(in_environment().arg("node").arg(program).run()?)
}
