//! The compiler and its settings, for every library that is shipped or benchmarked.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

use super::shrink;
use crate::support::{target_dir, tools};

/// The standard library without its backtrace printer, which would be a fifth of the core's shared library.
/// Panics still unwind.
const REBUILD_STD: [&str; 2] = ["-Zbuild-std=std,panic_unwind", "-Zbuild-std-features=panic-unwind"];

/// The options here and in [`shrink`] are unstable, so they are used with one version. The workflow names it too.
const RUST: &str = "1.95.0";

pub enum Compiler {
    /// The user's Rust as it is, with its prebuilt standard library. Its libraries are larger.
    Plain,
    /// The folder of a `rustc` and a `cargo` that have the standard library's source. They build for any target.
    WithSource(PathBuf),
}

impl Compiler {
    /// The user's own Rust if it is that version and has the source, and otherwise one from conda-forge.
    pub fn with_source(sh: &Shell) -> Result<Self> {
        let sysroot = PathBuf::from(cmd!(sh, "rustc --print sysroot").read()?);
        let is_right_version = cmd!(sh, "rustc --version").read()?.split(' ').nth(1) == Some(RUST);
        if is_right_version && sysroot.join("lib/rustlib/src/rust/library").exists() {
            return Ok(Self::WithSource(sysroot.join("bin")));
        }
        let packages = [format!("rust={RUST}"), format!("rust-src={RUST}")];
        let prefix = tools::conda(sh, "rust-with-source", &[&packages[0], &packages[1]]).with_context(|| {
            format!("run `rustup toolchain install {RUST} -c rust-src`, then `cargo +{RUST} xtask`")
        })?;
        Ok(Self::WithSource(tools::conda_bin(&prefix, "rustc").with_file_name("")))
    }

    /// `cargo rustc --profile dist`, or the same through `wrapper`, a program that takes Cargo's arguments.
    pub fn cargo_rustc<'a>(&self, sh: &'a Shell, wrapper: Option<&Path>) -> Result<Cmd<'a>> {
        let program = |name: &str| match self {
            Self::Plain => name.into(),
            Self::WithSource(bin) => bin.join(format!("{name}{}", std::env::consts::EXE_SUFFIX)),
        };
        let (cargo, dir) = (program("cargo"), self.target_dir());
        let command = sh.cmd(wrapper.unwrap_or(&cargo)).args(["rustc", "--profile", "dist", "--target-dir"]).arg(dir);
        Ok(match self {
            Self::Plain => command,
            Self::WithSource(_) => command
                .args(REBUILD_STD)
                // Rebuilding the standard library is an unstable feature of Cargo, which this unlocks.
                .env("RUSTC_BOOTSTRAP", "1")
                .envs([("RUSTC", program("rustc")), ("CARGO", cargo)])
                // Through these, `cargo run` would lend its own toolchain's compiler to this `rustc`.
                .env_remove("LD_LIBRARY_PATH")
                .env_remove("DYLD_FALLBACK_LIBRARY_PATH")
                .env("RUSTC_WORKSPACE_WRAPPER", std::env::current_exe()?)
                .env(shrink::AS_RUSTC, "1"),
        })
    }

    /// Where the libraries for `target` are written.
    pub fn output_dir(&self, target: &str) -> PathBuf {
        self.target_dir().join(target).join("dist")
    }

    /// Build scripts watch `RUSTC_BOOTSTRAP`, so builds with and without it would keep undoing each other.
    fn target_dir(&self) -> PathBuf {
        if matches!(self, Self::Plain) { target_dir() } else { target_dir().join("shipped") }
    }
}
