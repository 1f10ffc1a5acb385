//! Compiles C# 9 against .NET Standard 2.1, as Unity does, and runs the result on Mono and on .NET.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

use crate::support::{has_extension, tools};

/// Later SDKs get the .NET Standard 2.1 reference assemblies from NuGet. This one carries them.
const SDK: &str = "dotnet-sdk=9";

const RUNTIME_CONFIG: &str =
    r#"{"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "9.0.0"}}}"#;

#[derive(Clone, Copy, Debug)]
pub enum Runtime {
    Mono,
    Dotnet,
}

pub struct Toolchain {
    dotnet_root: PathBuf,
    mono: PathBuf,
}

/// One run of the compiler, with warnings as errors.
#[derive(Default)]
pub struct Assembly {
    /// Ends in `.dll`, or in `.exe` for a program.
    pub output: PathBuf,
    pub sources: Vec<PathBuf>,
    pub references: Vec<PathBuf>,
    pub flags: Vec<String>,
}

impl Toolchain {
    pub fn fetch(sh: &Shell) -> Result<Self> {
        let dotnet_root = tools::conda(sh, "dotnet", &[SDK])?.join(if cfg!(windows) { "dotnet" } else { "lib/dotnet" });
        Ok(Self { dotnet_root, mono: tools::conda_program(sh, "mono", &["mono=6.12"])? })
    }

    pub fn dotnet<'a>(&self, sh: &'a Shell) -> Cmd<'a> {
        sh.cmd(self.dotnet_root.join(format!("dotnet{EXE_SUFFIX}")))
            .env("DOTNET_ROOT", &self.dotnet_root)
            .env("DOTNET_NOLOGO", "1")
            .env("DOTNET_CLI_TELEMETRY_OPTOUT", "1")
            .env("DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE", "1")
            .env("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1")
            .env("DOTNET_GENERATE_ASPNET_CERTIFICATE", "false")
            .quiet()
    }

    /// Returns the assembly's path.
    pub fn compile(&self, sh: &Shell, assembly: &Assembly) -> Result<PathBuf> {
        let Assembly { output, sources, references, flags } = assembly;
        let sdk = self.dotnet_root.join("sdk").read_dir()?.next().context("the .NET SDK is missing")??.path();
        let standard = self.dotnet_root.join("packs/NETStandard.Library.Ref/2.1.0/ref/netstandard2.1/netstandard.dll");
        let is_program = has_extension(output, "exe");
        if is_program {
            sh.write_file(output.with_extension("runtimeconfig.json"), RUNTIME_CONFIG)?;
        }
        self.dotnet(sh)
            .arg(sdk.join("Roslyn/bincore/csc.dll"))
            .args(
                "-nologo -noconfig -nostdlib -langversion:9 -warn:9 -warnaserror -optimize -debug:portable".split(' '),
            )
            .arg(if is_program { "-target:exe" } else { "-target:library" })
            .arg(format!("-out:{}", output.display()))
            .args([&standard].into_iter().chain(references).map(|path| format!("-reference:{}", path.display())))
            .args(flags)
            .args(sources)
            .run()
            .ok()
            .with_context(|| format!("{} does not compile", output.display()))?;
        Ok(output.clone())
    }

    /// The command that runs `program`. Its assemblies and the native library must be beside it.
    pub fn program<'a>(&self, sh: &'a Shell, runtime: Runtime, program: &Path) -> Cmd<'a> {
        let mono = &self.mono;
        match runtime {
            Runtime::Mono => cmd!(sh, "{mono} --debug {program}").quiet(),
            Runtime::Dotnet => self.dotnet(sh).arg(program),
        }
    }
}
