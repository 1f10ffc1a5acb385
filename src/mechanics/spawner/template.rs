//! What a spawner copies, and what happens when that leaves the world.
//!
//! A record holds no def, so a saved or replicated copy is made again from its template. No other world could do that
//! once the template is consumed, so consuming it takes the copies too. For one that is only unregistered, the spawner
//! keeps a mould: a dormant twin without a key, which the host never sees. A host may take a template apart from
//! the leaves up, so the mould is cast when the first part goes. It lasts until the template is next copied.

use std::collections::BTreeSet;

use super::Spawner;
use crate::limits::{MAX_OBJECTS, MAX_PARENT_DEPTH};
use crate::world::copy::Standing;
use crate::world::handle::INDEX_MASK;
use crate::world::targets::Flags;
use crate::{InteractableId, Pose, Reason, World};

/// A template or one of its descendants, in a list where each follows its parent.
#[derive(Clone, Copy)]
pub(super) struct Source {
    pub id: InteractableId,
    /// Its parent's place in the list.
    pub parent: usize,
    /// Whether its copies are.
    pub is_active: bool,
}

/// Stands in for a template that has left. Usually empty.
#[derive(Default)]
pub(super) struct Mould {
    cast_from: InteractableId,
    pub parts: Vec<Source>,
}

/// Each entry is a hash of a template's key or handle, above the index of a spawner that names it.
#[derive(Default)]
pub(super) struct Users(BTreeSet<u64>);

impl Users {
    pub fn set(&mut self, template_names: [u64; 2], spawner: InteractableId, is_user: bool) {
        for name in template_names.into_iter().filter(|&name| name != 0) {
            let entry = Self::first_entry(name) | spawner.index() as u64;
            _ = if is_user { self.0.insert(entry) } else { self.0.remove(&entry) };
        }
    }

    /// The indices of the spawners that use a name, and perhaps of others.
    fn of(&self, name: u64) -> impl Iterator<Item = usize> {
        let first = Self::first_entry(name);
        self.0.range(first..=first | INDEX_MASK).map(|entry| (entry & INDEX_MASK) as usize)
    }

    fn first_entry(name: u64) -> u64 {
        name.wrapping_mul(0x9E37_79B9_7F4A_7C15) & !INDEX_MASK
    }
}

impl Spawner {
    pub(super) fn template_names(&self) -> [u64; 2] {
        [self.def.template.unwrap_or_default().bits, self.template_key]
    }
}

impl World {
    /// What a live spawner copies, if that is in the world.
    pub(super) fn template_of(&self, spawner: InteractableId) -> Option<InteractableId> {
        let Spawner { def, template_key, .. } = self.part(spawner)?;
        def.template.filter(|&id| self.has_interactable(id)).or_else(|| self.interactable_with_key(*template_key))
    }

    /// Lists what a new copy of a live spawner is made from, if there is room for one.
    pub(super) fn list_sources(&self, spawner: InteractableId, sources: &mut Vec<Source>) -> Result<(), Reason> {
        sources.clear();
        match self.template_of(spawner) {
            Some(template) => self.list_family(template, sources),
            None => {
                let parts = &self.mould_of(spawner).ok_or(Reason::NoTemplate)?.parts;
                sources.extend(parts.iter().take_while(|part| self.has_interactable(part.id)));
            }
        }
        let last = sources.len().checked_sub(1).ok_or(Reason::NoTemplate)?;
        let generations = std::iter::successors(Some(last), |&at| (at > 0).then(|| sources[at].parent)).count();
        let fits = self.lineage(spawner).count() + generations <= MAX_PARENT_DEPTH as usize
            && self.targets.handles.live() + sources.len() <= MAX_OBJECTS as usize;
        if fits { Ok(()) } else { Err(Reason::NoRoom) }
    }

    /// Leaves out other copies, so a spawner that rides on its own template does not grow.
    fn list_family(&self, template: InteractableId, sources: &mut Vec<Source>) {
        sources.push(Source { id: template, parent: 0, is_active: true });
        let (mut parent, is_active) = (0, |id: InteractableId| self.targets[id].is(Flags::ACTIVE));
        while let Some(source) = sources.get(parent) {
            let children = self.children_of(source.id).filter(|&id| self.mechanics.pools.origin(id).is_none());
            // Children that are dormant only because their template is wake up.
            sources.extend(children.map(|id| Source { id, parent, is_active: is_active(id) || !is_active(template) }));
            parent += 1;
        }
    }

    /// The spawners that copy a live target or something that it rides on.
    fn users_of(&self, part: InteractableId) -> Vec<InteractableId> {
        let mut found = Vec::new();
        for template in self.lineage(part) {
            for name in [template.bits, self.key_of(template)] {
                for index in self.mechanics.pools.users.of(name) {
                    found.extend(self.targets.id_at(index).filter(|&id| self.template_of(id) == Some(template)));
                }
            }
        }
        // An index depends on what was removed before, which events must not.
        self.targets.sort_by_registration(&mut found);
        found
    }

    /// Gives a live spawner a mould of its template, unless it has one. A spawner without a key never makes a copy
    /// again, and needs none.
    fn cast_mould(&mut self, spawner: InteractableId, template: InteractableId) {
        let (mut sources, is_cast) = (Vec::new(), self.mould_of(spawner).is_some_and(|old| old.cast_from == template));
        if is_cast || self.key_of(spawner) == 0 || self.list_sources(spawner, &mut sources).is_err() {
            return;
        }
        let mut mould = sources.clone();
        for (number, source) in sources.iter().enumerate() {
            let local = if number == 0 { Pose::default() } else { self.local_pose(source.id) };
            // The first starts as a child of the template.
            let (parent, enabled) = (mould[source.parent].id, self.gate(source.id));
            mould[number].id =
                self.copy_interactable(source.id, None, 0, Standing { parent, local, active: false, enabled });
        }
        self.leave_parent(mould[0].id);
        for part in &mould {
            self.redirect_links(part.id, |id| Some(mould[place_among(&sources, id)?].id));
        }
        self.replace_mould(spawner, Mould { cast_from: template, parts: mould });
    }
}

pub(super) fn place_among(sources: &[Source], id: InteractableId) -> Option<usize> {
    sources.iter().position(|source| source.id == id)
}

/// A live target is being unregistered.
#[inline]
pub(in crate::mechanics) fn unloading(world: &mut World, id: InteractableId) {
    if !world.mechanics.pools.users.0.is_empty() {
        leaving(world, id, false);
    }
}

/// A live target is being unregistered or consumed.
#[inline(never)]
pub(in crate::mechanics) fn leaving(world: &mut World, id: InteractableId, is_consumed: bool) {
    for spawner in world.users_of(id) {
        let Some(template) = world.template_of(spawner) else { continue };
        let is_for_good = is_consumed && template == id;
        if is_for_good && world.key_of(id) != 0 {
            // A restore that undoes the consuming of a key has the host register it again.
            world.replace_mould(spawner, Mould::default());
        } else {
            world.cast_mould(spawner, template);
        }
        if is_for_good && !world.is_replica() {
            world.return_copies(spawner, Reason::Removed);
        }
    }
}
