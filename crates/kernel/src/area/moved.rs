//! The poses of the host's objects that play has carried or driven.

use hashbrown::HashMap;
use serde::{Deserialize, Serialize};

use crate::record::{POSE, pieces_as, put_piece};
use crate::store::Absent;
use crate::{DetectorId, EventKind, InteractableId, Kernel, Pose};

/// How an object stood before play moved it.
#[derive(Clone, Copy)]
struct Start {
    /// Less all shifts of the origin.
    pose: Pose,
    parent: Option<(InteractableId, Pose)>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct SavedPose {
    pub pose: Pose,
    /// If not, play has taken it off any parent that its host gives it.
    has_parent: bool,
}

#[derive(Default)]
pub(crate) struct MovedProps {
    starts: HashMap<InteractableId, Start>,
    /// Where records have put them, or `None` for back at the start. They go there once the host has had time to
    /// attach their children.
    pending: HashMap<InteractableId, Option<SavedPose>>,
}

impl MovedProps {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.starts.is_empty()
    }
    /// Where one that play has moved stood before, less all shifts of the origin.
    pub fn start_of(&self, id: InteractableId) -> Option<glam::DVec3> {
        self.starts.get(&id).map(|start| start.pose.position)
    }

    #[inline]
    pub fn remove(&mut self, id: InteractableId) {
        if !self.starts.is_empty() {
            self.starts.remove(&id);
            self.pending.remove(&id);
        }
    }
}

impl Kernel {
    /// From now on the pose of a live interactable is saved. An instance's always is.
    pub(super) fn note_moved(&mut self, id: InteractableId) {
        self.areas.moved.pending.remove(&id);
        if !self.areas.moved.starts.contains_key(&id) && !self.is_instance(id.into()) {
            let parent = self.parent_of(id).map(|parent| (parent, self.local_pose(id)));
            self.areas.moved.starts.insert(id, Start { pose: self.pose_to_save(self.targets.pose(id)), parent });
            self.log_change(id.into());
        }
    }

    #[inline]
    pub(crate) fn write_pose(&self, id: InteractableId, out: &mut Vec<u8>) {
        let MovedProps { starts, pending } = &self.areas.moved;
        if !starts.is_empty() && starts.contains_key(&id) {
            let now =
                SavedPose { pose: self.pose_to_save(self.targets.pose(id)), has_parent: self.parent_of(id).is_some() };
            pending.get(&id).unwrap_or(&Some(now)).iter().for_each(|saved| put_piece(out, POSE, saved));
        }
    }

    /// Once a client has an object, its own host moves it.
    #[inline]
    pub(crate) fn apply_pose(&mut self, id: InteractableId, record: &[u8], absent: Absent) {
        let saved: Option<SavedPose> = pieces_as(record, POSE).next();
        let was_moved = !self.areas.moved.starts.is_empty() && self.areas.moved.starts.contains_key(&id);
        if saved.is_some() && !was_moved {
            self.note_moved(id);
        }
        let is_new = if absent == Absent::Reset { was_moved || saved.is_some() } else { saved.is_some() && !was_moved };
        if !is_new || !self.areas.moved.starts.contains_key(&id) {
            return;
        }
        if !self.is_applying_delta() {
            self.areas.moved.pending.insert(id, saved);
        } else if saved.is_none() {
            self.areas.moved.remove(id);
        }
    }

    /// Puts objects where their records say, parents first.
    #[inline]
    pub(crate) fn place_pending(&mut self) {
        if self.areas.moved.pending.is_empty() {
            return;
        }
        let mut pending: Vec<_> = self.areas.moved.pending.drain().collect();
        pending.sort_by_cached_key(|&(id, _)| (self.lineage(id).count(), self.key_of(id)));
        for (id, saved) in pending {
            let (start, before) = (self.areas.moved.starts[&id], self.targets.pose(id));
            if saved.is_none() {
                self.areas.moved.remove(id);
            }
            if self.claim_under(id.into()).is_some() {
                continue;
            }
            let old_place = start.parent.filter(|_| saved.is_none());
            if old_place.is_none_or(|(parent, local)| self.set_parent(id, Some(parent), Some(local)).is_err()) {
                if !saved.is_some_and(|saved| saved.has_parent) {
                    self.leave_parent(id);
                }
                self.place(id, self.loaded_pose(saved.map_or(start.pose, |saved| saved.pose)));
            }
            if self.targets.pose(id) != before {
                self.events.push(self.event(EventKind::PoseRestored, DetectorId::NULL, id));
            }
        }
    }
}
