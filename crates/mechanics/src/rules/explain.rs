//! Naming the condition or the effect that refuses an action, for a developer.

use super::condition::{comparison, read, test};
use super::plan::Plan;
use super::subject::Matter;
use nearhand_kernel::{OfferCx, Operand, Reason, Rules, Subject};

pub(super) fn explain(cx: &OfferCx<'_>, rules: &Rules) -> Option<String> {
    let failed =
        rules.conditions.iter().enumerate().filter_map(|(index, check)| Some((index, check, test(cx, check).err()?)));
    if let Some((index, check, reason)) = failed.min_by_key(|(_, check, _)| !check.hides) {
        let what =
            format!("condition {index}: {:?}{}", check.kind, name_and_subject(check.kind.into(), &check.operand));
        return Some(match read(cx, check) {
            Ok(Some(now)) => {
                format!("{what} is {now}, and must be {:?} {}", comparison(check), check.operand.value.get())
            }
            _ => format!("{what}: {}", words(reason)),
        });
    }
    let (index, reason) = Plan::default().add_all(cx, &rules.effects, None).err()?;
    let effect = &rules.effects[index];
    Some(format!(
        "effect {index}: {:?}{}: {}",
        effect.kind,
        name_and_subject(effect.kind.into(), &effect.operand),
        words(reason)
    ))
}

fn name_and_subject(matter: Matter, operand: &Operand) -> String {
    let name = if operand.name.is_empty() { String::new() } else { format!(" {:?}", operand.name.as_str()) };
    match matter.subject(operand) {
        Subject::Other if operand.other_key != 0 => format!("{name} of key {}", operand.other_key),
        Subject::Other => format!("{name} of the other object"),
        Subject::Actor => format!("{name} of the actor"),
        Subject::World => format!("{name} of the world"),
        Subject::SelectedItem => format!("{name} of the selected item"),
        Subject::Auto | Subject::Target => format!("{name} of the target"),
    }
}

fn words(reason: Reason) -> String {
    match reason {
        Reason::NotLoaded => "it, or its template, is not loaded".into(),
        Reason::Undefined => "it has no such variable or part, or one of another type".into(),
        Reason::Unmet => "the selected slot has no item with that variable".into(),
        _ => reason.message().to_ascii_lowercase(),
    }
}
