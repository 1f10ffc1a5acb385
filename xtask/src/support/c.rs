//! Compiles and runs C and C++ programs against the libraries, with warnings as errors.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

use super::native::{Libraries, Linkage};
use super::{HOST, files_in, root, stem};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    C99,
    Cpp17,
    Cpp20,
}

/// The C tests and examples. Each is a whole program that fails by its exit code.
pub fn tests_and_examples() -> Result<Vec<PathBuf>> {
    Ok([files_in("tests/c", "c")?, files_in("examples", "c")?].concat())
}

pub struct Program {
    source: PathBuf,
    language: Language,
    /// For further flags, defines, another compiler or another optimisation level.
    pub build: cc::Build,
}

impl Program {
    /// `source` is absolute, or relative to the checkout.
    pub fn new(source: impl AsRef<Path>, language: Language) -> Self {
        let mut build = cc::Build::new();
        build.host(HOST).target(HOST).cargo_metadata(false).opt_level(0).debug(true);
        build.include(root().join("include")).warnings(true).extra_warnings(true).warnings_into_errors(true);
        build.cpp(language != Language::C99).std(match language {
            Language::C99 if cfg!(target_env = "msvc") => "c11",
            Language::C99 => "c99",
            Language::Cpp17 => "c++17",
            Language::Cpp20 => "c++20",
        });
        if cfg!(target_env = "msvc") {
            // MSVC alone warns of `fopen`, and of C's ordinary conversions between numbers.
            build.define("_CRT_SECURE_NO_WARNINGS", None).flags(["-utf-8", "-wd4244"]);
        } else {
            build.flags(["-pedantic", "-pthread"]);
        }
        Self { source: root().join(source), language, build }
    }

    /// Adds AddressSanitizer and UBSan, which MSVC does not have together.
    pub fn sanitized(mut self) -> Self {
        if !cfg!(target_env = "msvc") {
            self.build.flag("-fsanitize=address,undefined").flag("-fno-sanitize-recover=all");
        }
        self
    }

    /// Returns the executable, which is beside the libraries so that Windows finds the DLL.
    pub fn link(&self, sh: &Shell, libraries: &Libraries, linkage: Linkage) -> Result<PathBuf> {
        let name = format!("{}-{:?}-{linkage:?}{EXE_SUFFIX}", stem(&self.source), self.language);
        let executable = libraries.dir.join(name.to_lowercase());
        let compiler = self.build.try_get_compiler()?;
        let command = sh.cmd(compiler.path()).args(compiler.args()).envs(compiler.get_envs()).arg(&self.source);
        let command = match linkage {
            Linkage::Static => command.arg(&libraries.static_library),
            Linkage::Shared if compiler.is_like_msvc() => command.arg(libraries.dir.join("nearhand.dll.lib")),
            Linkage::Shared => command
                .arg(&libraries.shared_library)
                .args([format!("-Wl,-rpath,{}", libraries.dir.display()), "-lm".into()]),
        };
        let command = if compiler.is_like_msvc() {
            let dir = libraries.dir.display();
            command.args([format!("-Fe{}", executable.display()), format!("-Fo{dir}\\"), "-link".into()])
        } else {
            command.arg("-o").arg(&executable)
        };
        match linkage {
            Linkage::Static => command.args(&libraries.system_libraries).run()?,
            Linkage::Shared => command.run()?,
        }
        Ok(executable)
    }

    pub fn run(&self, sh: &Shell, libraries: &Libraries, linkage: Linkage) -> Result<()> {
        let executable = self.link(sh, libraries, linkage)?;
        Ok(cmd!(sh, "{executable}").run()?)
    }
}
