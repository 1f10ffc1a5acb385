//! The last value that a signal gave for each variable.

use std::cell::RefCell;

use godot::prelude::*;

#[derive(Default)]
pub struct Announced(RefCell<Vec<(StringName, Variant)>>);

impl Announced {
    pub fn last(&self, name: &StringName) -> Option<Variant> {
        self.0.borrow().iter().find(|one| one.0 == *name).map(|one| one.1.clone())
    }

    /// Returns whether the value is new.
    pub fn note(&self, name: &StringName, value: &Variant) -> bool {
        let mut all = self.0.borrow_mut();
        match all.iter_mut().find(|one| one.0 == *name) {
            Some(one) => std::mem::replace(&mut one.1, value.clone()) != *value,
            None => {
                all.push((name.clone(), value.clone()));
                true
            }
        }
    }

    pub fn clear(&self) {
        self.0.take();
    }
}
