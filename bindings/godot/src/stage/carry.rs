//! Moves the nodes of whatever is in a hand, in a socket or on a seat.
//!
//! It reads the core's state, not its events, so a restored or replicated claim needs nothing more.

use std::cell::{Cell, RefCell};
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use godot::prelude::*;
use nearhand::glam::{Mat3, Quat, Vec3};
use nearhand::{CarriedPose, Claim, ClaimKind, DetectorId, InteractableId, Pose, Velocity};

use super::{Handle, Stage};
use crate::body::{self, Exception, Freeze};
use crate::frame::Frame;
use crate::member::Member;
use crate::scene_node::SceneNode;
use crate::space::Spatial;

/// How a part wants its host to be carried.
#[derive(Clone, Default)]
pub struct CarryOptions {
    pub part: Option<InstanceId>,
    /// What to move in place of the host's body, from the part.
    pub node: NodePath,
    /// In a hand, other bodies hold it back.
    pub collides: bool,
}

#[derive(Default)]
pub(super) struct Riders {
    all: RefCell<HashMap<(DetectorId, InteractableId), Rider>>,
    /// Each character with the root nodes of what it holds.
    held: RefCell<HashSet<(DetectorId, InstanceId)>>,
    /// One of them rests on a node that is itself carried.
    is_stacked: Cell<bool>,
    is_follow_due: Cell<bool>,
}

impl Riders {
    /// Call it when a rider has started or ended.
    fn reindex<'a>(&self, all: impl Iterator<Item = &'a Rider> + Clone) {
        let roots: HashSet<_> = all.clone().map(|rider| rider.root).collect();
        self.is_stacked.set(all.clone().any(|rider| roots.contains(&rider.base)));
        let held = all.filter(|rider| rider.claim.kind == ClaimKind::Hand);
        self.held.replace(held.map(|rider| (rider.claim.detector, rider.root)).collect());
    }
}

struct Rider {
    claim: Claim,
    /// The node that moves, with all that is under it.
    root: InstanceId,
    spatial: Spatial,
    /// The body of what it rests on.
    base: InstanceId,
    freeze: Option<Freeze>,
    exception: Option<Exception>,
    /// Measuring it afresh each frame would let it drift.
    scale: Vec3,
    /// Its last pose, and where that left the root.
    last: Option<(Pose, Frame)>,
    is_listed: bool,
}

impl Stage {
    /// Starts, moves and ends the riders, as the core has them. Physics is asked only in a physics frame.
    pub(super) fn carry(&self, is_physics_frame: bool) {
        let Ok(mut riders) = self.riders.all.try_borrow_mut() else { return };
        let poses = self.world.borrow().carried_poses().to_vec();
        if poses.is_empty() && riders.is_empty() {
            return;
        }
        let mut has_changed = false;
        for carried in &poses {
            let key = (carried.detector, carried.interactable);
            let Some(claim) = self.claim_under(carried) else { continue };
            if riders.get(&key).is_none_or(|rider| rider.claim != claim) {
                has_changed = true;
                riders.remove(&key).into_iter().for_each(|old| old.end(Velocity::default()));
                riders.extend(self.start(carried, claim).map(|rider| (key, rider)));
            }
            if let Some(rider) = riders.get_mut(&key) {
                rider.is_listed = true;
                if claim.kind == ClaimKind::Seat {
                    // So that even its first move is seen in the same frame.
                    self.targets.get(claim.target).inspect(|seat| seat.wake());
                }
                rider.follow(self, carried, is_physics_frame);
            }
        }
        for ((_, item), rider) in riders.extract_if(|_, rider| !std::mem::take(&mut rider.is_listed)) {
            has_changed = true;
            let status = self.world.borrow().grabbable_status(item).ok().flatten();
            let thrown = status.filter(|_| rider.claim.kind == ClaimKind::Hand);
            rider.end(thrown.map(|status| status.velocity).unwrap_or_default());
            self.targets.get(item).inspect(|target| target.reread_transform());
        }
        if has_changed {
            self.riders.reindex(riders.values());
        }
    }

