//! The functions that follow from a def. xtask compiles this file too, and reads them as if they had been written out.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Error, ItemStruct, Result};

use super::keys::Keys;

/// `_init`, and for a part `_set`, `_get` and `_remove`.
pub fn of_def(def: &ItemStruct) -> Result<TokenStream> {
    let (name, init) = (&def.ident, format_ident!("{}_init", def.ident));
    let part = part(def)?;
    Ok(quote! {
        /// Fills a def with its defaults. Pass the def's size.
        #[nearhand_macros::export]
        pub unsafe extern "C" fn #init(def: *mut #name, struct_size: u32) -> crate::ffi::Status {
            unsafe { crate::ffi::defs::init(def, struct_size) }
        }

        #part
    })
}

fn part(def: &ItemStruct) -> Result<Option<TokenStream>> {
    let (name, keys) = (&def.ident, Keys::of(&def.attrs)?);
    let Some(host) = keys.text("part_of") else { return Ok(None) };
    let (handle, whose) = match host.as_str() {
        "interactable" => (quote!(crate::InteractableId), "an interactable's"),
        "detector" => (quote!(crate::DetectorId), "a detector's"),
        _ => return Err(Error::new_spanned(name, "`part_of` is `interactable` or `detector`")),
    };
    let owner = format_ident!("{}", keys.text("owner").unwrap_or(host));
    let stem = name.to_string();
    let stem = stem.trim_start_matches("nh_").trim_end_matches("_def");
    let [set, get, remove] = ["set", "get", "remove"].map(|verb| format_ident!("nh_{stem}_{verb}"));
    let [set_part, get_part, remove_part] = ["set_", "", "remove_"].map(|verb| format_ident!("{verb}{stem}"));

    let part = format!("{whose} {}", stem.replace('_', " "));
    let [on_set, on_remove] = ["on_set", "on_remove"].map(|key| keys.text(key).unwrap_or_default());
    let set_doc = format!("Sets the def of {part}, adding that part if need be. {on_set}");
    let get_doc = format!("Reads the def of {part}.");
    let remove_doc = format!("Removes {part}, if it has that part. {on_remove}");
    let first = quote!(world: crate::ffi::WorldId, #[nh(name = owner)] #owner: #handle);
    let (with_world, status) = (quote!(crate::ffi::guard::with_world), quote!(crate::ffi::Status));
    Ok(Some(quote! {
        #[doc = #set_doc]
        #[nearhand_macros::export]
        pub unsafe extern "C" fn #set(#first, def: *const #name) -> #status {
            #with_world(world, |world| world.#set_part(#owner, &unsafe { crate::ffi::defs::read_def(def) }?))
        }

        #[doc = #get_doc]
        #[nearhand_macros::export(none = "it lacks that part")]
        pub unsafe extern "C" fn #get(#first, out_def: *mut #name) -> #status {
            #with_world(world, |world| unsafe { crate::ffi::defs::write_found(out_def, world.#get_part(#owner)?) })
        }

        #[doc = #remove_doc]
        #[nearhand_macros::export]
        pub extern "C" fn #remove(#first) -> #status {
            #with_world(world, |world| world.#remove_part(#owner))
        }
    }))
}
