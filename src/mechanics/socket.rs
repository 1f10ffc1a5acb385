//! Places that hold one grabbable.

use std::sync::Arc;

use glam::Vec3;

use super::attachment::attach;
use super::grab::{Grabbable, GrabbableState};
use crate::geometry::length_sqr;
use crate::world::offer::Plans;
use crate::world::part::{Part, overwrite};
use crate::world::targets::Flags;
use crate::world::text::Text;
use crate::{Claim, ClaimKind, DetectorId, InteractableId, Outcome, Pose, Reason, Result, Rotation, World, check};

/// A place that captures a grabbable let go nearby, and gives it up to a grab.
#[derive(Clone, Debug, PartialEq)]
pub struct SocketDef<'a> {
    /// Where the item goes, in local space.
    pub offset: Vec3,
    /// How the item is turned, in local space.
    pub rotation: Rotation,
    /// How near to that place an item's shape must be when it is let go. Default 0.3.
    pub capture_distance: f32,
    /// It accepts an item with any of these tags. With none it accepts all.
    pub tags: Vec<&'a str>,
}

impl Default for SocketDef<'_> {
    fn default() -> Self {
        Self { offset: Vec3::ZERO, rotation: Rotation::IDENTITY, capture_distance: 0.3, tags: Vec::new() }
    }
}

#[derive(Clone)]
pub(crate) struct Socket {
    pub(super) offset: Pose,
    capture_distance: f32,
    tags: Arc<[Text]>,
}

impl Part for Socket {
    fn offer(&self, world: &World, _: DetectorId, target: InteractableId, plans: &mut Plans) {
        world.drop_wordless_use(target, plans);
    }

    fn fresh(&self) -> Box<dyn Part> {
        Box::new(self.clone())
    }

    fn renew(&self, old: &mut Box<dyn Part>) {
        overwrite(old, self.clone());
    }
}

impl World {
    /// Makes an interactable a socket, or changes its def. It keeps any item. A disabled socket captures nothing,
    /// and one with no prompt or action of its own is never a focus.
    pub fn set_socket(&mut self, id: InteractableId, def: &SocketDef<'_>) -> Result {
        self.targets.get(id)?;
        check::offset("offset", def.offset)?;
        check::length("capture_distance", def.capture_distance)?;
        let socket = Socket {
            offset: Pose { position: def.offset.as_dvec3(), rotation: def.rotation.checked("rotation")? },
            capture_distance: def.capture_distance,
            tags: self.texts.intern_tags(&def.tags)?,
        };
        let widest = &mut self.mechanics.widest_capture;
        *widest = Some(widest.unwrap_or(0.0).max(def.capture_distance + def.offset.length()));
        self.insert_part(id, Box::new(socket));
        self.claim_by(id.into(), ClaimKind::Socket, 0).into_iter().for_each(|claim| attach(self, claim));
        Ok(())
    }

    /// An interactable's socket, if it has one.
    pub fn socket(&self, id: InteractableId) -> Result<Option<SocketDef<'_>>> {
        self.targets.get(id)?;
        Ok(self.part::<Socket>(id).map(|socket| SocketDef {
            offset: socket.offset.position.as_vec3(),
            rotation: socket.offset.rotation,
            capture_distance: socket.capture_distance,
            tags: socket.tags.iter().map(Text::as_str).collect(),
        }))
    }

    /// Takes away an interactable's socket, if it has one, dropping any item.
    pub fn remove_socket(&mut self, id: InteractableId) -> Result {
        if self.socket(id)?.is_some() {
            if let Some(claim) = self.claim_by(id.into(), ClaimKind::Socket, 0) {
                self.release_claim(claim, Reason::Removed);
            }
            self.parts_mut(id).remove::<Socket>();
        }
        Ok(())
    }

    /// What is in a socket.
    pub fn socket_item(&self, id: InteractableId) -> Result<Option<InteractableId>> {
        self.targets.get(id)?;
        Ok(self.claim_by(id.into(), ClaimKind::Socket, 0).map(|claim| claim.target))
    }

    /// Puts a grabbable in a socket from a script, from any distance and out of any hand, seat or other socket.
    pub fn insert_in_socket(&mut self, id: InteractableId, item: InteractableId) -> Result<Outcome> {
        self.required_part::<Socket>(id, "socket")?;
        self.required_part::<Grabbable>(item, "grabbable")?;
        self.events.check_room()?;
        Ok(self.check_fit(id, item).map_or_else(Outcome::Refused, |claim| {
            self.set_grabbable_state(item, GrabbableState::default());
            self.carry(claim);
            Outcome::Done
        }))
    }

    /// The socket that would capture a grabbable if it were let go where it is: the nearest that is enabled, empty
    /// and accepts it.
    pub fn capturing_socket(&mut self, item: InteractableId) -> Result<Option<InteractableId>> {
        self.required_part::<Grabbable>(item, "grabbable")?;
        let Some(widest) = self.mechanics.widest_capture else { return Ok(None) };
        let radius = widest + self.targets.volume(item).extent();
        Ok(self.least_around(self.targets[item].position, radius, |world, id| {
            let socket = world.part::<Socket>(id).filter(|_| world.targets[id].is(Flags::ENABLED))?;
            let place = world.targets.pose(id).apply(socket.offset).position;
            let distance_sqr = length_sqr(world.shape_from(place, item).nearest().as_vec3());
            let near = distance_sqr <= socket.capture_distance * socket.capture_distance;
            // A large item can touch several sockets; the one nearest to its middle wins.
            let rank = (distance_sqr.to_bits(), place.distance_squared(world.targets[item].position).to_bits());
            (near && world.check_fit(id, item).is_ok()).then_some(rank)
        }))
    }

    /// Returns whether a socket took a live item that has just been let go.
    pub(super) fn capture(&mut self, item: InteractableId) -> bool {
        let socket = self.capturing_socket(item).ok().flatten();
        socket.map(|socket| self.carry(Claim::new(ClaimKind::Socket, socket, item))).is_some()
    }

    fn check_fit(&self, id: InteractableId, item: InteractableId) -> Result<Claim, Reason> {
        let (socket, grabbable) = self.part::<Socket>(id).zip(self.part::<Grabbable>(item)).ok_or(Reason::NoOffer)?;
        if !socket.tags.is_empty() && !socket.tags.iter().any(|tag| grabbable.tags.contains(tag)) {
            return Err(Reason::DoesNotFit);
        }
        let claim = Claim::new(ClaimKind::Socket, id, item);
        self.check_transfer(claim).map_err(|reason| if reason == Reason::Busy { Reason::Taken } else { reason })?;
        Ok(claim)
    }
}