    /// After an update. What rests on a node that is itself carried needs a second look.
    pub(super) fn carry_all(&self) {
        self.carry(true);
        if self.riders.is_stacked.get() {
            self.follow();
        }
    }

    /// Follows after this frame's `_process` calls, where a camera or a tracked hand moves. With physics interpolation
    /// the engine draws both the hand and its item between physics frames, and a move here would disturb that.
    pub fn follow_before_drawing(self: &Rc<Self>) {
        if !self.tree.is_physics_interpolation_enabled() && !self.riders.is_follow_due.replace(true) {
            let stage = self.clone();
            self.later(move || {
                stage.riders.is_follow_due.set(false);
                stage.follow();
            });
        }
    }

    /// Brings every rider to where its hand, socket or seat is now, between updates.
    fn follow(&self) {
        let Ok(riders) = self.riders.all.try_borrow() else { return };
        let (held, resting): (Vec<Claim>, _) =
            riders.values().map(|rider| rider.claim).partition(|claim| claim.kind == ClaimKind::Hand);
        // A body that collides cannot move now, and would seem stuck if its hand went on without it.
        let collides = |claim: &&Claim| {
            self.targets.get(claim.target).is_some_and(|item| item.member.carry_options.borrow().collides)
        };
        let waiting: HashSet<_> = held.iter().filter(collides).map(|claim| claim.detector).collect();
        let holders = held.iter().map(|claim| claim.detector).filter(|id| !waiting.contains(id));
        holders.filter_map(|id| self.detectors.get(id)).for_each(|holder| holder.member.parts.prepare());
        resting.iter().filter_map(|claim| self.targets.get(base_of(claim))).for_each(|base| base.send_pose(self));
        drop(riders);
        self.world.borrow_mut().follow();
        self.carry(false);
    }

    /// The characters that hold or ride something.
    pub(super) fn carriers(&self) -> Vec<DetectorId> {
        let Ok(riders) = self.riders.all.try_borrow() else { return Vec::new() };
        riders.values().filter_map(|rider| rider.claim.detector.non_null()).collect()
    }

    /// Whether a collider belongs to something in this character's hands.
    pub(super) fn is_in_hand(&self, collider: &Gd<Node>, detector: DetectorId) -> bool {
        let held = self.riders.held.borrow();
        let is_held = |node: &Gd<Node>| held.contains(&(detector, node.instance_id_unchecked())).then_some(());
        !held.is_empty() && SceneNode::new(collider.clone()).find_up(is_held).is_some()
    }

    fn claim_under(&self, carried: &CarriedPose) -> Option<Claim> {
        let (world, id) = (self.world.borrow(), carried.interactable);
        let claims = world.detector_claims(carried.detector).or_else(|_| world.interactable_claims(id)).ok()?;
        let rider = |claim: &Claim| if claim.kind == ClaimKind::Seat { claim.holder } else { claim.target };
        claims.iter().find(|claim| claim.kind == carried.kind && rider(claim) == id).copied()
    }

    fn start(&self, carried: &CarriedPose, claim: Claim) -> Option<Rider> {
        let (base_node, base) = match claim.kind {
            ClaimKind::Hand => self.detectors.get(claim.detector).map(|base| nodes_of(&base.member))?,
            _ => self.targets.get(base_of(&claim)).map(|base| nodes_of(&base.member))?,
        };
        let (own, root) = match self.detectors.get(carried.detector) {
            Some(detector) => (detector.member.node.in_tree()?, character_root(&detector.member)?),
            None => {
                let target = self.targets.get(carried.interactable)?;
                (target.member.node.in_tree()?, item_root(&target.member)?)
            }
        };
        // Moving an ancestor of the base would move the base, and so on without end.
        let mut root = if base_node.is_some_and(|base| root.is_ancestor_of(&base)) { own } else { root };
        let spatial = Spatial::of(root.clone())?;
        let frame = spatial.global_frame();
        if self.world.borrow().copy_origin(carried.interactable).is_ok_and(|origin| origin.is_some()) {
            // A copy no longer rides on its spawner.
            root.set("top_level", &true.to_variant());
            spatial.set_global_frame(frame);
        }
        Some(Rider {
            claim,
            root: root.instance_id(),
            spatial,
            base,
            freeze: Freeze::start(&root),
            exception: Gd::try_from_instance_id(base).ok().and_then(|base| Exception::start(&root, &base)),
            scale: frame.scale(),
            last: None,
            is_listed: true,
        })
    }
}

