//! The ABI as a list of facts, and which changes to it break a program built against the older header.

use std::collections::{BTreeMap, HashMap};
use std::fmt::{self, Display};

use anyhow::{Context, Result, ensure};

use crate::model::{Enum, Model, Number, Type};

const PREAMBLE: &str = "\
# The C ABI. `cargo xtask abi` adds to it, and docs/abi.md says what may change: do not edit.
# Sizes and offsets are in bytes, with 64-bit pointers. The oldest size of a def is still accepted.
";
const VERSION: &str = "constant NH_ABI_VERSION";

/// Facts such as `field nh_pos.y`, each with its value, such as `8..16 double`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record(BTreeMap<String, String>);

impl Record {
    pub fn parse(text: &str) -> Result<Self> {
        let fact = |line: &str| line.split_once(" = ").map(|(name, value)| (name.into(), value.into()));
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        lines.map(|line| fact(line).with_context(|| format!("cannot read `{line}`"))).collect::<Result<_>>().map(Self)
    }

    /// The ABI that a model declares. A def of `earlier` keeps its oldest size, unless the version rose.
    pub fn of(model: &Model, earlier: &Self) -> Result<Self> {
        let mut record = Self::default();
        for constant in model.constants() {
            record.add("constant", &constant.name, &constant.value)?;
        }
        record.add("type", &Type::Bool.c_name(), Number::U32.c_name())?;
        for Enum { name, repr, variants, .. } in model.enums() {
            record.add("type", name, repr.c_name())?;
            for variant in variants {
                record.add("enum", &variant.name, format!("{} {name}", variant.value))?;
            }
        }
        record.add_structs(model, earlier)?;
        for function in model.functions() {
            let parameters = function.parameters.iter().map(|one| format!("{} {}", one.ty.c_name(), one.name));
            let signature = format!("({}) -> {}", Vec::from_iter(parameters).join(", "), function.result.c_name());
            record.add("function", &function.name, signature.replace("* ", "*"))?;
        }
        Ok(record)
    }

    fn add(&mut self, kind: &str, name: &str, value: impl Display) -> Result<()> {
        ensure!(name.starts_with("nh_") || name.starts_with("NH_"), "the header declares `{name}` without its prefix");
        self.0.insert(format!("{kind} {name}"), value.to_string());
        Ok(())
    }

    fn add_structs(&mut self, model: &Model, earlier: &Self) -> Result<()> {
        let mut layouts = HashMap::new();
        for group in model.structs() {
            let (name, mut size, mut alignment) = (&group.name, 0, 1);
            for field in &group.fields {
                let (field_size, field_alignment) = layout(&field.ty, &layouts);
                ensure!(size % field_alignment == 0, "{name} has implicit padding before {}", field.name);
                let length = if let Type::Array(_, length) = field.ty { format!("[{length}]") } else { String::new() };
                let place = format!("{size}..{} {}{length}", size + field_size, field.ty.c_name());
                self.add("field", &format!("{name}.{}", field.name), place)?;
                (size, alignment) = (size + field_size, alignment.max(field_alignment));
            }
            ensure!(size % alignment == 0, "{name} has implicit padding at its end");
            layouts.insert(name.as_str(), (size, alignment));
            self.add("size", name, size)?;
            self.add("alignment", name, alignment)?;
            if group.is_def() {
                let oldest = earlier.number(&format!("oldest {name}")).filter(|_| !self.is_newer_than(earlier));
                self.add("oldest", name, oldest.unwrap_or(size))?;
            }
        }
        Ok(())
    }

    /// The names and values of one kind of fact.
    pub fn facts(&self, kind: &str) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().filter_map(move |(fact, value)| Some((fact.strip_prefix(kind)?.strip_prefix(' ')?, &**value)))
    }

    fn number(&self, fact: &str) -> Option<usize> {
        self.0.get(fact)?.parse().ok()
    }

    pub fn is_newer_than(&self, earlier: &Self) -> bool {
        self.number(VERSION) > earlier.number(VERSION)
    }

    /// What differs from `earlier` other than by addition. A new field needs no rule of its own: with no padding to
    /// hide in, it takes reserved room, moves another field or grows its struct.
    pub fn breaks(&self, earlier: &Self) -> Vec<String> {
        let is_allowed = |fact: &str| match fact.split_once(' ').unwrap_or_default() {
            ("size", name) => {
                earlier.0.contains_key(&format!("oldest {name}")) && self.number(fact) > earlier.number(fact)
            }
            ("field", name) if name.contains(".reserved") => {
                // What takes the room must not spill out of it, even at the end of a def.
                let (owner, room) = (name.split_inclusive('.').next().unwrap_or_default(), span(&earlier.0[fact]));
                let mut fields = self.facts("field").filter(|field| field.0.starts_with(owner));
                fields.any(|field| span(field.1).1 == room.1)
            }
            _ => false,
        };
        let changed = earlier.0.iter().filter(|&(fact, old)| self.0.get(fact) != Some(old) && !is_allowed(fact));
        let describe = |(fact, old)| match self.0.get::<String>(fact) {
            Some(new) => format!("{fact} was `{old}` and is now `{new}`"),
            None => format!("{fact} is gone"),
        };
        changed.map(describe).collect()
    }
}

/// Where a field starts and ends, from its value in the record.
pub fn span(place: &str) -> (usize, usize) {
    let mut numbers = place.split(['.', ' ']).filter_map(|word| word.parse().ok());
    (numbers.next().unwrap_or_default(), numbers.next().unwrap_or_default())
}

/// The size and alignment of a field.
fn layout(ty: &Type, structs: &HashMap<&str, (usize, usize)>) -> (usize, usize) {
    match ty {
        Type::Pointer { .. } | Type::Text => (8, 8),
        Type::Bool | Type::Enum(_) => (4, 4),
        Type::Number(number) => (number.size(), number.size()),
        Type::Handle(name) | Type::Def(name) | Type::Struct(name) => structs[name.as_str()],
        Type::Array(element, length) => {
            let (size, alignment) = layout(element, structs);
            (size * length, alignment)
        }
    }
}

/// Each struct's facts stand together, with its fields in order.
impl Display for Record {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut facts: Vec<_> = self.0.iter().collect();
        facts.sort_by_key(|(fact, value)| match fact.split_once(' ').unwrap_or_default() {
            ("size" | "alignment" | "oldest", name) => ("struct", name, -1),
            ("field", name) => ("struct", name.split('.').next().unwrap_or_default(), span(value).0 as i64),
            ("enum", _) => {
                value.split_once(' ').map(|(n, name)| ("enum", name, n.parse().unwrap_or(0))).unwrap_or_default()
            }
            (kind, name) => (kind, name, 0),
        });
        out.write_str(PREAMBLE)?;
        facts.iter().try_for_each(|(fact, value)| writeln!(out, "{fact} = {value}"))
    }
}
