//! A game's own actions on a target.

use std::sync::Arc;

use super::offer::{Distance, Plan, Plans, Terms};
use super::targets::Flags;
use super::text::{Text, Texts};
use super::verb::StoredVerb;
use crate::limits::MAX_ACTIONS;
use crate::{ActionKind, DetectorId, Error, InteractableId, Offer, Reason, Result, World, check};

/// One thing that a target offers. On each slot the first allowed action is offered, or else the first shown.
#[derive(Clone, Debug, PartialEq)]
pub struct ActionDef<'a> {
    /// Identifies the action in events, and between a prompt and its press. Empty takes the prompt or the verb key.
    pub name: &'a str,
    /// Use, Talk or Hack.
    pub kind: ActionKind,
    /// The input slot that performs it.
    pub slot: u32,
    /// The text to display. With no prompt and no key it shows the target's verb, or else that of its kind.
    pub prompt: &'a str,
    /// The localisation table of the verb.
    pub verb_table: &'a str,
    /// The localisation key of the verb.
    pub verb_key: &'a str,
    /// How long the key must be held; zero acts at once.
    pub hold_seconds: f32,
    /// The hold is cancelled when the detector moves this far relative to the target. Default infinite.
    pub still_within: f32,
    /// Several detectors may hold it at once.
    pub shared: bool,
    /// How long it is refused to everyone after each use.
    pub cooldown_seconds: f32,
    /// It is no longer offered once it has been used.
    pub single_use: bool,
    /// It is shown but cannot be pressed.
    pub label_only: bool,
    /// The detector must have all of these tags.
    pub required_tags: Vec<&'a str>,
    /// The detector must have none of these tags.
    pub forbidden_tags: Vec<&'a str>,
    /// When the tags do not allow it, it is hidden instead of shown as refused.
    pub hide_when_refused: bool,
    /// While false it is not offered, but keeps its cooldown and stays spent. Default true.
    pub enabled: bool,
    /// Replaces the target's priority while this is its offer on the lowest slot.
    pub priority: Option<i32>,
    /// Replaces the distance by which the target ranks while this is its offer on the lowest slot.
    pub ranking_distance: Option<f32>,
}

impl Default for ActionDef<'_> {
    fn default() -> Self {
        Self {
            name: "",
            kind: ActionKind::Use,
            slot: 0,
            prompt: "",
            verb_table: "",
            verb_key: "",
            hold_seconds: 0.0,
            still_within: f32::INFINITY,
            shared: false,
            cooldown_seconds: 0.0,
            single_use: false,
            label_only: false,
            required_tags: Vec::new(),
            forbidden_tags: Vec::new(),
            hide_when_refused: false,
            enabled: true,
            priority: None,
            ranking_distance: None,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Action {
    /// Its texts are empty; the stored ones are below.
    def: ActionDef<'static>,
    name: Text,
    verb: StoredVerb,
    required_tags: Arc<[Text]>,
    forbidden_tags: Arc<[Text]>,
    cooldown: u64,
    pub state: ActionState,
}

/// What play changes.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct ActionState {
    /// On the world's clock.
    pub ready_at: u64,
    pub spent: bool,
}

impl Action {
    fn new(def: &ActionDef<'_>, texts: &mut Texts) -> Result<Self> {
        if !def.kind.only_raises_the_event() {
            return Err(Error::invalid("kind", def.kind, "Use, Talk or Hack"));
        }
        check::slot(def.slot)?;
        check::duration("hold_seconds", def.hold_seconds)?;
        check::non_negative("still_within", def.still_within)?;
        def.ranking_distance.map(|distance| check::length("ranking_distance", distance)).transpose()?;
        let (required_tags, forbidden_tags) =
            (texts.intern_tags(&def.required_tags)?, texts.intern_tags(&def.forbidden_tags)?);
        if let Some(both) = required_tags.iter().find(|tag| forbidden_tags.contains(tag)) {
            return Err(Error::invalid("a tag", both.as_str(), "either required or forbidden, not both"));
        }
        Ok(Self {
            def: def.with_texts([""; 4], Vec::new(), Vec::new()),
            name: texts.intern("name", def.name)?,
            verb: StoredVerb::new(texts, def.prompt, def.verb_table, def.verb_key)?,
            required_tags,
            forbidden_tags,
            cooldown: check::time_needed(check::duration("cooldown_seconds", def.cooldown_seconds)?),
            state: ActionState::default(),
        })
    }

    /// With its slot, what makes it the same action.
    pub fn name(&self) -> &Text {
        [&self.name, &self.verb.prompt].into_iter().find(|text| !text.is_empty()).unwrap_or(&self.verb.key)
    }

    pub fn slot(&self) -> u32 {
        self.def.slot
    }

    /// Whether the two have one name and slot, so that only their order tells them apart.
    pub fn is_namesake_of(&self, other: &Self) -> bool {
        self.name() == other.name() && self.slot() == other.slot()
    }

    pub(super) fn use_at(&mut self, clock: u64) {
        let ready_at = if self.cooldown == 0 { 0 } else { clock.saturating_add(self.cooldown) };
        self.state = ActionState { ready_at, spent: self.def.single_use };
    }

    fn to_def(&self) -> ActionDef<'_> {
        let [required, forbidden] =
            [&self.required_tags, &self.forbidden_tags].map(|tags| tags.iter().map(Text::as_str).collect());
        let texts = [&self.name, &self.verb.prompt, &self.verb.table, &self.verb.key].map(Text::as_str);
        self.def.with_texts(texts, required, forbidden)
    }
}

