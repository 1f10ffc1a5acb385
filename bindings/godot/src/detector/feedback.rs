//! The layer with the prompt, the crosshair and the highlight that a detector brings with it.

use godot::classes::GDScript;
use godot::prelude::*;

use super::Detector;

const SCRIPT: &str = "res://addons/nearhand/ui/feedback.gd";

impl Detector {
    /// Adds the layer once it is needed. It follows the settings by itself.
    pub(super) fn update_feedback(&self) {
        let settings = self.settings.borrow();
        let is_wanted = settings.show_prompt || settings.show_highlight || settings.show_crosshair;
        drop(settings);
        if is_wanted && !self.feedback.get().is_some_and(InstanceId::lookup_validity) && self.is_listening() {
            self.add_feedback();
        }
    }

    fn add_feedback(&self) -> Option<()> {
        let mut listener = self.listener()?;
        // Until there is a layer, so that a missing script is looked for once.
        self.feedback.set(Some(listener.instance_id()));
        let warn = |_: &_| self.member.node.warn("prompt", format_args!("`show_prompt` needs {SCRIPT}."));
        let arguments = [self.member.node.get().to_variant()];
        let layer: Gd<Node> =
            try_load::<GDScript>(SCRIPT).inspect_err(warn).ok()?.instantiate(&arguments).try_to().ok()?;
        self.feedback.set(Some(layer.instance_id()));
        listener.add_child(&layer);
        Some(())
    }
}
