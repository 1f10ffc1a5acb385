//! Builds the static and shared libraries.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

use super::{HOST, target_dir};
use crate::package::compiler::{Compiler, output_dir};

/// The file beside a static library that lists the linker arguments to follow it.
pub const SYSTEM_LIBRARIES: &str = "system-libraries.txt";

#[derive(Clone, Copy)]
pub enum Profile {
    /// Quick to build, with debug assertions.
    Test,
    /// Compiled as what is shipped is, but linked by this machine's own tools and with its symbols kept.
    Dist,
}

#[derive(Clone, Copy, Debug)]
pub enum Linkage {
    Static,
    Shared,
}

#[derive(Clone)]
pub struct Libraries {
    /// The folder that holds both libraries.
    pub dir: PathBuf,
    pub static_library: PathBuf,
    pub shared_library: PathBuf,
    /// The linker arguments that must follow the static library.
    pub system_libraries: Vec<String>,
}

impl Libraries {
    /// This machine's libraries in `dir`, with the file that lists their system libraries.
    pub fn in_dir(sh: &Shell, dir: PathBuf) -> Result<Self> {
        Ok(Self {
            static_library: dir.join(if cfg!(target_env = "msvc") { "nearhand.lib" } else { "libnearhand.a" }),
            shared_library: dir.join(format!("{DLL_PREFIX}nearhand{DLL_SUFFIX}")),
            system_libraries: system_libraries(sh, &dir)?,
            dir,
        })
    }
}

/// Reads the [`SYSTEM_LIBRARIES`] in `dir`.
pub fn system_libraries(sh: &Shell, dir: &Path) -> Result<Vec<String>> {
    Ok(sh.read_file(dir.join(SYSTEM_LIBRARIES))?.split_whitespace().map(String::from).collect())
}

/// Builds both libraries for this machine.
pub fn build(sh: &Shell, profile: Profile) -> Result<Libraries> {
    let (cargo_rustc, dir) = match profile {
        Profile::Test => (cmd!(sh, "cargo rustc"), target_dir().join(HOST).join("debug")),
        Profile::Dist => (Compiler::Installed.cargo_rustc(sh, None)?, output_dir(HOST)),
    };
    let list = sh.create_dir(&dir)?.join(SYSTEM_LIBRARIES);
    // Naming the target gives these libraries a folder that no other build of the crate overwrites.
    cargo_rustc
        .args(["--package", "nearhand", "--lib", "--target", HOST, "--crate-type", "staticlib,cdylib"])
        .args(["--", "--print", &format!("native-static-libs={}", list.display())])
        .run()?;
    Libraries::in_dir(sh, dir)
}
