//! The one place that decides what a target offers a detector. The prompt shows it and a press performs it.

use smallvec::SmallVec;

use super::verb::StoredVerb;
use crate::limits::MAX_SLOTS;
use crate::{ActionKind, ClaimKind, DetectorId, InteractableId, Reason, TextId, World};

/// What a target offers a detector on one input slot.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Offer {
    /// What a press does.
    pub kind: ActionKind,
    /// The input slot to press.
    pub slot: u32,
    /// Why it is shown but not allowed, if so.
    pub refusal: Reason,
    /// How long to hold; zero acts at once.
    pub hold_seconds: f32,
    /// The name of the game's own action.
    pub name: TextId,
    /// The text to display.
    pub prompt: TextId,
    /// The localisation table of the verb.
    pub verb_table: TextId,
    /// The localisation key of the verb.
    pub verb_key: TextId,
}

impl Offer {
    #[inline]
    pub(crate) fn showing(kind: ActionKind, verb: &StoredVerb) -> Self {
        let (prompt, verb_table, verb_key) = (verb.prompt.id(), verb.table.id(), verb.key.id());
        Self { kind, prompt, verb_table, verb_key, ..Self::default() }
    }

    pub(super) fn texts(&self) -> [TextId; 4] {
        [self.name, self.prompt, self.verb_table, self.verb_key]
    }
}

/// Carries out a plan, after its `Interacted` event and its links have been queued. It cannot fail: whatever
/// could stop it belongs in the offer's refusal.
pub(crate) type Perform = fn(&mut World, DetectorId, InteractableId, &Plan);

/// How an offer changes its target's rank.
#[derive(Clone, Copy, Default)]
pub(crate) struct Terms {
    /// Replaces the target's priority.
    pub priority: Option<i32>,
    pub distance: Distance,
}

/// The distance by which a target ranks.
#[derive(Clone, Copy, Default)]
pub(crate) enum Distance {
    #[default]
    ToNearestPoint,
    /// This must also be within range and reach.
    ToCentre,
    Fixed(f32),
}

/// An offer, with what the player is not shown.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    pub offer: Offer,
    /// Which of the target's own actions it is.
    pub action: Option<u8>,
    /// A hold is cancelled when the detector moves this far relative to the target.
    pub still_within: f32,
    /// Several detectors may hold it at once.
    pub shared: bool,
    /// Those of a target's first plan decide how it ranks.
    pub terms: Terms,
    /// A step towards using the target, such as picking its lock. It queues no `Interacted` event and no links.
    pub preliminary: bool,
    /// Runs before the `Interacted` event.
    pub prepare: Option<Perform>,
    pub perform: Option<Perform>,
}

impl Plan {
    pub fn new(offer: Offer) -> Self {
        Self {
            offer,
            action: None,
            still_within: f32::INFINITY,
            shared: false,
            terms: Terms::default(),
            preliminary: false,
            prepare: None,
            perform: None,
        }
    }

    /// Keeps an earlier refusal.
    pub fn refuse(&mut self, reason: Reason) {
        if self.offer.refusal == Reason::None {
            self.offer.refusal = reason;
        }
    }

    /// Whether it is what a target offers when neither an action nor a part says otherwise.
    pub fn is_plain_use(&self) -> bool {
        self.offer.kind == ActionKind::Use && self.action.is_none() && self.perform.is_none()
    }

    /// Whether a press would do the same. Its wording and its refusal may differ.
    pub fn is_same_action(&self, other: &Self) -> bool {
        let identity = |Self { offer, .. }: &Self| (offer.kind, offer.slot, offer.name, offer.hold_seconds);
        identity(self) == identity(other) && self.action.is_some() == other.action.is_some()
    }
}

/// A target's plans for one detector: at most one on each slot, by ascending slot.
pub(crate) struct Plans {
    all: SmallVec<[Plan; MAX_SLOTS as usize]>,
    leeway: f32,
}

impl Default for Plans {
    #[inline]
    fn default() -> Self {
        Self { all: SmallVec::new(), leeway: f32::INFINITY }
    }
}

impl Plans {
    #[inline]
    pub fn clear(&mut self) {
        self.all.clear();
        self.leeway = f32::INFINITY;
    }

    /// How far the detector can move relative to the target before they could differ.
    pub fn leeway(&self) -> f32 {
        self.leeway
    }

    /// Says that they rest on where the detector stands relative to the target, and hold within this distance of there.
    pub fn hold_within(&mut self, distance: f64) {
        self.leeway = self.leeway.min(distance as f32);
    }

    /// Says that they rest on time, or on something besides the detector, the target, its parent and its siblings.
    pub fn hold_for_now(&mut self) {
        self.leeway = 0.0;
    }

    pub fn on(&self, slot: u32) -> Option<&Plan> {
        self.all.iter().find(|plan| plan.offer.slot == slot)
    }

    pub fn remove(&mut self, slot: u32) {
        self.all.retain(|plan| plan.offer.slot != slot);
    }

