//! `NearhandEffect`.

use godot::prelude::*;
use nearhand::{EffectKind, Subject};

use super::{Matter, Operand, inspector};
use crate::item::NearhandItem;
use crate::resource::{Form, Inspected};
use crate::space::d3::Vector;
use crate::variable::value;

#[def_properties(EffectDef, except(other, other_key, name, value, item_data))]
resource_class! {
    /// Something that a NearhandAction does. List it in the action's `effects`.
    class NearhandEffect;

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
        /// The kind to take or give. For a variable of the selected item, any kind that declares it.
        #[export]
        item: Option<Gd<NearhandItem>> = None,
        /// The name of the variable.
        #[export]
        variable: GString = GString::new(),
        /// The type of `value`. Setting either changes the other.
        #[export(enum = (Bool, Int, Float, String, Bytes))]
        value_type: u32 = 1,
        /// What to set or add, or how much to take or give. 1 and true are the same.
        #[export]
        value: Variant = 1.to_variant(),
        /// A NearhandKeypad fills it in for a code.
        payload_field,
        clamps,
        /// Values for variables of the items that it gives, by name.
        #[export]
        item_data: VarDictionary = VarDictionary::new(),
        /// What it makes an instance of. It needs an interactable, and a file or a key from `NearhandWorld.define_scene`.
        #[export]
        scene: Option<Gd<PackedScene>> = None,
        /// In place of `scene`, a key that was given to `NearhandWorld.define_scene`.
        template_key,
        /// In 2D, z does not count.
        offset,
        /// It is translated if the project has a translation for it.
        message,
    }

    api {}
}

fn matter(kind: u32) -> Matter {
    use EffectKind::*;
    match EffectKind::from_value(kind).unwrap_or_default() {
        Set | Add | Toggle => Matter::Variable,
        TakeItems | GiveItems => Matter::Items,
        TakeCash | GiveCash => Matter::Cash,
        Open | Shut => Matter::Part("NearhandDoor"),
        Lock | Unlock | SetCode => Matter::Part("NearhandLock"),
        Enable | Disable | Consume | Instantiate => Matter::Object,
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

impl Inspected for NearhandEffect {
    fn applies(&self, property: &str) -> bool {
        use EffectKind::*;
        let kind = EffectKind::from_value(self.kind).unwrap_or_default();
        let has_value = matches!(kind, Set | Add | TakeItems | GiveItems | TakeCash | GiveCash | SetCode);
        match property {
            "value" => has_value && self.payload_field.is_empty(),
            "value_type" => matches!(kind, Set | Add) && self.payload_field.is_empty(),
            "payload_field" => has_value,
            "clamps" => matches!(kind, Set | Add),
            "item_data" => kind == GiveItems,
            "scene" | "offset" => kind == Instantiate,
            "template_key" => kind == Instantiate && self.scene.is_none(),
            _ => super::applies(property, matter(self.kind), self.subject, &self.other),
        }
    }

    fn form(&self, property: &str) -> Form {
        match (property, EffectKind::from_value(self.kind)) {
            ("value", Some(EffectKind::SetCode)) => Form::Typed(VariantType::STRING),
            _ => inspector::form(&self.base(), &self.settings().operand(), self.value_type, property),
        }
    }

    fn follow(&mut self, property: &str) {
        value::match_type(property, &mut self.value, &mut self.value_type);
    }
}
