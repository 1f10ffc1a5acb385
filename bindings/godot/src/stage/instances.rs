//! The core's templates for scenes, and the nodes of the instances that it makes from them.
//!
//! A template is blank: one dormant interactable for each in the scene. An instance's own nodes adopt the handles of a
//! copy and describe it as they enter the tree, so no hidden instance runs scripts or collides.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::{Rc, Weak};

use godot::prelude::*;
use nearhand::engine::key_from_name;
use nearhand::{Event, InteractableDef, InteractableId, Result};

use super::Stage;
use crate::frame::Frame;
use crate::instance::Instance;
use crate::interactable::Origin;
use crate::scene_node::{SceneNode, sole_entry};

/// A blank's user data has its template's serial number above this bit, and its own number in the scene below.
const SERIAL_SHIFT: u32 = 32;

#[derive(Default)]
pub(super) struct Templates {
    /// These last as long as the stage, so an instance can outlive its maker.
    keyed: RefCell<HashMap<u64, Rc<Template>>>,
    by_serial: RefCell<HashMap<u64, Weak<Template>>>,
    last_serial: Cell<u64>,
}

impl Templates {
    pub fn clear(&self) {
        self.keyed.take();
    }

    /// The key that a scene was defined with, or else the one from its file, or else zero.
    pub fn key_of(&self, scene: &Gd<PackedScene>) -> u64 {
        let file = scene.get_path();
        let own = if file.is_empty() { 0 } else { key_from_name(&format!("template {file}")) };
        let templates = self.keyed.borrow();
        let defined = templates.values().filter(|template| template.scene == *scene && template.key != own);
        defined.map(|template| template.key).min().unwrap_or(own)
    }
}

pub struct Template {
    pub scene: Gd<PackedScene>,
    /// One for each of the scene's interactables. The rest are descendants of the first.
    pub ids: Vec<InteractableId>,
    /// With zero, whoever asked for the template unregisters it.
    pub key: u64,
}

impl Stage {
    /// The template for a scene, of which `sample` is an instance.
    pub fn template(&self, scene: &Gd<PackedScene>, sample: &Instance) -> Result<Rc<Template>> {
        self.template_with_key(scene, sample, self.templates.key_of(scene))
    }

    fn template_with_key(&self, scene: &Gd<PackedScene>, sample: &Instance, key: u64) -> Result<Rc<Template>> {
        if let Some(template) = self.templates.keyed.borrow().get(&key) {
            return Ok(template.clone());
        }
        let (mut world, mut ids) = (self.world.borrow_mut(), Vec::new());
        let serial = self.templates.last_serial.get() + 1;
        self.templates.last_serial.set(serial);
        for (user_data, target) in (serial << SERIAL_SHIFT..).zip(&sample.targets) {
            // On no layer, nobody sees a copy before its node has described it.
            let blank = InteractableDef { active: false, layers: 0, user_data, ..InteractableDef::default() };
            let key = if ids.is_empty() { key } else { 0 };
            ids.push(world.register(&InteractableDef { enabled: target.settings.borrow().enabled, key, ..blank })?);
        }
        for (&id, carrier) in ids.iter().zip(sample.carriers()).skip(1) {
            world.set_parent(id, Some(ids[carrier]), None)?;
        }
        let (places, top) = sample.tree_order();
        world.set_format_1_order(ids[0], &Vec::from_iter(places.iter().map(|&place| ids[place])), top.pose())?;
        let template = Rc::new(Template { scene: scene.clone(), ids, key });
        self.templates.keyed.borrow_mut().extend((key != 0).then(|| (key, template.clone())));
        let mut by_serial = self.templates.by_serial.borrow_mut();
        if by_serial.len() == by_serial.capacity() {
            by_serial.retain(|_, template| template.strong_count() > 0);
        }
        by_serial.insert(serial, Rc::downgrade(&template));
        Ok(template)
    }