impl Rider {
    fn follow(&mut self, stage: &Stage, carried: &CarriedPose, is_physics_frame: bool) -> Option<()> {
        let root = Some(&self.spatial).filter(|root| root.is_in_tree())?;
        let now = root.global_frame();
        let target = stage.targets.get(carried.interactable);
        let in_hand = target.as_ref().filter(|_| carried.kind == ClaimKind::Hand);
        let held_back = in_hand.filter(|target| target.member.carry_options.borrow().collides);
        if held_back.map_or(self.last == Some((carried.pose, now)), |_| !is_physics_frame) {
            return None;
        }
        if !now.scale().abs_diff_eq(self.scale, self.scale.abs().max_element() * 1e-4) {
            self.scale = now.scale();
        }
        let anchor = match (&target, self.last) {
            (Some(target), _) => target.member.frame()?.rigid(),
            // A character turns with its seat, and may still turn by itself.
            (None, Some((last, _))) => Frame { origin: now.origin, ..Frame::of(last) },
            (None, None) => now.rigid(),
        };
        if target.is_none() {
            // Or else a character's own gravity would build up while it sits.
            body::stop_character(&root.node());
        }
        let moved = Frame::of(carried.pose) * (anchor.inverse() * now.rigid());
        let axes = Mat3::from_quat(Quat::from_mat3(&moved.axes).normalize()) * Mat3::from_diagonal(self.scale);
        if let Some(target) = held_back {
            root.set_global_frame(Frame { axes, ..now });
            body::slide(root, moved.origin - now.origin);
            // Where it really is tells the core whether it is stuck.
            target.reread_transform();
        } else {
            root.set_global_frame(Frame { axes, ..moved });
        }
        self.last = Some((carried.pose, root.global_frame()));
        Some(())
    }

    fn end(self, velocity: Velocity) {
        self.exception.into_iter().for_each(Exception::end);
        self.freeze.into_iter().for_each(|freeze| freeze.end(velocity));
    }
}

/// Its body, or else its parent, or else itself.
pub(super) fn character_root(member: &Member<DetectorId>) -> Option<Gd<Node>> {
    let parent = || member.node.ancestors().next().filter(|parent| Spatial::of(parent.clone()).is_some());
    item_root(member).map(|root| match root.instance_id() == member.node.instance_id() {
        true => parent().unwrap_or(root),
        false => root,
    })
}

/// The node that a part names, or else its body, or else itself.
pub(super) fn item_root<Id: Handle>(member: &Member<Id>) -> Option<Gd<Node>> {
    let body = || member.body_node().filter(|_| member.is_in_tree());
    let carry_options = member.carry_options.borrow();
    let part = carry_options.part.and_then(|part| Gd::<Node>::try_from_instance_id(part).ok());
    part.filter(|_| !carry_options.node.is_empty())
        .and_then(|part| part.get_node_or_null(&carry_options.node))
        .or_else(body)
}

fn nodes_of<Id: Handle>(member: &Member<Id>) -> (Option<Gd<Node>>, InstanceId) {
    (member.node.get(), member.body.get())
}

/// The socket or seat of a claim.
fn base_of(claim: &Claim) -> InteractableId {
    if claim.kind == ClaimKind::Seat { claim.target } else { claim.holder }
}
