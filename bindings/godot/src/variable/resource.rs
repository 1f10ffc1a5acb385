//! `NearhandVariable`.

use godot::prelude::*;

use super::value;
use crate::resource::{Form, Inspected, watch};

pub type VariableList = Array<Option<Gd<NearhandVariable>>>;

#[def_properties(VariableDef, except(value))]
resource_class! {
    /// Declares a named value that is saved and replicated, and that conditions read and effects change.
    ///
    /// List it in the `variables` of an interactable, a detector, a NearhandItem or a NearhandWorldVariables. It says only
    /// how the variable starts, so many can share it.
    class NearhandVariable;

    properties {
        name,
        /// The type of `value`. Setting either changes the other.
        #[export(enum = (Bool, Int, Float, String, Bytes))]
        value_type: u32 = 0,
        /// How it starts, which also gives its type: a bool, an int, a float, a String or a PackedByteArray.
        #[export]
        value: Variant = false.to_variant(),
        has_min,
        min,
        has_max,
        max,
        #[constants(AUDIENCE_)]
        audience,
    }

    api {}
}

impl Inspected for NearhandVariable {
    fn applies(&self, property: &str) -> bool {
        let has_bounds = self.value.get_type() != VariantType::BOOL;
        match property {
            "has_min" | "has_max" => has_bounds,
            "min" => has_bounds && self.has_min,
            "max" => has_bounds && self.has_max,
            _ => true,
        }
    }

    fn form(&self, property: &str) -> Form {
        if property == "value" { Form::Typed(value::type_at(self.value_type)) } else { Form::Plain }
    }

    fn follow(&mut self, property: &str) {
        value::match_type(property, &mut self.value, &mut self.value_type);
    }
}

/// See [`watch`].
pub fn watch_all(list: &VariableList, watcher: &Gd<impl Inherits<Object>>) {
    list.iter_shared().flatten().for_each(|variable| watch(&variable, watcher));
}
