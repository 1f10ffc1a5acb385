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

/// Both sides of a trade. What is given for nothing is left out, so that a client's defs need not have the loot.
pub(super) fn price(rules: &Rules) -> u32 {
    use EffectKind::{GiveCash, GiveItems, TakeCash, TakeItems};
    let is_a_trade = rules.effects.iter().any(|one| matches!(one.kind, TakeItems | TakeCash));
    let mut traded = Vec::new();
    for one in rules.effects.iter().filter(|one| matches!(one.kind, TakeItems | TakeCash | GiveItems | GiveCash)) {
        put(&mut traded, &(one.kind as u32, one.operand.name.as_str(), &one.operand.value));
    }
    if is_a_trade { crc32fast::hash(&traded) } else { 0 }
}
