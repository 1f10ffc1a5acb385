//! Actions, verbs, tags and links.

use libc::c_char;

use super::defs::{Def, init, lend_text, lend_texts, read_defs, write_lent};
use super::guard::with_world;
use super::pointers::{Lender, Out, OutList, slice, text, texts};
use super::{AnyActionKind, Bool, Status, WorldId};
use crate::check::known;
use crate::limits::{MAX_ACTIONS, MAX_LINKS, MAX_TAGS};
use crate::{ActionDef, ActionKind, DetectorId, InteractableId, Link, Result, Verb, check};

/// One thing that a target offers. On each slot the first allowed action is offered, or else the first shown.
/// Unless stated, defaults are zero.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct nh_action_def {
    /// Set by `nh_action_def_init`.
    pub struct_size: u32,
    /// `NH_ACTION_USE`, `NH_ACTION_TALK` or `NH_ACTION_HACK`.
    pub kind: AnyActionKind,
    /// Identifies the action in events, and between a prompt and its press. Empty takes the prompt or the verb key.
    pub name: *const c_char,
    /// The text to display. With no prompt and no key it shows the target's verb, or else that of its kind.
    pub prompt: *const c_char,
    /// The localisation table of the verb.
    pub verb_table: *const c_char,
    /// The localisation key of the verb.
    pub verb_key: *const c_char,
    /// The detector must have all of these tags.
    pub required_tags: *const *const c_char,
    /// The detector must have none of these tags.
    pub forbidden_tags: *const *const c_char,
    /// The length of `required_tags`.
    pub required_tag_count: u32,
    /// The length of `forbidden_tags`.
    pub forbidden_tag_count: u32,
    /// Non-zero hides it when the tags do not allow it, instead of showing it as refused.
    pub hide_when_refused: Bool,
    /// The input slot that performs it.
    pub slot: u32,
    /// How long the key must be held; zero acts at once.
    pub hold_seconds: f32,
    /// The hold is cancelled when the detector moves this far relative to the target. Default infinite.
    pub still_within: f32,
    /// Non-zero lets several detectors hold it at once.
    pub shared: Bool,
    /// How long it is refused to everyone after each use.
    pub cooldown_seconds: f32,
    /// Non-zero stops offering it once it has been used.
    pub single_use: Bool,
    /// Non-zero shows it but refuses a press.
    pub label_only: Bool,
    /// Non-zero makes `priority` count.
    pub overrides_priority: Bool,
    /// Replaces the target's priority while this is its offer on the lowest slot.
    pub priority: i32,
    /// Non-zero makes `ranking_distance` count.
    pub overrides_distance: Bool,
    /// Replaces the distance by which the target ranks while this is its offer on the lowest slot.
    pub ranking_distance: f32,
    /// Zero stops offering it; it keeps its cooldown and stays spent. Default 1.
    pub enabled: Bool,
    /// Zero.
    pub reserved: u32,
}

impl Def for nh_action_def {
    fn defaults() -> Self {
        Self::new(&ActionDef::default(), &mut None)
    }
}

impl nh_action_def {
    fn new(def: &ActionDef<'_>, lender: &mut Option<Lender>) -> Self {
        Self {
            struct_size: 0,
            kind: def.kind as u32,
            name: lend_text(def.name, lender),
            prompt: lend_text(def.prompt, lender),
            verb_table: lend_text(def.verb_table, lender),
            verb_key: lend_text(def.verb_key, lender),
            required_tags: lend_texts(&def.required_tags, lender),
            forbidden_tags: lend_texts(&def.forbidden_tags, lender),
            required_tag_count: def.required_tags.len() as u32,
            forbidden_tag_count: def.forbidden_tags.len() as u32,
            hide_when_refused: def.hide_when_refused.into(),
            slot: def.slot,
            hold_seconds: def.hold_seconds,
            still_within: def.still_within,
            shared: def.shared.into(),
            cooldown_seconds: def.cooldown_seconds,
            single_use: def.single_use.into(),
            label_only: def.label_only.into(),
            overrides_priority: def.priority.is_some().into(),
            priority: def.priority.unwrap_or(0),
            overrides_distance: def.ranking_distance.is_some().into(),
            ranking_distance: def.ranking_distance.unwrap_or(0.0),
            enabled: def.enabled.into(),
            reserved: 0,
        }
    }

    unsafe fn to_rust<'a>(self) -> Result<ActionDef<'a>> {
        Ok(ActionDef {
            name: unsafe { text("name", self.name) }?,
            kind: known("kind", self.kind, ActionKind::from_value)?,
            slot: self.slot,
            prompt: unsafe { text("prompt", self.prompt) }?,
            verb_table: unsafe { text("verb_table", self.verb_table) }?,
            verb_key: unsafe { text("verb_key", self.verb_key) }?,
            hold_seconds: self.hold_seconds,
            still_within: self.still_within,
            shared: self.shared != 0,
            cooldown_seconds: self.cooldown_seconds,
            single_use: self.single_use != 0,
            label_only: self.label_only != 0,
            required_tags: unsafe { texts("required_tags", self.required_tags, self.required_tag_count, MAX_TAGS) }?,
            forbidden_tags: unsafe {
                texts("forbidden_tags", self.forbidden_tags, self.forbidden_tag_count, MAX_TAGS)
            }?,
            hide_when_refused: self.hide_when_refused != 0,
            enabled: self.enabled != 0,
            priority: (self.overrides_priority != 0).then_some(self.priority),
            ranking_distance: (self.overrides_distance != 0).then_some(self.ranking_distance),
        })
    }
}

