//! The attributes with which Nearhand describes its own API. They are of no use to another crate.
//!
//! They write the Rust that follows from a declaration. `cargo xtask header` reads the same attributes to write the
//! bindings. `crates/macros/README.md` lists their keys.

mod def;
mod event;
mod exports;
mod keys;

use proc_macro::TokenStream;
use quote::ToTokens;
use syn::{Error, FnArg, Item, ItemEnum, ItemStruct, Result, parse_macro_input, parse_quote};

use self::keys::Keys;

/// Exports a function under its own name. On a `pub use` it only carries keys for the bindings.
#[proc_macro_attribute]
pub fn export(keys: TokenStream, item: TokenStream) -> TokenStream {
    let item = parse_macro_input!(item as Item);
    Keys::parse(keys.into()).and_then(|_| exported(item)).unwrap_or_else(Error::into_compile_error).into()
}

fn exported(mut item: Item) -> Result<proc_macro2::TokenStream> {
    if let Item::Fn(function) = &mut item {
        function.attrs.push(parse_quote!(#[unsafe(no_mangle)]));
        for parameter in &mut function.sig.inputs {
            if let FnArg::Typed(parameter) = parameter {
                Keys::of(&parameter.attrs)?;
                parameter.attrs.retain(|attribute| !attribute.path().is_ident("nh"));
            }
        }
    }
    Ok(item.into_token_stream())
}

/// For `nh_door_def`: converts to and from `DoorDef`, tests the declared defaults, and exports `nh_door_def_init`.
/// With `part_of` it also exports `nh_door_set`, `nh_door_get` and `nh_door_remove`.
#[proc_macro_derive(Def, attributes(nh))]
pub fn derive_def(item: TokenStream) -> TokenStream {
    def::derive(&parse_macro_input!(item as ItemStruct)).unwrap_or_else(Error::into_compile_error).into()
}

/// For a struct that is not a def: lets its fields carry keys for the bindings.
#[proc_macro_derive(Described, attributes(nh))]
pub fn derive_described(_: TokenStream) -> TokenStream {
    TokenStream::new()
}

/// For `TypedEvent`: converts an `Event` to the variant that is named after its kind.
#[proc_macro_derive(FromEvent, attributes(nh))]
pub fn derive_from_event(item: TokenStream) -> TokenStream {
    event::derive(&parse_macro_input!(item as ItemEnum)).unwrap_or_else(Error::into_compile_error).into()
}
