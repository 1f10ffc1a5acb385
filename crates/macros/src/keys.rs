//! The contents of `#[nh(...)]` and `#[export(...)]`. xtask compiles this file too.

use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::{Attribute, Error, Expr, ExprLit, Lit, Meta, Result, Token};

/// `crates/macros/README.md` says what each means.
#[rustfmt::skip]
const KNOWN: &[&str] = &[
    // A def.
    "part_of", "owner", "on_set", "on_remove",
    // A function, or a re-exported struct.
    "method", "none", "refusable", "raises_events", "flag",
    // A field or a parameter.
    "unit", "default", "len",
    // A field.
    "min", "limit", "initial", "when", "appended", "rust", "from_rust", "to_rust", "from",
    // A parameter.
    "name", "optional", "nullable", "null_is_zero", "total", "borrowed",
];

pub struct Keys(Vec<Meta>);

impl Keys {
    pub fn parse(tokens: TokenStream) -> Result<Self> {
        let keys = Punctuated::<Meta, Token![,]>::parse_terminated.parse2(tokens)?;
        match keys.iter().map(Meta::path).find(|key| !KNOWN.iter().any(|known| key.is_ident(known))) {
            Some(key) => Err(Error::new_spanned(key, format!("unknown key `{}`", key.to_token_stream()))),
            None => Ok(Self(keys.into_iter().collect())),
        }
    }

    pub fn of(attributes: &[Attribute]) -> Result<Self> {
        let mut keys = Vec::new();
        for attribute in attributes {
            if let Meta::List(list) = &attribute.meta
                && (list.path.is_ident("nh") || list.path.segments.last().is_some_and(|last| last.ident == "export"))
            {
                keys.extend(Self::parse(list.tokens.clone())?.0);
            }
        }
        Ok(Self(keys))
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.iter().any(|meta| meta.path().is_ident(key))
    }

    pub fn value(&self, key: &str) -> Option<&Expr> {
        self.0.iter().find_map(|meta| match meta {
            Meta::NameValue(pair) if pair.path.is_ident(key) => Some(&pair.value),
            _ => None,
        })
    }

    /// A string's contents, or any other value as it is written.
    pub fn text(&self, key: &str) -> Option<String> {
        self.value(key).map(|value| match value {
            Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => text.value(),
            other => other.to_token_stream().to_string().replace(' ', ""),
        })
    }
}
