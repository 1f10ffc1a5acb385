//! Has the core judge an action's rules in a world of their own, for the editor's warnings.

use godot::prelude::*;
use nearhand::{ActionDef, Error, InteractableDef, Result, Subject, World};

use super::{Conditions, Context, Effects, Matter, Operand, Other, Rule};
use crate::class::dry_run;
use crate::detector::Detector;
use crate::interactable::Interactable;
use crate::item::{Catalogue, NearhandItem};
use crate::space::Space;
use crate::text::unnumbered;

/// Stands for any object or template.
const ANY_KEY: u64 = 1;

pub fn problems(action: &Gd<Node>, conditions: &Conditions, effects: &Effects) -> Vec<String> {
    let problem = |(list, index, rule): (_, _, Result<Rule>)| {
        let error = rule.and_then(|rule| dry_run(|world| rehearse(world, action, rule))).err()?;
        Some(format!("Entry {index} of `{list}s`: {}.", unnumbered(&error)))
    };
    Rule::all(conditions, effects).into_iter().filter_map(problem).collect()
}

fn rehearse(world: &mut World, action: &Gd<Node>, rule: Rule) -> Result {
    let (operand, id) = (rule.operand(), world.register(&InteractableDef::default())?);
    let (prepared, mut def) = (rule.prepare(&mut Rehearsal { world, action })?, ActionDef::default());
    prepared.add_to(&mut def)?;
    // The core checks names only on the target, so that stands in for the subject.
    if let Some(declared) = (operand.matter == Matter::Variable).then(|| operand.variables(action)).flatten() {
        // Their holder warns of any that are refused.
        declared.defs().iter().for_each(|variable| _ = world.define_variable(id, variable));
        def.conditions.iter_mut().for_each(|one| (one.subject, one.other_key) = (Subject::Target, 0));
        def.effects.iter_mut().for_each(|one| (one.subject, one.other_key) = (Subject::Target, 0));
    }
    world.set_actions(id, &[def])?;
    check_part(&operand, action)
}

fn check_part(operand: &Operand, action: &Gd<Node>) -> Result {
    let (Matter::Part(stem), Some(subject)) = (operand.matter, operand.subject_node(action)) else { return Ok(()) };
    let is_part = |child: Gd<Node>| [Space::D3, Space::D2].iter().any(|space| child.is_class(&space.class(stem)));
    match subject.get_children().iter_shared().any(is_part) {
        true => Ok(()),
        false => Err(Error::invalid("the subject", subject.get_name().to_string(), format_args!("one with a {stem}"))),
    }
}

struct Rehearsal<'a> {
    world: &'a mut World,
    action: &'a Gd<Node>,
}

impl Context for Rehearsal<'_> {
    fn space(&self) -> Space {
        Space::D3
    }

    fn other(&mut self, path: &NodePath) -> Result<Other> {
        let is_member = |node: &Gd<Node>| Interactable::of(node).is_some() || Detector::of(node).is_some();
        let found = self.action.get_node_or_null(path).filter(is_member).map(|_| Other { id: None, key: ANY_KEY });
        found.ok_or_else(|| Error::invalid("other", path.to_string(), "the path of an interactable or a detector"))
    }

    fn item(&mut self, item: &Gd<NearhandItem>) -> Result<String> {
        Catalogue::default().define(self.world, item)
    }

    fn scene(&mut self, _: &Gd<PackedScene>) -> Result<u64> {
        Ok(ANY_KEY)
    }
}