/// Fills a def with its defaults. Pass `sizeof` the def.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_action_def_init(def: *mut nh_action_def, struct_size: u32) -> Status {
    unsafe { init(def, struct_size) }
}

/// Replaces an interactable's actions, all or none. With no actions it offers a plain Use.
/// An action that keeps its name and slot keeps its cooldown, and stays spent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_interactable_set_actions(
    world: WorldId,
    interactable: InteractableId,
    defs: *const nh_action_def,
    count: u32,
) -> Status {
    with_world(world, |world| unsafe {
        check::count("actions", count as usize, MAX_ACTIONS)?;
        let defs = read_defs(defs, count)?.into_iter().enumerate();
        let defs = defs.map(|(index, def)| def.to_rust().map_err(|error| error.at(index)));
        world.set_actions(interactable, &defs.collect::<Result<Vec<_>>>()?)
    })
}

/// Reads one of an interactable's actions into an initialised def, or past the last returns `NH_NONE`.
/// Its texts are lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_interactable_get_action(
    world: WorldId,
    interactable: InteractableId,
    index: u32,
    out_def: *mut nh_action_def,
) -> Status {
    with_world(world, |world| unsafe {
        write_lent(out_def, world.actions(interactable)?.nth(index as usize), nh_action_def::new)
    })
}

/// Overrides what actions of a kind display unless they have a verb of their own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_world_set_verb(
    world: WorldId,
    kind: AnyActionKind,
    prompt: *const c_char,
    verb_table: *const c_char,
    verb_key: *const c_char,
) -> Status {
    with_world(world, |world| unsafe {
        let (prompt, table, key) =
            (text("prompt", prompt)?, text("verb_table", verb_table)?, text("verb_key", verb_key)?);
        world.set_verb(known("kind", kind, ActionKind::from_value)?, Verb { prompt, table, key })
    })
}

/// Reads the verb of a kind. The texts are lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_world_get_verb(
    world: WorldId,
    kind: AnyActionKind,
    out_prompt: *mut *const c_char,
    out_verb_table: *mut *const c_char,
    out_verb_key: *mut *const c_char,
) -> Status {
    with_world(world, |world| unsafe {
        let (verb, mut lender) = (world.verb(known("kind", kind, ActionKind::from_value)?), Lender::default());
        let (prompt, table) = (Out::new("out_prompt", out_prompt)?, Out::new("out_verb_table", out_verb_table)?);
        Out::new("out_verb_key", out_verb_key)?.set(lender.text(verb.key));
        table.set(lender.text(verb.table));
        Ok(prompt.set(lender.text(verb.prompt)))
    })
}

/// Gives a detector a tag or takes it away. Tags are compared exactly.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_detector_set_tag(
    world: WorldId,
    detector: DetectorId,
    tag: *const c_char,
    present: Bool,
) -> Status {
    with_world(world, |world| world.set_tag(detector, unsafe { text("tag", tag) }?, present != 0))
}

/// Returns `NH_OK` if a detector has a tag, from the host or from something that it carries, and otherwise `NH_NONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_detector_has_tag(world: WorldId, detector: DetectorId, tag: *const c_char) -> Status {
    with_world(world, |world| world.has_tag(detector, unsafe { text("tag", tag) }?))
}

/// Lists the tags that the host has set on a detector, oldest first. The texts are lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_detector_tags(
    world: WorldId,
    detector: DetectorId,
    out: *mut *const c_char,
    capacity: u32,
    out_total: *mut u32,
) -> Status {
    with_world(world, |world| {
        let mut lender = Lender::default();
        Ok(unsafe { OutList::new(out, capacity, out_total) }?.copy(world.tags(detector)?.map(|tag| lender.text(tag))))
    })
}

/// Replaces an interactable's links, all or none. Whenever it is used, `NH_EVENT_LINKED` announces each of
/// `targets` that still exists, with the name from `actions`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_interactable_set_links(
    world: WorldId,
    interactable: InteractableId,
    targets: *const InteractableId,
    actions: *const *const c_char,
    count: u32,
) -> Status {
    with_world(world, |world| {
        check::count("links", count as usize, MAX_LINKS)?;
        let (targets, actions) =
            unsafe { (slice("targets", targets, count)?, texts("actions", actions, count, MAX_LINKS)?) };
        let links: Vec<_> = targets.iter().zip(actions).map(|(&target, action)| Link { target, action }).collect();
        world.set_links(interactable, &links)
    })
}

/// Reads one of an interactable's links to a target that still exists, or past the last returns `NH_NONE`.
/// The text is lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_interactable_get_link(
    world: WorldId,
    interactable: InteractableId,
    index: u32,
    out_target: *mut InteractableId,
    out_action: *mut *const c_char,
) -> Status {
    with_world(world, |world| {
        let (target, action) = unsafe { (Out::new("out_target", out_target)?, Out::new("out_action", out_action)?) };
        let Some(link) = world.links(interactable)?.nth(index as usize) else { return Ok(Status::None) };
        target.set(link.target);
        Ok(action.set(Lender::default().text(link.action)))
    })
}

/// Fires an interactable from a script, with no checks: queues `NH_EVENT_TRIGGERED`, then its links.
#[unsafe(no_mangle)]
pub extern "C" fn nh_interactable_trigger(world: WorldId, interactable: InteractableId) -> Status {
    with_world(world, |world| world.trigger(interactable))
}
