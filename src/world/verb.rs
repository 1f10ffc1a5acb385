//! What an action is called.

use super::text::{Text, Texts};
use crate::{Result, World};

/// What an action does.
#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ActionKind {
    /// Raises the event; the game does the rest.
    #[default]
    Use,
    /// Raises the event; the game opens the conversation.
    Talk,
    /// Raises the event; the game opens the terminal.
    Hack,
    /// Takes a seat.
    Mount,
    /// Asks to leave the seat.
    Dismount,
    /// Takes the target in the nearest free hand.
    Grab,
    /// Opens a door or a container.
    Open,
    /// Shuts a door, or closes the open container.
    Close,
    /// Only a verb: an action that also turns a key shows it, and keeps its own kind.
    Unlock,
    /// A hold that unlocks. It raises no interaction.
    PickLock,
    /// Asks the game for a keypad's code. It raises no interaction.
    EnterCode,
    /// Picks up a ground item. The offer's name is the item's.
    PickUp,
    /// Opens a shop's stock.
    Shop,
    /// Opens a body's pockets.
    Search,
    /// Stands a body up.
    Wake,
    /// Takes a vehicle's free driver's seat.
    Drive,
    /// Takes another of a vehicle's seats.
    Ride,
    /// Forces a driver out and takes the seat.
    Carjack,
    /// Takes a car out of a garage. The offer's name is the car's.
    TakeOut,
}

impl ActionKind {
    /// Every kind in the order of its value, with its localisation key and its English text.
    const VERBS: &[(Self, &str, &str)] = &[
        (Self::Use, "NH_VERB_USE", "Use"),
        (Self::Talk, "NH_VERB_TALK", "Talk"),
        (Self::Hack, "NH_VERB_HACK", "Hack"),
        (Self::Mount, "NH_VERB_MOUNT", "Sit"),
        (Self::Dismount, "NH_VERB_DISMOUNT", "Stand up"),
        (Self::Grab, "NH_VERB_GRAB", "Grab"),
        (Self::Open, "NH_VERB_OPEN", "Open"),
        (Self::Close, "NH_VERB_CLOSE", "Close"),
        (Self::Unlock, "NH_VERB_UNLOCK", "Unlock"),
        (Self::PickLock, "NH_VERB_PICK_LOCK", "Pick lock"),
        (Self::EnterCode, "NH_VERB_ENTER_CODE", "Enter code"),
        (Self::PickUp, "NH_VERB_PICK_UP", "Pick up"),
        (Self::Shop, "NH_VERB_SHOP", "Shop"),
        (Self::Search, "NH_VERB_SEARCH", "Search"),
        (Self::Wake, "NH_VERB_WAKE", "Wake"),
        (Self::Drive, "NH_VERB_DRIVE", "Drive"),
        (Self::Ride, "NH_VERB_RIDE", "Ride along"),
        (Self::Carjack, "NH_VERB_CARJACK", "Carjack"),
        (Self::TakeOut, "NH_VERB_TAKE_OUT", "Take out"),
    ];

    /// The kind with this value.
    pub fn from_value(value: u32) -> Option<Self> {
        Self::VERBS.get(value as usize).map(|row| row.0)
    }

    /// Whether a game's own action may be of this kind. The others belong to mechanics.
    pub(crate) fn only_raises_the_event(self) -> bool {
        matches!(self, Self::Use | Self::Talk | Self::Hack)
    }
}

const _: () = {
    let mut value = 0;
    while value < ActionKind::VERBS.len() {
        assert!(ActionKind::VERBS[value].0 as usize == value);
        value += 1;
    }
};

/// What a prompt displays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Verb<'a> {
    /// The text to show when there is no translation.
    pub prompt: &'a str,
    /// A localisation table.
    pub table: &'a str,
    /// A key in that table.
    pub key: &'a str,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct StoredVerb {
    pub prompt: Text,
    pub table: Text,
    pub key: Text,
}

impl StoredVerb {
    pub fn new(texts: &mut Texts, prompt: &str, table: &str, key: &str) -> Result<Self> {
        Ok(Self {
            prompt: texts.intern("prompt", prompt)?,
            table: texts.intern("verb_table", table)?,
            key: texts.intern("verb_key", key)?,
        })
    }

    /// This verb if it has anything to show, and otherwise `fallback`.
    pub fn or<'a>(&'a self, fallback: &'a Self) -> &'a Self {
        if self.prompt.is_empty() && self.key.is_empty() { fallback } else { self }
    }

    pub fn as_verb(&self) -> Verb<'_> {
        Verb { prompt: self.prompt.as_str(), table: self.table.as_str(), key: self.key.as_str() }
    }
}

/// The verb of each [`ActionKind`].
pub(crate) struct Verbs(Vec<StoredVerb>);

impl Verbs {
    pub fn new(texts: &mut Texts) -> Self {
        let stored = ActionKind::VERBS.iter().map(|(_, key, prompt)| StoredVerb::new(texts, prompt, "Nearhand", key));
        Self(stored.collect::<Result<_>>().expect("the built-in verbs are valid texts"))
    }

    pub fn of(&self, kind: ActionKind) -> &StoredVerb {
        &self.0[kind as usize]
    }
}

impl World {
    /// What actions of this kind display unless they have a verb of their own.
    pub fn verb(&self, kind: ActionKind) -> Verb<'_> {
        self.verbs.of(kind).as_verb()
    }

    /// Overrides a built-in verb for the whole world.
    pub fn set_verb(&mut self, kind: ActionKind, verb: Verb<'_>) -> Result {
        self.verbs.0[kind as usize] = StoredVerb::new(&mut self.texts, verb.prompt, verb.table, verb.key)?;
        self.forget_all_offers();
        Ok(())
    }
}
