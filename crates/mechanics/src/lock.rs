//! Locks, opened by a key, a keypad's code or a pick.

use crate::limits::MAX_CODE_BYTES;
use crate::main_slot::{MAIN_SLOT, show_verb};
use nearhand_kernel::{
    ActionKind, ClaimKind, Cx, DetectorId, Error, Event, EventKind, InteractableId, Interaction, Kernel, Mechanic,
    Offer, OfferCx, Offers, Outcome, Part, Reason, Result, Text, check,
};

/// A lock on whatever an interactable offers on slot 0. A key comes before the keypad or the pick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LockDef<'a> {
    /// How it starts. Default true.
    pub locked: bool,
    /// A character with this tag unlocks it and carries on, in one press. Empty for none.
    pub key_tag: &'a str,
    /// The keypad's code, compared exactly. Empty for no keypad.
    pub code: &'a str,
    /// How long the keypad refuses every code after a wrong one. Default 1.
    pub retry_seconds: f32,
    /// How long the button is held to pick it. Zero cannot be picked; a keypad lock must have zero.
    pub pick_seconds: f32,
    /// The tag that picking takes, such as a tool's. Empty lets anyone pick it.
    pub pick_tag: &'a str,
    /// Picking is cancelled when the character moves this far. Default 0.1.
    pub still_within: f32,
}

impl Default for LockDef<'_> {
    fn default() -> Self {
        Self {
            locked: true,
            key_tag: "",
            code: "",
            retry_seconds: 1.0,
            pick_seconds: 0.0,
            pick_tag: "",
            still_within: 0.1,
        }
    }
}

/// Its timer runs while the keypad refuses codes after a wrong one.
#[derive(Clone, PartialEq)]
pub(crate) struct Lock {
    key_tag: Text,
    code: Box<str>,
    retry_seconds: f32,
    pick_seconds: f32,
    pick_tag: Text,
    still_within: f32,
}

impl Mechanic for Lock {
    const NAME: &str = "lock";
    /// Whether it is locked.
    type State = bool;
    /// A code to try.
    type Command = String;
    const EVENT: Option<EventKind> = Some(EventKind::LockChanged);
    const STAGE: u8 = 200;

    fn offer(lock: &Part<Self>, cx: &OfferCx<'_>, offers: &mut Offers) {
        guard(lock, cx, MAIN_SLOT, offers);
    }

    fn check_command(_: &Kernel, _: DetectorId, code: &String) -> Result {
        check_code(code)
    }

    fn judge(kernel: &mut Kernel, actor: DetectorId, target: Option<InteractableId>, code: String) -> Result<Outcome> {
        let Some(target) = target else { return Ok(Outcome::Nothing) };
        kernel.check_live(target)?;
        kernel.attempt(actor, target, |kernel| try_code(&mut Cx { kernel, actor, target }, &code))
    }

    fn describe(lock: &Part<Self>, event: &mut Event) {
        event.detail = lock.state.into();
    }
}

/// Whether a lock is unlocked, or the actor has its key.
pub(crate) fn opens_to_actor(lock: &Part<Lock>, cx: &OfferCx<'_>) -> bool {
    !lock.state || (!lock.def.key_tag.is_empty() && cx.actor_has_tag(&lock.def.key_tag))
}

/// Puts a lock between the actor and what a slot would do. Nobody is kept from closing or leaving.
pub(crate) fn guard(lock: &Part<Lock>, cx: &OfferCx<'_>, slot: u32, offers: &mut Offers) {
    if !lock.state {
        return;
    }
    offers.refuse_commands(Reason::Locked);
    let Some(guarded) = offers.on_mut(slot) else { return };
    if matches!(guarded.offer.kind, ActionKind::Close | ActionKind::Dismount) {
        return;
    }
    let (Lock { code, pick_seconds, pick_tag, still_within, .. }, ranking) = (&lock.def, guarded.ranking);
    let step = |kind, perform| {
        let mut step = Interaction::performing(Offer { slot, ..cx.verb_offer(kind) }, perform);
        (step.ranking, step.preliminary) = (ranking, true);
        step
    };
    if opens_to_actor(lock, cx) {
        show_verb(cx, guarded, ActionKind::Unlock);
        guarded.prepare = Some(unlock);
    } else if !code.is_empty() {
        *guarded = step(ActionKind::EnterCode, ask_for_code);
    } else if *pick_seconds > 0.0 && (pick_tag.is_empty() || cx.actor_has_tag(pick_tag)) {
        *guarded = step(ActionKind::PickLock, unlock);
        (guarded.still_within, guarded.offer.hold_seconds) = (*still_within, *pick_seconds);
    } else {
        guarded.offer.refusal = Reason::Locked;
    }
}

/// Whose lock bars a target: its own, or else that of what it rides on.
fn locked_by(kernel: &Kernel, target: InteractableId) -> Option<(InteractableId, &Lock)> {
    let locked = |id| kernel.part::<Lock>(id).filter(|lock| lock.state).map(|lock| (id, &lock.def));
    kernel.lineage(target).take(2).find_map(locked)
}