impl ActionDef<'_> {
    fn with_texts<'a>(&self, texts: [&'a str; 4], required: Vec<&'a str>, forbidden: Vec<&'a str>) -> ActionDef<'a> {
        let [name, prompt, verb_table, verb_key] = texts;
        ActionDef { name, prompt, verb_table, verb_key, required_tags: required, forbidden_tags: forbidden, ..*self }
    }
}

impl World {
    /// Replaces an interactable's actions. With none it offers a plain Use.
    ///
    /// An action that keeps its name and slot keeps its cooldown, and stays spent.
    pub fn set_actions(&mut self, id: InteractableId, defs: &[ActionDef<'_>]) -> Result {
        let has_extras = self.targets.get(id)?.is(Flags::EXTRAS);
        check::count("actions", defs.len(), MAX_ACTIONS)?;
        let build = |(index, def)| Action::new(def, &mut self.texts).map_err(|error: Error| error.at(index));
        let mut actions = defs.iter().enumerate().map(build).collect::<Result<Vec<_>>>()?;
        if !has_extras && actions.is_empty() {
            return Ok(());
        }
        let old = &mut self.targets.extras_mut(id).actions;
        for action in &mut actions {
            if let Some(same) = old.iter().position(|old| old.is_namesake_of(action)) {
                action.state = old.remove(same).state;
            }
        }
        *old = actions;
        self.doubt_silence(id);
        self.take_kept(id);
        self.touch(id);
        Ok(())
    }

    /// An interactable's own actions.
    pub fn actions(&self, id: InteractableId) -> Result<impl ExactSizeIterator<Item = ActionDef<'_>>> {
        self.targets.get(id)?;
        Ok(self.targets.extras(id).map_or(&[][..], |extras| &extras.actions).iter().map(Action::to_def))
    }

    pub(super) fn plan_actions(
        &self,
        detector: DetectorId,
        target: InteractableId,
        actions: &[Action],
        plans: &mut Plans,
    ) {
        for (action, index) in
            actions.iter().zip(0..=u8::MAX).filter(|(action, _)| action.def.enabled && !action.state.spent)
        {
            let def = &action.def;
            let refusal = if !action.required_tags.iter().all(|tag| self.detector_has_tag(detector, tag)) {
                Reason::MissingTag
            } else if action.forbidden_tags.iter().any(|tag| self.detector_has_tag(detector, tag)) {
                Reason::ForbiddenTag
            } else if def.label_only {
                Reason::LabelOnly
            } else if self.clock < action.state.ready_at {
                plans.hold_for_now();
                Reason::CoolingDown
            } else {
                Reason::None
            };
            let hidden = def.hide_when_refused && matches!(refusal, Reason::MissingTag | Reason::ForbiddenTag);
            let beaten = |earlier: &Plan| earlier.offer.refusal == Reason::None || refusal != Reason::None;
            if hidden || plans.on(def.slot).is_some_and(beaten) {
                continue;
            }
            let verb = action.verb.or(self.targets.identity(target).verb.or(self.verbs.of(def.kind)));
            let (slot, hold_seconds, name) = (def.slot, def.hold_seconds, action.name().id());
            plans.set(Plan {
                action: Some(index),
                still_within: def.still_within,
                shared: def.shared,
                terms: Terms {
                    priority: def.priority,
                    distance: def.ranking_distance.map_or(Distance::ToNearestPoint, Distance::Fixed),
                },
                ..Plan::new(Offer { slot, refusal, hold_seconds, name, ..Offer::showing(def.kind, verb) })
            });
        }
    }
}
