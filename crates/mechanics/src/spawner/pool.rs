//! Making copies and taking them back. A slot keeps its copy's storage, so respawning allocates nothing.

use glam::Vec3;
use hashbrown::HashMap;
use smallvec::SmallVec;

use super::placement::SpacingGrid;
use super::saving::{self, CopyState, Spawned};
use super::schedule::{self, Schedule};
use super::template::{self, Backup, Source, Users, place_among};
use super::{CopyOrigin, Spawner, SpawnerState, change_state, despawn, retry};
use crate::Stage;
use nearhand_kernel::{
    CopyPlacement, DetectorId, Event, EventKind, Handlers, InteractableId, Kernel, ObjectId, Outcome, Pose, Reason,
    SpareStorage, System, is_generated_key,
};

/// A copy or one of its descendants.
#[derive(Default)]
struct Member {
    /// Null while it is in the pool.
    id: InteractableId,
    spare: SpareStorage,
}

#[derive(Default)]
pub(super) struct PoolSlot {
    /// Those of the copy and then its descendants. Empty while it is in the pool.
    pub keys: SmallVec<[u64; 2]>,
    /// Where it was put, in the spawner's space.
    pub place: Vec3,
    /// When it may come back, on the world's clock. Zero is at once, even with respawning off.
    pub due: u64,
    members: Vec<Member>,
}

#[derive(Default)]
pub(super) struct Pool {
    pub slots: Vec<PoolSlot>,
    /// By slot; null while in the pool.
    pub copies: Vec<InteractableId>,
    /// Its spawner is being unloaded, so its copies' state outlives them.
    is_unloading: bool,
    pub backup: Backup,
    /// It is to run at the next update.
    pub is_awake: bool,
    /// The earliest time at which it is to be woken.
    pub wakes_at: Option<u64>,
}

impl Pool {
    /// How many copies are out of it.
    pub fn placed(&self) -> u32 {
        self.copies.iter().filter_map(|copy| copy.non_null()).count() as u32
    }
}

#[derive(Default)]
pub(super) struct Pools {
    /// By spawner.
    pub all: HashMap<InteractableId, Pool>,
    origins: HashMap<InteractableId, CopyOrigin>,
    /// The most copies that there have been at once.
    most_copies: usize,
    pub schedule: Schedule,
    pub users: Users,
    pub waiting: saving::WaitingCopies,
    /// Working memory for making a copy.
    sources: Vec<Source>,
    pub spacing: SpacingGrid,
}

impl System for Pools {
    const STAGE: u8 = Stage::Spawners as u8;
    const HANDLERS: Handlers = Handlers {
        decide: Some(schedule::run_spawners),
        toggled: Some(|kernel, id| {
            Self::origin(kernel, id).into_iter().for_each(|origin| schedule::wake(kernel, origin.spawner));
            schedule::wake(kernel, id);
        }),
        unloading: Some(unloading),
        consuming: Some(|kernel, id| {
            if despawn(kernel, id) == Ok(Outcome::Nothing) {
                template::leaving(kernel, id, true);
            }
        }),
        removing: Some(removing),
        ..Handlers::NONE
    };
}

impl Pools {
    pub fn origin(kernel: &Kernel, copy: InteractableId) -> Option<CopyOrigin> {
        kernel.system::<Self>()?.origins.get(&copy).copied()
    }
}

pub(super) fn pool_of(kernel: &Kernel, spawner: InteractableId) -> Option<&Pool> {
    kernel.system::<Pools>()?.all.get(&spawner)
}

pub(super) fn pool_mut(kernel: &mut Kernel, spawner: InteractableId) -> &mut Pool {
    kernel.system_mut::<Pools>().all.get_mut(&spawner).expect("a spawner has a pool")
}

pub(super) fn copies_of(kernel: &Kernel, spawner: InteractableId) -> &[InteractableId] {
    pool_of(kernel, spawner).map_or(&[], |pool| &pool.copies)
}

