//! Objects that are made from a template at run time: those that a game builds, and the copies of spawners.
//!
//! A record has no def, so a saved or replicated instance is made again from its template, and waits for it.

pub(crate) mod format_1;
mod making;
mod removal;
pub(crate) mod saving;
mod separation;
pub(crate) mod sources;

use std::collections::BTreeSet;

use glam::Vec3;
use hashbrown::HashMap;
pub(crate) use making::{Making, check_room, make};
pub(crate) use removal::{Fate, remove};

use crate::Stage;
use nearhand_kernel::{
    Error, ErrorKind, Handlers, InteractableId, Kernel, ObjectId, Owner, Pose, Reason, Result, SpareStorage, System,
};
use separation::Branch;
use smallvec::SmallVec;
use sources::{Identity, Source};

/// An instance or one of its descendants.
#[derive(Default)]
pub(crate) struct Member {
    /// Null while only its storage is kept, and once it is loose.
    id: InteractableId,
    identity: Identity,
    /// As in its [`Source`].
    parent: usize,
    place: u32,
    spare: SpareStorage,
}

/// Which spawner an instance is a copy of. The default is none.
#[derive(Clone, Copy, Default)]
pub(crate) struct Origin {
    /// Null while the spawner is not loaded.
    pub spawner: InteractableId,
    pub spawner_key: u64,
    pub slot: u32,
    /// On a client, the slot that its server says. It waits in another while a stale copy has that one.
    pub server_slot: Option<u32>,
    /// Where it was put, in the spawner's space.
    pub place: Vec3,
}

/// An instance with its descendants, which come and go together.
struct Family {
    /// The instance is first, and each other follows its parent.
    members: Vec<Member>,
    /// Saved descendants that the template lacks. Their state is saved, and goes, with the instance.
    missing: Box<[Identity]>,
    template_key: u64,
    /// Set if it has been taken off another.
    branch: Option<Box<Branch>>,
    origin: Origin,
    /// Set once it has begun to leave.
    fate: Option<Fate>,
    /// See [`format_1::Legacy::Spared`].
    is_spared: bool,
}

impl Family {
    /// That of the spawner which made it, or made what it was taken off. Otherwise zero.
    fn spawner_key(&self) -> u64 {
        self.branch.as_ref().map_or(self.origin.spawner_key, |branch| branch.spawner)
    }

    fn descendants(&self) -> impl Iterator<Item = &Identity> {
        self.members[1..].iter().map(|member| &member.identity).chain(&self.missing)
    }
}

#[derive(Default)]
pub(crate) struct Instances {
    families: HashMap<InteractableId, Family>,
    /// By a descendant's index, the instance that it was last part of.
    instance_of: Vec<InteractableId>,
    /// What spawners have made and do not have in their pools: the spawner's key, and the bits of a handle.
    orphans: BTreeSet<(u64, u64)>,
    /// By template.
    format_1_orders: HashMap<InteractableId, format_1::Order>,
    /// The most that there have been at once.
    most: usize,
    /// Working memory for making one and for removing some.
    sources: Vec<Source>,
    leaving: Vec<InteractableId>,
}

impl System for Instances {
    const STAGE: u8 = Stage::Instances as u8;
    const HANDLERS: Handlers = Handlers {
        unloading: Some(|kernel, object| {
            if let ObjectId::Interactable(id) = object {
                removal::unload_dependants(kernel, id);
            }
        }),
        revived: Some(make_whole_again),
        toggled: Some(format_1::review),
        handed_over: Some(file_descendants),
        separating: Some(separation::separate),
        consuming: Some(|kernel, id| remove(kernel, [id], Fate::Destroyed(Reason::Removed))),
        removing: Some(|kernel, object| {
            if let ObjectId::Interactable(id) = object {
                kernel.system_mut::<Self>().format_1_orders.remove(&id);
                removal::take_apart(kernel, id, id);
            }
        }),
        ..Handlers::NONE
    };
}

/// Unloads the instances that lack one of these descendants, so that their records make them again.
fn make_whole_again(kernel: &mut Kernel, keys: &[u64]) {
    let is_lacking = |one: &Identity| keys.binary_search(&one.key).is_ok() && kernel.object_with_key(one.key).is_none();
    let families = kernel.system::<Instances>().into_iter().flat_map(|all| &all.families);
    let mut lacking: Vec<_> =
        families.filter(|pair| pair.1.descendants().any(is_lacking)).map(|pair| *pair.0).collect();
    kernel.sort_by_registration(&mut lacking);
    remove(kernel, lacking, Fate::Unloaded);
}

/// Those that were consumed, unregistered or given another parent are saved with it too.
fn file_descendants(kernel: &mut Kernel, id: InteractableId) {
    let Some(family) = family_of(kernel, id) else { return };
    let keys: SmallVec<[_; 8]> = family.descendants().filter(|one| !one.is_loose).map(|one| one.key).collect();
    keys.into_iter().for_each(|key| kernel.file_with(key, id));
}

#[inline]
fn family_of(kernel: &Kernel, id: InteractableId) -> Option<&Family> {
    kernel.system::<Instances>()?.families.get(&id)
}

/// Where an interactable came from, if it is an instance.
#[inline]
pub(crate) fn origin_of(kernel: &Kernel, id: InteractableId) -> Option<Origin> {
    family_of(kernel, id).map(|family| family.origin)
}

