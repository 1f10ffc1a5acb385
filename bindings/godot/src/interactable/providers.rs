//! The callables that decide an interactable's prompt and gate.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use godot::prelude::*;

use super::Interactable;
use crate::stage::Stage;
use crate::text::plain;

/// The providers' latest answers.
#[derive(Default)]
pub(super) struct Provided {
    pub prompt: RefCell<Option<String>>,
    pub is_unavailable: Cell<bool>,
    /// It is in its stage's `provider_count`.
    is_counted: Cell<bool>,
    is_asking: Cell<bool>,
}

impl Interactable {
    /// Runs the game's code.
    pub fn ask_providers(self: &Rc<Self>) {
        if !self.provided.is_counted.get() || self.provided.is_asking.replace(true) {
            return;
        }
        let provider = self.settings.borrow().gate_provider.clone();
        let is_unavailable = self.ask::<bool>(&provider, "gate_provider", "a bool") == Some(false);
        let provider = self.settings.borrow().prompt_provider.clone();
        let prompt = self.ask::<GString>(&provider, "prompt_provider", "a String").map(|prompt| plain(&prompt));
        self.provided.is_asking.set(false);

        let has_new_gate = self.provided.is_unavailable.replace(is_unavailable) != is_unavailable;
        let has_new_prompt = self.provided.prompt.replace(prompt.clone()) != prompt;
        if (has_new_gate || has_new_prompt) && self.member.registered().is_some() {
            self.update();
        }
    }

    /// Call when the settings have changed. Forgets the answer of a provider that has been taken away.
    pub(super) fn count_providers(&self) {
        let settings = self.settings.borrow();
        let (has_prompt, has_gate) = (!settings.prompt_provider.is_null(), !settings.gate_provider.is_null());
        self.provided.prompt.borrow_mut().take_if(|_| !has_prompt);
        self.provided.is_unavailable.set(self.provided.is_unavailable.get() && has_gate);
        if let Some((stage, _)) = self.member.registered() {
            self.uncount_providers(&stage);
            self.provided.is_counted.set(has_prompt || has_gate);
            stage.provider_count.update(|count| count + usize::from(has_prompt || has_gate));
        }
    }

    pub(super) fn uncount_providers(&self, stage: &Stage) {
        stage.provider_count.update(|count| count - usize::from(self.provided.is_counted.take()));
    }

    fn ask<T: FromGodot>(&self, provider: &Callable, name: &'static str, expected: &str) -> Option<T> {
        let answer = (provider.is_valid() && self.member.node.live().is_some()).then(|| provider.call(&[]))?;
        let complain =
            |_: &_| self.member.node.warn(name, format_args!("{name} must return {expected}, not {answer:?}."));
        answer.try_to_relaxed().inspect_err(complain).ok()
    }
}
