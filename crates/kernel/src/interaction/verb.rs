//! What an action is called.

use crate::text::{Text, Texts};
use crate::{ActionKind, Kernel, Offer, Result};

/// What a prompt displays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Verb<'a> {
    /// The text to show when there is no translation.
    pub prompt: &'a str,
    /// A localisation table.
    pub table: &'a str,
    /// A key in that table.
    pub key: &'a str,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct StoredVerb {
    pub prompt: Text,
    pub table: Text,
    pub key: Text,
}

impl StoredVerb {
    pub fn new(texts: &mut Texts, prompt: &str, table: &str, key: &str) -> Result<Self> {
        Ok(Self {
            prompt: texts.intern("prompt", prompt)?,
            table: texts.intern("verb_table", table)?,
            key: texts.intern("verb_key", key)?,
        })
    }

    /// This verb if it has anything to show, and otherwise `fallback`.
    pub fn or<'a>(&'a self, fallback: &'a Self) -> &'a Self {
        if self.prompt.is_empty() && self.key.is_empty() { fallback } else { self }
    }

    pub fn as_verb(&self) -> Verb<'_> {
        Verb { prompt: self.prompt.as_str(), table: self.table.as_str(), key: self.key.as_str() }
    }
}

/// The verb of each [`ActionKind`].
pub(crate) struct Verbs(Vec<StoredVerb>);

impl Verbs {
    pub fn new(texts: &mut Texts) -> Self {
        let stored = ActionKind::VERBS.iter().map(|(_, key, prompt)| StoredVerb::new(texts, prompt, "Nearhand", key));
        Self(stored.collect::<Result<_>>().expect("the built-in verbs are valid texts"))
    }

    #[inline]
    pub fn of(&self, kind: ActionKind) -> &StoredVerb {
        &self.0[kind as usize]
    }
}

impl Kernel {
    /// What actions of this kind display unless they have a verb of their own.
    #[doc(alias = "World::verb")]
    pub fn verb(&self, kind: ActionKind) -> Verb<'_> {
        self.verbs.of(kind).as_verb()
    }

    /// An offer of a kind on slot 0, showing that kind's verb.
    #[inline]
    pub fn verb_offer(&self, kind: ActionKind) -> Offer {
        Offer::showing(kind, self.verbs.of(kind))
    }

    /// Overrides a built-in verb for the whole world.
    #[doc(alias = "World::set_verb")]
    pub fn set_verb(&mut self, kind: ActionKind, verb: Verb<'_>) -> Result {
        self.verbs.0[kind as usize] = StoredVerb::new(&mut self.texts, verb.prompt, verb.table, verb.key)?;
        self.invalidate_all_offers();
        Ok(())
    }
}
