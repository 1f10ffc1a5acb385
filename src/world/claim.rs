//! The one model of who has what.

use hashbrown::HashMap;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::handle::Party;
use super::targets::Flags;
use crate::{DetectorId, Event, EventKind, InteractableId, Outcome, Reason, Result, World, mechanics};

/// The sense in which someone has something.
#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ClaimKind {
    /// The host set the target aside for one detector. Everyone else is told that it is taken.
    #[default]
    Reservation,
    /// A detector is in an exclusive hold on the target. The hold's own events report it.
    Hold,
    /// A detector has the target open.
    Container,
    /// The target is in a detector's hand; the place is the hand.
    Hand,
    /// The target is in another interactable's socket.
    Socket,
    /// A detector or an interactable occupies the target.
    Seat,
}

impl ClaimKind {
    fn carries_the_target(self) -> bool {
        matches!(self, Self::Hand | Self::Socket)
    }

    /// A target can have only one claim among those that compete.
    pub(crate) fn competes_with(self, other: Self) -> bool {
        self == other || (self.carries_the_target() && other.carries_the_target())
    }
}

/// Someone has something. Exactly one of `detector` and `holder` is not null.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Claim {
    /// In what sense.
    pub kind: ClaimKind,
    /// Which of the claimant's places it fills, such as a hand.
    pub place: u32,
    /// The claimant, if it is a detector.
    pub detector: DetectorId,
    /// The claimant, if it is an interactable.
    pub holder: InteractableId,
    /// What is claimed.
    pub target: InteractableId,
}

impl Claim {
    pub(crate) fn new(kind: ClaimKind, claimant: impl Into<Party>, target: InteractableId) -> Self {
        match claimant.into() {
            Party::Detector(detector) => Self { kind, detector, target, ..Self::default() },
            Party::Interactable(holder) => Self { kind, holder, target, ..Self::default() },
        }
    }

    pub(crate) fn claimant(&self) -> Party {
        self.detector.non_null().map_or(self.holder.into(), Party::from)
    }

    /// Who moves with whom: the rider, then what it rests on.
    pub(crate) fn support(&self) -> Option<(Party, Party)> {
        match self.kind {
            ClaimKind::Seat => Some((self.claimant(), self.target.into())),
            kind => kind.carries_the_target().then(|| (self.target.into(), self.claimant())),
        }
    }
}

/// Each claim is listed under both of its parties, oldest first.
#[derive(Default)]
pub(crate) struct Claims(HashMap<Party, SmallVec<[Claim; 2]>>);

impl Claims {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn of(&self, party: Party) -> &[Claim] {
        self.0.get(&party).map_or(&[], |claims| claims)
    }
}

impl World {
    /// Sets a target aside for a detector, such as an NPC on its way to a workbench. The first request wins.
    ///
    /// It lasts until it is released, or either party is removed, deactivated or, for the detector, disabled.
    pub fn reserve(&mut self, detector: DetectorId, target: InteractableId) -> Result<Outcome> {
        self.detectors.get(detector)?;
        self.targets.get(target)?;
        self.events.check_room()?;
        let taken = match self.claim_on(target, ClaimKind::Hold) {
            Some(hold) if hold.detector != detector => Err(Reason::Taken),
            _ => self.take_claim(Claim::new(ClaimKind::Reservation, detector, target)),
        };
        Ok(self.conclude(detector, target, taken))
    }

    /// Ends the detector's reservation of a target, if it has one.
    pub fn release_reservation(&mut self, detector: DetectorId, target: InteractableId) -> Result<Outcome> {
        self.detectors.get(detector)?;
        self.targets.get(target)?;
        let released = self.release_claim(Claim::new(ClaimKind::Reservation, detector, target), Reason::Released);
        Ok(if released { Outcome::Done } else { Outcome::Nothing })
    }

    /// The claims that a detector has, oldest first.
    pub fn detector_claims(&self, id: DetectorId) -> Result<&[Claim]> {
        self.detectors.get(id).map(|_| self.claims.of(id.into()))
    }

    /// The claims on an interactable and those that it has, oldest first.
    pub fn interactable_claims(&self, id: InteractableId) -> Result<&[Claim]> {
        self.targets.get(id).map(|_| self.claims.of(id.into()))
    }

    /// The claim on a live target that is of this kind or competes with it.
    #[inline]
    pub(crate) fn claim_on(&self, target: InteractableId, kind: ClaimKind) -> Option<Claim> {
        self.targets.extras(target).filter(|extras| extras.claim_count > 0)?;
        let claims = self.claims.of(target.into()).iter();
        claims.copied().find(|claim| claim.target == target && claim.kind.competes_with(kind))
    }

    /// What fills one of a claimant's places.
    pub(crate) fn claim_by(&self, claimant: Party, kind: ClaimKind, place: u32) -> Option<Claim> {
        let claims = self.claims.of(claimant).iter();
        claims.copied().find(|claim| (claim.claimant(), claim.kind, claim.place) == (claimant, kind, place))
    }

