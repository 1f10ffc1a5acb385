//! The parts whose state is play's although it is the same as their start. It is saved, and outlasts another start.

use std::any::TypeId;

use hashbrown::HashMap;
use smallvec::SmallVec;

use super::registry::Ops;
use crate::ObjectId;

/// Usually empty.
#[derive(Default)]
pub(crate) struct Played(HashMap<ObjectId, SmallVec<[TypeId; 1]>>);

impl Played {
    #[inline]
    pub fn has(&self, object: ObjectId, ops: &Ops) -> bool {
        !self.0.is_empty() && self.0.get(&object).is_some_and(|parts| parts.contains(&ops.type_id))
    }

    /// Returns whether that is a change.
    #[inline]
    pub fn set(&mut self, object: ObjectId, ops: &Ops, is_played: bool) -> bool {
        if self.has(object, ops) == is_played {
            return false;
        }
        let parts = self.0.entry(object).or_default();
        parts.retain(|other| *other != ops.type_id);
        parts.extend(is_played.then_some(ops.type_id));
        if parts.is_empty() {
            self.0.remove(&object);
        }
        true
    }

    #[inline]
    pub fn remove(&mut self, object: ObjectId) {
        if !self.0.is_empty() {
            self.0.remove(&object);
        }
    }
}
