//! A game's own actions on a target.

use std::sync::Arc;

use crate::interaction::offer::{Interaction, Offers, Perform, RankDistance, Ranking};
use crate::interaction::verb::StoredVerb;
use crate::limits::MAX_ACTIONS;
use crate::object::targets::Flags;
use crate::text::{Text, Texts};
use crate::{ActionKind, Error, InteractableId, Kernel, Offer, OfferCx, Reason, Result, check};

/// One thing that a target offers. On each slot the first allowed action is offered, or else the first shown.
#[derive(Clone, Debug, PartialEq)]
pub struct ActionDef<'a> {
    /// Identifies the action in events, saves and messages. Without one, events give its prompt or its verb key, and
    /// saves and messages go by its place among the unnamed actions of its slot.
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
    /// How long the button must be held; zero acts at once.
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

/// An [`ActionDef`] that a world has checked and stored: see [`Kernel::define_action`].
#[derive(Clone, PartialEq)]
pub struct Action {
    /// Its texts are empty; the stored ones are below.
    def: ActionDef<'static>,
    name: Text,
    verb: StoredVerb,
    required_tags: Arc<[Text]>,
    forbidden_tags: Arc<[Text]>,
    cooldown: u64,
    pub(crate) state: ActionState,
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

    /// Empty if it has none.
    pub(crate) fn name(&self) -> &Text {
        &self.name
    }

    /// What offers and events call it.
    pub(crate) fn shown_name(&self) -> &Text {
        [&self.name, &self.verb.prompt].into_iter().find(|text| !text.is_empty()).unwrap_or(&self.verb.key)
    }

    /// Whether format 1 could have called it this, perhaps before it was given a name.
    pub(crate) fn is_worded(&self, wording: &str) -> bool {
        let verb = if self.verb.prompt.is_empty() { &self.verb.key } else { &self.verb.prompt };
        self.shown_name().as_str() == wording || (!wording.is_empty() && verb.as_str() == wording)
    }

    pub(crate) fn slot(&self) -> u32 {
        self.def.slot
    }

    pub(crate) fn use_at(&mut self, clock: u64) {
        let ready_at = if self.cooldown == 0 { 0 } else { clock.saturating_add(self.cooldown) };
        self.state = ActionState { ready_at, spent: self.def.single_use };
    }

    /// Why the actor may not use it now. `None` if that hides it.
    fn refusal(&self, cx: &OfferCx<'_>) -> Option<Reason> {
        let def = &self.def;
        if !def.enabled || self.state.spent {
            None
        } else if !self.required_tags.iter().all(|tag| cx.actor_has_tag(tag)) {
            (!def.hide_when_refused).then_some(Reason::MissingTag)
        } else if self.forbidden_tags.iter().any(|tag| cx.actor_has_tag(tag)) {
            (!def.hide_when_refused).then_some(Reason::ForbiddenTag)
        } else if def.label_only {
            Some(Reason::LabelOnly)
        } else if cx.kernel_for_target().clock < self.state.ready_at {
            cx.note_volatile_read();
            Some(Reason::CoolingDown)
        } else {
            Some(Reason::None)
        }
    }

    fn interaction(&self, cx: &OfferCx<'_>, refusal: Reason) -> Interaction {
        let (def, kernel) = (&self.def, cx.kernel_for_target());
        let verb = self.verb.or(kernel.targets.identity(cx.target()).verb.or(kernel.verbs.of(def.kind)));
        let (slot, hold_seconds, name) = (def.slot, def.hold_seconds, self.shown_name().id());
        Interaction {
            still_within: def.still_within,
            shared: def.shared,
            ranking: Ranking {
                priority: def.priority,
                distance: def.ranking_distance.map_or(RankDistance::ToNearestPoint, RankDistance::Fixed),
            },
            ..Interaction::new(Offer { slot, refusal, hold_seconds, name, ..Offer::showing(def.kind, verb) })
        }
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

impl Kernel {
    /// Replaces an interactable's actions. With none it offers a plain Use.
    ///
    /// An action keeps its cooldown and stays spent if it keeps its name, or without one its place among the unnamed
    /// actions of its slot. A keyed interactable also keeps that state for an action that it has no longer.
    #[doc(alias = "World::set_actions")]
    pub fn set_actions(&mut self, id: InteractableId, defs: &[ActionDef<'_>]) -> Result {
        let has_extras = self.targets.get(id)?.is(Flags::EXTRAS);
        check::count("actions", defs.len(), MAX_ACTIONS)?;
        let build = |(index, def)| Action::new(def, &mut self.texts).map_err(|error: Error| error.at(index));
        let actions = defs.iter().enumerate().map(build).collect::<Result<Vec<_>>>()?;
        if !has_extras && actions.is_empty() {
            return Ok(());
        }
        self.replace_actions(id, actions);
        self.queue_offerless_check(id);
        self.apply_kept(id);
        self.mark_dirty(id);
        Ok(())
    }

    /// An interactable's own actions.
    #[doc(alias = "World::actions")]
    pub fn actions(&self, id: InteractableId) -> Result<impl ExactSizeIterator<Item = ActionDef<'_>>> {
        self.targets.get(id)?;
        Ok(self.targets.extras(id).map_or(&[][..], |extras| &extras.actions).iter().map(Action::to_def))
    }

    /// Stores an action for a mechanic to keep in its def and give to `Offers::add`. It is good in this world only.
    ///
    /// It must have a name, by which a server knows it in any language. It cannot have a cooldown or be single-use: the
    /// mechanic's own state and timer decide when it is offered.
    #[doc(alias = "World::define_action")]
    pub fn define_action(&mut self, def: &ActionDef<'_>) -> Result<Action> {
        check::name("name", def.name)?;
        if def.cooldown_seconds != 0.0 {
            return Err(Error::invalid("cooldown_seconds", def.cooldown_seconds, "zero in a mechanic's action"));
        }
        if def.single_use {
            return Err(Error::invalid("single_use", true, "false in a mechanic's action"));
        }
        Action::new(def, &mut self.texts)
    }
}

impl Offers {
    /// Offers an action on its slot in place of whatever was there, and has a press on it call `perform`. Its tags,
    /// hold and ranking apply as they do to a target's own actions.
    ///
    /// Returns the offer unless it is hidden, so that the mechanic can [refuse](Interaction::refuse) it.
    pub fn add(&mut self, cx: &OfferCx<'_>, action: &Action, perform: Perform) -> Option<&mut Interaction> {
        let Some(refusal) = action.refusal(cx) else {
            self.remove(action.slot());
            return None;
        };
        Some(self.set(Interaction { perform: Some(perform), ..action.interaction(cx, refusal) }))
    }

    /// Offers the first allowed of a target's own actions on each slot, or else the first that is shown.
    pub(crate) fn add_own_actions(&mut self, cx: &OfferCx<'_>, actions: &[Action]) {
        for (action, index) in actions.iter().zip(0..=u8::MAX) {
            let Some(refusal) = action.refusal(cx) else { continue };
            let beats_it = |earlier: &Interaction| earlier.offer.refusal == Reason::None || refusal != Reason::None;
            if !self.on(action.slot()).is_some_and(beats_it) {
                self.set(Interaction { action: Some(index), ..action.interaction(cx, refusal) });
            }
        }
    }
}