/// Gives an interactable that has no pool an empty one.
pub(super) fn open(kernel: &mut Kernel, id: InteractableId, spawner: &Spawner) {
    let (pools, count) = (kernel.system_mut::<Pools>(), spawner.settings.count as usize);
    let slots = std::iter::repeat_with(PoolSlot::default).take(count).collect();
    pools.all.insert(id, Pool { slots, copies: vec![InteractableId::NULL; count], ..Pool::default() });
    pools.users.set(spawner, id, true);
}

/// Removes an interactable's pool, if it has one, and its copies.
pub(super) fn close(kernel: &mut Kernel, id: InteractableId) {
    let Some(spawner) = pool_of(kernel, id).and_then(|_| kernel.part::<Spawner>(id)).map(|part| part.def.clone())
    else {
        return;
    };
    kernel.system_mut::<Pools>().users.set(&spawner, id, false);
    return_copies(kernel, id, Reason::Removed);
    template::replace_backup(kernel, id, Backup::default());
    kernel.system_mut::<Pools>().all.remove(&id);
}

/// Fills an empty slot of a spawner, and announces each object made.
///
/// `keys` are for the copy and then its descendants; any that is missing or in use is replaced by a new one.
/// The slot keeps those for descendants that the template lacks, so that their state is saved, and goes, with the
/// copy. Nothing of a spawner without a key is saved, so its copies have none.
pub(super) fn make_copy(
    kernel: &mut Kernel,
    spawner: InteractableId,
    slot: u32,
    keys: &[u64],
    place: Vec3,
) -> Result<InteractableId, Reason> {
    template::drop_needless_backup(kernel, spawner);
    copies_of(kernel, spawner).get(slot as usize).ok_or(Reason::NoRoom)?;
    let mut sources = std::mem::take(&mut kernel.system_mut::<Pools>().sources);
    template::list_sources(kernel, spawner, &mut sources)?;
    change_state(kernel, spawner, |state| SpawnerState { has_started: true, ..state });
    let mut filled = PoolSlot { place, due: 0, ..std::mem::take(&mut pool_mut(kernel, spawner).slots[slot as usize]) };
    copy_sources(kernel, spawner, &sources, keys, &mut filled);

    for (number, member) in (0..).zip(&filled.members) {
        if number > 0 && kernel.is_consumed(kernel.key_of(member.id)) {
            kernel.recycle(member.id);
            continue;
        }
        kernel.redirect_links(member.id, |id| place_among(&sources, id).map(|number| filled.members[number].id));
        announce(kernel, Event::new(EventKind::Spawned), member.id, spawner, (slot, number));
    }

    let (copy, member_count, pools) = (filled.members[0].id, filled.members.len(), kernel.system_mut::<Pools>());
    let pool = pools.all.get_mut(&spawner).expect("it has slots");
    (pool.copies[slot as usize], pool.slots[slot as usize], pools.sources) = (copy, filled, sources);
    pools.origins.insert(copy, CopyOrigin { spawner, slot, reserved: 0 });
    if pools.origins.len() > pools.most_copies {
        // A hash table that is over half full would double at some random moment while entries come and go.
        pools.most_copies = pools.origins.len();
        pools.origins.reserve(pools.most_copies + 2);
        kernel.reserve_keys();
    }
    if kernel.key_of(spawner) != 0 {
        // Only now, so that the host hears of an object before it hears of its state.
        kernel.set_part(copy, Spawned, CopyState).expect("it is live");
        for number in 1..member_count {
            let member = pool_mut(kernel, spawner).slots[slot as usize].members[number].id;
            kernel.apply_kept(member);
        }
    }
    Ok(copy)
}

/// Registers a copy of each source, and notes them and their keys in the slot.
fn copy_sources(kernel: &mut Kernel, spawner: InteractableId, sources: &[Source], keys: &[u64], slot: &mut PoolSlot) {
    let is_keyed = kernel.key_of(spawner) != 0;
    slot.keys.clear();
    slot.members.resize_with(sources.len(), Member::default);
    for (number, source) in sources.iter().enumerate() {
        let given =
            keys.get(number).copied().filter(|&key| is_generated_key(key) && kernel.object_with_key(key).is_none());
        given.inspect(|&key| kernel.note_generated_key(key));
        let key = if is_keyed { given.unwrap_or_else(|| kernel.generate_key()) } else { 0 };
        let placement = if number == 0 {
            CopyPlacement { parent: spawner, local: Pose::at(slot.place.as_dvec3()), active: true, enabled: true }
        } else {
            source.placement(kernel, slot.members[source.parent].id)
        };
        let member = &mut slot.members[number];
        member.id = kernel.copy_interactable(source.id, std::mem::take(&mut member.spare), key, placement);
        slot.keys.push(key);
    }
    for &key in keys.iter().skip(sources.len()).filter(|&&key| is_generated_key(key)) {
        kernel.note_generated_key(key);
        slot.keys.push(key);
    }
}

