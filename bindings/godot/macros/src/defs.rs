//! The defs in Godot's terms. `cargo xtask header` writes the table. Types and expressions in it are Rust source.

pub struct Def {
    /// As in `LockDef`.
    pub name: &'static str,
    /// Whether it has a lifetime.
    pub borrows: bool,
    pub fields: &'static [Field],
}

pub struct Field {
    pub name: &'static str,
    /// `None` for a type that Godot has no property for.
    pub property: Option<Property>,
    /// What it adds to the Rust def's literal, with each field's name bound to a reference to its setting. `None` if
    /// the class must convert it.
    pub to_def: Option<&'static str>,
}

pub struct Property {
    pub name: &'static str,
    pub help: &'static str,
    /// The arguments of `#[export]`.
    pub hint: &'static str,
    pub ty: &'static str,
    /// The type in the settings, where that is another.
    pub stored: Option<&'static str>,
    pub default: &'static str,
    /// The default is in metres.
    pub is_length: bool,
    /// For an enum, the name, value and help of each variant.
    pub constants: &'static [(&'static str, u32, &'static str)],
}

pub const ALL: &[Def] = include!("defs.g.rs");
