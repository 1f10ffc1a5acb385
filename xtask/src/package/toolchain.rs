//! The compiler and linker for each target, fetched if this machine lacks them.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Cmd, Shell, cmd};

use super::compiler::Compiler;
use super::platform::{GLIBC, Os, Platform};
use crate::support::{HOST, scratch, tools};

/// What makes a shared library.
pub enum Linker {
    /// Whichever one Cargo uses on this machine.
    System,
    /// Zig, through this `cargo-zigbuild`. It needs no SDK and can aim at an old glibc.
    Zig(PathBuf),
    /// Zig, from the static library for MSVC. It needs neither Microsoft's SDK nor Visual C++'s redistributable.
    ZigFromArchive,
    /// Rust's own LLD with this stand-in for Apple's SDK. Zig would export the runtime's symbols too.
    Lld(PathBuf),
    /// This compiler from the Android NDK.
    Ndk(PathBuf),
    /// The platform gets only a static library.
    None,
}

pub struct Toolchain {
    pub target: &'static str,
    pub linker: Linker,
    pub compiler: Compiler,
}

impl Toolchain {
    /// The user's own tools, which make libraries for this machine alone.
    pub fn local() -> Self {
        Self { target: HOST, linker: Linker::System, compiler: Compiler::Installed }
    }

    /// Tools that make libraries fit to ship, one set for each of the platform's targets.
    pub fn for_release(sh: &Shell, platform: &Platform) -> Result<Vec<Self>> {
        let compiler = Compiler::for_targets(sh, platform.targets)?;
        let toolchain = |&target| Ok(Self { target, compiler: compiler.clone(), linker: linker(sh, platform)? });
        platform.targets.iter().map(toolchain).collect()
    }

    /// `cargo rustc` for this target.
    pub fn cargo_rustc<'a>(&self, sh: &'a Shell) -> Result<Cmd<'a>> {
        let target = self.target;
        let linker_variable = format!("CARGO_TARGET_{}_LINKER", target.to_uppercase().replace('-', "_"));
        let direct = || anyhow::Ok(self.compiler.cargo_rustc(sh, None)?.args(["--target", target]));
        let command = match &self.linker {
            Linker::Zig(zigbuild) => self
                .compiler
                .cargo_rustc(sh, Some(zigbuild))?
                .args(["--target", &format!("{target}.{GLIBC}")])
                .env("CARGO_ZIGBUILD_PYTHON_PATH", zigbuild.with_file_name("python"))
                .envs([("CARGO_ZIGBUILD_CACHE_DIR", zig_cache()?), ("ZIG_GLOBAL_CACHE_DIR", zig_cache()?)]),
            Linker::Lld(sdk) => direct()?.env(linker_variable, "rust-lld").env("SDKROOT", sdk),
            Linker::Ndk(clang) => direct()?.env(linker_variable, clang),
            // Cargo also links the core's DLL when it is the Godot extension's dependency. Nothing uses that one, and
            // only Windows has the linker for it.
            Linker::ZigFromArchive if !cfg!(windows) => direct()?.env(linker_variable, "true"),
            Linker::System | Linker::ZigFromArchive | Linker::None => direct()?,
        };
        Ok(command.env("MACOSX_DEPLOYMENT_TARGET", "11.0"))
    }
}

fn linker(sh: &Shell, platform: &Platform) -> Result<Linker> {
    Ok(match platform.os {
        Os::Macos if platform.targets.contains(&HOST) => Linker::System,
        Os::Windows => zigbuild(sh).map(|_| Linker::ZigFromArchive)?,
        Os::Linux => Linker::Zig(zigbuild(sh)?),
        Os::Macos => Linker::Lld(macos_sdk(sh)?),
        Os::Android => std::env::var_os("ANDROID_NDK_HOME").map_or(Linker::None, |ndk| {
            let host = if cfg!(target_os = "macos") { "darwin" } else { std::env::consts::OS };
            let script = if cfg!(windows) { ".cmd" } else { "" };
            let clang = format!("toolchains/llvm/prebuilt/{host}-x86_64/bin/aarch64-linux-android24-clang{script}");
            Linker::Ndk(Path::new(&ndk).join(clang))
        }),
        Os::Ios | Os::Web => Linker::None,
    })
}

/// All that linking needs of the SDK is the list of the system library's symbols, which Zig has.
fn macos_sdk(sh: &Shell) -> Result<PathBuf> {
    let python = zigbuild(sh)?.with_file_name("python");
    let zig = cmd!(sh, "{python} -c").arg("import ziglang; print(ziglang.__path__[0])").quiet().read()?;
    let sdk = scratch(sh, "MacOSX.sdk")?;
    // LLD does not know this variant of arm64.
    let symbols = sh.read_file(Path::new(&zig).join("lib/libc/darwin/libSystem.tbd"))?.replace("arm64e.x1", "arm64");
    for name in ["System", "c", "m", "iconv"] {
        sh.write_file(sdk.join(format!("usr/lib/lib{name}.tbd")), &symbols)?;
    }
    Ok(sdk)
}

fn zigbuild(sh: &Shell) -> Result<PathBuf> {
    tools::pypi_program(sh, "cargo-zigbuild", &["cargo-zigbuild==0.24.1", "ziglang==0.17.1"])
}

fn zig_cache() -> Result<PathBuf> {
    Ok(tools::cache_dir()?.join("zig-cache"))
}

/// Zig's C compiler, aimed at one of its own targets.
pub fn zig_cc<'a>(sh: &'a Shell, target: &str) -> Result<Cmd<'a>> {
    let python = zigbuild(sh)?.with_file_name("python");
    Ok(cmd!(sh, "{python} -m ziglang cc -O2 -s -target {target}").env("ZIG_GLOBAL_CACHE_DIR", zig_cache()?))
}

/// What Zig must link after a static library that was built for MSVC.
pub fn zig_msvc_arguments(system_libraries: &[String]) -> Vec<String> {
    let libraries = system_libraries.iter().filter_map(|name| name.strip_suffix(".lib"));
    // The `libc` crate asks for this one of Microsoft's, and nothing calls it.
    let libraries = libraries.filter(|&name| name != "legacy_stdio_definitions");
    libraries.map(|name| format!("-l{name}")).chain(["xtask/src/package/msvc_runtime.c".into()]).collect()
}
