//! One button that opens two doors.

use crate::limits::MAX_LINKS;
use crate::object::targets::Flags;
use crate::text::Text;
use crate::{DetectorId, Event, EventKind, InteractableId, Kernel, Result, check};

/// Another interactable to announce whenever this one is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link<'a> {
    /// The one to announce.
    pub target: InteractableId,
    /// A name for the game to act on.
    pub action: &'a str,
}

#[derive(Clone)]
pub(crate) struct StoredLink {
    pub target: InteractableId,
    /// The target's, which finds it after it has been unloaded.
    pub key: u64,
    pub action: Text,
}

impl Kernel {
    /// Replaces an interactable's links. A link is skipped while its target is gone, and follows a keyed one when that
    /// registers again.
    #[doc(alias = "World::set_links")]
    pub fn set_links(&mut self, id: InteractableId, links: &[Link<'_>]) -> Result {
        let has_extras = self.targets.get(id)?.is(Flags::EXTRAS);
        check::count("links", links.len(), MAX_LINKS)?;
        let mut store = |link: &Link<'_>| -> Result<StoredLink> {
            self.targets.get(link.target)?;
            let key = self.key_of(link.target);
            Ok(StoredLink { target: link.target, key, action: self.texts.intern("action", link.action)? })
        };
        let stored = links.iter().enumerate().map(|(index, link)| store(link).map_err(|error| error.at(index)));
        let stored: Vec<_> = stored.collect::<Result<_>>()?;
        if has_extras || !stored.is_empty() {
            self.targets.extras_mut(id).links = stored;
        }
        Ok(())
    }

    /// An interactable's links to targets that still exist.
    #[doc(alias = "World::links")]
    pub fn links(&self, id: InteractableId) -> Result<impl Iterator<Item = Link<'_>>> {
        self.targets.get(id)?;
        let live = self.stored_links(id).iter().filter_map(|link| Some((self.target_of(link)?, link)));
        Ok(live.map(|(target, link)| Link { target, action: link.action.as_str() }))
    }

    /// Fires an interactable from a script, with no checks: queues [`EventKind::Triggered`], then its links.
    #[doc(alias = "World::trigger")]
    pub fn trigger(&mut self, id: InteractableId) -> Result {
        self.targets.get(id)?;
        self.events.check_room()?;
        self.events.push(self.event(EventKind::Triggered, DetectorId::NULL, id));
        self.announce_links(DetectorId::NULL, id);
        Ok(())
    }

    pub(crate) fn announce_links(&mut self, detector: DetectorId, source: InteractableId) {
        for index in 0..self.stored_links(source).len() {
            let link = &self.stored_links(source)[index];
            if let Some(target) = self.target_of(link) {
                let event = Event { name: link.action.id(), ..self.event(EventKind::Linked, detector, target) };
                self.events.push(self.with_other(event, source));
            }
        }
    }

    pub(super) fn target_of(&self, link: &StoredLink) -> Option<InteractableId> {
        Some(link.target).filter(|&id| self.has_interactable(id)).or_else(|| self.interactable_with_key(link.key))
    }

    pub(super) fn stored_links(&self, id: InteractableId) -> &[StoredLink] {
        self.targets.extras(id).map_or(&[], |extras| &extras.links)
    }
}