fn unlock(cx: &mut Cx<'_>) {
    if let Some((locked, _)) = locked_by(cx.kernel, cx.target) {
        cx.kernel.set_state_by::<Lock>(cx.actor, locked, false);
    }
}

fn ask_for_code(cx: &mut Cx<'_>) {
    cx.kernel.push_event(cx.kernel.event(EventKind::CodeRequested, cx.actor, cx.target));
}

/// Tries a code on the keypad of `target`, or else of the focus. A server acts only on a target that is named.
pub(crate) fn enter_code(
    kernel: &mut Kernel,
    id: DetectorId,
    target: Option<InteractableId>,
    code: String,
) -> Result<Outcome> {
    let focus = kernel.focus(id)?.filter(|&focus| kernel.exists(focus));
    kernel.send_command::<Lock>(id, target.or(focus), code)
}

fn try_code(cx: &mut Cx<'_>, code: &str) -> Result<(), Reason> {
    let (actor, target, mut offers) = (cx.actor, cx.target, Offers::default());
    cx.kernel.check_reach(actor, target, &mut offers, |target| cx.kernel.is_in_sight(actor, target))?;
    let keypad = offers.iter().find(|interaction| interaction.offer.kind == ActionKind::EnterCode);
    cx.kernel.confirm(actor, target, keypad.ok_or(Reason::OfferChanged)?)?;
    let (locked, lock) = locked_by(cx.kernel, target).ok_or(Reason::OfferChanged)?;
    if cx.kernel.is_timer_running::<Lock>(locked) {
        return Err(Reason::CoolingDown);
    }
    if *lock.code != *code {
        if lock.retry_seconds > 0.0 {
            cx.kernel.set_timer::<Lock>(locked, lock.retry_seconds).expect("checked in its def");
        }
        return Err(Reason::WrongCode);
    }
    unlock(cx);
    Ok(())
}

fn check_code(code: &str) -> Result {
    check::count("bytes in code", code.len(), MAX_CODE_BYTES)?;
    check::text("code", code)
}

/// Puts a lock on an interactable, or changes its def.
#[doc(alias = "World::set_lock")]
pub fn set_lock(kernel: &mut Kernel, id: InteractableId, def: &LockDef<'_>) -> Result {
    kernel.check_live(id)?;
    check_code(def.code)?;
    check::duration("retry_seconds", def.retry_seconds)?;
    check::duration("pick_seconds", def.pick_seconds)?;
    check::non_negative("still_within", def.still_within)?;
    if def.pick_seconds > 0.0 && !def.code.is_empty() {
        return Err(Error::invalid("pick_seconds", def.pick_seconds, "zero for a lock with a code"));
    }
    if def.pick_seconds == 0.0 && !def.pick_tag.is_empty() {
        check::text("pick_tag", def.pick_tag)?;
        return Err(Error::invalid("pick_tag", def.pick_tag, "empty for a lock with no pick_seconds"));
    }
    let LockDef { retry_seconds, pick_seconds, still_within, .. } = *def;
    let (key_tag, pick_tag) = (kernel.intern("key_tag", def.key_tag)?, kernel.intern("pick_tag", def.pick_tag)?);
    let lock = Lock { key_tag, code: def.code.into(), retry_seconds, pick_seconds, pick_tag, still_within };
    kernel.set_part(id, lock, def.locked)?;
    if def.code.is_empty() {
        kernel.cancel_timer::<Lock>(id);
    }
    Ok(())
}

/// The def of a lock.
#[doc(alias = "World::lock")]
pub fn lock(kernel: &Kernel, id: InteractableId) -> Result<Option<LockDef<'_>>> {
    Ok(kernel.optional_part::<Lock>(id)?.map(|Part { def, start, .. }| LockDef {
        locked: *start,
        key_tag: def.key_tag.as_str(),
        code: &def.code,
        retry_seconds: def.retry_seconds,
        pick_seconds: def.pick_seconds,
        pick_tag: def.pick_tag.as_str(),
        still_within: def.still_within,
    }))
}

/// Takes the lock off an interactable, if it has one.
#[doc(alias = "World::remove_lock")]
pub fn remove_lock(kernel: &mut Kernel, id: InteractableId) -> Result {
    kernel.remove_part::<Lock>(id)
}

/// Whether a lock is locked now.
#[doc(alias = "World::is_locked")]
pub fn is_locked(kernel: &Kernel, id: InteractableId) -> Result<bool> {
    Ok(kernel.required_part::<Lock>(id)?.state)
}

/// Locks or unlocks from a script. Locking closes an open container, but leaves a door as it stands.
#[doc(alias = "World::set_locked")]
pub fn set_locked(kernel: &mut Kernel, id: InteractableId, locked: bool) -> Result {
    let was_locked = is_locked(kernel, id)?;
    kernel.set_state::<Lock>(id, locked)?;
    if locked && !was_locked {
        kernel.release_claim_on(id, ClaimKind::Container, Reason::Locked);
    }
    Ok(())
}