    /// Replaces any plan on the same slot.
    #[inline]
    pub fn set(&mut self, plan: Plan) {
        match self.all.binary_search_by_key(&plan.offer.slot, |plan| plan.offer.slot) {
            Ok(index) => self.all[index] = plan,
            Err(index) if index == self.all.len() => self.all.push(plan),
            Err(index) => self.all.insert(index, plan),
        }
    }
}

impl std::ops::Deref for Plans {
    type Target = [Plan];

    fn deref(&self) -> &[Plan] {
        &self.all
    }
}

impl std::ops::DerefMut for Plans {
    fn deref_mut(&mut self) -> &mut [Plan] {
        &mut self.all
    }
}

impl World {
    /// A plain Use with a live target's own verb, which may be empty.
    #[inline]
    pub(crate) fn plain_offer(&self, target: InteractableId) -> Offer {
        Offer::showing(ActionKind::Use, &self.targets.identity(target).verb)
    }

    /// What a live target offers a live detector now: its own actions or else a plain Use, as its parts then change
    /// them, refused if someone else has the target to themselves.
    pub(crate) fn plan(&self, detector: DetectorId, target: InteractableId, plans: &mut Plans) {
        plans.clear();
        let extras = self.targets.extras(target);
        match extras.map(|extras| &extras.actions[..]) {
            None | Some([]) => plans.set(Plan::new(self.plain_offer(target))),
            Some(actions) => self.plan_actions(detector, target, actions, plans),
        }
        let Some(extras) = extras else { return };
        extras.parts.iter().for_each(|part| part.offer(self, detector, target, plans));
        if let Some(parent) = extras.family.parent.non_null().and_then(|parent| self.targets.extras(parent)) {
            parent.parts.iter().for_each(|part| part.offer_on_child(self, detector, target, plans));
        }
        debug_assert!(plans.is_empty() || !self.is_silent(target), "a part offers what its voice denies");
        let excludes = |kind| self.claim_on(target, kind).is_some_and(|claim| claim.detector != detector);
        if extras.claim_count > 0 && (excludes(ClaimKind::Hold) || excludes(ClaimKind::Reservation)) {
            plans.iter_mut().for_each(|plan| plan.refuse(Reason::Taken));
        }
    }

    /// Makes the [`plan`](Self::plan), and returns how the target then ranks, unless it offers nothing.
    pub(super) fn terms(&self, detector: DetectorId, target: InteractableId, plans: &mut Plans) -> Option<Terms> {
        self.plan(detector, target, plans);
        plans.first().map(|plan| plan.terms)
    }

    /// Makes the plan on `slot` a mechanic's. The target's own action there keeps its wording, tags, hold and cooldown,
    /// and one that is hidden or spent hides the mechanic too.
    pub(crate) fn adopt_plan<'a>(
        &self,
        target: InteractableId,
        kind: ActionKind,
        slot: u32,
        perform: Perform,
        plans: &'a mut Plans,
    ) -> Option<&'a mut Plan> {
        let (own, verb) = (&self.targets.identity(target).verb, self.verbs.of(kind));
        let mut plan = match plans.on(slot).filter(|plan| plan.action.is_some()) {
            Some(plan) => *plan,
            None if self.targets.extras(target)?.actions.iter().any(|action| action.slot() == slot) => return None,
            None => Plan::new(Offer { slot, ..Offer::showing(kind, if slot == 0 { own.or(verb) } else { verb }) }),
        };
        let unworded = self.verbs.of(plan.offer.kind);
        if (plan.offer.prompt, plan.offer.verb_key) == (unworded.prompt.id(), unworded.key.id()) {
            let Offer { prompt, verb_table, verb_key, .. } = Offer::showing(kind, verb);
            plan.offer = Offer { prompt, verb_table, verb_key, ..plan.offer };
        }
        (plan.offer.kind, plan.perform) = (kind, Some(perform));
        plans.set(plan);
        plans.iter_mut().find(|plan| plan.offer.slot == slot)
    }

    /// Withdraws the plain Use of a target that is only a place, unless the game gave it something to say.
    pub(crate) fn drop_wordless_use(&self, target: InteractableId, plans: &mut Plans) {
        let verb = &self.targets.identity(target).verb;
        let is_plain = |plan: &Plan| plan.action.is_none() && plan.offer.kind == ActionKind::Use;
        if verb.prompt.is_empty() && verb.key.is_empty() && plans.on(0).is_some_and(is_plain) {
            plans.remove(0);
        }
    }

    /// The plan that `shown` has become, if a press on it may go ahead. Checks neither distance nor sight.
    pub(crate) fn confirm(&self, detector: DetectorId, target: InteractableId, shown: &Plan) -> Result<Plan, Reason> {
        self.usable(target)?;
        let mut plans = Plans::default();
        self.plan(detector, target, &mut plans);
        let plan = plans.on(shown.offer.slot).filter(|plan| plan.is_same_action(shown)).ok_or(Reason::OfferChanged)?;
        match [plan.offer.refusal, shown.offer.refusal] {
            [Reason::None, Reason::None] => Ok(*plan),
            [Reason::None, refusal] | [refusal, _] => Err(refusal),
        }
    }
}
