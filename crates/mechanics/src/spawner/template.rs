//! What a spawner copies, and what happens when that leaves the world.
//!
//! A record has no def, so a saved or replicated copy is made again from its template. No other world could do that
//! once the template is consumed, so consuming it takes the copies too. For one that is only unregistered, the spawner
//! keeps a backup: a dormant copy without a key, which the host never sees. A host may take a template apart from
//! the leaves up, so the backup is made when the first part goes. It lasts until the template is next copied.

use std::collections::BTreeSet;

use super::Spawner;
use super::pool::{Pools, pool_of, return_copies};
use nearhand_kernel::limits::{MAX_OBJECTS, MAX_PARENT_DEPTH};
use nearhand_kernel::{CopyPlacement, InteractableId, Kernel, Pose, Reason, SpareStorage};

/// A template or one of its descendants, in a list where each follows its parent.
#[derive(Clone, Copy)]
pub(super) struct Source {
    pub id: InteractableId,
    /// Its parent's place in the list.
    pub parent: usize,
    /// Whether its copies are.
    pub is_active: bool,
}

impl Source {
    /// How a copy of it stands on the copy of its parent.
    pub fn placement(&self, kernel: &Kernel, parent: InteractableId) -> CopyPlacement {
        let source = kernel.interactable(self.id);
        let local = source.local_pose().unwrap_or_default();
        CopyPlacement { parent, local, active: self.is_active, enabled: source.is_enabled() }
    }
}

/// Stands in for a template that has left. Usually empty.
#[derive(Default)]
pub(super) struct Backup {
    template: InteractableId,
    parts: Vec<Source>,
}

/// Each entry is a template's key or the bits of its handle, with the bits of a spawner that names it.
#[derive(Default)]
pub(super) struct Users(BTreeSet<(u64, u64)>);

impl Users {
    pub fn set(&mut self, spawner: &Spawner, id: InteractableId, is_user: bool) {
        let names = [spawner.settings.template.unwrap_or_default().bits, spawner.template_key];
        for entry in names.into_iter().filter(|&name| name != 0).map(|name| (name, id.bits)) {
            _ = if is_user { self.0.insert(entry) } else { self.0.remove(&entry) };
        }
    }

    fn of(&self, name: u64) -> impl Iterator<Item = InteractableId> {
        self.0.range((name, 0)..=(name, u64::MAX)).map(|&(_, bits)| InteractableId { bits })
    }
}

/// What a spawner copies, if that is in the world.
pub(super) fn template_of(kernel: &Kernel, spawner: InteractableId) -> Option<InteractableId> {
    let Spawner { settings, template_key, .. } = &kernel.part::<Spawner>(spawner)?.def;
    settings.template.filter(|&id| kernel.exists(id)).or_else(|| kernel.interactable_with_key(*template_key))
}

/// Lists what a new copy of a spawner is made from, if there is room for one.
pub(super) fn list_sources(kernel: &Kernel, spawner: InteractableId, sources: &mut Vec<Source>) -> Result<(), Reason> {
    sources.clear();
    match template_of(kernel, spawner) {
        Some(template) => list_family(kernel, template, sources),
        None => {
            let parts = &backup_of(kernel, spawner).ok_or(Reason::NoTemplate)?.parts;
            sources.extend(parts.iter().take_while(|part| kernel.exists(part.id)));
        }
    }
    let last = sources.len().checked_sub(1).ok_or(Reason::NoTemplate)?;
    let generations = std::iter::successors(Some(last), |&at| (at > 0).then(|| sources[at].parent)).count();
    let fits = kernel.lineage(spawner).count() + generations <= MAX_PARENT_DEPTH as usize
        && kernel.interactable_count() + sources.len() <= MAX_OBJECTS as usize;
    if fits { Ok(()) } else { Err(Reason::NoRoom) }
}

