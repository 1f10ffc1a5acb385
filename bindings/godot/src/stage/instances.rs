//! The core's templates for scenes, and the nodes of the instances that it makes from them.
//!
//! A template is blank: one dormant interactable for each in the scene. An instance's own nodes adopt the handles of a
//! copy and describe it as they enter the tree, so no hidden instance runs scripts or collides.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use godot::prelude::*;
use nearhand::engine::key_from_name;
use nearhand::{InteractableDef, InteractableId, Result};

use super::Stage;
use crate::frame::Frame;
use crate::instance::Instance;
use crate::interactable::Origin;
use crate::scene_node::{SceneNode, sole_entry};

/// Those that have keys. They last as long as the stage, so an instance can outlive its maker.
#[derive(Default)]
pub(super) struct Templates(RefCell<HashMap<u64, Rc<Template>>>);

impl Templates {
    pub fn clear(&self) {
        self.0.take();
    }

    /// The key that a scene was defined with, or else the one from its file, or else zero.
    pub fn key_of(&self, scene: &Gd<PackedScene>) -> u64 {
        let file = scene.get_path();
        let own = if file.is_empty() { 0 } else { key_from_name(&format!("template {file}")) };
        let templates = self.0.borrow();
        let defined = templates.values().filter(|template| template.scene == *scene && template.key != own);
        defined.map(|template| template.key).min().unwrap_or(own)
    }
}

pub struct Template {
    pub scene: Gd<PackedScene>,
    /// One for each of the scene's interactables. The first is the parent of the rest.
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
        if let Some(template) = self.templates.0.borrow().get(&key) {
            return Ok(template.clone());
        }
        let (mut world, mut ids) = (self.world.borrow_mut(), Vec::new());
        for (user_data, target) in (0..).zip(&sample.targets) {
            // On no layer, nobody sees a copy before its node has described it.
            let blank = InteractableDef { active: false, layers: 0, user_data, ..InteractableDef::default() };
            let key = if ids.is_empty() { key } else { 0 };
            let id = world.register(&InteractableDef { enabled: target.settings.borrow().enabled, key, ..blank })?;
            world.set_parent(id, ids.first().copied(), None)?;
            ids.push(id);
        }
        let template = Rc::new(Template { scene: scene.clone(), ids, key });
        self.templates.0.borrow_mut().extend((key != 0).then(|| (key, template.clone())));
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
        if self.templates.0.borrow().get(&key).is_some_and(is_other) {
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
        let root = made.and_then(|id| self.add_instance(id, &instance).ok_or("it has nowhere to go.".into()));
        root.inspect_err(|_| instance.queue_free())
    }

    /// Gives an instance that the core has made its nodes, unless it has them.
    pub(super) fn show_instance(&self, id: InteractableId, template: InteractableId) -> Option<Gd<Node>> {
        let key = self.world.borrow().interactable_def(template).ok().filter(|_| self.targets.get(id).is_none())?.key;
        let scene = self.templates.0.borrow().get(&key)?.scene.clone();
        let instance = Instance::new(&scene, self.space).ok()?;
        let root = self.add_instance(id, &instance);
        root.is_none().then(|| instance.queue_free());
        root
    }

    fn add_instance(&self, id: InteractableId, instance: &Instance) -> Option<Gd<Node>> {
        let world = self.world.borrow();
        let (frame, owner) = (Frame::of(world.pose(id).ok()?), world.owner_of(world.interactable_def(id).ok()?.key));
        let mut ids = vec![InteractableId::NULL; instance.targets.len()];
        for member in std::iter::once(id).chain(world.kernel().interactable(id).children()) {
            let number = world.interactable_def(member).ok()?.user_data;
            ids.get_mut(number as usize).into_iter().for_each(|place| *place = member);
        }
        drop(world);
        let parent = SceneNode::new(self.parent_for(owner, None)?);
        instance.targets[0].origin.set(Origin::Instance { root: instance.root.instance_id() });
        instance.bring_out(self, &parent, &ids, frame)
    }
}
