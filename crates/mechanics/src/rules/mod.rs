//! What the conditions and effects of an action mean.

mod commit;
mod condition;
mod explain;
mod plan;
mod prediction;
mod subject;
mod validate;

pub(crate) use plan::SpareSlots;

use crate::inventory::{room_for, room_in};
use crate::item::Stack;
use nearhand_kernel::{
    Cx, Field, InteractableId, Interaction, Interpreter, OfferCx, Reason, Refusal, Rules, Subject, Verdict,
};
use plan::Plan;

pub(crate) const INTERPRETER: Interpreter = Interpreter {
    validate: validate::validate,
    judge,
    explain: explain::explain,
    apply,
    predict: prediction::predict,
    price: prediction::price,
    is_personal: |check| {
        matches!(subject::Matter::from(check.kind).subject(&check.operand), Subject::Actor | Subject::SelectedItem)
    },
    holds: |cx, check| condition::test(cx, check).is_ok(),
};

fn judge(cx: &OfferCx<'_>, rules: &Rules, payload: Option<&[Field<'_>]>) -> Verdict {
    let mut verdict = Verdict::default();
    for check in &rules.conditions {
        // After one has failed, only one that hides could change the verdict.
        if (check.hides || !verdict.is_unmet)
            && let Err(reason) = condition::test(cx, check)
        {
            let refusal = Refusal { reason, message: check.operand.message.id() };
            verdict = Verdict { refusal, is_unmet: true, hides: check.hides, ..verdict };
            if check.hides {
                break;
            }
        }
    }
    if !verdict.is_unmet && !rules.effects.is_empty() {
        let mut plan = Plan::default();
        verdict.refusal =
            plan.add_all(cx, &rules.effects, payload).err().map(|failure| refusal(rules, failure)).unwrap_or_default();
        verdict.toggles = plan.toggles;
        plan.discard(cx);
    }
    verdict
}

fn apply(cx: &mut Cx<'_>, rules: &Rules, payload: &[Field<'_>]) -> Result<Vec<InteractableId>, Refusal> {
    let mut plan = Plan::default();
    plan.add_all(&cx.reader(), &rules.effects, Some(payload)).map_err(|failure| refusal(rules, failure))?;
    Ok(commit::commit(cx, &rules.effects, plan))
}

/// How many of a stack the actor will have room for once an offer's effects have applied, if any.
#[inline]
pub(crate) fn room_after_effects(cx: &OfferCx<'_>, offered: &Interaction, stack: &Stack) -> Result<u32, Reason> {
    let Some(rules) = cx.rules_of(offered) else { return room_for(cx, cx.actor(), stack) };
    let mut plan = Plan::default();
    _ = plan.add_all(cx, &rules.effects, None);
    let room = match plan.stores.iter().find(|store| store.holder == cx.actor().into()) {
        Some(store) => room_in(cx, &store.state, store.capacity, stack),
        None => room_for(cx, cx.actor(), stack),
    };
    plan.discard(cx);
    room
}

fn refusal(rules: &Rules, (index, reason): (usize, Reason)) -> Refusal {
    Refusal { reason, message: rules.effects[index].operand.message.id() }
}
