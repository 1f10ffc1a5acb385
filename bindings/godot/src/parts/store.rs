//! What containers and shops share: a character opens them and sees their contents.

use nearhand::{ClaimKind, EventKind};

use super::{Part, PartNode};
use crate::interactable::Interactable;
use crate::stage::Delivery;

/// A `node_class!` with the members that both have.
macro_rules! store_class {
    (
        $(#[$($doc:tt)*])*
        class $Class:ident for $State:ty;
        properties { $($properties:tt)* }
        api { $($api:tt)* }
    ) => { node_class! {
        $(#[$($doc)*])*
        class $Class: Node for $State;

        properties { $($properties)* }

        api {
            /// A character opened it.
            #[signal]
            fn opened(detector: Gd<Node>);

            /// It closed. `detector` is null if it was freed.
            #[signal]
            fn closed(detector: Gd<Node>);

            /// `get_contents` has a new answer.
            #[signal]
            fn contents_changed();

            /// A copy of what is in each slot, or on each of a shop's lines. A line stays when it sells out.
            #[func]
            fn get_contents(&self) -> Array<Gd<$crate::item::NearhandStack>> {
                self.state.read(|world, id, items| Ok(items.stacks(world, id, world.contents(id)?))).unwrap_or_default()
            }

            $($api)*
        }
    } };
}
pub(super) use store_class;

impl<P: Part<Host = Interactable>> PartNode<P> {
    /// Emits the signals of a [`store_class!`].
    pub fn emit_store_signals(&self, delivery: &Delivery) {
        if self.own_event(delivery, EventKind::ContentsChanged).is_some() {
            self.node.emit("contents_changed", &[]);
        } else if let Some(is_open) = delivery.claim(ClaimKind::Container)
            && self.is_on(delivery.event.interactable)
        {
            self.node.emit(if is_open { "opened" } else { "closed" }, &[delivery.detector()]);
        }
    }
}
