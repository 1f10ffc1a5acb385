//! Takes an instance's node out from under what it is no longer part of, such as a gun's from its rack.

use std::rc::Rc;

use godot::prelude::*;
use nearhand::Event;

use super::Stage;
use crate::frame::Frame;
use crate::interactable::{Interactable, Origin};
use crate::object::own_branch;
use crate::space::Spatial;

impl Stage {
    /// Hears a `Separated`. One that shares its body with the rest stays on that body.
    pub(super) fn separate(&self, event: &Event) -> Option<()> {
        let target = self.targets.get(event.interactable)?;
        let node = target.member.node.get()?;
        let branch = own_branch(&node, &self.node_of(event.other)?);
        target.origin.set(Origin::Instance { root: branch.as_ref().unwrap_or(&node).instance_id() });
        self.move_out(&target, branch?)
    }

    /// Moves a branch to where its owner's objects go. It keeps its place.
    pub(super) fn move_out(&self, target: &Interactable, branch: Gd<Node>) -> Option<()> {
        let owner = self.world.borrow().owner_of(target.key());
        let parent = self.parent_for(owner, None).filter(|node| *node != branch && !branch.is_ancestor_of(node))?;
        let frame = Spatial::of(branch.clone()).filter(Spatial::is_in_tree)?.global_frame();
        self.reparent(&branch, parent, frame)
    }

    /// Gives a branch another parent, at a global frame. Its interactables keep their claims.
    pub(super) fn reparent(&self, branch: &Gd<Node>, parent: Gd<Node>, frame: Frame) -> Option<()> {
        let (mut old_parent, targets) = (branch.get_parent()?, Interactable::at_or_under(branch));
        let mark = |targets: &[Rc<Interactable>], value| targets.iter().for_each(|one| one.is_reparenting.set(value));
        mark(&targets, true);
        old_parent.remove_child(branch);
        if parent.is_instance_valid() && branch.is_instance_valid() {
            self.add_at(parent, branch, frame);
        }
        mark(&targets, false);
        Some(())
    }

    /// Adds a branch under a parent, at a global frame.
    pub(super) fn add_at(&self, mut parent: Gd<Node>, branch: &Gd<Node>, frame: Frame) {
        let above = Spatial::of(parent.clone()).filter(|_| !branch.get("top_level").booleanize());
        let above = above.map_or(Frame::IDENTITY, |above| above.global_frame().inverse());
        Spatial::of(branch.clone()).inspect(|spatial| spatial.set_local_frame(above * frame));
        let id = parent.instance_id();
        parent.add_child_ex(branch).force_readable_name(true).done();
        self.renew_lookout(id);
    }
}
