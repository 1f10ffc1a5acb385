//! What a class writes: the attribute's arguments, and the entries of its `properties`.

use proc_macro2::{Ident, TokenStream};
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Error, Expr, Result, Token, Type, parenthesized};

/// `SeatDef, except(offset, rotation)`.
pub struct Arguments {
    pub def: Ident,
    /// The fields that the class fills in itself.
    pub except: Vec<Ident>,
}

impl Parse for Arguments {
    fn parse(input: ParseStream) -> Result<Self> {
        let def = input.parse()?;
        if input.parse::<Option<Token![,]>>()?.is_none() {
            return Ok(Self { def, except: Vec::new() });
        }
        let (keyword, names): (Ident, _);
        keyword = input.parse()?;
        if keyword != "except" {
            return Err(Error::new(keyword.span(), "expected `except`"));
        }
        parenthesized!(names in input);
        Ok(Self { def, except: names.parse_terminated(Ident::parse, Token![,])?.into_iter().collect() })
    }
}

/// `field as property: Type = default`, of which only the first name is required.
pub struct Entry {
    pub attributes: Vec<Attribute>,
    pub name: Ident,
    pub renamed: Option<Ident>,
    pub ty: Option<Type>,
    pub default: Option<Expr>,
}

impl Parse for Entry {
    fn parse(input: ParseStream) -> Result<Self> {
        Ok(Self {
            attributes: input.call(Attribute::parse_outer)?,
            name: input.parse()?,
            renamed: input.parse::<Option<Token![as]>>()?.map(|_| input.parse()).transpose()?,
            ty: input.parse::<Option<Token![:]>>()?.map(|_| input.parse()).transpose()?,
            default: input.parse::<Option<Token![=]>>()?.map(|_| input.parse()).transpose()?,
        })
    }
}

impl Entry {
    pub fn named(name: Ident) -> Self {
        Self { attributes: Vec::new(), name, renamed: None, ty: None, default: None }
    }

    pub fn property_name(&self) -> &Ident {
        self.renamed.as_ref().unwrap_or(&self.name)
    }

    /// Whether it is the class's own property, and takes nothing from the def.
    pub fn is_complete(&self) -> bool {
        self.ty.is_some() && self.default.is_some()
    }

    pub fn has(&self, attribute: &str) -> bool {
        self.attributes.iter().any(|own| own.path().is_ident(attribute))
    }

    /// Removes an attribute, and returns its arguments.
    pub fn take(&mut self, attribute: &str) -> Result<Option<TokenStream>> {
        let index = self.attributes.iter().position(|own| own.path().is_ident(attribute));
        index.map(|index| self.attributes.remove(index).parse_args()).transpose()
    }
}
