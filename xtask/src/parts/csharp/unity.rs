//! Compiles the package and the sample as Unity would: one assembly for each `.asmdef`, for each kind of build.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use xshell::Shell;

use super::toolchain::{Assembly, Toolchain};
use crate::support::files_under;

/// Unity too is silent about fields that only its serializer assigns.
pub const UNASSIGNED_FIELDS: &str = "-nowarn:0649";

pub struct Build {
    pub name: &'static str,
    defines: &'static str,
}

/// With iOS as its target, since the editor must load the shared library even then.
pub const EDITOR: Build = Build { name: "editor", defines: "UNITY_EDITOR;UNITY_IOS;UNITY_INCLUDE_TESTS;ENABLE_MONO" };
pub const PLAYER: Build = Build { name: "player", defines: "UNITY_STANDALONE;ENABLE_MONO;UNITY_6000_0_OR_NEWER" };
pub const IOS: Build = Build { name: "ios", defines: "UNITY_IOS;ENABLE_IL2CPP" };
pub const WEB: Build = Build { name: "web", defines: "UNITY_WEBGL;ENABLE_IL2CPP" };

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Definition {
    name: String,
    references: Vec<String>,
    include_platforms: Vec<String>,
    define_constraints: Vec<String>,
    allow_unsafe_code: bool,
    no_engine_references: bool,
    #[serde(skip)]
    folder: PathBuf,
}

/// What stands in for Unity's own assemblies.
pub struct Double {
    pub engine: PathBuf,
    pub editor: PathBuf,
    /// NUnit and Unity's test framework.
    pub runner: PathBuf,
}

impl Build {
    fn defines(&self, symbol: &str) -> bool {
        self.defines.split(';').any(|defined| defined == symbol)
    }

    /// Compiles the assemblies under `roots` into `out`, and returns them in the order of their references.
    pub fn compile(
        &self,
        sh: &Shell,
        tools: &Toolchain,
        double: &Double,
        roots: &[&Path],
        out: &Path,
    ) -> Result<Vec<PathBuf>> {
        let (mut definitions, mut sources) = (Vec::new(), Vec::new());
        for root in roots {
            sources.extend(files_under(root, "cs")?);
            for path in files_under(root, "asmdef")? {
                let definition =
                    serde_json::from_str(&sh.read_file(&path)?).with_context(|| path.display().to_string())?;
                definitions.push(Definition { folder: path.with_file_name(""), ..definition });
            }
        }
        let folders: Vec<_> = definitions.iter().map(|definition| definition.folder.clone()).collect();
        let owner = |source: &Path| folders.iter().filter(|folder| source.starts_with(folder)).max();
        if let Some(stray) = sources.iter().find(|source| owner(source).is_none()) {
            anyhow::bail!("{} is under no .asmdef", stray.display());
        }
        definitions.retain(|definition| {
            (definition.include_platforms != ["Editor"] || self.defines("UNITY_EDITOR"))
                && definition.define_constraints.iter().all(|symbol| self.defines(symbol))
        });

        let path_of = |name: &String| match name.as_str() {
            "UnityEngine.TestRunner" => double.runner.clone(),
            _ => out.join(format!("{name}.dll")),
        };
        let mut built = vec![double.runner.clone()];
        while let Some(next) = definitions
            .iter()
            .position(|definition| definition.references.iter().all(|name| built.contains(&path_of(name))))
        {
            let definition = definitions.remove(next);
            let mut assembly = Assembly {
                output: path_of(&definition.name),
                sources: sources.iter().filter(|source| owner(source) == Some(&definition.folder)).cloned().collect(),
                references: definition.references.iter().map(path_of).collect(),
                flags: vec![format!("-define:{}", self.defines), UNASSIGNED_FIELDS.into()],
            };
            if !definition.no_engine_references {
                assembly.references.push(double.engine.clone());
                assembly.references.extend(self.defines("UNITY_EDITOR").then(|| double.editor.clone()));
            }
            assembly.flags.extend(definition.allow_unsafe_code.then(|| "-unsafe".into()));
            if !definition.name.contains("Sample") && !definition.name.ends_with("Tests") {
                // Makes missing documentation an error.
                assembly.flags.push(format!("-doc:{}", assembly.output.with_extension("xml").display()));
            }
            built.push(tools.compile(sh, &assembly)?);
        }
        let stuck: Vec<_> = definitions.iter().map(|definition| &definition.name).collect();
        ensure!(stuck.is_empty(), "in the {} build, {stuck:?} refer to assemblies that do not exist", self.name);
        Ok(built.split_off(1))
    }
}
