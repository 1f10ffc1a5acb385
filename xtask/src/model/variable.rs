//! A field or a parameter: its type, and what its attributes add.

use anyhow::{Context, Result, bail, ensure};

use super::keys::Keys;

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Bool,
    Number(Number),
    /// `const char *`.
    Text,
    Enum(String),
    Handle(String),
    Def(String),
    /// Any other struct.
    Struct(String),
    Pointer {
        to: Box<Type>,
        is_mutable: bool,
    },
    Array(Box<Type>, usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    U8,
    U16,
    U32,
    I32,
    U64,
    I64,
    F32,
    F64,
}

/// What a number measures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    /// In the world's units. Defaults are in metres.
    Distance,
    /// Distance a second.
    Speed,
    /// Radians a second.
    Spin,
    Seconds,
    /// From -1 to 1.
    Cosine,
    /// From 0 to 1.
    Fraction,
    InputSlot,
    /// A bit mask.
    Layers,
    /// Bits that are no quantity, such as a key.
    Opaque,
}

/// A default other than zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    True,
    Number(f64),
    Infinite,
    /// The largest `u32`.
    Max,
    Vector([f64; 3]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// A function's leading world.
    World,
    Value,
    /// A pointer to one thing that is read, and perhaps changed.
    Input,
    /// A pointer to one thing that is only written. Its name starts with `out`.
    Output,
    /// A pointer to `len` things.
    Array,
    /// What an array names as its `len`.
    Length,
    /// Receives a pointer to an array that the library lends.
    LentArray,
    /// Receives the length of that array.
    LentLength,
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    pub doc: String,
    pub ty: Type,
    pub role: Role,
    pub unit: Option<Unit>,
    pub default: Option<Value>,
    min: Option<i32>,
    /// It is how play starts, and play changes it.
    pub initial: bool,
    /// The sibling that makes it count.
    pub when: Option<String>,
    /// The sibling that holds this array's length.
    pub len: Option<String>,
    /// The sibling that receives the length of the whole list.
    pub total: Option<String>,
    /// Its name in a binding's method, where that is not `name`.
    pub alias: Option<String>,
    /// It may be left out: a zero, a null handle or a def's defaults is then passed.
    pub optional: bool,
    /// Null means that there is none.
    pub nullable: bool,
    /// Null stands for a value of all zeros.
    pub null_is_zero: bool,
    /// A returned text that the world keeps, as opposed to one that is lent.
    pub borrowed: bool,
    /// An integer that is true or false.
    pub is_flag: bool,
}

impl Number {
    pub(super) fn parse(rust: &str) -> Option<Self> {
        use Number::*;
        [U8, U16, U32, I32, U64, I64, F32, F64].into_iter().find(|number| format!("{number:?}").to_lowercase() == rust)
    }

    pub fn c_name(self) -> &'static str {
        match self {
            Self::U8 => "uint8_t",
            Self::U16 => "uint16_t",
            Self::U32 => "uint32_t",
            Self::I32 => "int32_t",
            Self::U64 => "uint64_t",
            Self::I64 => "int64_t",
            Self::F32 => "float",
            Self::F64 => "double",
        }
    }

    pub fn size(self) -> usize {
        match self {
            Self::U8 => 1,
            Self::U16 => 2,
            Self::U32 | Self::I32 | Self::F32 => 4,
            Self::U64 | Self::I64 | Self::F64 => 8,
        }
    }

    pub fn is_real(self) -> bool {
        matches!(self, Self::F32 | Self::F64)
    }
}

impl Type {
    /// What a pointer points at, or else the type itself.
    pub fn element(&self) -> &Self {
        if let Self::Pointer { to, .. } = self { to } else { self }
    }

    pub fn is_mutable(&self) -> bool {
        matches!(self, Self::Pointer { is_mutable: true, .. })
    }

    pub fn is_named(&self, c_name: &str) -> bool {
        matches!(self, Self::Enum(name) | Self::Handle(name) | Self::Def(name) | Self::Struct(name) if name == c_name)
    }

    /// As C spells it, such as `const nh_pos *`. An array's length is left out, since it follows the name.
    pub fn c_name(&self) -> String {
        self.spelled(&str::to_owned)
    }

    /// The same, with `rename` applied to the names of enums and structs.
    pub fn spelled(&self, rename: &dyn Fn(&str) -> String) -> String {
        match self {
            Self::Bool => "nh_bool".into(),
            Self::Number(number) => number.c_name().into(),
            Self::Text => "const char *".into(),
            Self::Enum(name) | Self::Handle(name) | Self::Def(name) | Self::Struct(name) => rename(name),
            Self::Array(element, _) => element.spelled(rename),
            Self::Pointer { to, is_mutable } => match (to.spelled(rename), is_mutable) {
                (inner, true) if inner.ends_with('*') => format!("{inner}*"),
                (inner, false) if inner.ends_with('*') => format!("{inner}const *"),
                (inner, true) => format!("{inner} *"),
                (inner, false) => format!("const {inner} *"),
            },
        }
    }
}