/// Leaves out other copies, so a spawner that rides on its own template does not grow.
fn list_family(kernel: &Kernel, template: InteractableId, sources: &mut Vec<Source>) {
    sources.push(Source { id: template, parent: 0, is_active: true });
    let (mut parent, is_active) = (0, |id| kernel.interactable(id).is_active());
    while let Some(source) = sources.get(parent) {
        let children = kernel.interactable(source.id).children().filter(|&id| Pools::origin(kernel, id).is_none());
        // A dormant template makes its children dormant, but not their copies.
        sources.extend(children.map(|id| Source { id, parent, is_active: is_active(id) || !is_active(template) }));
        parent += 1;
    }
}

pub(super) fn place_among(sources: &[Source], id: InteractableId) -> Option<usize> {
    sources.iter().position(|source| source.id == id)
}

fn backup_of(kernel: &Kernel, spawner: InteractableId) -> Option<&Backup> {
    Some(&pool_of(kernel, spawner)?.backup).filter(|backup| !backup.parts.is_empty())
}

pub(super) fn replace_backup(kernel: &mut Kernel, spawner: InteractableId, backup: Backup) {
    let Some(pool) = kernel.system_mut::<Pools>().all.get_mut(&spawner) else { return };
    for Source { id, .. } in std::mem::replace(&mut pool.backup, backup).parts {
        _ = kernel.unregister(id);
    }
}

pub(super) fn drop_needless_backup(kernel: &mut Kernel, spawner: InteractableId) {
    if backup_of(kernel, spawner).is_some() && template_of(kernel, spawner).is_some() {
        replace_backup(kernel, spawner, Backup::default());
    }
}

/// Gives a spawner a backup of its template, unless it has one. A spawner without a key never makes a copy again, and
/// needs none.
fn back_up(kernel: &mut Kernel, spawner: InteractableId, template: InteractableId) {
    let (mut sources, has_one) = (Vec::new(), backup_of(kernel, spawner).is_some_and(|old| old.template == template));
    if has_one || kernel.key_of(spawner) == 0 || list_sources(kernel, spawner, &mut sources).is_err() {
        return;
    }
    let mut parts = sources.clone();
    for (number, source) in sources.iter().enumerate() {
        // The first starts as a child of the template.
        let placement = source.placement(kernel, parts[source.parent].id);
        let local = if number == 0 { Pose::default() } else { placement.local };
        let placement = CopyPlacement { local, active: false, ..placement };
        parts[number].id = kernel.copy_interactable(source.id, SpareStorage::default(), 0, placement);
    }
    kernel.leave_parent(parts[0].id);
    for part in &parts {
        kernel.redirect_links(part.id, |id| Some(parts[place_among(&sources, id)?].id));
    }
    replace_backup(kernel, spawner, Backup { template, parts });
}

/// The spawners that copy an interactable or something that it rides on, in registration order.
fn users_of(kernel: &Kernel, part: InteractableId) -> Vec<InteractableId> {
    let mut found = Vec::new();
    let Some(Pools { users, .. }) = kernel.system() else { return found };
    for template in kernel.lineage(part) {
        for name in [template.bits, kernel.key_of(template)] {
            found.extend(users.of(name).filter(|&id| template_of(kernel, id) == Some(template)));
        }
    }
    kernel.sort_by_registration(&mut found);
    found
}

/// An interactable is being unregistered or consumed.
pub(super) fn leaving(kernel: &mut Kernel, id: InteractableId, is_consumed: bool) {
    for spawner in users_of(kernel, id) {
        let Some(template) = template_of(kernel, spawner) else { continue };
        let is_for_good = is_consumed && template == id;
        if is_for_good && kernel.key_of(id) != 0 {
            // A restore that undoes the consuming of a key has the host register it again.
            replace_backup(kernel, spawner, Backup::default());
        } else {
            back_up(kernel, spawner, template);
        }
        if is_for_good && !kernel.is_replica() {
            return_copies(kernel, spawner, Reason::Removed);
        }
    }
}