    /// Whose hand or socket a live target is in.
    #[inline]
    pub(crate) fn carrier_of(&self, target: InteractableId) -> Option<Party> {
        self.claim_on(target, ClaimKind::Hand).map(|claim| claim.claimant())
    }

    /// Why a claim between live parties could not be taken, even if the target's present claimant gave way.
    pub(crate) fn check_transfer(&self, claim: Claim) -> Result<(), Reason> {
        let holder_active = claim.holder.non_null().is_none_or(|holder| self.targets[holder].is(Flags::ACTIVE));
        let filled = |kind| self.claim_by(claim.claimant(), kind, claim.place).is_some_and(|other| other != claim);
        if !self.targets[claim.target].is(Flags::ACTIVE) || !holder_active {
            Err(Reason::Inactive)
        } else if claim.detector.non_null().is_some_and(|detector| !self.detectors[detector].def.enabled) {
            Err(Reason::Disabled)
        } else if claim.kind != ClaimKind::Reservation && filled(claim.kind) {
            Err(Reason::Busy)
        } else if claim.support().is_some_and(|(rider, base)| self.rests_on(base, rider)) {
            Err(Reason::Cycle)
        } else {
            Ok(())
        }
    }

    /// Takes a claim between live parties unless someone has a competing one.
    pub(crate) fn take_claim(&mut self, claim: Claim) -> Result<(), Reason> {
        match self.claim_on(claim.target, claim.kind) {
            Some(existing) if existing != claim => Err(Reason::Taken),
            _ => self.transfer_claim(claim),
        }
    }

    /// Takes a claim between live parties, ending any competing one. If it is refused, nothing changes.
    pub(crate) fn transfer_claim(&mut self, claim: Claim) -> Result<(), Reason> {
        self.check_transfer(claim)?;
        match self.claim_on(claim.target, claim.kind) {
            Some(existing) if existing == claim => return Ok(()),
            Some(existing) => _ = self.release_claim(existing, Reason::Transferred),
            None => {}
        }
        for party in [claim.claimant(), claim.target.into()] {
            self.claims.0.entry(party).or_default().push(claim);
        }
        self.targets.extras_mut(claim.target).claim_count += 1;
        self.forget_offers(claim.claimant());
        self.touch(claim.target);
        self.drop_rivals_of(claim);
        self.announce_claim(EventKind::ClaimTaken, claim, Reason::None);
        mechanics::claim_taken(self, claim);
        Ok(())
    }

    /// Returns whether the claim existed.
    pub(crate) fn release_claim(&mut self, claim: Claim, reason: Reason) -> bool {
        if !self.claims.of(claim.target.into()).contains(&claim) {
            return false;
        }
        for party in [claim.claimant(), claim.target.into()] {
            let claims = self.claims.0.get_mut(&party).expect("a claim is listed under both parties");
            claims.remove(claims.iter().rposition(|other| *other == claim).expect("as above"));
            if claims.is_empty() {
                self.claims.0.remove(&party);
            }
        }
        self.targets.extras_mut(claim.target).claim_count -= 1;
        self.forget_offers(claim.claimant());
        self.touch(claim.target);
        self.announce_claim(EventKind::ClaimReleased, claim, reason);
        match claim.kind {
            ClaimKind::Hold => self.cancel_hold(claim.detector, reason),
            _ => mechanics::claim_released(self, claim, reason),
        }
        true
    }

    /// Newest first.
    pub(crate) fn release_claims_of(&mut self, party: Party, reason: Reason) {
        while let Some(&claim) = self.claims.of(party).last() {
            self.release_claim(claim, reason);
        }
    }

    /// Whether `rider` is `base` or moves with it, through any chain of parents, owners, hands, sockets and seats.
    pub(crate) fn rests_on(&self, rider: Party, base: Party) -> bool {
        let mut reached: SmallVec<[Party; 8]> = smallvec::smallvec![rider];
        let mut next = 0;
        while let Some(&party) = reached.get(next).filter(|&&party| party != base) {
            let extras = if let Party::Interactable(id) = party { self.targets.extras(id) } else { None };
            let parent = extras.and_then(|extras| extras.family.parent.non_null()).map(Party::from);
            let owner = extras.and_then(|extras| extras.owner.non_null()).map(Party::from);
            let supports = self.claims.of(party).iter().filter_map(Claim::support);
            for below in supports.filter(|pair| pair.0 == party).map(|pair| pair.1).chain(parent).chain(owner) {
                if !reached.contains(&below) {
                    reached.push(below);
                }
            }
            next += 1;
        }
        next < reached.len()
    }

    fn announce_claim(&mut self, kind: EventKind, claim: Claim, reason: Reason) {
        if claim.kind != ClaimKind::Hold {
            let event = self.with_other(self.event(kind, claim.detector, claim.target), claim.holder);
            self.events.push(Event { reason, detail: claim.kind as u32, slot: claim.place, ..event });
        }
    }
}
