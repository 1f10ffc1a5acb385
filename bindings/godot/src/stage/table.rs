//! From the core's handles to a stage's nodes.

use std::cell::RefCell;
use std::rc::Rc;

use nearhand::{DetectorId, InteractableId, World};

/// A handle of the core's.
pub trait Handle: Copy + PartialEq {
    fn slot(self) -> usize;

    fn is_in(self, world: &World) -> bool;
}

impl Handle for InteractableId {
    fn is_in(self, world: &World) -> bool {
        world.has_interactable(self)
    }

    fn slot(self) -> usize {
        self.index()
    }
}

impl Handle for DetectorId {
    fn is_in(self, world: &World) -> bool {
        world.has_detector(self)
    }

    fn slot(self) -> usize {
        self.index()
    }
}

/// The nodes of a stage, by their handles.
pub struct Table<Id, T>(RefCell<Vec<Slot<Id, T>>>);

type Slot<Id, T> = Option<(Id, Rc<T>)>;

impl<Id, T> Default for Table<Id, T> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<Id: Handle, T> Table<Id, T> {
    /// `None` for a null or stale handle.
    #[inline]
    pub fn get(&self, id: Id) -> Option<Rc<T>> {
        self.0.borrow().get(id.slot())?.as_ref().filter(|entry| entry.0 == id).map(|entry| entry.1.clone())
    }

    pub fn insert(&self, id: Id, value: Rc<T>) {
        let mut slots = self.0.borrow_mut();
        if slots.len() <= id.slot() {
            slots.resize(id.slot() + 1, None);
        }
        slots[id.slot()] = Some((id, value));
    }

    pub fn remove(&self, id: Id) {
        self.0.borrow_mut()[id.slot()].take_if(|entry| entry.0 == id);
    }

    /// Borrows nothing while `visit` runs.
    #[inline]
    pub fn for_each(&self, visit: impl FnMut(Rc<T>)) {
        self.iter().for_each(visit);
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Rc<T>> {
        (0..self.0.borrow().len()).filter_map(|slot| Some(self.0.borrow()[slot].as_ref()?.1.clone()))
    }
}
