//! What a spawner copies, and what happens when that leaves the world.
//!
//! A record holds no def, so a saved or replicated copy is made again from its template. No other world could do that
//! once the template is consumed, so consuming it takes the copies too. For one that is only unregistered, the spawner
//! keeps a mould: a dormant twin without a key, which the host never sees.

use super::Spawner;
use crate::limits::{MAX_OBJECTS, MAX_PARENT_DEPTH};
use crate::world::copy::Standing;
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

/// In ascending order, the key or the handle of each template with the handle of a spawner that names it.
#[derive(Default)]
pub(super) struct Users(Vec<(u64, u64)>);

impl Users {
    pub fn set(&mut self, template_names: [u64; 2], spawner: InteractableId, is_user: bool) {
        for entry in template_names.map(|name| (name, spawner.bits)) {
            match (self.0.binary_search(&entry), is_user && entry.0 != 0) {
                (Err(place), true) => self.0.insert(place, entry),
                (Ok(place), false) => _ = self.0.remove(place),
                _ => {}
            }
        }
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
            None => sources.extend(self.mould_of(spawner).iter().take_while(|part| self.has_interactable(part.id))),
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

    /// The spawners that copy a live target.
    fn users_of(&self, template: InteractableId) -> Vec<InteractableId> {
        let (Users(users), mut found) = (&self.mechanics.pools.users, Vec::new());
        for name in [template.bits, self.key_of(template)] {
            for &(_, bits) in
                users[users.partition_point(|user| user.0 < name)..].iter().take_while(|user| user.0 == name)
            {
                if self.template_of(InteractableId { bits }) == Some(template) {
                    found.push(InteractableId { bits });
                }
            }
        }
        found
    }

    /// Gives a live spawner a mould of its template. One without a key never makes a copy again, and needs none.
    fn cast_mould(&mut self, spawner: InteractableId) {
        let mut sources = Vec::new();
        if self.key_of(spawner) == 0 || self.list_sources(spawner, &mut sources).is_err() {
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
        self.replace_mould(spawner, mould);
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
    // A restore that undoes the consuming of a key has the host register it again.
    let needs_mould = !is_consumed || world.key_of(id) == 0;
    for spawner in world.users_of(id) {
        if needs_mould && world.template_of(spawner) == Some(id) {
            world.cast_mould(spawner);
        }
        if is_consumed && !world.is_replica() && world.has_interactable(spawner) {
            world.return_copies(spawner, Reason::Removed);
        }
    }
}
