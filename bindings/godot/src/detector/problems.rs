//! Why a detector can never focus anything.

use godot::classes::SpringArm3D;

use super::Detector;
use crate::bounds::Bounds;
use crate::interactable::Interactable;
use crate::member::is_body;

impl Detector {
    pub(super) fn never_focuses(&self) -> Vec<String> {
        let settings = self.settings.borrow();
        let mut problems = Vec::new();
        if settings.layers == 0 {
            problems.push("It has no layers, so it can see nothing.".into());
        }
        if settings.max_in_range == 0 {
            problems.push("`max_in_range` is 0, so it lists nothing.".into());
        }
        let arm = self.member.node.ancestors().find_map(|node| node.try_cast::<SpringArm3D>().ok());
        if arm.is_some_and(|arm| arm.get_length() >= settings.range) {
            problems.push("Its spring arm is longer than its `range`. Put it under the character's body.".into());
        }
        let body = self.member.node.in_tree().and_then(|_| self.member.node.ancestors().find(is_body));
        let Some(body) = body else { return problems };
        if !self.is_own_body(&body) {
            if !Interactable::at_or_under(&body).is_empty() {
                let advice = "Give the character a body of its own.";
                problems.push(format!("It never focuses what is under {}, as it is too. {advice}", body.get_name()));
            }
        } else if let Some(bounds) = Bounds::of(&body).filter(|bounds| !bounds.is_empty()) {
            let clearance = bounds.clearance(self.member.spatial.global_frame().origin);
            // With a range of zero, each target brings its own reach.
            if settings.range > 0.0 && settings.range <= clearance {
                problems.push(format!("Its `range` ends inside its own body. Make it more than {clearance:.1}."));
            }
        }
        problems
    }
}
