//! The saved form of the values of an object or of a stack of items.

use serde::{Deserialize, Serialize};

use super::def::Declared;
use crate::bounded_list::List;
use crate::limits::MAX_ITEM_SLOTS;
use nearhand_kernel::{Audience, Error, Field, Kernel, NamedValue, OwnedValue, Result, Text, Values};

/// Each says who may know it, so that an object that is not loaded keeps its secrets.
#[derive(Serialize, Deserialize)]
struct SavedValue {
    name: Box<str>,
    audience: Audience,
    value: OwnedValue,
}

/// In the order of their names. They are loaded whether or not they are declared, so that nothing is lost.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedValues(List<SavedValue>);

impl Default for SavedValues {
    fn default() -> Self {
        Self(List(Vec::new()))
    }
}

impl SavedValues {
    pub fn new(values: &Values, declared: &Declared) -> Self {
        let saved = values.iter().map(|NamedValue { name, value, audience }| SavedValue {
            name: name.as_str().into(),
            audience: declared.find(name).map_or(*audience, |variable| variable.audience),
            value: value.clone(),
        });
        Self(List(saved.collect()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.0.is_empty()
    }

    pub fn check(&self) -> Result {
        if let Some([_, late]) = self.0.0.windows(2).find(|pair| pair[0].name >= pair[1].name) {
            return Err(Error::invalid("a saved variable", &late.name, "after the one before it"));
        }
        self.0.0.iter().try_for_each(|saved| Field { name: &saved.name, value: saved.value.get() }.check())
    }

    pub fn load(&self, kernel: &mut Kernel) -> Values {
        let named = self.0.0.iter().map(|SavedValue { name, audience, value }| NamedValue {
            name: kernel.intern("a name", name).expect("it was checked"),
            value: value.get().into(),
            audience: *audience,
        });
        named.collect()
    }

    pub fn redact(&mut self, may_read: &dyn Fn(Audience) -> bool) {
        self.0.0.retain(|saved| may_read(saved.audience));
    }

    /// Adds the starts of the private variables that a client may know, since its own defs may hide those.
    pub fn add_private_starts(&mut self, declared: &Declared, may_read: &dyn Fn(Audience) -> bool) {
        let all = &mut self.0.0;
        for variable in declared.0.iter().filter(|one| one.audience != Audience::Everyone && may_read(one.audience)) {
            let (name, audience, value) = (variable.name.as_str(), variable.audience, variable.start.clone());
            if let (Err(place), true) =
                (all.binary_search_by_key(&name, |saved| &saved.name), all.len() < MAX_ITEM_SLOTS as usize)
            {
                all.insert(place, SavedValue { name: name.into(), audience, value });
            }
        }
    }
}

/// Whether the values can still be saved with one of this name. Only those of many variables that are no longer
/// declared could fill the list.
#[inline]
pub(crate) fn has_room_for(values: &Values, name: &Text) -> bool {
    values.len() < MAX_ITEM_SLOTS as usize || values.find(name).is_some()
}
