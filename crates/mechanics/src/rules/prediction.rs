//! What a client can tell of a press before its server answers.

use super::condition;
use super::plan::Plan;
use crate::door::{Door, DoorState, predicted_swing, shown_state};
use nearhand_kernel::codec::put;
use nearhand_kernel::{EffectKind, EventKind, Field, ObjectId, OfferCx, Prediction, Rules, Toggles};

/// Variables and doors. Items and cash wait for the server.
pub(super) fn predict(
    cx: &OfferCx<'_>,
    rules: &Rules,
    payload: &[Field<'_>],
    toggles: &mut Toggles,
) -> Option<Vec<Prediction>> {
    rules.conditions.iter().try_for_each(|check| condition::read(cx, check).ok()?.map(drop))?;
    let mut plan = Plan::on_what_is_shown();
    plan.add_all(cx, &rules.effects, Some(payload)).ok()?;
    let is_certain =
        plan.variables.iter().all(|change| change.2.is_some()) && plan.stores.iter().all(|one| one.is_known);
    *toggles = plan.toggles;
    let variables = plan.variables.into_iter().filter_map(|(object, name, value)| {
        Some(Prediction { object, kind: EventKind::VariableChanged, name, value: value? })
    });
    let doors = plan.steps.into_iter().filter_map(|(index, object, _)| {
        let (ObjectId::Interactable(id), Some(_)) = (object, cx.part::<Door>(object)) else { return None };
        match (rules.effects[index].kind, shown_state(cx.kernel(), id)) {
            (EffectKind::Open, DoorState::Shut) => Some(predicted_swing(cx.kernel(), cx.actor(), id, true)),
            (EffectKind::Shut, _) => Some(predicted_swing(cx.kernel(), cx.actor(), id, false)),
            _ => None,
        }
    });
    is_certain.then(|| variables.chain(doors).collect())
}

pub(super) fn price(rules: &Rules) -> u32 {
    let mut taken = Vec::new();
    for effect in rules.effects.iter().filter(|one| matches!(one.kind, EffectKind::TakeItems | EffectKind::TakeCash)) {
        put(&mut taken, &(effect.operand.name.as_str(), &effect.operand.value));
    }
    crc32fast::hash(&taken)
}
