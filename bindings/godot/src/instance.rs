//! One instance of a scene, for a copy that the core has made. A spawner's goes in and out of the tree.

use std::rc::Rc;

use godot::prelude::*;
use nearhand::InteractableId;

use crate::frame::Frame;
use crate::interactable::{Interactable, Origin};
use crate::key::KEYED_GROUP;
use crate::names::name;
use crate::scene_node::SceneNode;
use crate::space::{Space, Spatial};
use crate::stage::Stage;

/// What can shut a copy off or move it, and so is put back for the next.
const RESET: [&str; 7] =
    ["top_level", "transform", "visible", "process_mode", "sleeping", "linear_velocity", "angular_velocity"];

pub struct Instance {
    pub root: SceneNode,
    /// Its interactables in the order of the tree. The first is the copy itself.
    pub targets: Vec<Rc<Interactable>>,
    /// The copy and its ancestors, with those of the [`RESET`] properties that they have, as the scene has them.
    lineage: Vec<(SceneNode, Vec<(StringName, Variant)>)>,
    /// The root's transform in the space of the copy.
    root_from_copy: Frame,
}

impl Instance {
    pub fn new(scene: &Gd<PackedScene>, space: Space) -> Result<Self, String> {
        let root = scene.can_instantiate().then(|| scene.instantiate()).flatten().ok_or("`scene` is empty.")?;
        let targets = Interactable::at_or_under(&root);
        let fits = |node: &Spatial| node.space() == space;
        let spatial = Spatial::of(root.clone()).filter(fits);
        let is_usable = !targets.is_empty() && targets.iter().all(|target| fits(&target.member.spatial));
        let Some(spatial) = spatial.filter(|_| is_usable) else {
            root.free();
            let (root, target) = (space.class("Node"), space.class("NearhandInteractable"));
            return Err(format!("`scene` needs a {root} as its root, and a {target} there or under it."));
        };
        // Its interactables have their keys and their area from the core.
        root.clone().remove_from_group(KEYED_GROUP);
        let copy = &targets[0].member.node;
        let lineage: Vec<_> = copy.get().into_iter().chain(copy.ancestors()).filter_map(Spatial::of).collect();
        let copy_in_scene = lineage.iter().fold(Frame::IDENTITY, |frame, node| node.local_frame() * frame);
        let remember = |node: Gd<Node>| {
            let values = RESET.into_iter().map(|property| (name(property), node.get(&name(property))));
            (SceneNode::new(node.clone()), values.filter(|(_, value)| !value.is_nil()).collect())
        };
        Ok(Self {
            root: SceneNode::new(root),
            lineage: lineage.iter().map(Spatial::node).map(remember).collect(),
            root_from_copy: copy_in_scene.rigid().inverse() * spatial.local_frame(),
            targets,
        })
    }

    /// Whether the game has freed none of its interactables, nor moved one out of it.
    pub fn is_whole(&self) -> bool {
        let Some(root) = self.root.live() else { return false };
        let is_inside = |node: &Gd<Node>| node == root || root.is_ancestor_of(node);
        let mut nodes = self.targets.iter().map(|target| &target.member.node);
        nodes.all(|node| !node.is_being_freed() && node.live().is_some_and(is_inside))
    }

    /// Where the copy is when the root is at this frame.
    pub fn copy_frame(&self, root: Frame) -> Frame {
        root.rigid() * self.root_from_copy.rigid().inverse()
    }

    /// Adds it under a parent as a copy with these handles, at a global frame. Returns its root, if that survives.
    /// A null handle is for an interactable that has been consumed.
    pub fn bring_out(
        &self,
        stage: &Stage,
        parent: &SceneNode,
        ids: &[InteractableId],
        frame: Frame,
    ) -> Option<Gd<Node>> {
        // From here on the scene tree moves them, and the core must not as well.
        ids.iter().for_each(|&id| _ = stage.world.borrow_mut().set_parent(id, None, None));
        let root = self.detach()?;
        for (mut node, values) in self.lineage.iter().filter_map(|(node, values)| Some((node.get()?, values))) {
            values.iter().for_each(|(property, value)| node.set(property, value));
        }
        let above = parent.spatial().filter(|above| above.is_in_tree() && !root.get(&name("top_level")).booleanize());
        let above = above.map(|above| above.global_frame().inverse());
        let above = above.filter(|frame| frame.axes.is_finite()).unwrap_or(Frame::IDENTITY);
        self.root.spatial()?.set_local_frame(above * frame * self.root_from_copy);
        self.targets.iter().zip(ids).for_each(|(target, &id)| target.adopt(id));
        for (target, _) in self.targets.iter().zip(ids).filter(|(_, id)| id.non_null().is_none()) {
            target.origin.set(Origin::Discarded);
            crate::object::whole(target).into_iter().for_each(|mut node| node.queue_free());
        }
        // Finding a readable name takes longer with each sibling, and a pool may have thousands.
        let is_pooled = matches!(self.targets[0].origin.get(), Origin::Pool { .. });
        parent.get()?.add_child_ex(&root).force_readable_name(!is_pooled).done();
        self.root.get()
    }

    /// Takes it out of the tree. Returns its root, unless that has been freed.
    pub fn detach(&self) -> Option<Gd<Node>> {
        self.targets.iter().for_each(|target| target.disown());
        let root = self.root.get()?;
        root.get_parent().into_iter().for_each(|mut parent| parent.remove_child(&root));
        self.root.get()
    }

    pub fn queue_free(&self) {
        self.root.get().into_iter().for_each(|mut root| root.queue_free());
    }

    pub fn discard(&self) {
        self.detach();
        self.queue_free();
    }
}
