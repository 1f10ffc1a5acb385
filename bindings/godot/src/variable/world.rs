//! `NearhandWorldVariables`, and the variables that such nodes have given a stage.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::{Rc, Weak};

use godot::prelude::*;
use nearhand::{Error, ObjectId, Result, VariableDef};

use super::announced::Announced;
use super::{Declared, VariableList, watch_all};
use crate::class::{Notice, State, dry_run};
use crate::names::name;
use crate::scene_node::{SceneNode, in_editor};
use crate::space::Spatial;
use crate::stage::{Delivery, Stage};

const NO_SPACE: &str = "It does nothing unless it is under a Node3D or a Node2D.";

/// A stage's own variables. They outlast the nodes that declared them.
#[derive(Default)]
pub struct WorldVariables {
    pub declared: RefCell<Declared>,
    /// The node that last declared each.
    declarers: RefCell<HashMap<String, InstanceId>>,
    shown: Announced,
}

pub struct Declarer {
    node: SceneNode,
    settings: RefCell<Settings>,
    stage: RefCell<Weak<Stage>>,
}

node_class! {
    /// Declares variables of the whole world, which conditions and effects reach with the subject World.
    ///
    /// Put it anywhere under a Node3D or a Node2D. The variables last as long as that World3D or World2D does, and several
    /// scenes may declare the same one.
    class NearhandWorldVariables: Node for Declarer;

    properties {
        /// How they start.
        #[export]
        variables: VariableList = Array::new(),
    }

    api {
        /// Any of the world's variables changed, whether by a press, a script, a restore or a server.
        #[signal]
        fn variable_changed(name: StringName, value: Variant);

        /// `get_shown_variable` has a new answer. Draw from this, and leave the game's logic to `variable_changed`.
        #[signal]
        fn shown_variable_changed(name: StringName, value: Variant);

        /// The value of any of the world's variables. Null on a client that may not know it.
        #[func]
        fn get_variable(&self, name: StringName) -> Variant {
            self.state.get(&name, Stage::variable)
        }

        /// The value to display: on a client, what its unanswered presses will make it, and otherwise the real one.
        #[func]
        fn get_shown_variable(&self, name: StringName) -> Variant {
            self.state.get(&name, Stage::shown_variable)
        }

        /// Sets any of the world's variables, and returns whether it could.
        #[func(gd_self)]
        fn set_variable(this: Gd<Self>, name: StringName, value: Variant) -> bool {
            let state = this.bind().state.clone();
            state.set(&name, &value)
        }

        #[func(gd_self)]
        fn _on_variable_changed(this: Gd<Self>, name: Variant, value: Variant) {
            state(this).node.emit("variable_changed", &[name, value]);
        }

        #[func(gd_self)]
        fn _on_shown_variable_changed(this: Gd<Self>, name: Variant, value: Variant) {
            state(this).node.emit("shown_variable_changed", &[name, value]);
        }

        #[func(gd_self)]
        fn _on_resource_changed(this: Gd<Self>) {
            let state = state(this);
            state.node.or_warn("update", state.apply());
            state.node.refresh_editor();
        }
    }
}

impl State for Declarer {
    type Settings = Settings;

    fn new(node: SceneNode, settings: Settings) -> Self {
        Self { node, settings: RefCell::new(settings), stage: RefCell::default() }
    }

    fn node(&self) -> &SceneNode {
        &self.node
    }

    fn settings(&self) -> &RefCell<Settings> {
        &self.settings
    }

    fn apply(self: &Rc<Self>) -> Result {
        let list = self.settings.borrow().variables.clone();
        self.node.in_tree().inspect(|node| watch_all(&list, node));
        crate::rule::refresh_editor(&self.node);
        let Some(stage) = self.stage() else { return Ok(()) };
        self.node.warn_of_all("variables", &stage.declare(self.node.instance_id(), &list)?);
        Ok(())
    }

    fn notify(self: &Rc<Self>, notice: Notice) {
        match notice {
            Notice::EnteredTree => {
                let stage = self.space().filter(|_| !in_editor()).and_then(|space| Stage::of(&space));
                if stage.is_none() && !in_editor() {
                    self.node.warn("parent", NO_SPACE);
                }
                self.follow(stage);
                self.node.or_warn("update", self.apply());
            }
            Notice::ExitedTree => self.follow(None),
            _ => {}
        }
    }