impl Unit {
    fn parse(text: &str) -> Result<Self> {
        Ok(match text {
            "distance" => Self::Distance,
            "speed" => Self::Speed,
            "spin" => Self::Spin,
            "seconds" => Self::Seconds,
            "cosine" => Self::Cosine,
            "fraction" => Self::Fraction,
            "input_slot" => Self::InputSlot,
            "layers" => Self::Layers,
            "opaque" => Self::Opaque,
            _ => bail!("unknown unit `{text}`"),
        })
    }
}

impl Value {
    fn parse(text: &str) -> Result<Self> {
        Ok(match text {
            "true" => Self::True,
            "f32::INFINITY" => Self::Infinite,
            "u32::MAX" => Self::Max,
            "Vec3::X" => Self::Vector([1.0, 0.0, 0.0]),
            "Vec3::Y" => Self::Vector([0.0, 1.0, 0.0]),
            "Vec3::Z" => Self::Vector([0.0, 0.0, 1.0]),
            _ => Self::Number(text.parse().with_context(|| format!("the bindings cannot spell the default `{text}`"))?),
        })
    }
}

impl Variable {
    /// Its role is settled by [`assign_roles`].
    pub(super) fn new(name: String, doc: String, ty: Type, keys: &Keys) -> Result<Self> {
        Ok(Self {
            name,
            doc,
            is_flag: ty == Type::Bool,
            ty,
            role: Role::Value,
            unit: keys.text("unit").as_deref().map(Unit::parse).transpose()?,
            default: keys.text("default").as_deref().map(Value::parse).transpose()?,
            min: keys.text("min").map(|min| min.parse().context("`min` is a whole number")).transpose()?,
            initial: keys.has("initial"),
            when: keys.text("when"),
            len: keys.text("len"),
            total: keys.text("total"),
            alias: keys.text("name"),
            optional: keys.has("optional"),
            nullable: keys.has("nullable"),
            null_is_zero: keys.has("null_is_zero"),
            borrowed: keys.has("borrowed"),
        })
    }

    /// The least and the most that an editor should offer for a number.
    pub fn bounds(&self) -> (Option<i32>, Option<i32>) {
        let Type::Number(number) = self.ty else { return (None, None) };
        match self.unit {
            Some(Unit::Cosine) => (Some(-1), Some(1)),
            Some(Unit::Fraction) => (Some(0), Some(1)),
            Some(Unit::Layers | Unit::Opaque) => (None, None),
            None if !matches!(number, Number::U32 | Number::U64) => (self.min, None),
            _ => (self.min.or(Some(0)), None),
        }
    }

    pub fn is_filler(&self) -> bool {
        self.name == "struct_size" || self.name.starts_with("reserved")
    }
}

/// For a struct's fields or a function's parameters.
pub(super) fn assign_roles(siblings: &mut [Variable]) -> Result<()> {
    let roles = siblings.iter().map(|one| role_of(one, siblings)).collect::<Result<Vec<_>>>()?;
    siblings.iter_mut().zip(roles).for_each(|(variable, role)| variable.role = role);
    Ok(())
}

fn role_of(variable: &Variable, siblings: &[Variable]) -> Result<Role> {
    let name = &variable.name;
    let sibling = |wanted: &String| {
        let found = siblings.iter().find(|sibling| sibling.name == *wanted);
        found.with_context(|| format!("`{name}` names `{wanted}`, which is not beside it"))
    };
    variable.total.as_ref().map(sibling).transpose()?;
    let is_pointer = matches!(variable.ty, Type::Pointer { .. });
    if let Some(length) = variable.len.as_ref().map(sibling).transpose()? {
        ensure!(is_pointer, "`{name}` has a `len` but is not a pointer");
        return Ok(if length.ty.is_mutable() { Role::LentArray } else { Role::Array });
    }
    let is_length = siblings.iter().any(|array| array.len.as_ref() == Some(name));
    Ok(match variable.ty.element() {
        _ if is_length && is_pointer => Role::LentLength,
        _ if is_length => Role::Length,
        _ if !is_pointer => Role::Value,
        _ if variable.ty.is_mutable() && name.starts_with("out") => Role::Output,
        Type::Struct(_) | Type::Def(_) => Role::Input,
        // One number, text or handle would be passed by value.
        _ => bail!("`{name}` is an array, so it needs `#[nh(len = ...)]`"),
    })
}
