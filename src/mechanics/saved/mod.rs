//! How the context rules are saved and replicated.

mod rules;

use std::fmt;
use std::marker::PhantomData;

use serde::de::{DeserializeOwned, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::rule::{Rule, Ruled};
use crate::limits::MAX_ITEM_SLOTS;
use crate::sync::persistent::{Audience, Persistent};
use crate::world::handle::Party;
use crate::{DetectorId, Result, World};

/// [`Persistent`] for a rule.
pub(crate) trait SavedRule: Rule {
    const TAG: u8;
    const AUDIENCE: Audience = Audience::Everyone;
    type Saved: Serialize + DeserializeOwned;

    fn is_changed(part: &Ruled<Self>, _world: &World) -> bool {
        part.state != part.start
    }

    fn save(part: &Ruled<Self>, world: &World, party: Party) -> Self::Saved;

    fn forget_pose(_saved: &mut Self::Saved) {}

    fn check(_saved: &Self::Saved) -> Result {
        Ok(())
    }

    /// The state that a checked piece describes, for an object that has the rule.
    fn state(world: &mut World, party: Party, saved: Self::Saved) -> Self::State;

    fn is_made(&self) -> bool {
        false
    }

    fn make(_world: &mut World, _key: u64, _saved: Self::Saved) -> bool {
        false
    }
}

impl<R: SavedRule> Persistent for Ruled<R> {
    const TAG: u8 = R::TAG;
    const AUDIENCE: Audience = R::AUDIENCE;
    type Saved = R::Saved;

    fn is_changed(&self, world: &World) -> bool {
        R::is_changed(self, world)
    }

    fn save(&self, world: &World, party: Party) -> R::Saved {
        R::save(self, world, party)
    }

    fn forget_pose(saved: &mut R::Saved) {
        R::forget_pose(saved);
    }

    fn check(saved: &R::Saved) -> Result {
        R::check(saved)
    }

    fn load(world: &mut World, party: Party, saved: Option<R::Saved>) {
        let state = match saved {
            Some(saved) => R::state(world, party, saved),
            None => world.rule::<R>(party).expect("it has the rule").start.clone(),
        };
        world.set_state::<R>(DetectorId::NULL, party, state);
    }

    fn is_made(&self) -> bool {
        self.def.is_made()
    }

    fn make(world: &mut World, key: u64, saved: R::Saved) -> bool {
        R::make(world, key, saved)
    }
}

/// A list that is refused as soon as it passes the limit on slots, so that a short input cannot fill memory.
#[derive(Serialize)]
pub(crate) struct List<T>(Vec<T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Entries<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> Visitor<'de> for Entries<T> {
            type Value = List<T>;

            fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(out, "at most {MAX_ITEM_SLOTS} entries")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut entries: A) -> Result<List<T>, A::Error> {
                let mut list = Vec::new();
                while let Some(entry) = entries.next_element()? {
                    if list.len() == MAX_ITEM_SLOTS as usize {
                        return Err(serde::de::Error::invalid_length(list.len() + 1, &self));
                    }
                    list.push(entry);
                }
                Ok(List(list))
            }
        }

        deserializer.deserialize_seq(Entries(PhantomData))
    }
}
