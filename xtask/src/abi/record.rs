//! The ABI as a list of facts, and which changes to it break a program built against the older header.

use std::collections::{BTreeMap, HashMap};
use std::fmt::{self, Display};

use anyhow::{Context, Result, ensure};

use crate::support::declarations::{Header, Variable};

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

    /// The ABI that a header declares. A def of `earlier` keeps its oldest size, unless the version rose.
    pub fn of(header: &Header, earlier: &Self) -> Result<Self> {
        let mut record = Self::default();
        for constant in &header.constants {
            record.add("constant", &constant.name, constant.value.as_deref().unwrap_or_default())?;
        }
        for (name, base) in &header.typedefs {
            record.add("type", name, base)?;
        }
        for group in &header.enums {
            let mut value = -1;
            for member in &group.members {
                value = member.value.as_deref().map_or(Ok(value + 1), str::parse::<i64>)?;
                record.add("enum", &member.name, format!("{value} {}", group.name))?;
            }
        }
        record.add_structs(header, earlier)?;
        for (function, parameters) in &header.functions {
            let parameters: Vec<_> = parameters.iter().map(|one| format!("{} {}", one.c_type, one.name)).collect();
            let signature = format!("({}) -> {}", parameters.join(", "), function.c_type);
            record.add("function", &function.name, signature.replace("* ", "*"))?;
        }
        Ok(record)
    }

    fn add(&mut self, kind: &str, name: &str, value: impl Display) -> Result<()> {
        ensure!(name.starts_with("nh_") || name.starts_with("NH_"), "the header declares `{name}` without its prefix");
        self.0.insert(format!("{kind} {name}"), value.to_string());
        Ok(())
    }

    fn add_structs(&mut self, header: &Header, earlier: &Self) -> Result<()> {
        let mut layouts = HashMap::new();
        for group in &header.structs {
            let (name, mut size, mut alignment) = (&group.name, 0, 1);
            for field in &group.members {
                let (field_size, field_alignment) = layout(field, header, &layouts)?;
                ensure!(size % field_alignment == 0, "{name} has implicit padding before {}", field.name);
                let length = field.length.map(|length| format!("[{length}]")).unwrap_or_default();
                let place = format!("{size}..{} {}{length}", size + field_size, field.c_type);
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
fn layout(field: &Variable, header: &Header, structs: &HashMap<&str, (usize, usize)>) -> Result<(usize, usize)> {
    let (size, alignment) = match header.typedefs.get(&field.base).unwrap_or(&field.base).as_str() {
        _ if field.stars > 0 => (8, 8),
        "uint64_t" | "int64_t" | "double" => (8, 8),
        "uint32_t" | "int32_t" | "float" => (4, 4),
        other => *structs.get(other).with_context(|| format!("`{other}` may not be in a struct of the ABI"))?,
    };
    Ok((size * field.length.unwrap_or(1), alignment))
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
