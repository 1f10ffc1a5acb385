//! The answer to "why is there no prompt?".

use std::fmt::{self, Display};

use crate::interaction::offer::Offers;
use crate::object::detector::Detector;
use crate::{DetectorId, InteractableId, Kernel, OfferCx, Reason, Result};

/// Why a target is not a detector's focus.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Explanation {
    /// The first rule that fails. None for the focus, and for anything else that a served detector can reach.
    pub reason: Reason,
    /// The distance or the cosine that was measured, for the range, the cone and the side.
    pub value: f32,
    /// The limit that it broke.
    pub limit: f32,
    /// Its place in the ranked list, counted from 1; zero if it is not listed.
    pub rank: u32,
    /// The focus, if that outranks it.
    pub rival: InteractableId,
}

impl Explanation {
    pub(crate) fn measured(reason: Reason, value: f32, limit: f32) -> Self {
        Self { reason, value, limit, ..Self::default() }
    }
}

impl From<Reason> for Explanation {
    fn from(reason: Reason) -> Self {
        Self { reason, ..Self::default() }
    }
}

/// A line for a developer.
impl Display for Explanation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { reason, value, limit, rank, .. } = *self;
        // Enough decimals to show that the two differ.
        let gap = (value - limit).abs();
        let digits = 2 + [1e-2, 1e-3, 1e-4, 1e-5, 1e-6].iter().filter(|&&small| gap < small).count();
        let [gap, value, limit] = [gap, value, limit].map(|number| format!("{number:.digits$}"));
        match reason {
            Reason::None if rank == 1 => write!(out, "focused"),
            Reason::None => write!(out, "in reach"),
            Reason::OutOfRange => write!(out, "{gap} out of range (at {value}, limit {limit})"),
            Reason::OutsideCone => write!(out, "outside the cone (facing {value}, needs {limit})"),
            Reason::WrongSide => write!(out, "on the wrong side (at {value}, needs {limit})"),
            Reason::Outranked if rank > 0 => write!(out, "outranked (number {rank} in the list)"),
            Reason::Outranked => write!(out, "outranked (not in the list)"),
            Reason::Blocked => write!(out, "out of sight"),
            Reason::Disabled => write!(out, "it or the detector is disabled"),
            _ => write!(out, "{}", reason.message().to_ascii_lowercase()),
        }
    }
}

impl Kernel {
    /// The first rule that keeps a target from being the detector's focus, or who outranks it.
    /// Sight and rank are as of the detector's last update. A served detector is allowed what its requests are.
    #[doc(alias = "World::explain")]
    pub fn explain(&self, id: DetectorId, target: InteractableId) -> Result<Explanation> {
        let detector = self.detectors.get(id)?;
        self.targets.get(target)?;
        let rank = detector.result.list.iter().position(|&listed| listed == target).map_or(0, |place| place as u32 + 1);
        let explanation = match self.first_failure(detector, target) {
            _ if rank == 1 && detector.pin.is_some_and(|pin| pin.target == target) => Explanation::default(),
            Some(failure) => failure,
            None if rank == 1 || (rank == 0 && detector.control.slack().is_some()) => Explanation::default(),
            None => self.why_not_first(detector, rank > 0),
        };
        Ok(Explanation { rank, ..explanation })
    }

    /// The same as a line for a developer, which goes on to name each condition or effect that refuses or hides one
    /// of the target's actions.
    #[doc(alias = "World::explain_in_words")]
    pub fn explain_in_words(&self, id: DetectorId, target: InteractableId) -> Result<String> {
        let (mut line, cx) = (self.explain(id, target)?.to_string(), OfferCx::new(self, id, target));
        let actions = self.targets.extras(target).into_iter().flat_map(|extras| &extras.actions);
        for (index, action) in actions.enumerate().filter(|pair| pair.1.is_in_play()) {
            if let Some(why) = action.rules().and_then(|rules| (self.interpreter().explain)(&cx, rules)) {
                line += &format!("; action {index} {:?} fails at {why}", action.shown_name().as_str());
            }
        }
        Ok(line)
    }

    pub(crate) fn why_not_listed(&self, detector: &Detector, target: InteractableId) -> Reason {
        self.first_failure(detector, target).unwrap_or_else(|| self.why_not_first(detector, false)).reason
    }

    fn first_failure(&self, detector: &Detector, target: InteractableId) -> Option<Explanation> {
        if !detector.def.enabled {
            return Some(Reason::Disabled.into());
        }
        let in_sight = |target| !detector.result.blocked.contains(&target);
        self.assess_tolerating(
            detector,
            target,
            self.tolerance_to_act(detector, target),
            &mut Offers::default(),
            in_sight,
        )
        .err()
    }

    fn why_not_first(&self, detector: &Detector, listed: bool) -> Explanation {
        if !listed && detector.result.list.len() < detector.def.max_in_range as usize {
            return Reason::NotUpdated.into();
        }
        Explanation { rival: detector.result.focus().unwrap_or_default(), ..Reason::Outranked.into() }
    }
}
