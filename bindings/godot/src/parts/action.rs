//! `NearhandAction`.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use godot::prelude::*;
use nearhand::{ActionDef, EventKind, InteractableId, Reason, Result, World};

use super::{Part, PartNode, Parts};
use crate::class::dry_run_on_target;
use crate::interactable::Interactable;
use crate::stage::Delivery;
use crate::text;

#[derive(Default)]
pub struct Action {
    number: OnceCell<usize>,
    /// What the core knows it by.
    sent_name: RefCell<String>,
}

#[def_properties(ActionDef, except(name, overrides_distance, ranking_distance, conditions, effects))]
node_class! {
    /// One thing that the interactable above it offers, in place of its plain use.
    ///
    /// On each input slot, the first action in the tree that is allowed is offered, or else the first that is shown.
    class NearhandAction: Node for PartNode<Action>;

    properties {
        prompt,
        enabled,
        /// 0 is a detector's `input_action`, and 1 is the first of its `extra_input_actions`.
        slot: i32,
        hold_seconds,
        #[export(range = (0.0, 60.0, 0.01, or_greater, suffix = "s"))]
        cooldown_seconds,
        single_use,
        label_only,

        #[export_group(name = "Tags")]
        required_tags,
        forbidden_tags,
        /// What the prompt says when the tags do not allow it, such as "Locked".
        #[export]
        refusal_text: GString = GString::new(),
        hide_when_refused,

        #[export_group(name = "Hold")]
        still_within,
        /// Otherwise it is "taken" for the rest.
        shared,

        #[export_group(name = "Ranking")]
        overrides_priority,
        priority,
        /// While this is the offer on the lowest slot, the target ranks as if it were this far away. Negative is off.
        #[export]
        ranking_distance: f32 = -1.0,

        /// Chooses the built-in verb.
        #[export_group(name = "Verb")]
        #[export(enum = (Use, Talk, Hack))]
        kind,
        /// Where it has a translation, that replaces `prompt`.
        verb_key,
        /// It is the translation context of `verb_key`.
        verb_table,
    }

    api {
        /// A detector did this. The interactable's `interacted` follows.
        #[signal]
        fn performed(detector: Gd<Node>);
    }
}

impl Part for Action {
    type Settings = Settings;
    type Host = Interactable;
    const IS_NAMED: bool = true;

    fn apply(part: &PartNode<Self>) -> Result {
        match part.host().filter(|host| host.member.registered().is_some()) {
            Some(host) => send_all(&host),
            None => dry_run_on_target(|world, id| set_actions(world, id, [part])),
        }
    }

    fn remove(host: &Interactable) {
        reorder(host);
    }

    fn on_event(part: &PartNode<Self>, delivery: &Delivery) {
        let is_named = || {
            delivery.stage.world.borrow().text(delivery.event.name).is_ok_and(|name| name == *part.sent_name.borrow())
        };
        if delivery.event.kind == EventKind::Interacted && part.is_on(delivery.event.interactable) && is_named() {
            part.node.emit("performed", &[delivery.detector()]);
        }
    }

    fn problems(part: &PartNode<Self>) -> Vec<String> {
        let settings = part.settings.borrow();
        let is_pointless = settings.label_only && (settings.hold_seconds > 0.0 || settings.cooldown_seconds > 0.0);
        is_pointless
            .then(|| "A label cannot be pressed, so its hold and cooldown do nothing.".into())
            .into_iter()
            .collect()
    }
}

impl PartNode<Action> {
    /// The designer's own words for this refusal, translated.
    pub fn refusal_text(&self, reason: Reason) -> Option<GString> {
        let words = text::plain(&self.settings.borrow().refusal_text);
        let applies = matches!(reason, Reason::MissingTag | Reason::ForbiddenTag) && !words.is_empty();
        applies.then(|| text::translate(&words, "", ""))
    }

    /// Its node's name. An automatic one differs from run to run and peer to peer, so a number stands in for that.
    fn name(&self) -> String {
        let name = self.node.name();
        let Some(host) = self.host().filter(|_| name.starts_with('@')) else { return name };
        let numbers = || host.member.parts.all::<Action>().into_iter().filter_map(|other| other.number.get().copied());
        format!("@{}", self.number.get_or_init(|| numbers().max().map_or(1, |highest| highest + 1)))
    }
}

/// The action that the core knows by this name.
pub fn named(parts: &Parts, name: &str) -> Option<Rc<PartNode<Action>>> {
    parts.all::<Action>().into_iter().find(|action| *action.sent_name.borrow() == name)
}

/// Gives the core the actions again, after the host's children have changed.
pub fn reorder(host: &Interactable) {
    host.member.node.or_warn("actions", send_all(host));
}

fn send_all(host: &Interactable) -> Result {
    let Some((stage, id)) = host.member.registered() else { return Ok(()) };
    let actions = host.member.parts.all::<Action>();
    set_actions(&mut stage.world.borrow_mut(), id, actions.iter().map(|action| &**action))
}

fn set_actions<'a>(
    world: &mut World,
    id: InteractableId,
    actions: impl IntoIterator<Item = &'a PartNode<Action>>,
) -> Result {
    let with_name = |action: &'a PartNode<Action>| {
        let name = action.name();
        action.sent_name.borrow_mut().clone_from(&name);
        (action.settings.borrow(), name)
    };
    let actions: Vec<_> = actions.into_iter().map(with_name).collect();
    let defs = actions.iter().map(|(settings, name)| {
        let ranking_distance = Some(settings.ranking_distance).filter(|distance| distance.is_nan() || *distance >= 0.0);
        Ok(ActionDef { name, ranking_distance, ..settings.to_def()? })
    });
    world.set_actions(id, &defs.collect::<Result<Vec<_>>>()?)
}
