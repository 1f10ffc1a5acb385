//! What the parts share.

pub mod c;
pub mod native;
pub mod tools;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use walkdir::WalkDir;
use xshell::Shell;

/// This machine's Rust target.
pub const HOST: &str = env!("HOST_TARGET");

/// The checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the checkout")
}

/// Cargo's output folder.
pub fn target_dir() -> PathBuf {
    root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// An empty folder for a task's own output, at `target/xtask/NAME`.
pub fn scratch(sh: &Shell, name: &str) -> Result<PathBuf> {
    let dir = target_dir().join("xtask").join(name);
    sh.remove_path(&dir)?;
    Ok(sh.create_dir(dir)?)
}

/// The files with this extension in a folder, sorted. The folder is absolute, or relative to the checkout. Finding none
/// is an error, so that a loop over them cannot pass by doing nothing.
pub fn files_in(dir: impl AsRef<Path>, extension: &str) -> Result<Vec<PathBuf>> {
    find_files(dir.as_ref(), extension, 1)
}

/// The same at any depth, leaving out what `dotnet build` writes.
pub fn files_under(dir: impl AsRef<Path>, extension: &str) -> Result<Vec<PathBuf>> {
    find_files(dir.as_ref(), extension, usize::MAX)
}

fn find_files(dir: &Path, extension: &str, depth: usize) -> Result<Vec<PathBuf>> {
    let walk = WalkDir::new(root().join(dir)).min_depth(1).max_depth(depth).sort_by_file_name().into_iter();
    let entries = walk.filter_entry(|entry| entry.file_name() != "obj" && entry.file_name() != "bin");
    let mut files = entries.map(|entry| Ok(entry?.into_path())).collect::<Result<Vec<_>>>()?;
    files.retain(|path| path.is_file() && has_extension(path, extension));
    ensure!(!files.is_empty(), "{} has no .{extension} file", dir.display());
    Ok(files)
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found == extension)
}

/// Copies the contents of `from`, which may be relative to the checkout, into `to`.
pub fn copy_dir(sh: &Shell, from: impl AsRef<Path>, to: impl AsRef<Path>) -> Result<()> {
    copy_dir_without(sh, from.as_ref(), to.as_ref(), &[])
}

/// The same, leaving out the folders that have these names.
pub fn copy_dir_without(sh: &Shell, from: &Path, to: &Path, left_out: &[&str]) -> Result<()> {
    let to = sh.create_dir(to)?;
    for path in sh.read_dir(from)? {
        let name = path.file_name().unwrap_or_default();
        if !path.is_dir() {
            sh.copy_file(&path, &to)?;
        } else if left_out.iter().all(|other| name != *other) {
            copy_dir_without(sh, &path, &to.join(name), left_out)?;
        }
    }
    Ok(())
}

/// A file's name without its extension.
pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Fails unless a generated file holds `text`.
pub fn ensure_current(path: &Path, text: &str) -> Result<()> {
    ensure!(
        std::fs::read_to_string(path).is_ok_and(|old| old == text),
        "{} is stale: run `cargo xtask header`",
        path.display()
    );
    Ok(())
}
