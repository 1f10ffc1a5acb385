//! Texts, stored once each and named by ids so that events can be plain data.

use std::hash::BuildHasher;
use std::sync::Arc;

use hashbrown::{DefaultHashBuilder, HashTable};

use crate::{Error, Kernel, Result, check};

/// Names a text within its world. Zero is the empty text, and an id is never reused for another text.
///
/// An id in an event stays readable until the second update after the event is polled.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TextId {
    /// Opaque. Equal ids mean equal texts.
    pub bits: u64,
}

impl TextId {
    /// The empty text.
    pub const EMPTY: Self = Self { bits: 0 };

    fn index(self) -> usize {
        self.bits as u32 as usize
    }
}

#[derive(Debug)]
struct Stored {
    id: TextId,
    /// Ends in a NUL, for C.
    terminated: Box<str>,
}

/// Keeps a text alive. Two texts of one world are equal exactly when their ids are.
#[derive(Clone, Debug, Default)]
pub struct Text(Option<Arc<Stored>>);

impl Text {
    /// What events and offers name it by.
    #[inline]
    pub fn id(&self) -> TextId {
        self.0.as_ref().map_or(TextId::EMPTY, |stored| stored.id)
    }

    /// Its content.
    #[inline]
    pub fn as_str(&self) -> &str {
        self.0.as_ref().map_or("", |stored| &stored.terminated[..stored.terminated.len() - 1])
    }

    /// Whether it is the default.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }
}

impl PartialEq for Text {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.0.as_ref().map(Arc::as_ptr) == other.0.as_ref().map(Arc::as_ptr)
    }
}

#[derive(Default)]
struct Entry {
    text: Text,
    /// The update at which a collection first found no use of it.
    unused_since: Option<u64>,
    mentioned: bool,
}

#[derive(Default)]
pub(crate) struct Texts {
    entries: Vec<Entry>,
    by_content: HashTable<u32>,
    hasher: DefaultHashBuilder,
    /// The next id of each free entry.
    free: Vec<TextId>,
    added_since_collection: usize,
    updates: u64,
}

impl Texts {
    /// `name` is the argument that the text came from. A text that nothing keeps is collected later.
    pub fn intern(&mut self, name: &str, content: &str) -> Result<Text> {
        if content.is_empty() {
            return Ok(Text::default());
        }
        check::text(name, content)?;
        self.intern_unchecked(content)
    }

    /// The same for a text that is not empty and has no NUL, of any length.
    pub fn intern_unchecked(&mut self, content: &str) -> Result<Text> {
        if let Some(text) = self.find(content).cloned() {
            self.entries[text.id().index()].unused_since = None;
            return Ok(text);
        }
        check::count("texts", self.by_content.len() + 1, u32::MAX)?;
        let id = self.free.pop().unwrap_or_else(|| {
            self.entries.push(Entry::default());
            TextId { bits: 1 << 32 | (self.entries.len() as u64 - 1) }
        });
        let text = Text(Some(Arc::new(Stored { id, terminated: [content, "\0"].concat().into() })));
        self.entries[id.index()].text = text.clone();
        let rehash = |&at: &u32| self.hasher.hash_one(self.entries[at as usize].text.as_str());
        self.by_content.insert_unique(self.hasher.hash_one(content), id.index() as u32, rehash);
        self.added_since_collection += 1;
        Ok(text)
    }

    pub fn find(&self, content: &str) -> Option<&Text> {
        let text = |at: u32| &self.entries[at as usize].text;
        self.by_content.find(self.hasher.hash_one(content), |&at| text(at).as_str() == content).map(|&at| text(at))
    }

    /// Empty if it is gone.
    pub fn get(&self, id: TextId) -> Text {
        self.entries
            .get(id.index())
            .map(|entry| &entry.text)
            .filter(|text| text.id() == id)
            .cloned()
            .unwrap_or_default()
    }

    fn mention(&mut self, id: TextId) {
        if let Some(entry) = self.entries.get_mut(id.index()) {
            entry.mentioned |= entry.text.id() == id;
        }
    }

    /// Frees the texts that nothing has kept or mentioned since at least two updates ago.
    fn sweep(&mut self) {
        for entry in &mut self.entries {
            let Some(stored) = &entry.text.0 else { continue };
            if std::mem::take(&mut entry.mentioned) || Arc::strong_count(stored) > 1 {
                entry.unused_since = None;
            } else if *entry.unused_since.get_or_insert(self.updates) + 2 <= self.updates {
                let hash = self.hasher.hash_one(entry.text.as_str());
                if let Ok(listed) = self.by_content.find_entry(hash, |&at| at as usize == stored.id.index()) {
                    listed.remove();
                }
                self.free.extend(stored.id.bits.checked_add(1 << 32).map(|bits| TextId { bits }));
                *entry = Entry::default();
            }
        }
        self.added_since_collection = 0;
    }
}

impl Kernel {
    /// The text that an id names.
    #[doc(alias = "World::text")]
    pub fn text(&self, id: TextId) -> Result<&str> {
        self.terminated_text(id).map(|text| &text[..text.len() - 1])
    }

    /// Stores a text, or finds it if it is stored. `name` is the argument that it came from, for errors.
    pub fn intern(&mut self, name: &str, content: &str) -> Result<Text> {
        self.texts.intern(name, content)
    }

    /// The same for a list of tags.
    pub fn intern_tags(&mut self, names: &[&str]) -> Result<Arc<[Text]>> {
        self.texts.intern_tags(names)
    }

    /// The stored text with this content, if there is one.
    pub fn find_text(&self, content: &str) -> Option<&Text> {
        self.texts.find(content)
    }

    /// As [`text`](Self::text), but ending in a NUL, for C.
    #[inline]
    pub fn terminated_text(&self, id: TextId) -> Result<&str> {
        match self.texts.entries.get(id.index()).and_then(|entry| entry.text.0.as_ref()) {
            _ if id == TextId::EMPTY => Ok("\0"),
            Some(stored) if stored.id == id => Ok(&stored.terminated),
            _ => Err(Error::stale("text", id.bits)),
        }
    }

    /// Collects only once enough texts have been added to pay for it.
    #[inline]
    pub(crate) fn collect_texts(&mut self) {
        let texts = &mut self.texts;
        texts.updates += 1;
        if texts.added_since_collection < 64 + (texts.entries.len() + self.detectors.handles.live()) / 8 {
            return;
        }
        self.events.iter().flat_map(|event| event.texts()).for_each(|id| texts.mention(id));
        self.detectors.iter().flat_map(|detector| detector.texts()).for_each(|id| texts.mention(id));
        self.approvals.texts().for_each(|id| texts.mention(id));
        texts.sweep();
    }
}