/// Whether it was taken off another instance.
pub(crate) fn is_branch(kernel: &Kernel, id: InteractableId) -> bool {
    family_of(kernel, id).is_some_and(|family| family.branch.is_some())
}

/// The keyed parent that a game has given an instance which it built. The instance is saved on it, and unloads with it.
fn base_of(kernel: &Kernel, id: InteractableId) -> Option<InteractableId> {
    let origin =
        origin_of(kernel, id).filter(|origin| origin.spawner == InteractableId::NULL && origin.spawner_key == 0);
    let parent = origin.and_then(|_| kernel.interactable(id).parent()).filter(|&parent| kernel.key_of(parent) != 0)?;
    let is_taken_away = matches!(kernel.owner(id), Owner::Character(_)) && kernel.owner(id) != kernel.owner(parent);
    (!is_taken_away && kernel.claim_under(id.into()).is_none()).then_some(parent)
}

/// Whether a copy belongs somewhere other than its spawner does, and so does not load and unload with it.
pub(crate) fn is_apart(kernel: &Kernel, copy: InteractableId) -> bool {
    origin_of(kernel, copy).is_some_and(|Origin { spawner, spawner_key, .. }| {
        spawner_key != 0 && (spawner == InteractableId::NULL || kernel.owner(copy) != kernel.owner(spawner))
    })
}

fn set_server_slot(kernel: &mut Kernel, id: InteractableId, slot: u32) {
    let Instances { families, .. } = kernel.system_mut();
    families.get_mut(&id).into_iter().for_each(|family| family.origin.server_slot = Some(slot));
}

/// Gives a copy a spawner and a slot, or with the null handle notes that its spawner has left.
pub(crate) fn set_spawner_of(kernel: &mut Kernel, copy: InteractableId, spawner: InteractableId, slot: u32) {
    let Instances { families, orphans, .. } = kernel.system_mut();
    let Some(Family { origin, .. }) = families.get_mut(&copy) else { return };
    (origin.spawner, origin.slot) = (spawner, slot);
    let entry = (origin.spawner_key, copy.bits);
    _ = if spawner == InteractableId::NULL { orphans.insert(entry) } else { orphans.remove(&entry) };
}

/// The live copies that have outlasted the spawner with this key, and what has been taken off its copies, oldest first.
pub(crate) fn orphans_of(kernel: &Kernel, spawner: u64) -> Vec<InteractableId> {
    let Some(all) = kernel.system::<Instances>().filter(|all| !all.orphans.is_empty()) else { return Vec::new() };
    let entries = all.orphans.range((spawner, 0)..=(spawner, u64::MAX));
    let mut orphans: Vec<_> = entries.map(|&(_, bits)| InteractableId { bits }).collect();
    orphans.sort_unstable_by_key(|&id| nearhand_kernel::making_order(kernel.key_of(id)));
    orphans
}

/// Makes a lasting copy of a keyed template with its actions, links, parts and children, as when a player builds a
/// chest. It gets a key, and is saved and replicated with its pose. Consuming it leaves nothing behind.
///
/// Given an instance, it copies that one's template. `area` is a loaded area for it to belong to, or zero for none.
#[doc(alias = "World::instantiate")]
pub fn instantiate(kernel: &mut Kernel, template: InteractableId, pose: Pose, area: u64) -> Result<InteractableId> {
    kernel.check_live(template)?;
    let pose = pose.checked()?;
    if kernel.is_replica() {
        return Err(Error::new(ErrorKind::InvalidArgument, "a client takes its instances from the server"));
    }
    if kernel.key_of(original_of(kernel, template).0) == 0 {
        return Err(Error::invalid("the template's key", 0, "set, so that a save can name the template"));
    }
    if area != 0 && !kernel.is_area_loaded(area) {
        return Err(Error::invalid("area", area, "zero, or an area that is loaded"));
    }
    kernel.check_event_room()?;
    build(kernel, template, pose, area)
}

/// An instance stands for its template, since it may well be destroyed first.
fn original_of(kernel: &Kernel, template: InteractableId) -> (InteractableId, Option<Branch>) {
    let original =
        |family: &Family| Some((kernel.interactable_with_key(family.template_key)?, family.branch.as_deref().cloned()));
    family_of(kernel, template).and_then(original).unwrap_or((template, None))
}

/// No fewer than the objects that [`build`] would make.
pub(crate) fn size_of_copy(kernel: &Kernel, template: InteractableId) -> usize {
    fn size(kernel: &Kernel, id: InteractableId) -> usize {
        let children = kernel.interactable(id).children().filter(|&child| family_of(kernel, child).is_none());
        1 + children.map(|child| size(kernel, child)).sum::<usize>()
    }
    size(kernel, original_of(kernel, template).0)
}

/// [`instantiate`] for arguments that have been checked. Only a full world refuses it.
pub(crate) fn build(kernel: &mut Kernel, template: InteractableId, pose: Pose, area: u64) -> Result<InteractableId> {
    let (template, branch) = original_of(kernel, template);
    let (template_key, branch) = (kernel.key_of(template), branch.map(Branch::without_spawner));
    let making = Making { template, template_key, branch, pose, area, ..Making::default() };
    let made = make(kernel, making, |kernel, sources| sources::list_family(kernel, template, sources));
    let id = made.map_err(|_| Error::new(ErrorKind::Limit, "the world has no room for all of the template"))?;
    kernel.set_area(id, area).map(|()| id)
}
