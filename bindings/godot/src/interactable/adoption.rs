//! Nodes for interactables that the core made itself, such as a spawner's copies.

use nearhand::InteractableId;

use super::Interactable;
use crate::stage::Stage;

impl Interactable {
    /// Call it while the node is outside the tree. On entering, it takes this handle, with its key and gate, instead of
    /// registering.
    pub fn adopt(&self, id: InteractableId) {
        self.disown();
        self.adopted.set(Some(id));
    }

    /// Lets go of an adopted handle.
    pub fn disown(&self) {
        self.unregister();
        self.adopted.set(None);
        self.is_collected.set(false);
        self.settings.borrow_mut().key = 0;
        self.member.scene_key.set(0);
    }

    /// Takes the handle given to [`adopt`](Self::adopt), and returns it if it is still live.
    pub(super) fn take_adopted(&self, stage: &Stage) -> Option<InteractableId> {
        let (id, world) = (self.adopted.take()?, stage.world.borrow());
        let (def, mut settings) = (world.interactable_def(id).ok()?, self.settings.borrow_mut());
        (settings.key, settings.enabled) = (def.key.cast_signed(), def.enabled);
        self.sent_enabled.set(def.enabled);
        Some(id)
    }
}
