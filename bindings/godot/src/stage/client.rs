//! What only a client's stage does: it reports a level that differs, and lets go of a server that it has left.

use godot::classes::multiplayer_peer::ConnectionStatus;
use godot::prelude::*;
use nearhand::{Reason, Result, World};

use super::{Delivery, Stage};

impl Stage {
    /// Undoes all play. The caller delivers the events.
    pub fn start_over(&self) -> Result {
        let mut world = self.world.borrow_mut();
        let untouched = World::new(&world.def())?.save()?;
        world.restore(&untouched)
    }

    /// Call when the last area has left.
    pub(super) fn note_level_left(&self) {
        let world = self.world.borrow();
        self.has_left_level.set(world.is_replica() || world.is_cut_off());
    }

    /// A world outlasts its scenes, and what is left of a server's game must not become the next one's start. A client
    /// that is only between two of its server's levels keeps it.
    #[inline]
    pub(super) fn forget_server_if_left(&self) {
        if self.has_left_level.get() && self.world.borrow().is_cut_off() && !self.has_server() {
            self.has_left_level.set(false);
            self.start_over().unwrap_or_else(|error| godot_error!("Nearhand cannot forget its server: {error}."));
            self.dispatch_later();
        }
    }

    fn has_server(&self) -> bool {
        let peer = self.root.get_multiplayer().and_then(|api| api.get_multiplayer_peer());
        peer.is_some_and(|peer| {
            peer.get_connection_status() == ConnectionStatus::CONNECTED && peer.get_unique_id() != 1
        })
    }

    pub(super) fn announce_difference(&self, delivery: &Delivery) {
        let key = delivery.event.amount;
        let node = delivery.target.as_ref().and_then(|target| target.member.node.in_tree());
        let place = node.map(|node| format!("{}: ", node.get_path())).unwrap_or_default();
        let difference = match delivery.event.reason {
            // It may be yet to stream in.
            Reason::NotLoaded => None,
            Reason::Removed => Some("has nothing with"),
            _ => Some("has other parts or actions at"),
        };
        if let Some(difference) = difference {
            godot_warn!("{place}the server's level differs from this one: it {difference} the key {key}.");
        }
        self.object.clone().emit_signal("level_differs", &[key.to_variant(), delivery.target(), delivery.reason()]);
    }
}
