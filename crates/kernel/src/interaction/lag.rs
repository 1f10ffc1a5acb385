//! What a server allows a client for seeing things late, and for being seen late.

use glam::DVec3;

use crate::object::detector::Detector;
use crate::{DetectorId, InteractableId, Kernel, Result, check};

const DEFAULT_LAG: u64 = 300_000_000;

impl Detector {
    fn lag(&self) -> u64 {
        self.lag.unwrap_or(DEFAULT_LAG)
    }
}

impl Kernel {
    /// Says how far the positions that a served detector's client sees and sends may trail the server's: its round trip
    /// and any delay for smoothing. It can use what was in reach that long ago. Default 0.3.
    #[doc(alias = "World::set_lag")]
    pub fn set_lag(&mut self, id: DetectorId, seconds: f32) -> Result {
        self.detectors.get_mut(id)?.lag = Some(check::duration("seconds", seconds)?);
        Ok(())
    }

    /// How much farther than usual a detector may reach for a target: nothing unless it is served, and then its slack
    /// and as much as the two would be nearer without its lag.
    pub fn reach_allowance(&self, id: DetectorId, target: InteractableId) -> f32 {
        let Some((detector, slack)) = self.detectors.find(id).and_then(|one| Some((one, one.control.slack()?))) else {
            return 0.0;
        };
        // The client saw the target where it has been, from where the server has yet to see the character.
        let travels =
            [self.recent_travel(target.into(), detector.lag()), self.expected_travel(id.into(), detector.lag())];
        if travels == [DVec3::ZERO; 2] || !self.has_interactable(target) {
            return slack;
        }
        let offset = self.shape_from(detector.def.position, target).nearest();
        let gain = |travel: DVec3| {
            let share = if travel == DVec3::ZERO { 0.0 } else { offset.dot(travel) / travel.length_squared() };
            offset.length() - (offset - travel * share.clamp(0.0, 1.0)).length()
        };
        // The two delays add up to one lag.
        slack + gain(travels[0]).max(gain(travels[1])) as f32
    }

    /// How far a served detector may yet seem to move although its player has stopped. Zero for any other.
    pub(crate) fn stopping_allowance(&self, detector: &Detector) -> f32 {
        let travel = || self.expected_travel(detector.id.into(), detector.lag()).length() as f32;
        detector.control.slack().map_or(0.0, |slack| slack + travel())
    }

    /// How far a served detector may seem to drift from a moving target that its player keeps still on.
    pub(crate) fn riding_allowance(&self, detector: &Detector, target: InteractableId) -> f32 {
        detector.control.slack().map_or(0.0, |_| self.recent_travel(target.into(), detector.lag()).length() as f32)
    }
}
