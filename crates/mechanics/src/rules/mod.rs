//! What the conditions and effects of an action mean.

mod commit;
mod condition;
mod explain;
mod plan;
mod subject;
mod validate;

pub(crate) use plan::SpareSlots;

use nearhand_kernel::{Cx, Field, InteractableId, Interpreter, OfferCx, Reason, Refusal, Rules, Verdict};
use plan::Plan;

pub(crate) const INTERPRETER: Interpreter =
    Interpreter { validate: validate::validate, judge, explain: explain::explain, apply };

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

fn refusal(rules: &Rules, (index, reason): (usize, Reason)) -> Refusal {
    Refusal { reason, message: rules.effects[index].operand.message.id() }
}
