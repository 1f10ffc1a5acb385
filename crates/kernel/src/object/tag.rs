//! Plain names on a detector, which actions and locks can ask for.

use crate::limits::MAX_TAGS;
use crate::text::{Text, Texts};
use crate::{DetectorId, InteractableId, Kernel, OfferCx, Result, check};

impl Texts {
    pub fn intern_tag(&mut self, name: &str) -> Result<Text> {
        check::name("tag", name).and_then(|()| self.intern("tag", name))
    }

    /// Shared, so that copying a list allocates nothing.
    pub fn intern_tags(&mut self, names: &[&str]) -> Result<std::sync::Arc<[Text]>> {
        check::count("tags", names.len(), MAX_TAGS)?;
        names.iter().map(|name| self.intern_tag(name)).collect()
    }
}

impl Kernel {
    /// Gives a detector a tag or takes it away. Tags are compared exactly.
    #[doc(alias = "World::set_tag")]
    pub fn set_tag(&mut self, id: DetectorId, name: &str, present: bool) -> Result {
        let tags = &mut self.detectors.get_mut(id)?.tags;
        let tag = self.texts.intern_tag(name)?;
        if tags.contains(&tag) == present {
            return Ok(());
        }
        if present {
            check::count("tags", tags.len() + 1, MAX_TAGS)?;
            tags.push(tag);
        } else {
            tags.retain(|other| *other != tag);
        }
        self.mark_dirty(id);
        Ok(())
    }

    /// The tags that the host has set on a detector, oldest first.
    #[doc(alias = "World::tags")]
    pub fn tags(&self, id: DetectorId) -> Result<impl ExactSizeIterator<Item = &str>> {
        Ok(self.detectors.get(id)?.tags.iter().map(Text::as_str))
    }

    /// Whether a detector has a tag, from the host or from something that it carries.
    #[doc(alias = "World::has_tag")]
    pub fn has_tag(&self, id: DetectorId, name: &str) -> Result<bool> {
        self.detectors.get(id)?;
        Ok(self.texts.find(name).is_some_and(|tag| OfferCx::new(self, id, InteractableId::NULL).actor_has_tag(tag)))
    }
}
