//! Conditions and effects: their resources, and the defs that those become.

mod condition;
mod effect;
mod inspector;
mod rehearsal;

use godot::prelude::*;
use nearhand::kernel::OwnedValue;
use nearhand::{ActionDef, ConditionDef, EffectDef, Error, InteractableId, Result, Subject};

pub use condition::NearhandCondition;
pub use effect::NearhandEffect;
pub use inspector::refresh_editor;
pub use rehearsal::problems;

use crate::item::{self, NearhandItem};
use crate::space::Space;
use crate::variable::value::{Fields, from_variant};

pub type Conditions = Array<Option<Gd<NearhandCondition>>>;
pub type Effects = Array<Option<Gd<NearhandEffect>>>;

/// What a kind of condition or effect is about, which decides the properties that it has.
#[derive(Clone, Copy, PartialEq)]
pub enum Matter {
    Variable,
    Items,
    Cash,
    /// The state of the part whose class has this stem.
    Part(&'static str),
    Object,
}

/// What conditions and effects have in common. A property that does not apply has its default.
pub struct Operand {
    matter: Matter,
    subject: Subject,
    other: NodePath,
    other_key: u64,
    variable: String,
    item: Option<Gd<NearhandItem>>,
    value: Variant,
}

/// Whether a property that conditions and effects share applies. Any other does.
fn applies(property: &str, matter: Matter, subject: u32, other: &NodePath) -> bool {
    let names_other = matches!(Subject::from_value(subject), Some(Subject::Auto | Subject::Other));
    match property {
        "other" => names_other,
        "other_key" => names_other && other.is_empty(),
        "variable" | "value_type" => matter == Matter::Variable,
        "item" => matter == Matter::Items || (matter == Matter::Variable && subject == Subject::SelectedItem as u32),
        _ => true,
    }
}

/// An object as the core's rules name it.
#[derive(Clone, Copy, PartialEq)]
pub struct Other {
    pub id: Option<InteractableId>,
    pub key: u64,
}

/// Turns what a rule picks into what the core knows it by.
pub trait Context {
    fn space(&self) -> Space;

    fn other(&mut self, path: &NodePath) -> Result<Other>;

    /// Defines the kind, and returns its name.
    fn item(&mut self, item: &Gd<NearhandItem>) -> Result<String>;

    /// Returns the key of its template.
    fn scene(&mut self, scene: &Gd<PackedScene>) -> Result<u64>;
}

/// A copy of a resource's properties.
pub enum Rule {
    Condition(condition::Settings),
    Effect(effect::Settings),
}

impl Rule {
    /// An action's rules, each with the word for its list and its place there. An empty entry is an error.
    pub fn all(conditions: &Conditions, effects: &Effects) -> Vec<(&'static str, usize, Result<Self>)> {
        let filled = |rule: Option<Self>| rule.ok_or_else(|| Error::invalid("it", Variant::nil(), "filled in"));
        let conditions =
            conditions.iter_shared().map(|one| filled(one.map(|one| Self::Condition(one.bind().settings()))));
        let effects = effects.iter_shared().map(|one| filled(one.map(|one| Self::Effect(one.bind().settings()))));
        let conditions = conditions.enumerate().map(|(index, rule)| ("condition", index, rule));
        conditions.chain(effects.enumerate().map(|(index, rule)| ("effect", index, rule))).collect()
    }

    fn operand(&self) -> Operand {
        match self {
            Self::Condition(settings) => settings.operand(),
            Self::Effect(settings) => settings.operand(),
        }
    }

    pub fn prepare(mut self, context: &mut impl Context) -> Result<Prepared> {
        let Operand { matter, other, other_key, variable, item, value, .. } = self.operand();
        let other = if other.is_empty() { Other { id: None, key: other_key } } else { context.other(&other)? };
        let item = item::named(&item).map(|item| context.item(item)).transpose()?;
        let name = match matter {
            Matter::Items => item.ok_or_else(|| Error::invalid("item", Variant::nil(), "an item that has a name"))?,
            _ => variable,
        };
        let mut item_data = Fields::default();
        if let Self::Effect(settings) = &mut self {
            item_data = Fields::new(&settings.item_data)?;
            settings.offset.z *= context.space().pick(1.0, 0.0);
            if let Some(scene) = &settings.scene {
                settings.template_key = context.scene(scene)?.cast_signed();
            }
        }
        Ok(Prepared { rule: self, other, name, value: from_variant("value", &value)?, item_data })
    }
}

/// All that a rule's def borrows.
pub struct Prepared {
    rule: Rule,
    other: Other,
    name: String,
    value: OwnedValue,
    item_data: Fields,
}

impl Prepared {
    pub fn add_to<'a>(&'a self, action: &mut ActionDef<'a>) -> Result {
        let (Other { id: other, key: other_key }, name, value) = (self.other, self.name.as_str(), self.value.get());
        match &self.rule {
            Rule::Condition(own) => {
                action.conditions.push(ConditionDef { other, other_key, name, value, ..own.to_def()? })
            }
            Rule::Effect(own) => {
                let item_data = self.item_data.get();
                action.effects.push(EffectDef { other, other_key, name, value, item_data, ..own.to_def()? });
            }
        }
        Ok(())
    }
}
