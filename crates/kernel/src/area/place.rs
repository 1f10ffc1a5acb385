//! Where one interactable belongs, and the piece of its record that says so.

use serde::{Deserialize, Serialize};

use super::Owner;
use crate::record::{PLACE, place_in, put_piece};
use crate::store::Absent;
use crate::{InteractableId, Kernel, Reader, Text, is_generated_key};

/// How an object stands to its home, the area that makes it.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Location {
    #[default]
    Home,
    Away(Owner),
    /// It is away, and its record is in a partial save that this world has not restored.
    Gone,
    /// It is a detector.
    Character,
}

impl Location {
    pub fn owner(self, key: u64, home: u64) -> Owner {
        match self {
            Self::Home | Self::Gone => Owner::area(home),
            Self::Away(owner) => owner,
            Self::Character => Owner::Character(key),
        }
    }

    pub fn is_away(self) -> bool {
        matches!(self, Self::Away(_) | Self::Gone)
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct SavedPlace<'a> {
    pub home: u64,
    pub location: Location,
    /// How often one that has a home has changed owner, which tells the later of two partial saves.
    pub moves: u32,
    /// Only while one of the host's own objects is away.
    pub home_name: &'a str,
}

impl SavedPlace<'_> {
    /// Whether play has brought it about, so that it is worth a record by itself.
    pub fn is_played(&self) -> bool {
        self.location.is_away() || self.moves > 0
    }

    /// Whether it has been taken out of its home.
    pub fn has_left(&self) -> bool {
        self.home != 0 && self.location.is_away()
    }

    /// That of the same object once it belongs to `owner`.
    pub fn moved_to(self, owner: Owner) -> Self {
        let moves = if self.home == 0 { 0 } else { self.moves.saturating_add(1) };
        if owner == Owner::area(self.home) {
            Self { home: self.home, moves, ..Self::default() }
        } else {
            Self { location: Location::Away(owner), moves, ..self }
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Place {
    pub home: u64,
    /// The host has said what its home is, so a record cannot.
    pub is_home_set: bool,
    pub location: Location,
    pub moves: u32,
    pub home_name: Text,
}

impl Place {
    pub fn saved(&self) -> SavedPlace<'_> {
        SavedPlace { home: self.home, location: self.location, moves: self.moves, home_name: self.home_name.as_str() }
    }
    pub fn owner(&self) -> Owner {
        self.location.owner(0, self.home)
    }
}

impl Kernel {
    #[inline]
    pub(super) fn place_of(&self, id: InteractableId) -> Option<&Place> {
        if self.areas.places.is_empty() { None } else { self.areas.places.get(&id) }
    }

    /// Every change to a place goes through here.
    pub(super) fn change_place(&mut self, id: InteractableId, change: impl FnOnce(&mut Place)) {
        let old = self.place_of(id).cloned().unwrap_or_default();
        let mut new = old.clone();
        change(&mut new);
        if new.location == Location::Away(Owner::area(new.home)) {
            new.location = Location::Home;
        }
        if new.location == Location::Home {
            new.home_name = Text::default();
        }
        if new == old {
            return;
        }
        if old.location.is_away() || new.location.is_away() {
            self.log_change(id.into());
        }
        self.log_move(id.into());
        self.areas.live.set(id.bits, old.home, old.owner(), false);
        self.areas.live.set(id.bits, new.home, new.owner(), true);
        _ = if new == Place::default() { self.areas.places.remove(&id) } else { self.areas.places.insert(id, new) };
    }

    /// A copy belongs where its parent does.
    #[inline]
    pub(crate) fn inherit_place(&mut self, id: InteractableId, parent: InteractableId) {
        if let Some(&Place { home, location, .. }) = self.place_of(parent) {
            self.change_place(id, |place| *place = Place { home, location, is_home_set: true, ..Place::default() });
        }
    }

    /// A client has its homes from its own host.
    #[inline]
    pub(crate) fn write_place(&self, id: InteractableId, reader: Reader, out: &mut Vec<u8>) {
        let is_wanted = |place: &&Place| place.location.is_away() || (place.home != 0 && reader == Reader::Save);
        if let Some(place) = self.place_of(id).filter(is_wanted) {
            put_piece(out, PLACE, &place.saved());
        }
    }

    /// The piece that files the mark of a consumed interactable under its home.
    pub(crate) fn write_home(&self, id: InteractableId, out: &mut Vec<u8>) {
        if let Some(place) = self.place_of(id).map(Place::saved).filter(|place| place.home != 0) {
            put_piece(out, PLACE, &if place.has_left() { place.moved_to(Owner::Area(place.home)) } else { place });
        }
    }

    #[inline]
    pub(crate) fn apply_place(&mut self, id: InteractableId, key: u64, record: &[u8], absent: Absent) {
        let saved = place_in(record).filter(|saved| saved.location != Location::Character);
        let was_away = self.place_of(id).is_some_and(|place| place.location.is_away());
        if saved.is_none() && (absent == Absent::Leave || !self.place_of(id).is_some_and(|old| old.saved().is_played()))
        {
            return;
        }
        let SavedPlace { home, location, moves, home_name } = saved.unwrap_or_default();
        let home_name = self.texts.intern("name", home_name).expect("it was checked");
        self.change_place(id, |place| {
            let home = if place.is_home_set || saved.is_none() { place.home } else { home };
            *place = Place { home, location, moves, home_name, ..*place };
        });
        // A copy that has come home is its spawner's to unload.
        if location.is_away() || (was_away && !is_generated_key(key)) {
            self.areas.to_check.push(id);
        }
    }
}
