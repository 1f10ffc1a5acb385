//! An instance whose node is under a keyed object, such as a chest under a ship, has that object as its parent in the
//! core, and so is saved on it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::{Rc, Weak};

use godot::prelude::*;
use nearhand::InteractableId;

use super::Stage;
use crate::frame::Frame;
use crate::interactable::{Interactable, Origin};
use crate::key::KEYED_GROUP;
use crate::member::is_body;
use crate::object::{is_loose, main_of, movable};
use crate::space::Spatial;

/// The instances that are on bases, by their interactables' nodes.
#[derive(Default)]
pub(super) struct BuiltOn(RefCell<BTreeMap<InstanceId, Weak<Interactable>>>);

impl Stage {
    /// Has an instance ride on whatever its node is under now, and returns whether there is such a base.
    pub fn ride_on_base(&self, target: &Rc<Interactable>) -> bool {
        let Some((id, root)) = target.member.id_in(self).zip(instance_root(target)) else { return false };
        let is_carried = self.world.borrow().kernel().claim_under(id.into()).is_some();
        let node = target.member.node.instance_id();
        let Some(base) = base_above(&root).filter(|_| !is_carried) else {
            if self.built_on.0.borrow_mut().remove(&node).is_some() {
                target.ride_on(None);
            }
            return false;
        };
        self.built_on.0.borrow_mut().insert(node, Rc::downgrade(target));
        target.ride_in_place_on(&base);
        true
    }

    /// The node to make an instance under if the core has it on a base, and its global frame there. The base's node may
    /// have yet to go to a restored pose.
    pub(super) fn place_on_base(&self, id: InteractableId) -> Option<(Gd<Node>, Frame)> {
        let world = self.world.borrow();
        let parent = world.parent(id).ok()??;
        let local = Frame::of(world.pose(parent).ok()?.localize(world.pose(id).ok()?));
        drop(world);
        let base = self.targets.get(parent)?;
        let node = base.member.node.in_tree()?;
        let body = Some(movable(&node)).filter(|body| base_at(body, None).is_some_and(|one| Rc::ptr_eq(&one, &base)));
        Some((body.unwrap_or(node), base.member.frame()?.rigid() * local))
    }

    /// Moves an instance's node under the base that a server has given it, or out from under the one that it has lost.
    pub(super) fn follow_base(&self, target: &Rc<Interactable>) -> Option<()> {
        let (id, root) = target.member.id_in(self).zip(instance_root(target))?;
        let base = self.world.borrow().parent(id).ok()?;
        let Some(base) = base else {
            self.leave_bases();
            return None;
        };
        let (parent, frame) = self.place_on_base(id)?;
        let is_there = base_above(&root).is_some_and(|above| above.member.id_in(self) == Some(base));
        let spatial =
            Spatial::of(root.clone()).filter(|_| !is_there && parent != root && !root.is_ancestor_of(&parent))?;
        self.reparent(&root, parent, frame * target.member.frame()?.rigid().inverse() * spatial.global_frame())
    }

    /// Moves out the nodes of those that have been picked up, or whose bases have been destroyed.
    pub(super) fn leave_bases(&self) {
        let mut loose = Vec::new();
        self.built_on.0.borrow_mut().retain(|_, target| {
            let Some(target) = target.upgrade() else { return false };
            let parent = target.member.id_in(self).and_then(|id| self.world.borrow().parent(id).ok());
            loose.extend((parent == Some(None)).then_some(target));
            parent.flatten().is_some()
        });
        for target in loose {
            target.ride_on(None);
            instance_root(&target).and_then(|root| self.move_out(&target, root));
        }
    }

    /// Whether it is an instance on a base that has left the tree.
    pub fn has_left_with_base(&self, target: &Interactable) -> bool {
        let id = target.member.id_in(self).filter(|_| matches!(target.origin.get(), Origin::Instance { .. }));
        let base = id.and_then(|id| self.targets.get(self.world.borrow().parent(id).ok()??));
        base.is_some_and(|base| !base.member.is_in_tree())
    }
}

fn instance_root(target: &Interactable) -> Option<Gd<Node>> {
    let Origin::Instance { root } = target.origin.get() else { return None };
    Gd::try_from_instance_id(root).ok()
}

fn base_above(root: &Gd<Node>) -> Option<Rc<Interactable>> {
    let ancestors = std::iter::successors(root.get_parent(), |node| node.get_parent());
    let is_place = |node: &Gd<Node>| node.is_in_group(KEYED_GROUP) && !is_loose(node);
    ancestors.take_while(|node| !is_place(node)).find_map(|node| base_at(&node, Some(root)))
}

/// The keyed interactable that a node is, or that stands for it if it is a body. None of the branch `except` does.
fn base_at(node: &Gd<Node>, except: Option<&Gd<Node>>) -> Option<Rc<Interactable>> {
    let is_keyed = |target: &Rc<Interactable>| target.key() != 0 && target.member.registered().is_some();
    if !is_body(node) {
        return Interactable::of(node).filter(is_keyed);
    }
    let is_excepted = |own: &Gd<Node>| except.is_some_and(|root| root == own || root.is_ancestor_of(own));
    let is_on_body = |own: &Gd<Node>| !is_excepted(own) && movable(own) == *node;
    let mut candidates = main_of(node).into_iter().chain(Interactable::at_or_under(node));
    candidates.find(|target| is_keyed(target) && target.member.node.live().is_some_and(is_on_body))
}
