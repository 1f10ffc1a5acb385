//! What a spawner copies, and what happens when that leaves the world.
//!
//! A record has no def, so a saved or replicated copy is made again from its template. No other world could do that
//! once the template is consumed, so consuming it takes the copies too. For one that is only unregistered, the spawner
//! keeps a backup: a dormant copy without a key, which the host never sees. A host may take a template apart from
//! the leaves up, so the backup is made when the first part goes. It lasts until the template is next copied.

use std::collections::BTreeSet;

use super::Spawner;
use super::pool::{Pools, destroy_copies, pool_of};
use super::schedule;
use crate::instance::check_room;
use crate::instance::sources::{Source, list_family, place_among};
use hashbrown::HashMap;
use nearhand_kernel::{CopyPlacement, InteractableId, Kernel, Pose, Reason, SpareStorage};

/// Stands in for a template that has left. Usually empty.
#[derive(Default)]
pub(super) struct Backup {
    template: InteractableId,
    parts: Vec<Source>,
}

/// Which spawners name which templates, each by its key and the bits of its handle.
#[derive(Default)]
pub(super) struct Users {
    names: HashMap<InteractableId, [u64; 2]>,
    /// Each name, with the bits of a spawner's handle.
    by_name: BTreeSet<(u64, u64)>,
}

impl Users {
    pub fn set(&mut self, id: InteractableId, spawner: &Spawner) {
        self.remove(id);
        let names = [spawner.settings.template.unwrap_or_default().bits, spawner.template_key];
        self.by_name.extend(names.into_iter().filter(|&name| name != 0).map(|name| (name, id.bits)));
        self.names.insert(id, names);
    }

    pub fn remove(&mut self, id: InteractableId) {
        self.names.remove(&id).into_iter().flatten().for_each(|name| _ = self.by_name.remove(&(name, id.bits)));
    }

    fn of(&self, name: u64) -> impl Iterator<Item = InteractableId> {
        self.by_name.range((name, 0)..=(name, u64::MAX)).map(|&(_, bits)| InteractableId { bits })
    }
}

/// What a spawner copies, if that is in the world.
pub(crate) fn template_of(kernel: &Kernel, spawner: InteractableId) -> Option<InteractableId> {
    let Spawner { settings, template_key, .. } = &kernel.part::<Spawner>(spawner)?.def;
    settings.template.filter(|&id| kernel.exists(id)).or_else(|| kernel.interactable_with_key(*template_key))
}

/// Zero if it has none.
pub(super) fn key_of_template(kernel: &Kernel, spawner: InteractableId) -> u64 {
    let named = || kernel.part::<Spawner>(spawner).map_or(0, |spawner| spawner.def.template_key);
    template_of(kernel, spawner).map_or_else(named, |template| kernel.key_of(template))
}

/// Lists what a new copy of a spawner is made from, which may be nothing.
pub(crate) fn list_sources(kernel: &Kernel, spawner: InteractableId, sources: &mut Vec<Source>) {
    match (template_of(kernel, spawner), backup_of(kernel, spawner)) {
        (Some(template), _) => list_family(kernel, template, sources),
        (None, Some(backup)) => sources.extend(backup.parts.iter().take_while(|part| kernel.exists(part.id))),
        (None, None) => {}
    }
}

/// An interactable has gained a key, which may be that of a template.
#[inline]
pub(super) fn arrived(kernel: &mut Kernel, id: InteractableId) {
    let users: Vec<_> =
        kernel.system::<Pools>().into_iter().flat_map(|pools| pools.users.of(kernel.key_of(id))).collect();
    for spawner in users {
        schedule::wake(kernel, spawner);
        kernel.wake_waiting(kernel.key_of(spawner));
    }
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
    if has_one || kernel.key_of(spawner) == 0 {
        return;
    }
    list_sources(kernel, spawner, &mut sources);
    if check_room(kernel, spawner, &sources).is_err() {
        return;
    }
    let mut parts = sources.clone();
    for (number, source) in sources.iter().enumerate() {
        let placement = CopyPlacement { active: false, ..source.placement(kernel, parts[source.parent].id) };
        let alone = CopyPlacement { parent: InteractableId::NULL, local: Pose::default(), ..placement };
        let placement = if number == 0 { alone } else { placement };
        parts[number].id = kernel.copy_interactable(source.id, SpareStorage::default(), 0, placement);
    }

    for part in &parts {
        kernel.redirect_links(part.id, |id| Some((parts[place_among(&sources, id)?].id, 0)));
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
            destroy_copies(kernel, spawner, Reason::Removed);
        }
    }
}
