//! `NearhandAction`.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use godot::prelude::*;
use nearhand::{ActionDef, ActionKind, EventKind, InteractableId, Reason, Result, World};

use super::{Part, PartNode, Parts};
use crate::class::rehearse_on_target;
use crate::interactable::Interactable;
use crate::stage::Delivery;
use crate::text;

#[derive(Default)]
pub struct Action {
    number: OnceCell<usize>,
    /// What the core knows it by.
    given_name: RefCell<String>,
}

node_class! {
    /// One thing that the interactable above it offers, in place of its plain use.
    ///
    /// On each input slot, the first action in the tree that is allowed is offered, or else the first that is shown.
    class NearhandAction: Node for PartNode<Action>;

    properties {
        /// The text to show. Empty shows the interactable's prompt, or else the verb of `kind`.
        #[export]
        prompt: GString = GString::new(),
        /// While false it is not offered.
        #[export]
        enabled: bool = true,
        /// 0 is a detector's `input_action`, and 1 is the first of its `extra_input_actions`.
        #[export(range = (0.0, 31.0, 1.0))]
        slot: i32 = 0,
        /// How long the key must be held; 0 acts at once.
        #[export(range = (0.0, 10.0, 0.01, or_greater, suffix = "s"))]
        hold_seconds: f32 = 0.0,
        /// How long it is refused to everyone after each use.
        #[export(range = (0.0, 60.0, 0.01, or_greater, suffix = "s"))]
        cooldown_seconds: f32 = 0.0,
        /// It is no longer offered once it has been used.
        #[export]
        single_use: bool = false,
        /// It is shown but cannot be pressed.
        #[export]
        label_only: bool = false,

        /// The detector must have all of these tags.
        #[export_group(name = "Tags")]
        #[export]
        required_tags: PackedStringArray = PackedStringArray::new(),
        /// The detector must have none of these tags.
        #[export]
        forbidden_tags: PackedStringArray = PackedStringArray::new(),
        /// What the prompt says when the tags do not allow it, such as "Locked".
        #[export]
        refusal_text: GString = GString::new(),
        /// When the tags do not allow it, it is hidden instead of shown as refused.
        #[export]
        hide_when_refused: bool = false,

        /// The hold is cancelled when the detector moves this far relative to the target.
        #[export_group(name = "Hold")]
        #[export]
        still_within: f32 = f32::INFINITY,
        /// Several detectors may hold it at once. Otherwise it is "taken" for the rest.
        #[export]
        shared: bool = false,

        /// While this is the offer on the lowest slot, the target ranks by `priority` instead of its own.
        #[export_group(name = "Ranking")]
        #[export]
        overrides_priority: bool = false,
        /// See `overrides_priority`.
        #[export]
        priority: i32 = 0,
        /// While this is the offer on the lowest slot, the target ranks as if it were this far away. Negative is off.
        #[export]
        ranking_distance: f32 = -1.0,

        /// Chooses the built-in verb.
        #[export_group(name = "Verb")]
        #[export(enum = (Use, Talk, Hack))]
        kind: u32 = 0,
        /// A translation key. Where it has a translation, that replaces `prompt`.
        #[export]
        verb_key: GString = GString::new(),
        /// The translation context of `verb_key`.
        #[export]
        verb_table: GString = GString::new(),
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
            Some(host) => give_all(&host),
            None => rehearse_on_target(|world, id| set_actions(world, id, [part])),
        }
    }

    fn remove(host: &Interactable) {
        reorder(host);
    }

    fn on_event(part: &PartNode<Self>, delivery: &Delivery) {
        let is_named = || {
            delivery.stage.world.borrow().text(delivery.event.name).is_ok_and(|name| name == *part.given_name.borrow())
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
    parts.all::<Action>().into_iter().find(|action| *action.given_name.borrow() == name)
}

/// Gives the core the actions again, after the host's children have changed.
pub fn reorder(host: &Interactable) {
    host.member.node.or_warn("actions", give_all(host));
}

fn give_all(host: &Interactable) -> Result {
    let Some((stage, id)) = host.member.registered() else { return Ok(()) };
    let actions = host.member.parts.all::<Action>();
    set_actions(&mut stage.world.borrow_mut(), id, actions.iter().map(|action| &**action))
}

/// An action's texts, in the form that the core borrows.
struct Texts {
    words: [String; 4],
    tags: [Vec<String>; 2],
}

fn set_actions<'a>(
    world: &mut World,
    id: InteractableId,
    actions: impl IntoIterator<Item = &'a PartNode<Action>>,
) -> Result {
    let with_texts = |action: &'a PartNode<Action>| {
        let settings = action.settings.borrow();
        let [prompt, table, key] = [&settings.prompt, &settings.verb_table, &settings.verb_key].map(text::plain);
        let tags = [&settings.required_tags, &settings.forbidden_tags].map(text::to_strings);
        let name = action.name();
        action.given_name.borrow_mut().clone_from(&name);
        (settings, Texts { words: [name, prompt, table, key], tags })
    };
    let actions: Vec<_> = actions.into_iter().map(with_texts).collect();
    world.set_actions(id, &actions.iter().map(|(settings, texts)| to_def(settings, texts)).collect::<Vec<_>>())
}

fn to_def<'a>(settings: &Settings, texts: &'a Texts) -> ActionDef<'a> {
    let [name, prompt, verb_table, verb_key] = texts.words.each_ref().map(String::as_str);
    // The inspector adds an empty line before it is filled in.
    let [required_tags, forbidden_tags] =
        texts.tags.each_ref().map(|tags| tags.iter().map(String::as_str).filter(|tag| !tag.is_empty()).collect());
    ActionDef {
        name,
        kind: ActionKind::from_value(settings.kind).unwrap_or_default(),
        enabled: settings.enabled,
        slot: settings.slot.cast_unsigned(),
        prompt,
        verb_table,
        verb_key,
        hold_seconds: settings.hold_seconds,
        still_within: settings.still_within,
        shared: settings.shared,
        cooldown_seconds: settings.cooldown_seconds,
        single_use: settings.single_use,
        label_only: settings.label_only,
        required_tags,
        forbidden_tags,
        hide_when_refused: settings.hide_when_refused,
        priority: settings.overrides_priority.then_some(settings.priority),
        ranking_distance: Some(settings.ranking_distance).filter(|distance| distance.is_nan() || *distance >= 0.0),
    }
}
