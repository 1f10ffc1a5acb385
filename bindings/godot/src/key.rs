//! The keys that name nodes in saves and over the network.

use godot::prelude::*;
use nearhand::engine::key_from_name;

use crate::member::Member;
use crate::names::name;
use crate::scene_node::SceneNode;
use crate::stage::{Handle, Stage};

/// The root of a scene in this group gives a key to every interactable and detector that was placed in that scene.
/// That scene is also an area.
pub const KEYED_GROUP: &str = "nearhand_keyed";

/// The root of the outermost keyed scene that owns a node.
pub fn keyed_root(node: &Gd<Node>) -> Option<Gd<Node>> {
    let owners = std::iter::successors(Some(node.clone()), |node| node.get_owner());
    owners.filter(|owner| owner.is_in_group(&name(KEYED_GROUP))).last()
}

/// The file and the name of a keyed scene's root, unless that name is automatic.
pub fn area_name(root: &Gd<Node>) -> Option<String> {
    let name = root.get_name().to_string();
    (!name.starts_with('@')).then(|| format!("{}:{name}", root.get_scene_file_path()))
}

/// The file in an area's name. A node's name has no colon.
pub fn file_of(area_name: &str) -> Option<&str> {
    area_name.rsplit_once(':').map(|(file, _)| file)
}

/// From the name of an area, and a node's path from its root.
pub fn key_in_area(area_name: &str, root: &Gd<Node>, node: &Gd<Node>) -> u64 {
    key_from_name(&format!("{area_name}/{}", root.get_path_to(node)))
}

fn key_in_scene(node: &SceneNode) -> Option<u64> {
    let own = node.live()?;
    let root = keyed_root(own)?;
    let Some(name) = area_name(&root) else {
        node.warn("key", "the root of its keyed scene has an automatic name, so it gets no key. Name that root first.");
        return None;
    };
    Some(key_in_area(&name, &root, own))
}

impl<Id: Handle> Member<Id> {
    /// `chosen` is its `key` property.
    pub fn key(&self, chosen: i64) -> u64 {
        if chosen == 0 { self.scene_key.get() } else { chosen.cast_unsigned() }
    }

    /// Takes the key that its place in the scene gives it.
    pub fn read_scene_key(&self) {
        self.scene_key.set(key_in_scene(&self.node).unwrap_or(0));
    }

    /// Settles the key of a node that is joining a stage, and returns its `key` property. It takes the key over from a
    /// node on its way out, as when an area streams back in, and gives it up to any other, as a duplicate does.
    pub fn claim_key(&self, stage: &Stage, chosen: i64) -> i64 {
        let key = self.key(chosen);
        let holders = || {
            let world = stage.world.borrow();
            (world.interactable_with_key(key), world.detector_with_key(key))
        };
        let is_leaving = |node: &SceneNode| node.in_tree().is_none() || node.is_being_freed();
        let (target, detector) = holders();
        if let Some(target) = target.and_then(|id| stage.targets.get(id)).filter(|old| is_leaving(&old.member.node)) {
            target.unregister();
        }
        if let Some(detector) =
            detector.and_then(|id| stage.detectors.get(id)).filter(|old| is_leaving(&old.member.node))
        {
            detector.unregister();
        }
        if holders() == (None, None) {
            return chosen;
        }
        self.node.warn("key", format_args!("another node has the key {key}, so this one's is now 0."));
        self.scene_key.set(0);
        0
    }
}
