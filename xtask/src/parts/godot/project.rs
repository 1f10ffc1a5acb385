//! A Godot project with the addon in it.

use std::env::consts::{ARCH, OS};
use std::path::PathBuf;

use anyhow::Result;
use xshell::{Cmd, Shell};

use super::{SAMPLE, add_library, build_library, copy_addon, engine, log};
use crate::support::{copy_dir, copy_dir_without, root, scratch};

pub struct Project {
    pub dir: PathBuf,
}

impl Project {
    /// Builds the addon and installs it in the project at `dir`.
    pub fn open(sh: &Shell, dir: PathBuf) -> Result<Self> {
        let (library, addon) = (build_library(sh)?, dir.join("addons/nearhand"));
        sh.remove_path(&addon)?;
        copy_addon(sh, &addon)?;
        add_library(sh, &addon, OS, ARCH, &library)?;
        Ok(Self { dir })
    }

    /// An imported copy of the sample, with this folder of `bindings/godot` added and another main scene.
    pub fn stage(sh: &Shell, folder: &str, main_scene: &str) -> Result<Self> {
        let dir = scratch(sh, &format!("godot-{folder}"))?;
        copy_dir_without(sh, &root().join(SAMPLE), &dir, &[".godot", "addons"])?;
        copy_dir(sh, format!("bindings/godot/{folder}"), dir.join(folder))?;
        let settings = sh.read_file(dir.join("project.godot"))?;
        let settings =
            format!("{settings}\n[application]\nrun/main_scene=\"{main_scene}\"\nrun/flush_stdout_on_print=true\n");
        sh.write_file(dir.join("project.godot"), settings)?;
        let project = Self::open(sh, dir)?;
        project.import(sh)?;
        Ok(project)
    }

    pub fn command<'a>(&self, sh: &'a Shell) -> Result<Cmd<'a>> {
        Ok(sh.cmd(engine::godot(sh)?).arg("--path").arg(&self.dir))
    }

    pub fn import(&self, sh: &Shell) -> Result<()> {
        // A first headless import aborts on exit unless the extension is already listed.
        sh.write_file(self.dir.join(".godot/extension_list.cfg"), "res://addons/nearhand/nearhand.gdextension\n")?;
        log::run_quietly(self.command(sh)?.args(["--headless", "--import"]))
    }

    /// Opens a scene in the editor whose tool script checks the gizmos, the warnings and the help.
    pub fn check_in_editor(&self, sh: &Shell) -> Result<()> {
        let arguments = ["--headless", "--editor", "--quit-after", "3000", "res://tests/editor_check.tscn"];
        log::run(self.command(sh)?.args(arguments), "editor checks passed")
    }

    /// Returns the game's executable.
    pub fn export_release(&self, sh: &Shell) -> Result<PathBuf> {
        let template = engine::release_template(sh)?;
        let (template, architecture) = (template.display(), ARCH.replace("aarch64", "arm64"));
        let presets = format!(
            r#"[preset.0]
name="Release"
platform="Linux"
runnable=true
export_filter="all_resources"
include_filter=""
exclude_filter=""
[preset.0.options]
custom_template/release="{template}"
binary_format/architecture="{architecture}"
"#
        );
        sh.write_file(self.dir.join("export_presets.cfg"), presets)?;
        let game = scratch(sh, "godot-export")?.join("game");
        log::run_quietly(self.command(sh)?.args(["--headless", "--export-release", "Release"]).arg(&game))?;
        Ok(game)
    }
}
