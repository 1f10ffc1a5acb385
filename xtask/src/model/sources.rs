//! The library's source files, parsed, and the search for a declaration among them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use syn::{Attribute, File, Item, Visibility};

use crate::support::{files_under, root};

pub const FFI: &str = "src/ffi";

/// glam's vectors, as they lie in memory.
const VECTORS: &str = "
    /// A place in the world.
    #[repr(C)]
    pub struct DVec3 { x: f64, y: f64, z: f64 }
    /// A direction, offset or size.
    #[repr(C)]
    pub struct Vec3 { x: f32, y: f32, z: f32 }
";

/// By their paths from the checkout.
pub struct Sources(BTreeMap<PathBuf, File>);

impl Sources {
    /// `src` and every `crates/*/src`.
    pub fn of_checkout() -> Result<Self> {
        let mut paths = files_under("src", "rs")?;
        for entry in std::fs::read_dir(root().join("crates"))? {
            let folder = entry?.path().join("src");
            if folder.is_dir() {
                paths.extend(files_under(folder, "rs")?);
            }
        }
        let read = |path: &PathBuf| Ok((path.strip_prefix(root())?.to_owned(), std::fs::read_to_string(path)?));
        Self::parse(paths.iter().map(read).collect::<Result<Vec<_>>>()?)
    }

    pub fn parse(files: impl IntoIterator<Item = (PathBuf, String)>) -> Result<Self> {
        let parse = |(path, text): (PathBuf, String)| {
            let file = syn::parse_file(&text).with_context(|| format!("cannot parse {}", path.display()))?;
            Ok((path, file))
        };
        files.into_iter().chain([("glam".into(), VECTORS.into())]).map(parse).collect::<Result<_>>().map(Self)
    }

    pub fn file(&self, path: &Path) -> Option<&File> {
        self.0.get(path)
    }

    /// The public constant, alias or `repr` type of this name. One in `src/ffi` hides any other.
    pub fn find(&self, name: &str) -> Result<&Item> {
        let items = self.0.iter().flat_map(|(path, file)| file.items.iter().map(move |item| (path, item)));
        let mut found: Vec<_> = items.filter(|(_, item)| declared_name(item).is_some_and(|own| own == name)).collect();
        if found.iter().any(|(path, _)| path.starts_with(FFI)) {
            found.retain(|(path, _)| path.starts_with(FFI));
        }
        match found[..] {
            [(_, item)] => Ok(item),
            [] => bail!("`{name}` is not a public constant, or a public type with a `repr`"),
            [(first, _), (second, _), ..] => bail!("`{name}` is in both {} and {}", first.display(), second.display()),
        }
    }
}

/// The name of an item that can cross to C.
pub fn declared_name(item: &Item) -> Option<&syn::Ident> {
    let has_repr = |attributes: &[Attribute]| attributes.iter().any(|attribute| attribute.path().is_ident("repr"));
    let (visibility, name) = match item {
        Item::Const(item) => (&item.vis, &item.ident),
        Item::Type(item) => (&item.vis, &item.ident),
        Item::Struct(item) if has_repr(&item.attrs) => (&item.vis, &item.ident),
        Item::Enum(item) if has_repr(&item.attrs) => (&item.vis, &item.ident),
        _ => return None,
    };
    matches!(visibility, Visibility::Public(_)).then_some(name)
}
