//! The saved form of an instance. Each describes itself, so one respawn does not resend a pool.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::sources::{Identity, list_family};
use super::{Making, Origin, family_of, is_apart, make};
use crate::spawner;
use nearhand_kernel::{
    EventKind, InteractableId, Kernel, Mechanic, NoCommand, ObjectId, Persist, Pose, Result, check, is_generated_key,
};

/// Marks an instance that has a key.
#[derive(Clone, PartialEq)]
pub(crate) struct Instance;

/// It is all in the instance's family and its pose.
#[derive(Clone, PartialEq)]
pub(crate) struct InstanceState;

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedInstance {
    /// Zero if no spawner made it.
    pub spawner: u64,
    pub slot: u32,
    descendant_keys: Vec<u64>,
    /// Where it was put, in the spawner's space.
    pub place: Vec3,
    pose: SavedPose,
    /// Format 1 ends here, and the rest are then zero or empty.
    template: u64,
    /// The key in the template of each descendant, up to the last that has one.
    source_keys: Vec<u64>,
    /// Its pose in the world, if it is a copy that does not load and unload with its spawner.
    pub apart: Option<Pose>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum SavedPose {
    AtItsPlace,
    OnTheSpawner(Pose),
    InTheWorld(Pose),
}

impl Persist for InstanceState {
    type Saved = SavedInstance;

    fn save(&self, kernel: &Kernel, object: ObjectId) -> SavedInstance {
        let ObjectId::Interactable(id) = object else { unreachable!("only an instance has the part") };
        let family = family_of(kernel, id).expect("only an instance has the part");
        let (Origin { spawner, spawner_key, slot, place }, instance) = (family.origin, kernel.interactable(id));
        let in_the_world = kernel.pose_to_save(kernel.pose_of(id));
        let pose = match instance.local_pose().filter(|_| instance.parent() == Some(spawner)) {
            None => SavedPose::InTheWorld(in_the_world),
            Some(local) if local == Pose::at(place.as_dvec3()) => SavedPose::AtItsPlace,
            Some(local) => SavedPose::OnTheSpawner(local),
        };
        let descendants = || family.members[1..].iter().map(|member| &member.identity).chain(&family.missing);
        let mut source_keys: Vec<_> = descendants().map(|one| one.source).collect();
        while source_keys.pop_if(|key| *key == 0).is_some() {}
        SavedInstance {
            spawner: Some(kernel.key_of(spawner)).filter(|&key| key != 0).unwrap_or(spawner_key),
            slot,
            descendant_keys: descendants().map(|one| one.key).collect(),
            place,
            pose,
            template: family.template_key,
            source_keys,
            apart: is_apart(kernel, id).then_some(in_the_world),
        }
    }

    /// An instance takes its pose when it is made.
    fn load(_: SavedInstance, _: &mut Kernel, _: ObjectId) -> Self {
        Self
    }
}

impl Mechanic for Instance {
    const NAME: &str = "instance";
    type State = InstanceState;
    type Command = NoCommand;
    const EVENT: Option<EventKind> = None;
    const IS_COPIED: bool = false;
    const MAKES_INSTANCES: bool = true;

    fn check_saved(saved: &SavedInstance) -> Result {
        if let SavedPose::OnTheSpawner(pose) | SavedPose::InTheWorld(pose) = saved.pose {
            pose.check_saved()?;
        }
        saved.apart.iter().try_for_each(|pose| pose.check_saved())?;
        saved.place.as_dvec3().to_array().into_iter().try_for_each(check::saved_coordinate)
    }

    fn needs(saved: &SavedInstance) -> Option<[u64; 2]> {
        Some([saved.spawner, saved.template])
    }

    fn instantiate(kernel: &mut Kernel, key: u64, saved: SavedInstance) {
        let sources = saved.source_keys.iter().copied().chain(std::iter::repeat(0));
        let descendants = saved.descendant_keys.iter().zip(sources).map(|(&key, source)| Identity { key, source });
        let identities: Vec<_> = std::iter::once(Identity { key, source: 0 }).chain(descendants).collect();
        if kernel.is_consumed(saved.spawner) && !kernel.is_replica() {
            kernel.forget(key);
        } else if let Some(spawner) = spawner::with_key(kernel, saved.spawner) {
            match (spawner::make_again(kernel, spawner, &saved, &identities), saved.pose) {
                (Some(copy), SavedPose::OnTheSpawner(local)) => kernel.join_parent(copy, spawner, Some(local)),
                (Some(copy), SavedPose::InTheWorld(pose)) => {
                    kernel.leave_parent(copy);
                    kernel.place(copy, kernel.loaded_pose(pose));
                }
                (Some(_), SavedPose::AtItsPlace) | (None, _) => {}
            }
        } else if kernel.is_present(kernel.owner_of(key)) {
            make_without_spawner(kernel, &saved, &identities);
        }
    }

    fn clear_pose(saved: &mut SavedInstance) {
        (saved.pose, saved.apart) = (SavedPose::AtItsPlace, None);
    }

    fn forget(kernel: &mut Kernel, _: u64, kept: Option<SavedInstance>) {
        let Some(kept) = kept else { return };
        kept.descendant_keys.into_iter().filter(|&key| is_generated_key(key)).for_each(|key| _ = kernel.forget(key));
        spawner::with_key(kernel, kept.spawner).into_iter().for_each(|spawner| spawner::wake(kernel, spawner));
    }
}

fn make_without_spawner(kernel: &mut Kernel, saved: &SavedInstance, identities: &[Identity]) {
    let pose = match saved.pose {
        SavedPose::InTheWorld(pose) if saved.spawner == 0 => Some(pose),
        _ => saved.apart,
    };
    let Some((template, pose)) = kernel.interactable_with_key(saved.template).zip(pose) else { return };
    let origin =
        Origin { spawner: InteractableId::NULL, spawner_key: saved.spawner, slot: saved.slot, place: saved.place };
    let (template_key, pose) = (saved.template, kernel.loaded_pose(pose));
    let making = Making { origin, template, template_key, pose, saved: identities, ..Making::default() };
    // Only a full world refuses it, and then its state is kept.
    _ = make(kernel, making, |kernel, sources| list_family(kernel, template, sources));
}
