//! `NearhandSocket3D` and `NearhandSocket2D`.

use godot::prelude::*;
use nearhand::{ClaimKind, Outcome, Result, SocketDef, World};

use super::{ask, item_in, place_of, watch_place};
use crate::class::Notice;
use crate::interactable::Interactable;
use crate::parts::access::remove_part;
use crate::parts::{Part, PartNode};
use crate::stage::Delivery;

#[derive(Default)]
pub struct Socket;

#[def_properties(SocketDef, except(offset, rotation))]
node_class! {
    /// Makes the interactable above it hold one grabbable, which it captures when that is let go nearby.
    ///
    /// Put this node where the item should sit. A grab takes the item out again, unless the item is disabled. The
    /// interactable shows no prompt unless you give it one, and captures nothing while it is disabled.
    class NearhandSocket: Spatial for PartNode<Socket>;

    properties in space {
        /// Its place is this node.
        #[export(range = (0.0, 2.0, 0.01, or_greater))]
        #[default_in_2d(16.0)]
        capture_distance,
    }

    api {
        /// An item went in.
        #[signal]
        fn filled(item: Gd<InteractableNode>);

        /// Its item came out. `item` is null if it was freed.
        #[signal]
        fn emptied(item: Gd<InteractableNode>);

        /// The interactable in it, or null.
        #[func]
        fn get_item(&self) -> Option<Gd<InteractableNode>> {
            ask(&self.state, |world, id| world.socket_item(id))
        }

        /// Puts in a grabbable, given as its interactable or its body, from any distance and out of any hand. Returns
        /// false if the socket is full or the tags do not fit.
        #[func(gd_self)]
        fn insert(this: Gd<Self>, item: Option<Gd<Node>>) -> bool {
            let part = state(this);
            let stage = part.host().and_then(|host| host.member.registered());
            let Some(item) = stage.and_then(|(stage, _)| item_in(&stage, item)) else { return false };
            part.act(|world, id, _| world.insert_in_socket(id, item)) == Some(Outcome::Done)
        }

        /// Lets its item fall out, and returns whether there was one.
        #[func(gd_self)]
        fn eject(this: Gd<Self>) -> bool {
            let eject = |world: &mut World, id| world.socket_item(id)?.map(|item| world.free_item(item)).transpose();
            state(this).act(|world, id, _| eject(world, id)).flatten() == Some(Outcome::Done)
        }
    }
}

impl Part for Socket {
    type Settings = Settings;
    type Host = Interactable;

    fn apply(part: &PartNode<Self>) -> Result {
        let settings = part.settings.borrow();
        let place = place_of(part);
        let def = SocketDef { offset: place.origin, rotation: place.pose().rotation, ..settings.to_def()? };
        part.send_def(|world, id, _| match world.socket(id)? {
            Some(old) if old == def => Ok(()),
            _ => world.set_socket(id, &def),
        })
    }

    fn remove(host: &Interactable) {
        remove_part::<Self>(host, World::remove_socket);
    }

    fn on_notice(part: &PartNode<Self>, notice: Notice) {
        watch_place(part, notice);
    }

    fn on_event(part: &PartNode<Self>, delivery: &Delivery) {
        if let Some(is_taken) = delivery.claim(ClaimKind::Socket).filter(|_| part.is_on(delivery.event.other)) {
            part.node.emit(if is_taken { "filled" } else { "emptied" }, &[delivery.target()]);
        }
    }
}

/// Whether it is a placed, keyed node on either side of a filled socket. Leaving the tree would deactivate it, which
/// empties the socket, so it is unloaded instead, and the item goes back in when both are there again.
pub fn must_unload(target: &Interactable) -> bool {
    let is_socketed =
        |world: &mut World, id| Ok(world.interactable_claims(id)?.iter().any(|claim| claim.kind == ClaimKind::Socket));
    target.key().cast_signed() > 0 && target.member.with_world(is_socketed) == Some(true)
}
