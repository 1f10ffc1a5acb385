//! Carrying out a plan. Nothing here can fail.

use glam::DVec3;

use super::plan::{Plan, Store};
use crate::container::Container;
use crate::door::{Door, DoorState, swing_open};
use crate::inventory::{Inventory, announce_items};
use crate::keypad::set_code;
use crate::variable::assign;
use crate::{instance, lock};
use nearhand_kernel::{
    Axes, Cx, Effect, EffectKind, EventKind, InteractableId, Kernel, ObjectId, Owner, Pose, Value, check,
};

/// Returns what is to be consumed.
pub(super) fn commit(cx: &mut Cx<'_>, effects: &[Effect], plan: Plan) -> Vec<InteractableId> {
    for (object, name, value) in plan.variables {
        assign(cx.kernel, cx.actor, object, &name, value.expect("the authority knows every value"));
    }
    for (holder, stack) in &plan.gains {
        if let ObjectId::Detector(id) = *holder {
            announce_items(cx.kernel, EventKind::ItemsGained, id, cx.target, stack);
        }
    }
    for Store { holder, state, .. } in plan.stores {
        match holder {
            ObjectId::Detector(_) => cx.kernel.set_state_by::<Inventory>(cx.actor, holder, state),
            _ => cx.kernel.set_state_by::<Container>(cx.actor, holder, state.slots),
        }
    }
    let mut to_consume = Vec::new();
    for (index, object, value) in plan.steps {
        match (effects[index].kind, object) {
            (EffectKind::Instantiate, _) => instantiate(cx, &effects[index], object),
            (EffectKind::Consume, ObjectId::Interactable(id)) => to_consume.push(id),
            (kind, ObjectId::Interactable(target)) => {
                change_state(&mut Cx { kernel: cx.kernel, actor: cx.actor, target }, kind, value.get());
            }
            _ => unreachable!("it was planned"),
        }
    }
    to_consume
}

fn change_state(cx: &mut Cx<'_>, kind: EffectKind, value: Value<'_>) {
    match (kind, value) {
        (EffectKind::Open, _) if cx.part::<Door>().state == DoorState::Shut => swing_open(cx),
        (EffectKind::Shut, _) => cx.set_state::<Door>(DoorState::Shut),
        (EffectKind::Lock | EffectKind::Unlock, _) => lock::turn(cx, kind == EffectKind::Lock),
        (EffectKind::Enable | EffectKind::Disable, _) => {
            cx.kernel.set_enabled(cx.target, kind == EffectKind::Enable).expect("it was planned");
        }
        (EffectKind::SetCode, Value::Text(code)) => set_code(cx.kernel, cx.target, code).expect("it was planned"),
        _ => {}
    }
}

/// The instance joins the subject's area, or else the actor's.
fn instantiate(cx: &mut Cx<'_>, effect: &Effect, subject: ObjectId) {
    let area = match (cx.kernel.owner(subject), subject) {
        (Owner::Area(area), _) if cx.kernel.is_area_loaded(area) => area,
        (_, ObjectId::Detector(id)) => cx.kernel.detector_area(id).unwrap_or(0),
        _ => cx.kernel.detector_area(cx.actor).unwrap_or(0),
    };
    let pose = place_on(cx.kernel, subject, effect.offset.as_dvec3());
    let pose = Pose { position: check::within_limits(pose.position), ..pose };
    let template = cx.kernel.interactable_with_key(effect.template_key).expect("it was planned");
    // Only the template of a loose part can have lost what is to be copied.
    _ = instance::build(cx.kernel, template, pose, area);
}

/// A character's space turns about the up axis as it faces.
fn place_on(kernel: &Kernel, subject: ObjectId, offset: DVec3) -> Pose {
    match subject {
        ObjectId::Interactable(id) => kernel.pose_of(id).apply(Pose::at(offset)),
        ObjectId::Detector(id) => {
            let (def, Axes { up, forward }) = (*kernel.detector(id).def(), kernel.axes());
            let facing = def.forward.as_dvec3().reject_from_normalized(up).normalize_or(forward);
            let level = facing * offset.dot(forward) + up.cross(facing) * offset.dot(up.cross(forward));
            Pose::at(def.position + up * offset.dot(up) + level)
        }
        ObjectId::World => Pose::at(offset),
    }
}
