//! Completes a class's `properties` from its def.

use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote};
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::{Error, ItemMacro, Result, Token};

use crate::defs::{Def, Field, Property};
use crate::syntax::{Arguments, Entry};

/// `class` is a call of a macro such as `node_class!`, with a `properties` block and an `api` block.
pub fn class(defs: &[Def], arguments: TokenStream, class: TokenStream) -> Result<TokenStream> {
    let (Arguments { def: name, except }, mut class): (_, ItemMacro) = (syn::parse2(arguments)?, syn::parse2(class)?);
    let def = defs.iter().find(|def| name == def.name).ok_or_else(|| error(&name, "is not a def"))?;
    let mut tokens = Vec::from_iter(class.mac.tokens);
    let (properties, space) = block(&tokens, "properties")?;
    let listed = Punctuated::<Entry, Token![,]>::parse_terminated.parse2(contents(&tokens[properties]))?;
    let entries = with_unlisted(def, &except, listed.into_iter().collect())?;
    let to_def = to_def(def, &except, &entries);

    let (mut declarations, mut constants) = (TokenStream::new(), TokenStream::new());
    for mut entry in entries {
        let property = field_of(def, &entry).and_then(|field| field.property.as_ref());
        if let Some((prefix, property)) = entry.take("constants")?.zip(property) {
            constants.extend(enum_constants(&prefix.to_string(), property));
        }
        declarations.extend(declaration(entry, property, space.as_ref())?);
    }
    let (api, _) = block(&tokens, "api")?;
    constants.extend(contents(&tokens[api]));
    tokens[properties] = Group::new(Delimiter::Brace, declarations).into();
    tokens[api] = Group::new(Delimiter::Brace, constants).into();
    class.mac.tokens = tokens.into_iter().collect();
    Ok(quote!(#class #to_def))
}

/// The index of the braces in `KEYWORD { .. }` or `KEYWORD in space { .. }`, and that `space`.
fn block(tokens: &[TokenTree], keyword: &str) -> Result<(usize, Option<Ident>)> {
    let start = tokens.iter().position(|token| matches!(token, TokenTree::Ident(name) if name == keyword));
    match start.map(|start| (start, &tokens[start + 1..])) {
        Some((start, [TokenTree::Group(_), ..])) => Ok((start + 1, None)),
        Some((start, [_, TokenTree::Ident(space), TokenTree::Group(_), ..])) => Ok((start + 3, Some(space.clone()))),
        _ => Err(error(&format_ident!("{keyword}"), "is missing from the class")),
    }
}

fn contents(block: &TokenTree) -> TokenStream {
    if let TokenTree::Group(group) = block { group.stream() } else { block.to_token_stream() }
}

fn field_of<'a>(def: &'a Def, entry: &Entry) -> Option<&'a Field> {
    let is_named = |field: &&Field| {
        entry.name == field.name || field.property.as_ref().is_some_and(|property| entry.name == property.name)
    };
    def.fields.iter().find(is_named).filter(|_| !entry.is_complete())
}

fn entry_of<'a>(def: &Def, field: &Field, entries: &'a [Entry]) -> Option<&'a Entry> {
    entries.iter().find(|entry| field_of(def, entry).is_some_and(|found| found.name == field.name))
}

/// Adds an entry for each field that the class does not mention, ahead of its first group.
fn with_unlisted(def: &Def, except: &[Ident], mut entries: Vec<Entry>) -> Result<Vec<Entry>> {
    if let Some(unknown) = except.iter().find(|&name| def.fields.iter().all(|field| name != field.name)) {
        return Err(error(unknown, "is not a field of the def"));
    }
    for field in def.fields.iter().filter(|field| except.iter().all(|name| name != field.name)) {
        let (Some(property), Some(_)) = (&field.property, field.to_def) else {
            return Err(error(&format_ident!("{}", field.name), "needs converting by hand, so list it in `except`"));
        };
        if entry_of(def, field, &entries).is_none() {
            if let Some(own) = entries.iter().find(|entry| entry.property_name() == property.name) {
                return Err(error(&own.name, "hides a field of the def, so list that in `except`"));
            }
            let first_group = entries.iter().position(|entry| entry.has("export_group")).unwrap_or(entries.len());
            entries.insert(first_group, Entry::named(format_ident!("{}", property.name)));
        }
    }
    Ok(entries)
}

/// The entry as the class's own macro takes it.
fn declaration(mut entry: Entry, property: Option<&Property>, space: Option<&Ident>) -> Result<TokenStream> {
    let in_2d = entry.take("default_in_2d")?;
    let (attributes, name) = (&entry.attributes, entry.property_name());
    let (own_type, own_default) = (&entry.ty, &entry.default);
    let Some(property) = property else {
        return match entry.is_complete() {
            true => Ok(quote!(#(#attributes)* #name: #own_type = #own_default,)),
            false => Err(error(name, "is not a property of the def, so it needs a type and a default")),
        };
    };
    let (help, hint, default) = (format!(" {}", property.help), code(property.hint), code(property.default));
    let help = (!property.help.is_empty()).then(|| quote!(#[doc = #help]));
    let export = if hint.is_empty() { quote!(#[export]) } else { quote!(#[export(#hint)]) };
    let export = (!entry.has("export")).then_some(export);
    let ty = own_type.as_ref().map_or_else(|| code(property.ty), ToTokens::to_token_stream);
    let stored = property.stored.map(code).map(|stored| quote!(as #stored));
    let default = match (own_default, in_2d, space) {
        (Some(own), ..) => own.to_token_stream(),
        (None, Some(in_2d), Some(space)) => quote!(#space.pick(#default, #in_2d)),
        (None, Some(_), None) => return Err(error(name, "is in a class that has no 2D form")),
        (None, None, Some(space)) if property.is_length => quote!(#default * #space.metre()),
        (None, None, _) => default,
    };
    Ok(quote!(#help #(#attributes)* #export #name: #ty #stored = #default,))
}

fn enum_constants(prefix: &str, property: &Property) -> TokenStream {
    let constant = |&(name, value, help): &(&str, u32, &str)| {
        let (name, help) = (format_ident!("{prefix}{name}"), format!(" {help}"));
        quote!(#[doc = #help] #[constant] const #name: u32 = #value;)
    };
    property.constants.iter().flat_map(constant).collect()
}

fn to_def(def: &Def, except: &[Ident], entries: &[Entry]) -> TokenStream {
    let fields = def.fields.iter().filter(|field| except.iter().all(|name| name != field.name));
    let (fields, properties): (Vec<_>, Vec<_>) =
        fields.filter_map(|field| Some((field, entry_of(def, field, entries)?.property_name()))).unzip();
    let bindings = fields.iter().map(|field| format_ident!("{}", field.name));
    let values = fields.iter().filter_map(|field| field.to_def).filter(|value| !value.is_empty()).map(code);
    let (name, lifetime) = (format_ident!("{}", def.name), def.borrows.then(|| quote!(<'_>)));
    let rest = (!except.is_empty()).then(|| quote!(..Default::default()));
    quote! {
        impl Settings {
            /// The fields in `except` have their defaults.
            pub fn to_def(&self) -> nearhand::Result<nearhand::#name #lifetime> {
                #(let #bindings = &self.#properties;)*
                Ok(nearhand::#name { #(#values,)* #rest })
            }
        }
    }
}

fn code(source: &str) -> TokenStream {
    source.parse().expect("the table holds Rust")
}

fn error(name: &Ident, problem: &str) -> Error {
    Error::new(name.span(), format!("`{name}` {problem}"))
}
