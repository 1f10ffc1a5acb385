//! How a part reads and changes its host in the core.
//!
//! Its properties are a def, and so say only how it starts. What play has changed is read from the core.

use godot::prelude::*;
use nearhand::{
    ClaimKind, DetectorDef, DetectorId, Event, EventKind, InteractableDef, InteractableId, Outcome, Result, World,
};

use super::{Host, Part, PartNode};
use crate::class::dry_run;
use crate::detector::Detector;
use crate::interactable::Interactable;
use crate::item::{Catalogue, NearhandItem};
use crate::member::Member;
use crate::stage::{Delivery, Handle};

/// A host, by way of its handle.
pub trait Registered: Host {
    type Id: Handle;

    fn member(&self) -> &Member<Self::Id>;

    /// Makes a blank one for a dry run.
    fn placeholder(world: &mut World) -> Result<Self::Id>;
}

impl Registered for Interactable {
    type Id = InteractableId;

    fn member(&self) -> &Member<InteractableId> {
        &self.member
    }

    fn placeholder(world: &mut World) -> Result<InteractableId> {
        world.register(&InteractableDef::default())
    }
}

impl Registered for Detector {
    type Id = DetectorId;

    fn member(&self) -> &Member<DetectorId> {
        &self.member
    }

    fn placeholder(world: &mut World) -> Result<DetectorId> {
        world.create_detector(&DetectorDef::default())
    }
}

type Id<P> = <<P as Part>::Host as Registered>::Id;

impl<P: Part<Host: Registered>> PartNode<P> {
    /// Hands a def to the core, or only has the core validate it while the host is in no world.
    pub fn send_def(&self, set: impl FnOnce(&mut World, Id<P>, &Catalogue) -> Result) -> Result {
        let Some((stage, id)) = self.host().and_then(|host| host.member().registered()) else {
            return dry_run(|world| P::Host::placeholder(world).and_then(|id| set(world, id, &Catalogue::default())));
        };
        stage.dispatch_later();
        set(&mut stage.world.borrow_mut(), id, &stage.items)
    }

    /// Asks the core, if the host is in a world. An error becomes a warning.
    pub fn read<T>(&self, call: impl FnOnce(&mut World, Id<P>, &Catalogue) -> Result<T>) -> Option<T> {
        let (stage, id) = self.host()?.member().registered()?;
        let result = call(&mut stage.world.borrow_mut(), id, &stage.items);
        self.node.or_warn("call", result)
    }

    /// Changes play's state from a script, and delivers the events.
    pub fn act<T>(&self, call: impl FnOnce(&mut World, Id<P>, &Catalogue) -> Result<T>) -> Option<T> {
        let Some((stage, _)) = self.host().and_then(|host| host.member().registered()) else {
            self.node.warn("no world", "it must be in the tree for this call. Until then, set how it starts.");
            return None;
        };
        self.node.forget_warning("call");
        let result = self.read(call);
        stage.dispatch();
        result
    }

    /// Adds or removes items from a script, and returns whether that happened.
    pub fn move_items(
        &self,
        call: fn(&mut World, Id<P>, &str, u32) -> Result<Outcome>,
        item: Option<Gd<NearhandItem>>,
        count: i32,
    ) -> bool {
        let outcome = self.act(|world, id, items| {
            let name = item.map(|item| items.define(world, &item)).transpose()?;
            call(world, id, &name.unwrap_or_default(), count.cast_unsigned())
        });
        outcome == Some(Outcome::Done)
    }
}

impl<P: Part<Host = Interactable>> PartNode<P> {
    /// The event, if it is of this kind and about the host.
    pub fn own_event<'a>(&self, delivery: &Delivery<'a>, kind: EventKind) -> Option<&'a Event> {
        Some(delivery.event).filter(|event| event.kind == kind && self.is_on(event.interactable))
    }
}

/// Takes a part out of the core, unless the host has another of its kind, as a double door does.
pub fn remove_part<P: Part<Host: Registered>>(host: &P::Host, remove: fn(&mut World, Id<P>) -> Result) {
    if let Some((stage, _)) = host.member().registered().filter(|_| host.parts().all::<P>().is_empty()) {
        host.member().with_world(remove);
        stage.dispatch_later();
    }
}

impl Delivery<'_> {
    /// For an event about a claim of this kind, whether it was taken rather than released.
    pub fn claim(&self, kind: ClaimKind) -> Option<bool> {
        let is_claim = matches!(self.event.kind, EventKind::ClaimTaken | EventKind::ClaimReleased);
        (is_claim && self.event.detail == kind as u32).then_some(self.event.kind == EventKind::ClaimTaken)
    }

    /// The event's `name`.
    pub fn name(&self) -> String {
        self.stage.world.borrow().text(self.event.name).unwrap_or_default().into()
    }

    /// The kind of item that the event names.
    pub fn item(&self) -> Variant {
        self.stage.items.item(&self.name()).to_variant()
    }
}
