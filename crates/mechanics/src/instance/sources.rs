//! What an instance is made from, and which saved state goes to which of its descendants.

use hashbrown::HashMap;

use super::{Member, origin_of};
use nearhand_kernel::{CopyPlacement, InteractableId, Kernel, is_generated_key};

/// A template or one of its descendants, in a list where each follows its parent.
#[derive(Clone, Copy)]
pub(crate) struct Source {
    pub id: InteractableId,
    /// Its key in the template, which a backup of it does not have.
    pub key: u64,
    /// How many descendants before it in the whole template have no key.
    pub place: u32,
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

/// What a save knows a member of an instance by. Either may be zero.
#[derive(Clone, Copy, Default)]
pub(crate) struct Identity {
    pub key: u64,
    /// The key of what it is a copy of.
    pub source: u64,
    /// It has been taken off, and is now an instance of its own or part of one.
    pub is_loose: bool,
    /// It was the instance in format 1, so its kept record still describes the family.
    pub was_top: bool,
}

/// Leaves out other instances, so a spawner that rides on its own template does not grow.
pub(crate) fn list_family(kernel: &Kernel, template: InteractableId, sources: &mut Vec<Source>) {
    sources.push(Source { id: template, key: 0, place: 0, parent: 0, is_active: true });
    let (mut parent, is_active) = (0, |id| kernel.interactable(id).is_active());
    while let Some(source) = sources.get(parent) {
        let children = kernel.interactable(source.id).children().filter(|&id| origin_of(kernel, id).is_none());
        let first = sources.len();
        // A dormant template makes its children dormant, but not their copies.
        let source = |id| Source {
            id,
            key: kernel.key_of(id),
            place: 0,
            parent,
            is_active: is_active(id) || !is_active(template),
        };
        sources.extend(children.map(source));
        sources[first..].sort_unstable_by_key(|child| kernel.interactable(child.id).child_order());
        parent += 1;
    }
    sources[1..].iter_mut().filter(|source| source.key == 0).zip(0..).for_each(|(source, place)| source.place = place);
}

pub(crate) fn place_among(sources: &[Source], id: InteractableId) -> Option<usize> {
    sources.iter().position(|source| source.id == id)
}

/// Gives each member the saved key that goes with its source, or else zero, and returns the saved that are left over.
///
/// A descendant goes by its source's key, or without one by its place among those that have none. If the save has no
/// source's key at all, all go by their places.
pub(super) fn match_saved(sources: &[Source], saved: &[Identity], members: &mut [Member]) -> Vec<Identity> {
    for (member, source) in members.iter_mut().zip(sources) {
        member.identity = Identity { source: source.key, ..Identity::default() };
        (member.parent, member.place) = (source.parent, source.place);
    }
    let Some((instance, descendants)) = saved.split_first() else { return Vec::new() };
    members[0].identity.key = instance.key;
    let places = || descendants.iter().enumerate();
    let by_source: HashMap<_, _> = places().filter(|one| one.1.source != 0).map(|(at, one)| (one.source, at)).collect();
    let mut by_place = places().filter(|one| one.1.source == 0).map(|one| one.0);
    let mut left: Vec<_> = descendants.iter().copied().map(Some).collect();
    for Member { identity, .. } in &mut members[1..] {
        let goes_by_place = identity.source == 0 || by_source.is_empty();
        let place = if goes_by_place { by_place.next() } else { by_source.get(&identity.source).copied() };
        *identity =
            Identity { source: identity.source, ..place.and_then(|place| left[place].take()).unwrap_or_default() };
    }
    left.into_iter().flatten().filter(|one| is_generated_key(one.key)).collect()
}
