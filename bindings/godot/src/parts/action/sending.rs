//! Gives the core an interactable's actions. One whose rules it refuses is sent as one that nobody can use.

use std::rc::Rc;

use godot::prelude::*;
use nearhand::{ActionDef, ConditionDef, Error, InteractableId, Result, Subject, World};

use super::{Action, Settings};
use crate::interactable::Interactable;
use crate::item::NearhandItem;
use crate::parts::PartNode;
use crate::rule::{Context, Other, Prepared, Rule};
use crate::space::Space;
use crate::stage::Stage;

/// No character declares this variable. `explain` shows its name.
const NEVER: &str = "(a mistake in this action: see its warning)";

pub(super) fn send_all(host: &Rc<Interactable>) -> Result {
    let Some((stage, id)) = host.member.registered() else { return Ok(()) };
    let actions = host.member.parts.all::<Action>();
    let names: Vec<_> = actions.iter().map(|action| action.name()).collect();
    let rules: Vec<_> = actions.iter().map(|action| action.prepare_rules(&stage, id)).collect();
    let settings: Vec<_> = actions.iter().map(|action| action.settings.borrow()).collect();
    let plain: Vec<_> = settings.iter().zip(&names).map(|(own, name)| own.plain_def(name)).collect::<Result<_>>()?;
    let whole = plain.iter().zip(&rules).map(|(def, rules)| with_rules(def.clone(), rules)).collect();
    let faults = set_actions(&mut stage.world.borrow_mut(), id, &plain, whole)?;
    for ((action, name), fault) in actions.iter().zip(&names).zip(faults) {
        action.sent_name.borrow_mut().clone_from(name);
        if action.fault.replace(fault.clone()) != fault {
            action.node.forget_warning("rules");
        }
    }
    if actions.iter().any(|action| action.fault.borrow().is_some() || !action.others.is_empty()) {
        stage.keep_under_review(host);
    }
    Ok(())
}

/// Sends them again if what they name may have arrived, and warns of those that are still refused.
pub fn review(stage: &Stage, host: &Rc<Interactable>) {
    let actions = host.member.parts.all::<Action>();
    if actions.iter().any(|action| action.fault.borrow().is_some() || action.others.have_changed(stage, &action.node)) {
        host.member.node.or_warn("actions", send_all(host));
    }
    for action in actions {
        if let Some(fault) = &*action.fault.borrow() {
            action.node.warn("rules", format_args!("{fault}, so this action is refused."));
        }
    }
}

/// Returns what is wrong with the rules of each. Any other mistake is an error.
fn set_actions<'a>(
    world: &mut World,
    id: InteractableId,
    plain: &[ActionDef<'a>],
    whole: Vec<Result<ActionDef<'a>>>,
) -> Result<Vec<Option<String>>> {
    if whole.iter().cloned().collect::<Result<Vec<_>>>().and_then(|defs| world.set_actions(id, &defs)).is_ok() {
        return Ok(vec![None; plain.len()]);
    }
    // Every attempt lists them all, so that none loses its cooldown.
    let mut defs: Vec<_> = plain.iter().map(unusable).collect();
    world.set_actions(id, &defs)?;
    let attempt = |(index, def): (usize, Result<ActionDef<'a>>)| {
        let sent = def.and_then(|def| {
            let stand_in = std::mem::replace(&mut defs[index], def);
            world.set_actions(id, &defs).inspect_err(|_| defs[index] = stand_in)
        });
        sent.err().map(|error| error.to_string().trim_start_matches(&format!("entry {index}: ")).to_owned())
    };
    Ok(whole.into_iter().enumerate().map(attempt).collect())
}

/// Leaving the action out would let a door or a container on its slot open freely.
fn unusable<'a>(plain: &ActionDef<'a>) -> ActionDef<'a> {
    let never = ConditionDef { subject: Subject::Actor, name: NEVER, ..ConditionDef::default() };
    ActionDef { conditions: vec![never], ..plain.clone() }
}

fn with_rules<'a>(mut def: ActionDef<'a>, rules: &'a Result<Vec<Prepared>>) -> Result<ActionDef<'a>> {
    rules.as_ref().map_err(Error::clone)?.iter().try_for_each(|rule| rule.add_to(&mut def))?;
    Ok(def)
}

impl Settings {
    /// It has no conditions and no effects.
    pub(super) fn plain_def<'a>(&'a self, name: &'a str) -> Result<ActionDef<'a>> {
        let ranking_distance = Some(self.ranking_distance).filter(|distance| distance.is_nan() || *distance >= 0.0);
        Ok(ActionDef { name, ranking_distance, ..self.to_def()? })
    }
}

impl PartNode<Action> {
    /// Defines the items and scenes that they name. A scene's scripts may run.
    fn prepare_rules(&self, stage: &Stage, host: InteractableId) -> Result<Vec<Prepared>> {
        let rules = Rule::all(&self.settings.borrow().conditions, &self.settings.borrow().effects);
        let mut context = InPlay { action: self, stage, known: self.others.take(host) };
        let prepare = |(list, index, rule): (_, _, Result<Rule>)| {
            rule.and_then(|rule| rule.prepare(&mut context)).map_err(|error| error.within(list, index))
        };
        rules.into_iter().map(prepare).collect()
    }
}

struct InPlay<'a> {
    action: &'a PartNode<Action>,
    stage: &'a Stage,
    /// What its paths led to last time.
    known: Vec<(NodePath, Other)>,
}

impl Context for InPlay<'_> {
    fn space(&self) -> Space {
        self.stage.space
    }

    fn other(&mut self, path: &NodePath) -> Result<Other> {
        let known = self.known.iter().find(|known| known.0 == *path).map(|known| known.1);
        self.action.others.follow(self.stage, &self.action.node, path, known)
    }

    fn item(&mut self, item: &Gd<NearhandItem>) -> Result<String> {
        self.stage.items.define(&mut self.stage.world.borrow_mut(), item)
    }

    fn scene(&mut self, scene: &Gd<PackedScene>) -> Result<u64> {
        let key = self.stage.define_scene(scene);
        key.map_err(|problem| Error::new(nearhand::ErrorKind::InvalidArgument, problem.trim_end_matches('.')))
    }
}
