use proc_macro2::TokenStream;
use quote::quote;

use crate::defs::{Def, Field, Property};

const RANGE: Property = Property {
    name: "range",
    help: "How far.",
    hint: "",
    ty: "f32",
    stored: None,
    default: "2.5",
    is_length: true,
    constants: &[],
};
const LAMP: Def = Def {
    name: "LampDef",
    borrows: false,
    fields: &[
        Field { name: "range", property: Some(RANGE), to_def: Some("range: *range") },
        Field { name: "rotation", property: None, to_def: None },
    ],
};

fn expand(arguments: TokenStream, properties: TokenStream) -> String {
    let class = quote!(node_class! { properties in space { #properties } api {} });
    crate::expand::class(&[LAMP], arguments, class).map_or_else(|error| error.to_string(), |class| class.to_string())
}

#[track_caller]
fn assert_has(expanded: &str, expected: TokenStream) {
    assert!(expanded.replace(' ', "").contains(&expected.to_string().replace(' ', "")), "{expanded}");
}

#[test]
fn a_field_that_the_class_does_not_mention_goes_ahead_of_the_groups() {
    let own = quote!(#[export_group(name = "Look")] tint: u32 = 0,);
    let expanded = expand(quote!(LampDef, except(rotation)), own.clone());
    assert_has(&expanded, quote!(#[doc = " How far."] #[export] range: f32 = 2.5 * space.metre(), #own));
    assert_has(&expanded, quote!(let range = &self.range;));
}

#[test]
fn an_entry_changes_only_what_it_says() {
    let entry = quote!(
        #[doc = " Never scales."]
        #[default_in_2d(9.0)]
        range as glow
    );
    let expanded = expand(quote!(LampDef, except(rotation)), entry);
    let help = quote!(#[doc = " How far."] #[doc = " Never scales."]);
    assert_has(&expanded, quote!(#help #[export] glow: f32 = space.pick(2.5, 9.0),));
    assert_has(&expanded, quote!(let range = &self.glow;));
}

#[test]
fn a_class_that_has_drifted_from_its_def_does_not_compile() {
    for (arguments, properties, words) in [
        (quote!(TorchDef), quote!(), "`TorchDef` is not a def"),
        (quote!(LampDef), quote!(), "`rotation` needs converting"),
        (quote!(LampDef, except(rotation, fuel)), quote!(), "`fuel` is not a field"),
        (quote!(LampDef, except(rotation)), quote!(fuel), "`fuel` is not a property"),
        (quote!(LampDef, except(rotation)), quote!(range: f32 = 1.0), "`range` hides"),
    ] {
        let message = expand(arguments, properties);
        assert!(message.starts_with(words), "{message}");
    }
}