/// Empties a slot of a spawner, if it is filled.
pub(super) fn return_copy(kernel: &mut Kernel, spawner: InteractableId, slot: u32, reason: Reason) {
    empty_slot(kernel, spawner, slot, reason, false);
}

/// Empties every slot of a spawner.
pub(super) fn return_copies(kernel: &mut Kernel, spawner: InteractableId, reason: Reason) {
    for slot in 0..copies_of(kernel, spawner).len() as u32 {
        return_copy(kernel, spawner, slot, reason);
    }
}

/// With `copy_is_leaving`, the caller removes the copy itself.
fn empty_slot(kernel: &mut Kernel, spawner: InteractableId, slot: u32, reason: Reason, copy_is_leaving: bool) {
    let (Pools { all, origins, .. }, at) = (kernel.system_mut(), slot as usize);
    let Some(pool) = all.get_mut(&spawner) else { return };
    let Some(copy) = pool.copies.get_mut(at).and_then(|copy| std::mem::take(copy).non_null()) else { return };
    origins.remove(&copy);
    let (mut emptied, is_unloading) = (std::mem::take(&mut pool.slots[at]), pool.is_unloading);
    for (number, member) in emptied.members.iter_mut().enumerate().rev() {
        let id = std::mem::take(&mut member.id);
        if kernel.exists(id) {
            kernel.release_claims_of(id, Reason::Removed);
            announce(kernel, Event::new(EventKind::Despawned).because(reason), id, spawner, (slot, number as u32));
            if !(copy_is_leaving && id == copy) {
                member.spare = kernel.recycle(id);
            }
        }
    }
    if !is_unloading && !kernel.is_replica() {
        emptied.keys.iter().filter(|&&key| key != 0).for_each(|&key| _ = kernel.forget(key));
    }
    emptied.keys.clear();
    let delay = kernel.part::<Spawner>(spawner).expect("a spawner is no member of its own pool").def.delay;
    let due = kernel.clock().saturating_add(delay).max(1);
    pool_mut(kernel, spawner).slots[at] = PoolSlot { place: Vec3::ZERO, due, ..emptied };
    retry(kernel, spawner);
}

/// `number` is the object's place among the members of its slot.
fn announce(
    kernel: &mut Kernel,
    change: Event,
    id: InteractableId,
    spawner: InteractableId,
    (slot, number): (u32, u32),
) {
    let event = kernel.with_other(kernel.event(change.kind, DetectorId::NULL, id), spawner);
    kernel.push_event(Event { slot, detail: number, reason: change.reason, ..event });
}

/// A keyed spawner's copies come back with it, as they were.
fn unloading(kernel: &mut Kernel, object: ObjectId) {
    let ObjectId::Interactable(id) = object else { return };
    template::leaving(kernel, id, false);
    let Some(pool) = kernel.system_mut::<Pools>().all.get_mut(&id) else { return };
    pool.is_unloading = true;
    let mut members: Vec<_> = pool.slots.iter().flat_map(|slot| &slot.members).map(|member| member.id).collect();
    members.retain(|&member| kernel.exists(member));
    members.iter().for_each(|&member| kernel.unload_claims(member));
    members.iter().for_each(|&member| kernel.keep_state(member));
}

/// A spawner takes its copies with it, and a copy that the host removes goes back to its pool.
fn removing(kernel: &mut Kernel, object: ObjectId) {
    let ObjectId::Interactable(id) = object else { return };
    close(kernel, id);
    if let Some(CopyOrigin { spawner, slot, .. }) = Pools::origin(kernel, id) {
        empty_slot(kernel, spawner, slot, Reason::Removed, true);
    }
}
