//! Reads the declarations of `nearhand.h`, which is cbindgen's regular output and so needs no real C parser.

use std::collections::HashMap;

use anyhow::{Context, Result, bail};

use super::root;

/// A field, a parameter, or a function's name and result.
pub struct Variable {
    pub doc: String,
    pub name: String,
    /// As in `const nh_pos *`.
    pub c_type: String,
    /// The type without `const` and stars.
    pub base: String,
    pub stars: usize,
    /// The length, if it is an array.
    pub length: Option<usize>,
}

pub struct Constant {
    pub doc: String,
    pub name: String,
    pub value: Option<String>,
}

pub struct Group<T> {
    pub doc: String,
    pub name: String,
    pub members: Vec<T>,
}

#[derive(Default)]
pub struct Header {
    pub constants: Vec<Constant>,
    pub enums: Vec<Group<Constant>>,
    pub structs: Vec<Group<Variable>>,
    /// Each with its parameters.
    pub functions: Vec<(Variable, Vec<Variable>)>,
    pub typedefs: HashMap<String, String>,
}

impl Header {
    pub fn read() -> Result<Self> {
        Self::parse(&std::fs::read_to_string(root().join("include/nearhand.h"))?)
    }

    pub fn function_names(&self) -> Vec<String> {
        self.functions.iter().map(|(function, _)| function.name.clone()).collect()
    }

    pub fn parse(text: &str) -> Result<Self> {
        let mut header = Self::default();
        for (doc, code) in split(&preprocess(text), ';') {
            header.add(doc, &code).with_context(|| format!("cannot read this declaration: {code}"))?;
        }
        Ok(header)
    }

    fn add(&mut self, doc: String, code: &str) -> Result<()> {
        if let Some(constant) = code.strip_prefix("#define ") {
            self.constants.push(Constant::parse(doc, &constant.replacen(' ', "=", 1)));
        } else if let Some((head, rest)) = code.split_once('{') {
            let body = rest.rsplit_once('}').context("no closing brace")?.0;
            match head.trim_start_matches("typedef").split_whitespace().collect::<Vec<_>>()[..] {
                ["enum"] => {
                    let members = split(body, ',').into_iter().map(|(doc, code)| Constant::parse(doc, &code)).collect();
                    self.enums.push(Group { doc, name: String::new(), members });
                }
                ["struct", name] => self.structs.push(Group { doc, name: name.into(), members: variables(body, ';')? }),
                _ => bail!("neither a nameless enum nor a struct"),
            }
        } else if let Some(alias) = code.strip_prefix("typedef ") {
            let alias = Variable::parse(doc, alias)?;
            // An enum takes its name from the typedef that follows it.
            if let Some(nameless) = self.enums.last_mut().filter(|group| group.name.is_empty()) {
                nameless.name = alias.name.clone();
            }
            self.typedefs.insert(alias.name, alias.base);
        } else {
            let (head, parameters) = code.trim_end_matches(')').split_once('(').context("not a function")?;
            let parameters = if parameters == "void" { Vec::new() } else { variables(parameters, ',')? };
            self.functions.push((Variable::parse(doc, head)?, parameters));
        }
        Ok(())
    }
}

impl Group<Variable> {
    pub fn is_handle(&self) -> bool {
        matches!(&self.members[..], [only] if only.name == "bits")
    }

    /// A def carries its own size, and has an `_init` function.
    pub fn is_def(&self) -> bool {
        self.members.first().is_some_and(|first| first.name == "struct_size")
    }
}

impl Constant {
    fn parse(doc: String, code: &str) -> Self {
        let (name, value) =
            code.split_once('=').map_or((code, None), |(name, value)| (name, Some(value.trim().into())));
        Self { doc, name: name.trim().into(), value }
    }
}

impl Variable {
    fn parse(doc: String, code: &str) -> Result<Self> {
        let (code, length) =
            code.trim_end_matches(']').split_once('[').map_or((code, None), |(code, n)| (code, Some(n)));
        let words = code.split([' ', '\n', '*']).filter(|word| !["", "const", "struct", "enum"].contains(word));
        let [.., base, name] = words.collect::<Vec<_>>()[..] else { bail!("`{code}` lacks a type or a name") };
        let length = length.map(str::parse).transpose()?;
        let c_type = code.strip_suffix(name).unwrap_or(code).replace("struct ", "").trim().into();
        Ok(Self { doc, name: name.into(), c_type, base: base.into(), stars: code.matches('*').count(), length })
    }

    /// What it points at, with any `const`.
    pub fn pointee(&self) -> Option<&str> {
        self.c_type.strip_suffix('*').map(str::trim)
    }
}

fn variables(text: &str, separator: char) -> Result<Vec<Variable>> {
    split(text, separator).into_iter().map(|(doc, code)| Variable::parse(doc, &code)).collect()
}

/// The header as C99 sees it, with each of its constants turned into a statement.
fn preprocess(text: &str) -> String {
    let (mut conditions, mut out) = (Vec::new(), String::new());
    for line in text.lines().map(str::trim) {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["#if" | "#ifdef", ..] => conditions.push(false),
            ["#ifndef", ..] => conditions.push(true),
            ["#endif", ..] => drop(conditions.pop()),
            _ if conditions.contains(&false) => {}
            ["#define", _, _, ..] => out += &format!("{line};\n"),
            // An empty statement, so that a comment above a directive belongs to nothing below it.
            _ if line.starts_with('#') => out += ";\n",
            _ => out += &format!("{line}\n"),
        }
    }
    out
}

/// The pieces between separators outside braces, each as the comment that precedes it and its code.
fn split(mut text: &str, separator: char) -> Vec<(String, String)> {
    let (mut pieces, mut depth) = (vec![(String::new(), String::new())], 0);
    while let Some(next) = text.chars().next() {
        let (doc, code) = pieces.last_mut().expect("there is always a piece");
        let closer = [("/*", "*/"), ("//", "\n")].into_iter().find(|(opener, _)| text.starts_with(opener));
        let length = closer.map_or(next.len_utf8(), |(_, end)| text.find(end).map_or(text.len(), |at| at + end.len()));
        let token;
        (token, text) = text.split_at(length);
        depth += i32::from(token == "{") - i32::from(token == "}");
        if depth == 0 && closer.is_some() {
            let words = token.split_whitespace().filter(|word| !word.chars().all(|mark| "/*".contains(mark)));
            doc.extend(words.flat_map(|word| [word, " "]));
        } else if depth == 0 && next == separator {
            pieces.push(Default::default());
        } else {
            code.push_str(token);
        }
    }
    let trimmed = pieces.iter().map(|(doc, code)| (doc.trim().to_owned(), code.trim().to_owned()));
    trimmed.filter(|(_, code)| !code.is_empty()).collect()
}
