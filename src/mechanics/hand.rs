//! A character's hands, which the host poses.

use glam::DVec3;
use smallvec::SmallVec;

use crate::error::apply_all;
use crate::limits::MAX_HANDS;
use crate::world::part::Part;
use crate::{ClaimKind, DetectorId, Error, InteractableId, Pose, Reason, Result, World, check};

/// What a character grabs with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HandsDef {
    /// How many, numbered from zero. Default 2.
    pub count: u32,
}

impl Default for HandsDef {
    fn default() -> Self {
        Self { count: 2 }
    }
}

/// Where one hand is.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HandPose {
    /// Whose it is.
    pub detector: DetectorId,
    /// In the world.
    pub pose: Pose,
    /// Which hand.
    pub hand: u32,
    /// Zero.
    pub reserved: u32,
}

#[derive(Clone)]
pub(crate) struct Hands {
    pub def: HandsDef,
}

impl Part for Hands {
    fn fresh(&self) -> Box<dyn Part> {
        Box::new(self.clone())
    }
}

/// By the detector's index, then by hand. `None` until the host has posed it.
#[derive(Default)]
pub(super) struct HandPoses(Vec<SmallVec<[Option<Pose>; 2]>>);

impl HandPoses {
    #[inline(always)]
    fn of(&self, id: DetectorId) -> &[Option<Pose>] {
        self.0.get(id.index()).map_or(&[], |poses| poses)
    }

    pub fn resize(&mut self, id: DetectorId, count: u32) {
        if count > 0 && id.index() >= self.0.len() {
            self.0.resize(id.index() + 1, SmallVec::new());
        }
        if let Some(poses) = self.0.get_mut(id.index()) {
            poses.resize(count as usize, None);
        }
    }

    pub fn shift(&mut self, offset: DVec3) {
        self.0.iter_mut().flatten().flatten().for_each(|pose| pose.position += offset);
    }
}

impl World {
    /// Gives a character hands, or changes how many. A hand that goes drops what it holds.
    pub fn set_hands(&mut self, id: DetectorId, def: &HandsDef) -> Result {
        self.detectors.get(id)?;
        check::count("hands", def.count as usize, MAX_HANDS)?;
        self.keep_hands(id, def.count);
        self.insert_part(id, Box::new(Hands { def: *def }));
        Ok(())
    }

    /// A character's hands, if it has been given any.
    pub fn hands(&self, id: DetectorId) -> Result<Option<HandsDef>> {
        self.detectors.get(id).map(|_| self.part::<Hands>(id).map(|hands| hands.def))
    }

    /// Takes away a character's hands, if it has any, dropping what they hold.
    pub fn remove_hands(&mut self, id: DetectorId) -> Result {
        if self.hands(id)?.is_some() {
            self.keep_hands(id, 0);
            self.parts_mut(id).remove::<Hands>();
        }
        Ok(())
    }

    /// Moves and turns one hand. Until its first move, a hand is at its detector's position.
    #[inline]
    pub fn move_hand(&mut self, id: DetectorId, hand: u32, pose: Pose) -> Result {
        self.check_hand(id, hand)?;
        if self.mechanics.hands.0[id.index()][hand as usize].replace(pose.checked()?).is_none() {
            self.steady_grip(id, hand);
        }
        Ok(())
    }

    /// Moves and turns hands. Applies every valid entry and returns the first error.
    pub fn move_hands(&mut self, poses: &[HandPose]) -> Result {
        apply_all(poses, |entry| self.move_hand(entry.detector, entry.hand, entry.pose))
    }

    /// Where a hand is.
    pub fn hand_pose(&self, id: DetectorId, hand: u32) -> Result<Pose> {
        self.check_hand(id, hand).map(|()| self.pose_of_hand(id, hand))
    }

    /// What a hand holds.
    pub fn held(&self, id: DetectorId, hand: u32) -> Result<Option<InteractableId>> {
        self.check_hand(id, hand)?;
        Ok(self.claim_by(id.into(), ClaimKind::Hand, hand).map(|claim| claim.target))
    }

    /// How many hands a live detector has.
    #[inline(always)]
    pub(super) fn hand_count(&self, id: DetectorId) -> u32 {
        self.mechanics.hands.of(id).len() as u32
    }

    #[inline(always)]
    pub(crate) fn check_hand(&self, id: DetectorId, hand: u32) -> Result {
        self.detectors.get(id)?;
        match self.hand_count(id) {
            count if hand < count => Ok(()),
            count => Err(Error::invalid("hand", hand, format_args!("under {count}, the detector's number of hands"))),
        }
    }

    #[inline(always)]
    pub(super) fn pose_of_hand(&self, id: DetectorId, hand: u32) -> Pose {
        let posed = self.mechanics.hands.of(id).get(hand as usize).copied().flatten();
        posed.unwrap_or_else(|| Pose::at(self.detectors[id].def.position))
    }

    fn keep_hands(&mut self, id: DetectorId, count: u32) {
        for hand in count..self.hand_count(id) {
            if let Some(claim) = self.claim_by(id.into(), ClaimKind::Hand, hand) {
                self.release_claim(claim, Reason::Removed);
            }
        }
        self.mechanics.hands.resize(id, count);
    }
}
