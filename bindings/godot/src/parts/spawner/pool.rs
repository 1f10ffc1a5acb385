//! Gives each of the core's copies an instance of the scene.
//!
//! The core's template is blank: one dormant interactable for each in the scene. An instance's own nodes adopt the
//! handles of a copy and describe it as they enter the tree, so no hidden instance runs scripts or collides.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::rc::{Rc, Weak};

use godot::prelude::*;
use nearhand::glam::Vec3;
use nearhand::{Event, InteractableDef, InteractableId, Result};

use super::instance::Instance;
use crate::frame::Frame;
use crate::scene_node::SceneNode;
use crate::space::Space;
use crate::stage::Stage;

#[derive(Default)]
pub(super) struct Pool {
    template: RefCell<Option<Rc<Template>>>,
    slots: RefCell<BTreeMap<u32, Slot>>,
    /// The copy of each instance that is out of the pool, by its root.
    copies: RefCell<HashMap<InstanceId, InteractableId>>,
}

#[derive(Default)]
struct Slot {
    instance: Option<Rc<Instance>>,
    /// The handles of its copy and that copy's descendants. Empty while it is in the pool.
    ids: Vec<InteractableId>,
}

struct Template {
    stage: Weak<Stage>,
    host: InteractableId,
    scene: Gd<PackedScene>,
    ids: Vec<InteractableId>,
}

impl Pool {
    /// The template for a scene. It is made anew, with an empty pool, if the scene or the host's handle has changed.
    pub fn prepare(
        &self,
        node: &SceneNode,
        stage: &Rc<Stage>,
        host: InteractableId,
        scene: Option<Gd<PackedScene>>,
    ) -> Result<Option<InteractableId>> {
        let is_current = |template: &Rc<Template>| template.host == host && Some(&template.scene) == scene.as_ref();
        if let Some(template) = self.template.borrow().clone().filter(is_current) {
            return Ok(template.ids.first().copied());
        }
        self.clear();
        let Some(scene) = scene else { return Ok(None) };
        let instance = Instance::new(&scene, stage.space).inspect_err(|problem| node.warn("scene", problem)).ok();
        let mut template = Template { stage: Rc::downgrade(stage), host, scene, ids: Vec::new() };
        for target in instance.iter().flat_map(|instance| &instance.targets) {
            // On no layer, nobody sees a copy before its node has described it.
            let blank = InteractableDef { active: false, layers: 0, ..InteractableDef::default() };
            let mut world = stage.world.borrow_mut();
            let id = world.register(&InteractableDef { enabled: target.settings.borrow().enabled, ..blank })?;
            world.set_parent(id, template.ids.first().copied(), None)?;
            template.ids.push(id);
        }
        self.slots.borrow_mut().insert(0, Slot { instance: instance.map(Rc::new), ids: Vec::new() });
        Ok(self.template.borrow_mut().insert(Rc::new(template)).ids.first().copied())
    }

    /// Frees every instance, and the template.
    pub fn clear(&self) {
        self.copies.take();
        self.slots.take().into_values().filter_map(|slot| slot.instance).for_each(|instance| instance.discard());
        let Some(template) = self.template.take() else { return };
        let Some(stage) = template.stage.upgrade() else { return };
        template.ids.iter().for_each(|&id| _ = stage.world.borrow_mut().unregister(id));
    }

    /// Hears a `Spawned`. After the last of a copy's, it adds the instance to the tree and returns that.
    pub fn take_out(&self, spawner: &SceneNode, stage: &Stage, event: &Event) -> Option<Gd<Node>> {
        let template = self.template.borrow().clone()?;
        // A handler has despawned it already.
        let pose = stage.world.borrow().pose(event.interactable).ok()?;
        let (old, ids) = {
            let mut slots = self.slots.borrow_mut();
            let slot = slots.entry(event.slot).or_default();
            slot.ids.truncate(event.detail as usize);
            slot.ids.push(event.interactable);
            (slot.instance.clone(), Some(slot.ids.clone()).filter(|ids| ids.len() == template.ids.len())?)
        };
        let mut frame = Frame::of(stage.world.borrow().pose(ids[0]).unwrap_or(pose));
        if stage.space == Space::D2 {
            frame.origin = frame.origin.with_z(0.0) + frame.axes * Vec3::Y * frame.origin.z;
        }
        // From here on the scene tree moves them, and the core must not as well.
        ids.iter().for_each(|&id| _ = stage.world.borrow_mut().set_parent(id, None, None));

        let instance = match old {
            Some(old) if old.is_whole() => old,
            old => {
                old.inspect(|old| {
                    self.forget(old);
                    old.discard();
                });
                Rc::new(Instance::new(&template.scene, stage.space).ok()?)
            }
        };
        self.slots.borrow_mut().entry(event.slot).or_default().instance = Some(instance.clone());
        self.copies.borrow_mut().insert(instance.root.instance_id(), ids[0]);
        instance.bring_out(spawner, &ids, frame)
    }

    /// Hears a `Despawned`, and returns the instance that is to be stowed. A slot past `count` is given up.
    pub fn put_back(&self, event: &Event, count: u32) -> Option<Rc<Instance>> {
        let mut slots = self.slots.borrow_mut();
        let slot = slots.get_mut(&event.slot).filter(|slot| slot.ids.first() == Some(&event.interactable))?;
        slot.ids.clear();
        slot.instance.iter().for_each(|instance| self.forget(instance));
        if event.slot < count {
            return slot.instance.clone();
        }
        slots.remove(&event.slot)?.instance.inspect(|instance| instance.queue_free())
    }

    pub fn active(&self) -> Array<Gd<Node>> {
        let slots = self.slots.borrow();
        slots
            .values()
            .filter(|slot| !slot.ids.is_empty())
            .filter_map(|slot| slot.instance.as_ref()?.root.get())
            .collect()
    }

    /// The copy whose instance is or contains a node.
    pub fn copy_around(&self, node: &Gd<Node>) -> Option<InteractableId> {
        let copy_at = |node: &Gd<Node>| self.copies.borrow().get(&node.instance_id_unchecked()).copied();
        SceneNode::new(node.clone()).find_up(copy_at)
    }

    fn forget(&self, instance: &Instance) {
        self.copies.borrow_mut().remove(&instance.root.instance_id());
    }
}