    fn problems(&self) -> Vec<String> {
        let list = &self.settings.borrow().variables;
        let faults = dry_run(|world| Ok(Declared::send(list, |defs| world.set_variables(ObjectId::World, defs))?.1));
        self.space().is_none().then(|| NO_SPACE.into()).into_iter().chain(faults.unwrap_or_default()).collect()
    }
}

impl Declarer {
    fn space(&self) -> Option<Spatial> {
        self.node.ancestors().find_map(Spatial::of)
    }

    fn stage(&self) -> Option<Rc<Stage>> {
        self.stage.borrow().upgrade()
    }

    /// Passes on the signals of this stage, in place of the last one's.
    fn follow(&self, stage: Option<Rc<Stage>>) {
        let Some(node) = self.node.live() else { return };
        for signal in ["variable_changed", "shown_variable_changed"] {
            let handler = node.callable(&format!("_on_{signal}"));
            self.stage().inspect(|old| old.object.clone().disconnect(signal, &handler));
            stage.as_ref().map(|stage| stage.object.clone().connect(signal, &handler));
        }
        self.stage.replace(stage.as_ref().map(Rc::downgrade).unwrap_or_default());
    }

    fn get(&self, name: &StringName, read: fn(&Stage, &StringName) -> Result<Variant>) -> Variant {
        let start = || Declared::read(&self.settings.borrow().variables).find(name).map(|one| one.start());
        let value = match self.stage() {
            Some(stage) => read(&stage, name),
            None => start().ok_or_else(|| Error::invalid("the variable", name.to_string(), "one that is declared")),
        };
        self.node.or_warn("get_variable", value).unwrap_or_default()
    }

    fn set(&self, name: &StringName, value: &Variant) -> bool {
        let Some(stage) = self.stage() else {
            self.node.warn("no world", "it must be in the tree for `set_variable`. Until then, set how it starts.");
            return false;
        };
        self.node.forget_warning("set_variable");
        self.node.or_warn("set_variable", stage.set_variable(name, value)).is_some()
    }
}

impl Stage {
    pub fn variable(&self, name: &StringName) -> Result<Variant> {
        self.variables.declared.borrow().get(&self.world.borrow(), ObjectId::World, name)
    }

    pub fn shown_variable(&self, name: &StringName) -> Result<Variant> {
        self.variables.declared.borrow().get_shown(&self.world.borrow(), ObjectId::World, name)
    }

    /// Delivers the events.
    pub fn set_variable(&self, name: &StringName, value: &Variant) -> Result {
        self.variables.declared.borrow().set(&mut self.world.borrow_mut(), ObjectId::World, name, value)?;
        self.dispatch();
        Ok(())
    }

    /// Emits `variable_changed` for a `VariableChanged` that is about the world.
    pub fn announce_variable(&self, delivery: &Delivery) {
        let variable = StringName::from(&delivery.name());
        if let Ok(value) = self.variable(&variable) {
            self.object.clone().emit_signal(&name("variable_changed"), &[variable.to_variant(), value]);
        }
    }

    /// Emits `shown_variable_changed`, unless that value is shown already.
    pub fn announce_shown_variable(&self, delivery: &Delivery) {
        let variable = StringName::from(&delivery.name());
        if let Some(value) = self.shown_variable(&variable).ok().filter(|now| self.variables.shown.note(&variable, now))
        {
            self.object.clone().emit_signal(&name("shown_variable_changed"), &[variable.to_variant(), value]);
        }
    }

    /// Replaces those of one node, and returns what is wrong with any that are left out.
    fn declare(&self, node: InstanceId, list: &VariableList) -> Result<Vec<String>> {
        let (mut all, mut declarers) =
            (self.variables.declared.borrow().clone(), self.variables.declarers.borrow_mut());
        all.0.retain(|one| declarers.get(&one.name) != Some(&node));
        let (own, faults) = Declared::send(list, |own| {
            let is_kept = |def: &VariableDef<'_>| own.iter().all(|new| new.name != def.name);
            let defs: Vec<_> = all.defs().into_iter().filter(is_kept).chain(own.iter().copied()).collect();
            self.world.borrow_mut().set_variables(ObjectId::World, &defs)
        })?;
        all.0.retain(|one| own.find(&one.key).is_none());
        declarers.extend(own.names().into_iter().map(|name| (name, node)));
        all.0.extend(own.0);
        self.variables.declared.replace(all);
        self.variables.shown.clear();
        self.review_actions_later();
        self.dispatch_later();
        Ok(faults)
    }
}
