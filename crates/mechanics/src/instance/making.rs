//! Making an instance. One that reuses the storage of a like one allocates nothing.

use super::saving::{Instance, InstanceState};
use super::separation::{Branch, is_separate};
use super::sources::{Identity, Source, match_saved, place_among};
use super::{Family, Instances, Member, Origin};
use crate::ground_item;
use nearhand_kernel::limits::{MAX_OBJECTS, MAX_PARENT_DEPTH};
use nearhand_kernel::{
    CopyPlacement, DetectorId, Event, EventKind, InteractableId, Kernel, Pose, Reason, is_generated_key,
};

#[derive(Default)]
pub(crate) struct Making<'a> {
    pub origin: Origin,
    /// For events to name. May be null.
    pub template: InteractableId,
    pub template_key: u64,
    /// Copies only this much of the template.
    pub branch: Option<Branch>,
    /// In the spawner's space, or without one in the world.
    pub pose: Pose,
    /// Only tells this making from another.
    pub area: u64,
    /// Of the instance and then its descendants. Any key that is missing or in use is replaced by a new one.
    pub saved: &'a [Identity],
    pub storage: Vec<Member>,
}

/// Copies what `list_sources` lists, if there is room, and announces each object made.
///
/// Nothing of a spawner without a key is saved, so its copies have none.
pub(crate) fn make(
    kernel: &mut Kernel,
    making: Making<'_>,
    list_sources: impl FnOnce(&Kernel, &mut Vec<Source>),
) -> Result<InteractableId, Reason> {
    let mut sources = std::mem::take(&mut kernel.system_mut::<Instances>().sources);
    sources.clear();
    list_sources(kernel, &mut sources);
    let relatives = making.branch.as_ref().map_or(Vec::new(), |branch| branch.relatives_among(&sources));
    making.branch.iter().for_each(|branch| branch.select(&mut sources));
    let made =
        check_room(kernel, making.origin.spawner, &sources).map(|()| make_from(kernel, making, &sources, &relatives));
    kernel.system_mut::<Instances>().sources = sources;
    made
}

/// Whether a copy of the sources could ride on `parent`, which may be null.
pub(crate) fn check_room(kernel: &Kernel, parent: InteractableId, sources: &[Source]) -> Result<(), Reason> {
    let last = sources.len().checked_sub(1).ok_or(Reason::NoTemplate)?;
    let generations = std::iter::successors(Some(last), |&at| (at > 0).then(|| sources[at].parent)).count();
    let fits = kernel.lineage(parent).count() + generations <= MAX_PARENT_DEPTH as usize
        && kernel.interactable_count() + sources.len() <= MAX_OBJECTS as usize;
    if fits { Ok(()) } else { Err(Reason::NoRoom) }
}

/// `relatives` are sources that are left out, each with the key of its copy.
fn make_from(
    kernel: &mut Kernel,
    making: Making<'_>,
    sources: &[Source],
    relatives: &[(InteractableId, u64)],
) -> InteractableId {
    let Making { origin, template, template_key, branch, pose, area, saved, storage: mut members } = making;
    let is_keyed = origin.spawner == InteractableId::NULL || origin.spawner_key != 0;
    members.reserve_exact(sources.len().saturating_sub(members.len()));
    members.resize_with(sources.len(), Member::default);
    let missing = match_saved(sources, saved, &mut members).into();
    let [x, y, z] = pose.position.to_array().map(f64::to_bits);
    for (number, source) in sources.iter().enumerate() {
        let Identity { key: given, is_loose, was_top, .. } = members[number].identity;
        // The instance may be from a save that is older than the taking. A client has only its server's word.
        let is_left_out = number > 0 && (is_loose || members[source.parent].id == InteractableId::NULL);
        if is_left_out || (number > 0 && given != 0 && !was_top && !kernel.is_replica() && is_separate(kernel, given)) {
            members[number].identity.is_loose |= !kernel.is_replica();
            continue;
        }
        let key = match given {
            _ if !is_keyed => 0,
            given if is_generated_key(given) && kernel.object_with_key(given).is_none() => given,
            _ => kernel.generate_key(&[template_key, origin.spawner_key, area, x, y, z]),
        };
        let placement = match number {
            0 => CopyPlacement { parent: origin.spawner, local: pose, active: true, enabled: true },
            _ => source.placement(kernel, members[source.parent].id),
        };
        let member = &mut members[number];
        member.identity.key = key;
        member.id = kernel.copy_interactable(source.id, std::mem::take(&mut member.spare), key, placement);
    }

    let (kind, maker) = match origin.spawner.non_null() {
        Some(spawner) => (EventKind::Spawned, spawner),
        None if branch.is_some() && template != InteractableId::NULL => (EventKind::Instantiated, sources[0].id),
        None => (EventKind::Instantiated, template),
    };
    for (number, member) in (0..).zip(&members).filter(|pair| pair.1.id != InteractableId::NULL) {
        if number > 0 && kernel.is_consumed(member.identity.key) {
            kernel.recycle(member.id);
            continue;
        }
        kernel.redirect_links(member.id, |id| {
            let member = place_among(sources, id).map(|place| (members[place].id, members[place].identity.key));
            member.or_else(|| Some((InteractableId::NULL, relatives.iter().find(|one| one.0 == id)?.1)))
        });
        announce(kernel, Event::new(kind), member.id, maker, (origin.slot, number));
        ground_item::make_ordinary(kernel, member.id, sources[number as usize].id);
    }

    let (id, count) = (members[0].id, members.len());
    let branch = branch.map(Box::new);
    add_family(kernel, id, Family { members, missing, template_key, branch, origin, fate: None, is_spared: false });
    if is_keyed {
        // Only now, so that the host hears of an object before it hears of its state.
        kernel.set_part(id, Instance, InstanceState).expect("it is live");
        for number in 1..count {
            let Member { id: member, identity, .. } = kernel.system_mut::<Instances>().families[&id].members[number];
            kernel.apply_kept(member);
            // The part takes what is kept for it, and keeps nothing when it goes.
            if identity.was_top && kernel.set_part(member, Instance, InstanceState).is_ok() {
                kernel.remove_part::<Instance>(member).expect("it is live");
            }
        }
    }
    id
}

pub(super) fn add_family(kernel: &mut Kernel, id: InteractableId, family: Family) {
    let Instances { families, instance_of, orphans, most, .. } = kernel.system_mut();
    if family.origin.spawner == InteractableId::NULL && family.spawner_key() != 0 {
        orphans.insert((family.spawner_key(), id.bits));
    }
    for descendant in family.members[1..].iter().filter_map(|member| member.id.non_null()) {
        instance_of.resize(instance_of.len().max(descendant.index() + 1), InteractableId::NULL);
        instance_of[descendant.index()] = id;
    }

    families.insert(id, family);
    if families.len() > *most {
        // A hash table that is over half full would double at some random moment while entries come and go.
        *most = families.len();
        families.reserve(*most + 2);
        kernel.reserve_keys();
    }
}

/// `number` is the object's place in its family.
pub(super) fn announce(
    kernel: &mut Kernel,
    change: Event,
    id: InteractableId,
    other: InteractableId,
    (slot, number): (u32, u32),
) {
    let event = kernel.with_other(kernel.event(change.kind, DetectorId::NULL, id), other);
    kernel.push_event(Event { slot, detail: number, reason: change.reason, ..event });
}