    /// The template for a scene that saves can name, with a new instance outside the tree; or else what is wrong.
    /// With a `key` of zero it has its usual one.
    pub fn saved_template(
        &self,
        scene: &Gd<PackedScene>,
        key: u64,
    ) -> std::result::Result<(Rc<Template>, Instance), String> {
        let key = if key == 0 { self.templates.key_of(scene) } else { key };
        if key == 0 {
            return Err("`scene` needs a file, or a key from `define_scene`, by which saves name it.".into());
        }
        let is_other = |old: &Rc<Template>| {
            old.scene != *scene && (scene.get_path().is_empty() || old.scene.get_path() != scene.get_path())
        };
        if self.templates.keyed.borrow().get(&key).is_some_and(is_other) {
            return Err(format!("another scene has the key {key}."));
        }
        let sample = Instance::new(scene, self.space)?;
        match self.template_with_key(scene, &sample, key) {
            Ok(template) => Ok((template, sample)),
            Err(error) => {
                sample.queue_free();
                Err(format!("{}.", sole_entry(&error)))
            }
        }
    }

    /// The key of a scene's template, which is made if there is none yet; or else what is wrong.
    pub fn define_scene(&self, scene: &Gd<PackedScene>) -> std::result::Result<u64, String> {
        let key = self.templates.key_of(scene);
        if !self.templates.keyed.borrow().contains_key(&key) {
            self.saved_template(scene, key)?.1.queue_free();
            self.dispatch_later();
        }
        Ok(key)
    }

    /// Makes an instance of a scene with its root at a global frame, and returns that root.
    pub fn instantiate(&self, scene: &Gd<PackedScene>, at: Frame, area: u64) -> std::result::Result<Gd<Node>, String> {
        let (template, instance) = self.saved_template(scene, 0)?;
        self.find_areas();
        let made = if area == 0 || self.area_root(area).is_some() {
            let made = self.world.borrow_mut().instantiate(template.ids[0], instance.copy_frame(at).pose(), area);
            made.map_err(|error| format!("{error}."))
        } else {
            Err(format!("no loaded area has the key {area}."))
        };
        let add = |id| self.add_instance(&self.handles_under(id), &instance).ok_or("it has nowhere to go.".into());
        let root = made.and_then(add);
        root.inspect_err(|_| instance.queue_free())
    }

    /// Gives an instance that the core has made its nodes, unless it has them. `later` are the events after its own.
    pub(super) fn show_instance(&self, event: &Event, later: &[Event]) -> Option<Gd<Node>> {
        let handles = self.handles_made(event, later).filter(|_| self.targets.get(event.interactable).is_none())?;
        let serial = event.interactable_user_data >> SERIAL_SHIFT;
        let template = self.templates.by_serial.borrow().get(&serial)?.upgrade()?;
        let instance = Instance::new(&template.scene, self.space).ok()?.into_branch(handles[0].0)?;
        let root = self.add_instance(&handles, &instance);
        root.is_none().then(|| instance.queue_free());
        root
    }

    /// The number in the scene and the handle of an instance that an event announces, and then of each live descendant.
    /// `None` if a handler has removed it already.
    pub fn handles_made(&self, event: &Event, later: &[Event]) -> Option<Vec<(u32, InteractableId)>> {
        let world = self.world.borrow();
        let descendants = later.iter().filter(|next| next.kind == event.kind).take_while(|next| next.detail > 0);
        let live = [event].into_iter().chain(descendants).filter(|made| world.has_interactable(made.interactable));
        let handles = live.map(|made| (made.interactable_user_data as u32, made.interactable));
        world.has_interactable(event.interactable).then(|| handles.collect())
    }

    /// The same for one that has only just been made.
    fn handles_under(&self, id: InteractableId) -> Vec<(u32, InteractableId)> {
        let world = self.world.borrow();
        let own = world.kernel().interactable(id);
        let descendants = own.children().flat_map(|child| self.handles_under(child));
        [(own.user_data() as u32, id)].into_iter().chain(descendants).collect()
    }

    fn add_instance(&self, handles: &[(u32, InteractableId)], instance: &Instance) -> Option<Gd<Node>> {
        let (id, world) = (handles[0].1, self.world.borrow());
        let (frame, owner) = (Frame::of(world.pose(id).ok()?), world.owner_of(world.interactable_def(id).ok()?.key));
        drop(world);
        let (parent, frame) = self.place_on_base(id).or_else(|| Some((self.parent_for(owner, None)?, frame)))?;
        instance.targets[0].origin.set(Origin::Instance { root: instance.root.instance_id() });
        let parent = SceneNode::new(parent);
        let root = instance.bring_out(self, &parent, handles, frame);
        self.renew_lookout(parent.instance_id());
        root
    }
}
