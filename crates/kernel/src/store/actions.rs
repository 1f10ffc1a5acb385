//! The pieces that say which of an interactable's actions are spent or cooling down.

use serde::{Deserialize, Serialize};

use super::Absent;
use super::record::{COOLDOWN, COOLDOWN_BY_WORDING, Piece, SPENT, SPENT_BY_WORDING, filtered, pieces, put_piece};
use crate::interaction::action::ActionState;
use crate::limits::MAX_SLOTS;
use crate::{Action, InteractableId, Kernel};

#[derive(Serialize, Deserialize)]
pub(super) struct SavedAction<'a> {
    /// Empty if it has none.
    name: &'a str,
    slot: u32,
    /// How many earlier actions have the same name and slot.
    place: u32,
    /// No other action had its name, so it is the same action on any slot.
    is_unique: bool,
    /// Some players are not shown it, so their clients are not sent this.
    is_secret: bool,
    nanoseconds_left: u64,
}

/// As format 1 had it. It is kept until an action matches it.
#[derive(Serialize, Deserialize)]
pub(super) struct WordedAction<'a> {
    /// Its name, or else its prompt, or else its verb key.
    wording: &'a str,
    /// Plus `MAX_SLOTS` for each earlier action that has the same wording and slot.
    slot: u32,
    nanoseconds_left: u64,
}

/// Format 1 does not say, so its pieces are sent only to those who are shown their action.
pub(super) fn is_of_a_secret_action(piece: Piece<'_>) -> bool {
    match piece.tag() {
        SPENT | COOLDOWN => piece.decode::<SavedAction<'_>>().is_secret,
        tag => matches!(tag, SPENT_BY_WORDING | COOLDOWN_BY_WORDING),
    }
}

impl Kernel {
    #[inline]
    pub(super) fn write_actions(&self, actions: &[Action], out: &mut Vec<u8>) {
        for tag in [SPENT, COOLDOWN] {
            for action in actions {
                let left = if tag == COOLDOWN { action.state.ready_at.saturating_sub(self.clock) } else { 0 };
                if left > 0 || (tag == SPENT && action.state.spent) {
                    let (name, slot, place) = (action.name().as_str(), action.slot(), action.place.into());
                    let (is_unique, is_secret) = (only_one_named(actions, name).is_some(), action.is_secret);
                    put_piece(
                        out,
                        tag,
                        &SavedAction { name, slot, place, is_unique, is_secret, nanoseconds_left: left },
                    );
                }
            }
        }
    }

    /// Gives a live interactable other actions, with the state that saving and loading would.
    pub(crate) fn replace_actions(&mut self, id: InteractableId, actions: Vec<Action>) {
        let (old, mut state) = (std::mem::replace(&mut self.targets.extras_mut(id).actions, actions), Vec::new());
        self.write_actions(&old, &mut state);
        self.apply_actions(id, self.clock, &state, Absent::Leave);
        self.keep_also(self.key_of(id), &filtered(&state, |piece| self.find_action(id, piece).is_none()));
    }

    /// Cooldowns count from `since`.
    #[inline]
    pub(super) fn apply_actions(&mut self, id: InteractableId, since: u64, record: &[u8], absent: Absent) {
        if self.targets.extras(id).is_none_or(|extras| extras.actions.is_empty()) {
            return;
        }
        if absent == Absent::Reset {
            self.targets.extras_mut(id).actions.iter_mut().for_each(|action| action.state = ActionState::default());
        }
        for piece in pieces(record) {
            let Some((index, left)) = self.find_action(id, piece) else { continue };
            let state = &mut self.targets.extras_mut(id).actions[index].state;
            match piece.tag() {
                SPENT | SPENT_BY_WORDING => state.spent = true,
                _ => state.ready_at = since.saturating_add(left),
            }
        }
    }

    /// The index of the action that a piece is about, if any, and the nanoseconds left in the piece.
    pub(super) fn find_action(&self, id: InteractableId, piece: Piece<'_>) -> Option<(usize, u64)> {
        let actions = &self.targets.extras(id)?.actions;
        let on_slot = |slot| (0..actions.len()).filter(move |&index| actions[index].slot() == slot);
        match piece.tag() {
            SPENT | COOLDOWN => {
                let SavedAction { name, slot, place, is_unique, nanoseconds_left, .. } = piece.decode();
                let same = on_slot(slot).filter(|&index| actions[index].name().as_str() == name).nth(place as usize);
                Some((same.or_else(|| only_one_named(actions, name).filter(|_| is_unique))?, nanoseconds_left))
            }
            SPENT_BY_WORDING | COOLDOWN_BY_WORDING => {
                let WordedAction { wording, slot, nanoseconds_left } = piece.decode();
                let mut same = on_slot(slot % MAX_SLOTS).filter(|&index| actions[index].is_worded(wording));
                Some((same.nth((slot / MAX_SLOTS) as usize)?, nanoseconds_left))
            }
            _ => None,
        }
    }
}

fn only_one_named(actions: &[Action], name: &str) -> Option<usize> {
    let mut named = (0..actions.len()).filter(|&index| !name.is_empty() && actions[index].name().as_str() == name);
    named.next().filter(|_| named.next().is_none())
}
