//! `NearhandRequest`.

use std::rc::{Rc, Weak};

use godot::prelude::*;
use nearhand::{DetectorId, Outcome, Result, World};

use crate::parts::action;
use crate::stage::{Delivery, Stage, is_main_thread};
use crate::variable::value;

/// A press on an action with `needs_approval`, which waits for the authority's answer.
///
/// Call `approve` or `deny` in the handler of `approval_requested`, or keep the request and call either later.
#[derive(GodotClass)]
#[class(init, base = RefCounted)]
pub struct NearhandRequest {
    /// Who pressed. Null once it has been freed.
    #[var(get, no_set)]
    detector: PhantomVar<Option<Gd<Node>>>,
    /// The interactable. Null once it has been freed.
    #[var(get, no_set)]
    target: PhantomVar<Option<Gd<Node>>>,
    /// The NearhandAction. Null once it has been freed.
    #[var(get, no_set)]
    action: PhantomVar<Option<Gd<Node>>>,
    /// What the press carried. A client wrote it, so check it.
    #[var(no_set)]
    payload: VarDictionary,
    /// The detector, the target and the action.
    nodes: [Option<InstanceId>; 3],
    stage: Weak<Stage>,
    actor: DetectorId,
    number: u64,
}

#[godot_api]
impl NearhandRequest {
    /// Allows the press, and returns whether it was carried out. Its reach and its conditions are checked again.
    #[func(gd_self)]
    fn approve(this: Gd<Self>) -> bool {
        Self::answer(this, World::approve)
    }

    /// Refuses the press as "denied", with a text for the player. Returns whether it was still waiting.
    #[func(gd_self)]
    fn deny(this: Gd<Self>, #[opt(default = "")] text: GString) -> bool {
        Self::answer(this, |world, number| world.deny(number, &text.to_string()))
    }

    /// False once it has been answered, has timed out, or has lost its detector or its target.
    #[func]
    fn is_waiting(&self) -> bool {
        self.stage().is_some_and(|stage| stage.world.borrow().pending_approval(self.actor) == Ok(Some(self.number)))
    }

    #[func]
    fn get_detector(&self) -> Option<Gd<Node>> {
        self.node(0)
    }

    #[func]
    fn get_target(&self) -> Option<Gd<Node>> {
        self.node(1)
    }

    #[func]
    fn get_action(&self) -> Option<Gd<Node>> {
        self.node(2)
    }
}

impl NearhandRequest {
    /// Emits the signals for an `ApprovalRequested`.
    pub fn announce(stage: Weak<Stage>, delivery: &Delivery) {
        let Delivery { event, detector, target, .. } = delivery;
        let action = target.as_ref().and_then(|target| action::named(&target.member.parts, &delivery.name()));
        let nodes = [
            detector.as_ref().map(|detector| detector.member.node.instance_id()),
            target.as_ref().map(|target| target.member.node.instance_id()),
            action.as_ref().map(|action| action.node.instance_id()),
        ];
        let request = Gd::from_object(Self {
            detector: PhantomVar::default(),
            target: PhantomVar::default(),
            action: PhantomVar::default(),
            payload: value::payload(&delivery.stage.world.borrow(), event.message),
            nodes,
            stage,
            actor: event.detector,
            number: event.amount.cast_unsigned(),
        });
        let is_waiting = || request.bind().is_waiting();
        if let Some(action) = action.filter(|_| is_waiting()) {
            action.node.emit("approval_requested", &[request.to_variant()]);
        }
        if is_waiting() {
            delivery.stage.object.clone().emit_signal("approval_requested", &[request.to_variant()]);
        }
    }

    fn stage(&self) -> Option<Rc<Stage>> {
        assert!(is_main_thread(), "a NearhandRequest can only be used on the main thread");
        self.stage.upgrade()
    }

    fn node(&self, place: usize) -> Option<Gd<Node>> {
        Gd::try_from_instance_id(self.nodes[place]?).ok()
    }

    fn answer(this: Gd<Self>, call: impl FnOnce(&mut World, u64) -> Result<Outcome>) -> bool {
        let (Some(stage), number) = (this.bind().stage(), this.bind().number) else { return false };
        let outcome = call(&mut stage.world.borrow_mut(), number);
        stage.dispatch();
        outcome.inspect_err(|error| godot_warn!("NearhandRequest: {error}.")) == Ok(Outcome::Done)
    }
}
