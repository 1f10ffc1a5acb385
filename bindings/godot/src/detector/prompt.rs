//! The prompt that a detector brings with it.

use godot::classes::node::ProcessMode;
use godot::classes::{CanvasLayer, GDScript};
use godot::prelude::*;

use super::Detector;

const SCRIPT: &str = "res://addons/nearhand/ui/prompt.gd";

impl Detector {
    /// Adds the built-in prompt once it is needed, and removes it when `show_prompt` is turned off.
    pub(super) fn update_prompt(&self) {
        let is_wanted = self.settings.borrow().show_prompt;
        match self.built_in_prompt.get() {
            None if is_wanted && self.is_listening() => self.add_prompt().unwrap_or_default(),
            Some(layer) if !is_wanted => {
                self.built_in_prompt.set(None);
                Gd::<Node>::try_from_instance_id(layer).into_iter().for_each(|mut layer| layer.queue_free());
            }
            _ => {}
        }
    }

    fn add_prompt(&self) -> Option<()> {
        let mut listener = self.listener()?;
        let mut layer = CanvasLayer::new_alloc();
        // So that it also hides when the detector stops processing.
        layer.set_process_mode(ProcessMode::ALWAYS);
        self.built_in_prompt.set(Some(layer.instance_id()));
        listener.add_child(&layer);

        let warn = |_: &_| self.member.node.warn("prompt", format_args!("`show_prompt` needs {SCRIPT}."));
        let mut prompt: Gd<Node> =
            try_load::<GDScript>(SCRIPT).inspect_err(warn).ok()?.instantiate(&[]).try_to().ok()?;
        prompt.set_meta("built_in", &true.to_variant());
        prompt.set("detector", &self.member.node.get().to_variant());
        layer.add_child(&prompt);
        Some(())
    }
}
