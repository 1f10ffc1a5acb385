//! What a host would believe from the events alone. It must be what the world says.

use std::collections::BTreeSet;
use std::ffi::CStr;

use nearhand::ffi::*;
use nearhand::*;

use super::view::View;
use crate::c_calls::*;

/// The bits of a detector and a target.
type Pair = (u64, u64);

#[derive(Default)]
pub struct Ledger {
    focused: BTreeSet<Pair>,
    entered: BTreeSet<Pair>,
    holds: BTreeSet<Pair>,
    /// On a client, the one detector whose holds it hears the progress of.
    pub player: Option<DetectorId>,
    /// Each with its holder, kind and place.
    claims: BTreeSet<(Pair, u64, u32, u32)>,
}

impl Ledger {
    /// Without `is_trusted`, claims and holds may be whatever a hostile server says.
    pub fn enter(&mut self, world: WorldId, event: &Event, is_trusted: bool) {
        for text in [event.id, event.prompt, event.verb_table, event.verb_key, event.name, event.message] {
            let mut length = 0;
            let start = output(|out| unsafe { nh_world_text(world, text, out, &mut length) });
            assert_eq!(unsafe { CStr::from_ptr(start) }.to_str().map(str::len), Ok(length as usize));
        }
        let pair = (event.detector.bits, event.interactable.bits);
        let claim = (pair, event.other.bits, event.detail, event.slot);
        let is_only = |set: &BTreeSet<Pair>| set.iter().all(|other| other.0 != pair.0);
        let is_of_another = self.player.is_some_and(|player| player != event.detector);
        let follows = match event.kind {
            EventKind::FocusGained => is_only(&self.focused) && self.focused.insert(pair),
            EventKind::PromptChanged => self.focused.contains(&pair),
            EventKind::FocusLost => self.focused.remove(&pair),
            EventKind::Entered => self.entered.insert(pair),
            EventKind::Exited => self.entered.remove(&pair),
            _ if !is_trusted => true,
            EventKind::HoldStarted | EventKind::HoldCancelled if is_of_another => true,
            EventKind::HoldStarted => is_only(&self.holds) && self.holds.insert(pair),
            EventKind::HoldProgress if event.value < 1.0 => self.holds.contains(&pair),
            EventKind::HoldProgress | EventKind::HoldCancelled => self.holds.remove(&pair),
            EventKind::ClaimTaken => self.claims.insert(claim),
            EventKind::ClaimReleased => self.claims.remove(&claim),
            _ => true,
        };
        assert!(follows, "this does not follow from the earlier events: {event:x?}");
    }

    /// For when every event has been entered.
    pub fn check_focus(&self, view: &View) {
        let focused = view.characters.iter().filter_map(|one| Some((one.id.bits, one.focus?.bits)));
        assert_eq!(self.focused, focused.collect(), "the focus is not what the events say");
        let is_listed = |&(detector, target): &Pair| {
            let character = view.character(DetectorId { bits: detector });
            character.is_some_and(|character| character.list.contains(&InteractableId { bits: target }))
        };
        assert!(self.entered.iter().all(is_listed), "a target left a list without an event");
    }

    /// The same.
    pub fn check_claims(&self, view: &View) {
        let holds = view.characters.iter().filter_map(|one| Some((one.id.bits, one.hold?.target.bits)));
        assert_eq!(self.holds, holds.collect(), "the holds are not what the events say");
        let claims = view
            .claims()
            .filter(|claim| claim.kind != ClaimKind::Hold)
            .map(|claim| ((claim.detector.bits, claim.target.bits), claim.holder.bits, claim.kind as u32, claim.place));
        assert_eq!(self.claims, claims.collect(), "the claims are not what the events say");
    }
}
