//! Declares resource classes whose edits are heard, and whose inspectors show only what applies.

use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyInfo, PropertyUsageFlags};

/// How the properties of a class that [`resource_class!`] declares depend on each other.
pub trait Inspected {
    /// One that does not apply is hidden, and has its default in the class's `Settings`.
    fn applies(&self, _property: &str) -> bool {
        true
    }

    /// Asked only in the editor.
    fn form(&self, _property: &str) -> Form {
        Form::Plain
    }

    /// Runs after a property has been set.
    fn follow(&mut self, _property: &str) {}
}

/// How the inspector shows a property.
#[derive(PartialEq)]
pub enum Form {
    Plain,
    Hidden,
    /// A `Variant`, edited as this type.
    Typed(VariantType),
    /// A text, with these in a list.
    Suggested(Vec<String>),
}

impl Form {
    pub fn of(resource: &impl Inspected, property: &str) -> Self {
        match resource.applies(property) {
            false => Self::Hidden,
            true if crate::scene_node::in_editor() => resource.form(property),
            true => Self::Plain,
        }
    }

    pub fn adapt(self, property: &mut PropertyInfo) {
        let without = |usage: PropertyUsageFlags, flag: PropertyUsageFlags| {
            PropertyUsageFlags::from_ord(usage.ord() & !flag.ord())
        };
        // It only shows the type of `value`.
        if property.property_name == "value_type" {
            property.usage = without(property.usage, PropertyUsageFlags::STORAGE);
        }
        match self {
            Self::Plain => {}
            Self::Hidden => property.usage = without(property.usage, PropertyUsageFlags::EDITOR),
            Self::Typed(kind) => {
                property.variant_type = kind;
                property.usage = without(property.usage, PropertyUsageFlags::NIL_IS_VARIANT);
            }
            Self::Suggested(names) => {
                property.hint_info.hint = PropertyHint::ENUM_SUGGESTION;
                property.hint_info.hint_string = GString::from(&names.join(","));
            }
        }
    }
}

/// Has an object's `_on_resource_changed` called after each edit of a resource. Only for the main thread.
pub fn watch<R: Inherits<Resource>, W: Inherits<Object>>(resource: &Gd<R>, watcher: &Gd<W>) {
    let handler = watcher.clone().upcast::<Object>().callable(&crate::names::name("_on_resource_changed"));
    let (mut resource, signal) = (resource.clone().upcast::<Resource>(), crate::names::name("changed"));
    if !resource.is_connected(&signal, &handler) {
        resource.connect(&signal, &handler);
    }
}

/// The nodes that [`watch`] a resource, or once did.
pub fn watchers(resource: &Resource) -> Vec<Gd<Node>> {
    let connections = resource.get_signal_connection_list("changed");
    let node =
        |connection: VarDictionary| connection.get("callable")?.try_to::<Callable>().ok()?.object()?.try_cast().ok();
    connections.iter_shared().filter_map(node).collect()
}

/// Declares a resource class, and a `Settings` struct that holds a copy of its properties. It must be [`Inspected`].
macro_rules! resource_class {
    (
        $(#[$($doc:tt)*])*
        class $Class:ident;
        properties { $($(#[$($attribute:tt)*])* $name:ident: $Type:ty $(as $Stored:ty)? = $default:expr,)* }
        api { $($api:tt)* }
    ) => { pastey::paste! {
        $(#[$($doc)*])*
        #[derive(GodotClass)]
        #[class(tool, init, base = Resource)]
        pub struct $Class {
            $($(#[$($attribute)*])* #[var(set)] #[init(val = $default)] pub $name: $Type,)*
            base: Base<Resource>,
        }

        #[godot_api]
        impl $Class {
            $(
                #[func]
                fn [<set_ $name>](&mut self, value: $Type) {
                    let forms = self.forms();
                    self.$name = value;
                    $crate::resource::Inspected::follow(self, stringify!($name));
                    // Rebuilding the inspector would interrupt typing.
                    if self.forms() != forms {
                        self.base_mut().notify_property_list_changed();
                    }
                    self.base_mut().emit_changed();
                }
            )*

            $($api)*
        }

        #[godot_api]
        impl IResource for $Class {
            fn on_validate_property(&self, property: &mut godot::register::info::PropertyInfo) {
                $crate::resource::Form::of(self, &property.property_name.to_string()).adapt(property);
            }
        }

        #[allow(dead_code, reason = "the def does not need every property")]
        pub struct Settings {
            $(pub $name: stored_type!($Type $(as $Stored)?),)*
        }

        impl $Class {
            pub fn settings(&self) -> Settings {
                Settings { $($name: {
                    let applies = $crate::resource::Inspected::applies(self, stringify!($name));
                    let value: $Type = if applies { self.$name.to_owned() } else { $default };
                    $crate::space::Convert::convert(value)
                },)* }
            }

            fn forms(&self) -> Vec<$crate::resource::Form> {
                let is_shown = $crate::scene_node::in_editor() && $crate::stage::is_main_thread();
                let names = [$(stringify!($name)),*].into_iter().filter(|_| is_shown);
                names.map(|name| $crate::resource::Form::of(self, name)).collect()
            }
        }
    } };
}
