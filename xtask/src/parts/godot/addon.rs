//! Builds the extension and puts the addon's folder together.

use std::env::consts::{ARCH, DLL_PREFIX, DLL_SUFFIX, OS};
use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::support::{copy_dir, target_dir};

/// The extension for this machine. Every task uses this one profile, because the engine bindings are slow to compile.
pub fn build_library(sh: &Shell) -> Result<PathBuf> {
    cmd!(sh, "cargo build --release --package nearhand-godot").run()?;
    Ok(target_dir().join("release").join(library_name()))
}

/// Makes `addon` a complete `addons/nearhand` folder for this machine. Other platforms' libraries go beside
/// `library`, at the paths in `nearhand.gdextension`.
pub fn assemble_addon(sh: &Shell, library: &Path, addon: &Path) -> Result<()> {
    sh.remove_path(addon)?;
    copy_dir(sh, "bindings/godot/addon", addon)?;
    let bin = sh.create_dir(addon.join(format!("bin/{OS}-{ARCH}")))?;
    Ok(sh.copy_file(library, bin.join(library_name()))?)
}

fn library_name() -> String {
    format!("{DLL_PREFIX}nearhand_godot{DLL_SUFFIX}")
}
