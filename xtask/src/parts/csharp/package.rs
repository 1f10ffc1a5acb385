//! Puts the Unity package together from `bindings/unity`, the C# binding's source and the native libraries.

use std::path::Path;

use anyhow::{Context, Result, bail};
use xshell::Shell;

use super::{BINDING, PACKAGE, meta};
use crate::support::{copy_dir, files_under, root};

/// Writes the package to `folder`, complete but for the native libraries.
pub fn assemble(sh: &Shell, folder: &Path) -> Result<()> {
    copy_dir(sh, PACKAGE, folder)?;
    for source in files_under(BINDING, "cs")? {
        let copy = folder.join("Core").join(source.strip_prefix(root().join(BINDING))?);
        sh.write_file(copy, sh.read_binary_file(&source)?)?;
    }
    meta::write_missing(folder)
}

/// Adds the library built for the Rust `target` to the package in `folder`: the static one for iOS and the Web, and
/// the shared one elsewhere.
pub fn add_library(sh: &Shell, folder: &Path, target: &str, library: &Path) -> Result<()> {
    let (editor_os, player, cpu) = match target {
        "x86_64-unknown-linux-gnu" => (Some("Linux"), "Standalone: Linux64", "x86_64"),
        "x86_64-pc-windows-msvc" | "x86_64-pc-windows-gnu" => (Some("Windows"), "Standalone: Win64", "x86_64"),
        "x86_64-apple-darwin" => (Some("OSX"), "Standalone: OSXUniversal", "x86_64"),
        "aarch64-apple-darwin" => (Some("OSX"), "Standalone: OSXUniversal", "ARM64"),
        "universal2-apple-darwin" => (Some("OSX"), "Standalone: OSXUniversal", "AnyCPU"),
        "aarch64-linux-android" => (None, "Android: Android", "ARM64"),
        "aarch64-apple-ios" => (None, "iPhone: iOS", "AnyCPU"),
        "wasm32-unknown-emscripten" => (None, "WebGL: WebGL", "AnyCPU"),
        _ => bail!("Unity has no platform for {target}"),
    };
    let platform = |name: &str, enabled: bool, settings: &str| {
        let enabled = u8::from(enabled);
        format!("  - first:\n      {name}\n    second:\n      enabled: {enabled}\n      settings:{settings}\n")
    };
    let cpu = format!("\n        CPU: {cpu}");
    let editor = format!("{cpu}\n        DefaultValueInitialized: true\n        OS: {}", editor_os.unwrap_or("AnyOS"));
    let importer = [
        "PluginImporter:\n  externalObjects: {}\n  serializedVersion: 2\n  iconMap: {}\n  executionOrder: {}\n",
        "  defineConstraints: []\n  isPreloaded: 0\n  isOverridable: 0\n  isExplicitlyReferenced: 0\n",
        "  validateReferences: 1\n  platformData:\n",
        &platform("Any:", false, " {}"),
        &platform("Editor: Editor", editor_os.is_some(), &editor),
        &platform(player, true, &cpu),
    ];

    let name = library.file_name().context("the library has no file name")?;
    let plugin = sh.create_dir(folder.join("Plugins").join(target))?.join(name);
    sh.copy_file(library, &plugin)?;
    meta::write(folder, &plugin, &importer.concat())?;
    meta::write_missing(folder)
}
