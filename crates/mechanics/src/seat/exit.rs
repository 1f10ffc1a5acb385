//! Leaving a seat by an exit that is clear.

use std::collections::BTreeMap;

use glam::Vec3;

use super::{Dismount, Seat, SeatState, change_seat, on_seat, unpin};
use crate::Stage;
use nearhand_kernel::{
    Claim, ClaimKind, DetectorId, Handlers, InteractableId, Kernel, ObjectId, Outcome, Part, Pose, Probe, ProbeKind,
    Reason, Result, System,
};

/// The claims of the characters that have asked to leave their seats, by the creation order of their detectors.
#[derive(Default)]
struct Dismounts(BTreeMap<u64, Claim>);

impl System for Dismounts {
    const STAGE: u8 = Stage::Dismounts as u8;
    const HANDLERS: Handlers = Handlers {
        ask_probes: Some(ask_about_exits),
        decide: Some(finish_exits),
        restoring: Some(|kernel| kernel.system_mut::<Self>().0.clear()),
        ..Handlers::NONE
    };
}

/// Asks to stand up. The next update releases the seat at the first exit whose probe was clear, or else queues a
/// refusal, [`Reason::Blocked`]. [`Outcome::Nothing`] if the character is not seated.
#[doc(alias = "World::dismount")]
pub fn dismount(kernel: &mut Kernel, id: DetectorId) -> Result<Outcome> {
    kernel.send_command::<Seat>(id, None, Dismount)
}

/// Frees a seat now, putting its occupant at the first exit without a probe. [`Outcome::Nothing`] if it is free.
#[doc(alias = "World::eject")]
pub fn eject(kernel: &mut Kernel, seat: InteractableId) -> Result<Outcome> {
    kernel.required_part::<Seat>(seat)?;
    Ok(if kernel.release_claim_on(seat, ClaimKind::Seat, Reason::Forced) { Outcome::Done } else { Outcome::Nothing })
}

/// Has a live detector leave its seat at the next update. Returns the seat.
pub(super) fn start_leaving(kernel: &mut Kernel, id: DetectorId) -> Option<InteractableId> {
    let (claim, order) = (kernel.claim_by(id, ClaimKind::Seat, 0)?, kernel.detector(id).order());
    kernel.system_mut::<Dismounts>().0.insert(order, claim);
    Some(claim.target)
}

fn exits(seat: &Part<Seat>) -> &[Vec3] {
    if seat.def.exits.is_empty() { std::slice::from_ref(&seat.state.entry) } else { &seat.def.exits }
}

/// The first exit not known to be blocked, with its number and whether it has been found clear.
fn next_exit(kernel: &Kernel, Claim { detector, target, .. }: Claim) -> Option<(u32, Vec3, bool)> {
    (0..).zip(exits(kernel.part(target)?)).find_map(|(number, &exit)| {
        let answer = kernel.probe_answer(ProbeKind::Exit, detector, target, number);
        (answer != Some(false)).then_some((number, exit, answer.is_some()))
    })
}

/// Puts the former occupant at its exit: the one chosen if it stood up, and otherwise the first.
pub(super) fn vacated(kernel: &mut Kernel, claim: Claim, reason: Reason) {
    if let Some(order) = claim.detector.non_null().map(|id| kernel.detector(id).order()) {
        kernel.system_mut::<Dismounts>().0.remove(&order);
    }
    unpin(kernel, claim);
    let Some(seat) = kernel.part::<Seat>(claim.target) else { return };
    let exit = if reason == Reason::Released { seat.state.exit } else { exits(seat)[0] };
    change_seat(kernel, claim.target, |state| SeatState { exit, ..state });
    // A host that loads a save puts everyone in place itself, perhaps already.
    if reason == Reason::Restored && !kernel.is_replica() {
        return;
    }
    let position = on_seat(kernel, claim.target, exit);
    match claim.claimant() {
        ObjectId::Detector(id) => kernel.place_detector(id, position),
        ObjectId::Interactable(id) => kernel.place(id, Pose { position, ..kernel.pose_of(id) }),
        ObjectId::World => {}
    }
}

/// Asks about each character's next exit, so a clear one ends the questions.
fn ask_about_exits(kernel: &mut Kernel) {
    let leaving = std::mem::take(kernel.system_mut::<Dismounts>());
    for claim @ Claim { detector, target, .. } in leaving.0.values().copied() {
        let (Some((number, exit, false)), Some(seat)) = (next_exit(kernel, claim), kernel.part::<Seat>(target)) else {
            continue;
        };
        kernel.ask_probe(Probe {
            kind: ProbeKind::Exit,
            detector,
            interactable: target,
            from: on_seat(kernel, target, seat.def.settings.offset),
            to: on_seat(kernel, target, exit),
            radius: seat.def.settings.exit_radius,
            height: seat.def.settings.exit_height,
            number,
            ..Probe::default()
        });
    }
    *kernel.system_mut() = leaving;
}

/// Lets each character out, or tells it that every exit is blocked.
fn finish_exits(kernel: &mut Kernel) {
    for (order, claim) in std::mem::take(kernel.system_mut::<Dismounts>()).0 {
        // A host without physics can still use a seat that has no exits of its own.
        let goes_back = kernel.part::<Seat>(claim.target).is_some_and(|seat| seat.def.exits.is_empty());
        match next_exit(kernel, claim) {
            // It asked after the host had cast this frame's probes.
            Some((0, _, false)) if kernel.were_probes_collected() => {
                kernel.system_mut::<Dismounts>().0.insert(order, claim);
            }
            Some((_, exit, clear)) if clear || goes_back => {
                change_seat(kernel, claim.target, |state| SeatState { exit, ..state });
                kernel.release_claim(claim, Reason::Released);
            }
            _ => _ = kernel.conclude(claim.detector, claim.target, Err(Reason::Blocked)),
        }
    }
}
