//! `#[derive(FromEvent)]`.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{Fields, ItemEnum, Result, Variant};

use crate::keys::Keys;

pub fn derive(item: &ItemEnum) -> Result<TokenStream> {
    let name = &item.ident;
    let kinds = item.variants.iter().filter(|variant| !matches!(variant.fields, Fields::Unnamed(_)));
    let arms = kinds.map(arm).collect::<Result<Vec<_>>>()?;
    Ok(quote! {
        impl From<Event> for #name {
            fn from(event: Event) -> Self {
                let convert = || Some(match event.kind { #(#arms),* });
                convert().unwrap_or(Self::Malformed(event))
            }
        }
    })
}

fn arm(Variant { ident: kind, fields, .. }: &Variant) -> Result<TokenStream> {
    let fields = fields.iter().map(|field| {
        let name = &field.ident;
        let source = Keys::of(&field.attrs)?.value("from").map_or(name.to_token_stream(), ToTokens::to_token_stream);
        Ok(quote!(#name: FromField::from_field(event.#source)?))
    });
    let fields = fields.collect::<Result<Vec<_>>>()?;
    Ok(quote!(EventKind::#kind => Self::#kind { #(#fields),* }))
}
