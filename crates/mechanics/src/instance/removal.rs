//! Unloading and destroying instances.
//!
//! A member can be a spawner, whose copies go with it, in a chain of any length. So the whole chain is listed first,
//! and taken apart from its far end.

use super::making::announce;
use super::{Family, Instances, base_of, family_of, is_apart, orphans_of};
use crate::spawner;
use nearhand_kernel::{Event, EventKind, InteractableId, Kernel, Reason};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fate {
    /// Its state is kept.
    Unloaded,
    /// Nothing is kept, and a copy goes back to its pool.
    Destroyed(Reason),
}

/// Removes those of these interactables that are instances.
pub(crate) fn remove(kernel: &mut Kernel, instances: impl IntoIterator<Item = InteractableId>, fate: Fate) {
    remove_all_but(kernel, instances, fate, InteractableId::NULL);
}

/// An interactable is being unloaded. The kernel saves and removes it, and then [`take_apart`] is called.
pub(super) fn unload_dependants(kernel: &mut Kernel, id: InteractableId) {
    if family_of(kernel, id).is_some() {
        remove_all_but(kernel, [id], Fate::Unloaded, id);
    } else if kernel.key_of(id) != 0 {
        remove(kernel, built_on(kernel, id), Fate::Unloaded);
    }
}

fn built_on(kernel: &Kernel, id: InteractableId) -> Vec<InteractableId> {
    kernel.interactable(id).children().filter(|&child| base_of(kernel, child).is_some()).collect()
}

fn remove_all_but(
    kernel: &mut Kernel,
    instances: impl IntoIterator<Item = InteractableId>,
    fate: Fate,
    spared: InteractableId,
) {
    let mut all = std::mem::take(&mut kernel.system_mut::<Instances>().leaving);
    instances.into_iter().for_each(|id| enlist(kernel, id, fate, &mut all));
    let (first_nested, mut next) = (all.len(), 0);
    while let Some(&id) = all.get(next) {
        for_each_member(kernel, id, |kernel, member| {
            // Copies that have outlasted it go too, and may be spawners themselves.
            let others = match fate {
                Fate::Unloaded => built_on(kernel, member),
                Fate::Destroyed(_) => orphans_of(kernel, kernel.key_of(member)),
            };
            for copy in spawner::live_copies(kernel, member).into_iter().chain(others) {
                if fate != Fate::Unloaded || !is_apart(kernel, copy) {
                    enlist(kernel, copy, fate, &mut all);
                }
            }
        });
        next += 1;
    }
    if fate == Fate::Unloaded {
        all.iter().for_each(|&id| for_each_member(kernel, id, Kernel::unload_claims));
    }
    for &id in &all {
        for_each_member(kernel, id, |kernel, member| match fate {
            Fate::Unloaded => {
                spawner::prepare_to_unload(kernel, member);
                kernel.keep_state(member);
            }
            Fate::Destroyed(_) => spawner::discard_absent_copies(kernel, member),
        });
    }
    for &id in all[first_nested..].iter().rev().chain(&all[..first_nested]).filter(|&&id| id != spared) {
        take_apart(kernel, id, InteractableId::NULL);
    }
    all.clear();
    kernel.system_mut::<Instances>().leaving = all;
}

fn enlist(kernel: &mut Kernel, id: InteractableId, fate: Fate, all: &mut Vec<InteractableId>) {
    if let Some(family @ Family { fate: None, .. }) = kernel.system_mut::<Instances>().families.get_mut(&id) {
        family.fate = Some(fate);
        all.push(id);
    }
}

/// Each live one.
fn for_each_member(kernel: &mut Kernel, id: InteractableId, mut visit: impl FnMut(&mut Kernel, InteractableId)) {
    for number in 0.. {
        let Some(member) = family_of(kernel, id).and_then(|family| family.members.get(number)) else { return };
        if kernel.exists(member.id) {
            visit(kernel, member.id);
        }
    }
}

/// Removes an instance, if it is one, and its descendants. The caller removes `leaving` itself.
#[inline]
pub(super) fn take_apart(kernel: &mut Kernel, id: InteractableId, leaving: InteractableId) {
    let Instances { families, orphans, .. } = kernel.system_mut();
    let Some(family) = families.remove(&id) else { return };
    orphans.remove(&(family.spawner_key(), id.bits));
    let Family { mut members, missing, origin, fate, .. } = family;
    let fate = fate.unwrap_or(Fate::Destroyed(Reason::Removed));
    // A spawner that is in a file keeps the copy's slot until it is told.
    let is_filed = |key| kernel.object_with_key(key).is_none() && !kernel.is_kept(key);
    let is_orphan = origin.spawner == InteractableId::NULL && origin.spawner_key != 0;
    let home =
        (is_orphan && is_filed(origin.spawner_key)).then(|| kernel.area_left_by(members[0].identity.key)).flatten();
    let change = match (origin.spawner.non_null(), fate) {
        (Some(_), Fate::Destroyed(reason)) => Event::new(EventKind::Despawned).because(reason),
        (Some(_), Fate::Unloaded) => Event::new(EventKind::Despawned).because(Reason::Removed),
        (None, Fate::Destroyed(_)) => Event::new(EventKind::Consumed),
        (None, Fate::Unloaded) => Event::new(EventKind::Unloaded),
    };
    for (number, member) in members.iter_mut().enumerate().rev() {
        let id = std::mem::take(&mut member.id);
        if !kernel.exists(id) {
            continue;
        }
        kernel.release_claims_of(id, Reason::Removed);
        if id != leaving || change.kind != EventKind::Unloaded {
            announce(kernel, change, id, origin.spawner, (origin.slot, number as u32));
        }
        if id != leaving {
            member.spare = kernel.recycle(id);
        }
    }
    if fate != Fate::Unloaded && !kernel.is_replica() {
        let identities = members.iter().map(|member| member.identity).chain(missing);
        identities.filter(|one| one.key != 0 && !one.is_loose).for_each(|one| _ = kernel.forget(one.key));
        home.into_iter().for_each(|home| kernel.mark_as_destroyed(members[0].identity.key, home));
    }
    if let Some(spawner) = origin.spawner.non_null() {
        spawner::vacate(kernel, spawner, origin.slot, members);
    }
}
