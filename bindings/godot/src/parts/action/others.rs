//! The objects that an action's rules name by their paths.

use std::cell::{Cell, RefCell};

use godot::prelude::*;
use nearhand::engine::key_from_name;
use nearhand::{Error, InteractableId, Result};

use crate::detector::Detector;
use crate::interactable::Interactable;
use crate::rule::Other;
use crate::scene_node::SceneNode;
use crate::stage::Stage;

/// A path stays with the object that it first led to for as long as that lasts, wherever either node is moved.
#[derive(Default)]
pub(super) struct Others {
    found: RefCell<Vec<(NodePath, Other)>>,
    /// A node that is reused from a pool has another handle, and other siblings.
    host: Cell<InteractableId>,
}

impl Others {
    pub fn is_empty(&self) -> bool {
        self.found.borrow().is_empty()
    }

    /// Forgets them all, and returns those that still count for this host.
    pub fn take(&self, host: InteractableId) -> Vec<(NodePath, Other)> {
        let found = self.found.take();
        if self.host.replace(host) == host { found } else { Vec::new() }
    }

    /// `known` is what the path led to before.
    pub fn follow(&self, stage: &Stage, from: &SceneNode, path: &NodePath, known: Option<Other>) -> Result<Other> {
        find(stage, from, path, known).inspect(|&other| self.found.borrow_mut().push((path.clone(), other)))
    }

    pub fn have_changed(&self, stage: &Stage, from: &SceneNode) -> bool {
        self.found.borrow().iter().any(|&(ref path, known)| find(stage, from, path, Some(known)) != Ok(known))
    }
}

fn find(stage: &Stage, from: &SceneNode, path: &NodePath, known: Option<Other>) -> Result<Other> {
    let world = stage.world.borrow();
    let live = |id: Option<InteractableId>| {
        id.filter(|&id| world.has_interactable(id)).map(|id| Other { id: Some(id), key: world.kernel().key_of(id) })
    };
    let by_key = |key| {
        // No object has this key, so the core refuses the action as not loaded.
        Other { id: None, key: if key == 0 { key_from_name("nearhand: an object that is not loaded") } else { key } }
    };
    if let Some(other) = live(known.and_then(|known| known.id)) {
        return Ok(other);
    }
    let Some(node) = from.find(path) else { return Ok(by_key(known.map_or(0, |known| known.key))) };
    if let Some(target) = Interactable::of(&node) {
        return Ok(live(target.member.id_in(stage)).unwrap_or_else(|| by_key(target.key())));
    }
    let key = Detector::of(&node).map(|detector| detector.key()).filter(|&key| key != 0);
    let expected = "the path of an interactable, or of a detector that has a key";
    key.map(by_key).ok_or_else(|| Error::invalid("other", path.to_string(), expected))
}
