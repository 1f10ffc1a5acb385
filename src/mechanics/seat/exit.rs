//! Leaving a seat by an exit that is clear.

use std::collections::BTreeMap;

use glam::Vec3;

use super::Seat;
use crate::world::handle::Party;
use crate::world::probe::Question;
use crate::{
    Claim, ClaimKind, Command, DetectorId, InteractableId, Outcome, Pose, Probe, ProbeKind, Reason, Result, World,
};

/// The characters that have asked to leave their seats.
#[derive(Default)]
pub(in crate::mechanics) struct Leavers {
    /// By the creation order of their detectors.
    pub claims: BTreeMap<u64, Claim>,
    /// Whether the host has collected probes since the last update.
    probed: bool,
}

impl World {
    /// Asks to stand up. The next update releases the seat at the first exit whose probe was clear, or else queues a
    /// refusal, [`Reason::Blocked`]. [`Outcome::Nothing`] if the character is not seated.
    pub fn dismount(&mut self, id: DetectorId) -> Result<Outcome> {
        self.command(id, None, Command::Dismount)
    }

    /// Frees a seat now, putting its occupant at the first exit without a probe. [`Outcome::Nothing`] if it is free.
    pub fn eject(&mut self, seat: InteractableId) -> Result<Outcome> {
        self.required_part::<Seat>(seat, "seat")?;
        Ok(if self.release_claim_on(seat, ClaimKind::Seat, Reason::Forced) { Outcome::Done } else { Outcome::Nothing })
    }

    /// Has a live detector leave its seat at the next update. Returns the seat.
    pub(crate) fn start_leaving(&mut self, id: DetectorId) -> Option<InteractableId> {
        let claim = self.claim_by(id.into(), ClaimKind::Seat, 0)?;
        self.mechanics.leavers.claims.insert(self.detectors[id].order, claim);
        Some(claim.target)
    }

    pub(crate) fn apply_dismount(&mut self, id: DetectorId) -> Result<Outcome> {
        self.events.check_room()?;
        Ok(self.start_leaving(id).map_or(Outcome::Nothing, |seat| self.conclude(id, seat, Ok(()))))
    }

    /// The first exit not known to be blocked, with its number and whether it has been found clear.
    fn next_exit(&self, claim: Claim) -> Option<(u32, Vec3, bool)> {
        let Claim { detector, target: interactable, .. } = claim;
        (0..).zip(self.part::<Seat>(interactable)?.exits()).find_map(|(number, &exit)| {
            let answer = self.probes.answer(Question { kind: ProbeKind::Exit, detector, interactable, number });
            (answer != Some(false)).then_some((number, exit, answer.is_some()))
        })
    }
}

/// Puts the former occupant at its exit: the one chosen if it stood up, and otherwise the first.
pub(in crate::mechanics) fn vacated(world: &mut World, claim: Claim, reason: Reason) {
    if let Some(id) = claim.detector.non_null() {
        world.mechanics.leavers.claims.remove(&world.detectors[id].order);
    }
    world.unpin_seat(claim);
    let Some(seat) = world.part::<Seat>(claim.target) else { return };
    let exit = if reason == Reason::Released { seat.state.exit } else { seat.exits()[0] };
    world.change_seat(claim.target, |state| state.exit = exit);
    // A host that loads a save puts everyone in place itself, perhaps already.
    if reason == Reason::Restored && !world.is_replica() {
        return;
    }
    let position = world.on_seat(claim.target, exit);
    match claim.claimant() {
        Party::Detector(id) => world.detectors[id].def.position = position,
        Party::Interactable(id) => world.place(id, Pose { position, ..world.targets.pose(id) }),
    }
}

/// Asks about each leaver's next exit, so a clear one ends the questions.
#[inline]
pub(in crate::mechanics) fn ask_about_exits(world: &mut World) {
    world.mechanics.leavers.probed = true;
    for claim @ Claim { detector, target, .. } in world.mechanics.leavers.claims.values().copied() {
        let (Some((number, exit, false)), Some(seat)) = (world.next_exit(claim), world.part::<Seat>(target)) else {
            continue;
        };
        world.probes.ask(Probe {
            kind: ProbeKind::Exit,
            detector,
            interactable: target,
            detector_user_data: world.detectors[detector].def.user_data,
            interactable_user_data: world.targets.identity(target).user_data,
            from: world.on_seat(target, seat.def.offset),
            to: world.on_seat(target, exit),
            radius: seat.def.exit_radius,
            height: seat.def.exit_height,
            number,
            ..Probe::default()
        });
    }
}

/// Lets each leaver out, or tells it that every exit is blocked.
#[inline]
pub(in crate::mechanics) fn finish_exits(world: &mut World) {
    let probed = std::mem::take(&mut world.mechanics.leavers.probed);
    if world.mechanics.leavers.claims.is_empty() {
        return;
    }
    for (order, claim) in std::mem::take(&mut world.mechanics.leavers.claims) {
        // A host without physics can still use a seat that has no exits of its own.
        let goes_back = world.part::<Seat>(claim.target).is_some_and(|seat| seat.exits.is_empty());
        match world.next_exit(claim) {
            // It asked after the host had cast this frame's probes.
            Some((0, _, false)) if probed => _ = world.mechanics.leavers.claims.insert(order, claim),
            Some((_, exit, clear)) if clear || goes_back => {
                world.change_seat(claim.target, |state| state.exit = exit);
                world.release_claim(claim, Reason::Released);
            }
            _ => _ = world.conclude(claim.detector, claim.target, Err(Reason::Blocked)),
        }
    }
}
