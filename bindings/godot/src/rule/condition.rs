//! `NearhandCondition`.

use godot::prelude::*;
use nearhand::{CheckKind, Subject};

use super::{Matter, Operand, inspector};
use crate::item::NearhandItem;
use crate::resource::{Form, Inspected};
use crate::variable::value;

#[def_properties(ConditionDef, except(other, other_key, name, value))]
resource_class! {
    /// Something that must be so for a NearhandAction to be allowed. List it in the action's `conditions`.
    class NearhandCondition;

    properties {
        #[constants(KIND_)]
        kind,
        /// Auto is `other` if that is set, or else the actor for items and cash, or else the action's interactable.
        #[constants(SUBJECT_)]
        subject,
        /// Another object, by its path from the action. A detector needs a key.
        #[export(node_path = ("NearhandInteractable3D", "NearhandInteractable2D", "NearhandDetector3D", "NearhandDetector2D"))]
        other: NodePath = NodePath::default(),
        /// The key of an object in another scene, in place of `other`.
        #[export]
        other_key: i64 = 0,
        /// The kind to count. For a variable of the selected item, any kind that declares it.
        #[export]
        item: Option<Gd<NearhandItem>> = None,
        /// The name of the variable.
        #[export]
        variable: GString = GString::new(),
        #[constants(COMPARISON_)]
        comparison,
        /// The type of `value`. Setting either changes the other.
        #[export(enum = (Bool, Int, Float, String, Bytes))]
        value_type: u32 = 1,
        /// What to compare with. 1 and true are the same.
        #[export]
        value: Variant = 1.to_variant(),
        /// It is translated if the project has a translation for it.
        message,
        hides,
    }

    api {}
}

fn matter(kind: u32) -> Matter {
    match CheckKind::from_value(kind).unwrap_or_default() {
        CheckKind::Variable => Matter::Variable,
        CheckKind::Items => Matter::Items,
        CheckKind::Cash => Matter::Cash,
        CheckKind::DoorOpen => Matter::Part("NearhandDoor"),
        CheckKind::Locked => Matter::Part("NearhandLock"),
        CheckKind::SeatOccupied => Matter::Part("NearhandSeat"),
        CheckKind::SocketFilled => Matter::Part("NearhandSocket"),
        CheckKind::Enabled => Matter::Object,
    }
}

impl Settings {
    pub fn operand(&self) -> Operand {
        Operand {
            matter: matter(self.kind),
            subject: Subject::from_value(self.subject).unwrap_or_default(),
            other: self.other.clone(),
            other_key: self.other_key.cast_unsigned(),
            variable: self.variable.to_string(),
            item: self.item.clone(),
            value: self.value.clone(),
        }
    }
}

impl Inspected for NearhandCondition {
    fn applies(&self, property: &str) -> bool {
        match property {
            "comparison" => matches!(matter(self.kind), Matter::Variable | Matter::Items | Matter::Cash),
            "message" => !self.hides,
            _ => super::applies(property, matter(self.kind), self.subject, &self.other),
        }
    }

    fn form(&self, property: &str) -> Form {
        match (property, matter(self.kind)) {
            ("value", Matter::Part(_) | Matter::Object) => Form::Typed(VariantType::BOOL),
            _ => inspector::form(&self.base(), &self.settings().operand(), self.value_type, property),
        }
    }

    fn follow(&mut self, property: &str) {
        value::match_type(property, &mut self.value, &mut self.value_type);
    }
}
