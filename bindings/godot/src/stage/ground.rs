//! Makes nodes for dropped items, and takes away those of collected ones.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::{Rc, Weak};

use godot::classes::node::ProcessMode;
use godot::classes::{CanvasLayer, ClassDb, Viewport};
use godot::prelude::*;
use nearhand::glam::Vec3;
use nearhand::{Event, EventKind, InteractableDef};

use super::Stage;
use crate::class::{Notice, State};
use crate::detector::Detector;
use crate::interactable::Interactable;
use crate::parts::PartNode;
use crate::parts::ground_item::GroundItem;
use crate::parts::inventory::Inventory;
use crate::space::{Convert, Space, Spatial};

/// Marks an interactable that the stage made, and so can make again.
const DROPPED: &str = "nearhand_dropped";

/// The collected nodes that a restore may bring back, by key.
#[derive(Default)]
pub(super) struct Collected(RefCell<HashMap<i64, Hidden>>);

struct Hidden {
    target: Weak<Interactable>,
    root: InstanceId,
    process_mode: ProcessMode,
}

impl Stage {
    /// Makes the nodes match an event, before it is delivered.
    #[inline]
    pub(super) fn keep_ground(&self, event: &Event) {
        match event.kind {
            EventKind::ItemsDropped => self.show_dropped(event),
            EventKind::Consumed => self.targets.get(event.interactable).and_then(|target| self.take_away(&target)),
            EventKind::Revived => self.bring_back(event.amount),
            _ => None,
        };
    }

    fn show_dropped(&self, event: &Event) -> Option<()> {
        let (id, dropper) = (event.interactable, self.detectors.get(event.detector));
        let mut parent = dropper.iter().cloned().chain(self.detectors.iter()).find_map(|each| drop_parent(&each))?;
        let world = self.world.borrow();
        let def = world.interactable_def(id).ok().filter(|_| self.targets.get(id).is_none())?;
        let InteractableDef { reach, priority, layers, .. } = def;
        let (mut position, name) = (def.position.as_vec3(), def.id.to_owned());
        let item = self.items.item(world.text(event.name).ok()?);
        // The core drops it at the detector, which may be at eye level.
        position -= dropper.filter(|_| !world.is_replica()).map_or(Vec3::ZERO, |dropper| dropper.above_feet());
        drop(world);

        let make = |stem| ClassDb::singleton().instantiate(&self.space.class(stem)).to::<Gd<Node>>();
        let (mut node, mut part_node) = (make("NearhandInteractable"), make("NearhandGroundItem"));
        let part = PartNode::<GroundItem>::of(&part_node)?;
        part.is_dropped.set(true);
        part.settings.borrow_mut().item = item;
        part.settings.borrow_mut().starting_count = event.amount as u32;
        part_node.set_name("GroundItem");
        node.set_name("Dropped");
        node.set_meta(DROPPED, &true.to_variant());
        node.add_child(&part_node);
        let target = Interactable::of(&node)?;
        target.adopt(id);
        let mut settings = target.settings.borrow_mut();
        (settings.reach, settings.priority, settings.layers, settings.id) = (reach, priority, layers.into(), name);
        drop(settings);
        if let Some(frame) = Spatial::of(parent.clone()).map(|parent| parent.global_frame().inverse()) {
            position = frame.origin + frame.axes * position;
        }
        match self.space {
            Space::D3 => node.clone().cast::<Node3D>().set_position(position.convert()),
            Space::D2 => node.clone().cast::<Node2D>().set_position(position.convert()),
        }
        parent.add_child_ex(&node).force_readable_name(true).done();
        Some(())
    }

    fn take_away(&self, target: &Rc<Interactable>) -> Option<()> {
        let node = target.member.node.get()?;
        let item = target.member.parts.all::<GroundItem>().pop();
        let mut root = item.and_then(|item| item.node.find(&item.settings.borrow().root)).unwrap_or(node.clone());
        let key = target.key().cast_signed();
        target.unregister();
        root.set("visible", &false.to_variant());
        if key == 0 || node.has_meta(DROPPED) {
            root.queue_free();
            return Some(());
        }
        let hidden =
            Hidden { target: Rc::downgrade(target), root: root.instance_id(), process_mode: root.get_process_mode() };
        let mut collected = self.collected.0.borrow_mut();
        // It is consumed again each time that it re-enters the tree, already disabled.
        if collected.get(&key).is_none_or(|old| old.root != hidden.root) {
            collected.insert(key, hidden);
        }
        drop(collected);
        root.set_process_mode(ProcessMode::DISABLED);
        Some(())
    }

    fn bring_back(&self, key: i64) -> Option<()> {
        let Hidden { target, root, process_mode } = self.collected.0.borrow_mut().remove(&key)?;
        let mut root = Gd::<Node>::try_from_instance_id(root).ok()?;
        root.set_process_mode(process_mode);
        root.set("visible", &true.to_variant());
        target.upgrade()?.notify(Notice::EnteredWorld);
        Some(())
    }
}

/// The node that a character's inventory names, or else the root of its level.
fn drop_parent(detector: &Detector) -> Option<Gd<Node>> {
    let inventory = detector.member.parts.all::<Inventory>().pop();
    inventory.and_then(|inventory| inventory.node.find(&inventory.settings.borrow().drop_parent)).or_else(|| {
        let is_canvas = |node: &Gd<Node>| {
            node.clone().try_cast::<Viewport>().is_ok() || node.clone().try_cast::<CanvasLayer>().is_ok()
        };
        let body =
            Gd::<Node>::try_from_instance_id(detector.member.body.get()).ok().filter(|body| body.is_inside_tree())?;
        std::iter::successors(body.get_parent(), |node| node.get_parent())
            .take_while(|node| !is_canvas(node))
            .last()
            .or(body.get_parent())
    })
}
