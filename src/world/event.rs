//! What the host polls.

use std::collections::VecDeque;

use crate::limits::MAX_QUEUED_EVENTS;
use crate::sync::persistent::Audience;
use crate::{ActionKind, DetectorId, Error, ErrorKind, InteractableId, Offer, Reason, Result, TextId, World};

/// What an event reports. New kinds are added, so ignore those that you do not know.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, bytemuck::CheckedBitPattern)]
pub enum EventKind {
    /// The focus is gone. `reason` is out of range, outranked, blocked, disabled or removed.
    FocusLost = 1,
    /// There is a new focus. The event describes its offer on the lowest slot; `reason` is the offer's refusal
    /// and `value` its hold time.
    FocusGained,
    /// The focus stayed but one of its offers changed. Filled as for a gained focus.
    PromptChanged,
    /// The ranked list differs in members or order. Names no interactable.
    InRangeChanged,
    /// The detector used the interactable. The event describes the action.
    Interacted,
    /// The interactable left the list of a detector that reports each target.
    Exited,
    /// The interactable joined the list of a detector that reports each target.
    Entered,
    /// A game rule refused the detector's command, for `reason`. For a press, the event describes the offer.
    Refused,
    /// A script fired the interactable. Names no detector.
    Triggered,
    /// `other` was used and links to the interactable. `name` is the link's action.
    Linked,
    /// A hold began. The event describes the action; `value` is zero.
    HoldStarted,
    /// A hold advanced to `value`, from 0 to 1. At 1 it is over, and the interaction follows.
    HoldProgress,
    /// A hold ended early at `value`, for `reason`.
    HoldCancelled,
    /// The detector, or else `other`, claimed the interactable. `detail` is the claim's kind and `slot` its place.
    ClaimTaken,
    /// That claim ended, for `reason`.
    ClaimReleased,
    /// The interactable is gone for good, so remove its visual. Its handle is stale.
    Consumed,
    /// The key in `amount` was consumed and after a restore is not, so register it again.
    Revived,
    /// Saved or replicated state changed the interactable's gate. `detail` is 1 if it is now enabled.
    GateRestored,
    /// A snapshot or a server's full state has been applied. It follows the events that show the new state.
    Restored,
    /// On a client, the server has judged request number `amount`. `reason` is none if it was carried out.
    Answered,
    /// On a server, the detector's client sent a request that was not even judged, for `reason`.
    RequestRejected,
    /// The spawner `other` made the interactable for pool slot `slot`, with its template's user data. `detail` is 0 for
    /// the copy itself and counts up through its descendants, which follow.
    Spawned,
    /// It went back to the pool, for `reason`, and its handle is stale. Filled as for a spawn; descendants come first.
    Despawned,
    /// The interactable, a spawner, cannot place a copy, for `reason`. `amount` is how many are placed.
    SpawnStalled,
    /// `detail` is 1 if the lock is now locked, and 0 if not. In this and the other changes of state, the detector
    /// is whoever caused it, if anyone did.
    LockChanged,
    /// The detector is at the interactable's keypad. Ask the player for a code and enter it.
    CodeRequested,
    /// `detail` is how the door now stands.
    DoorChanged,
    /// What is in a container or on sale in a shop changed. Opening and closing are reported as claims.
    ContentsChanged,
    /// The detector's inventory changed. `slot` is the selected slot and `amount` the cash.
    InventoryChanged,
    /// The detector got `amount` of the item `name`, from the interactable if there is one.
    ItemsGained,
    /// The detector used one of the item `name`.
    ItemUsed,
    /// The library made the interactable, a ground item of `amount` of the item `name`. Give it a visual.
    ItemsDropped,
    /// `amount` of the item `name` are left on the ground. At zero the interactable is then consumed.
    GroundItemChanged,
    /// `detail` is how the person now is.
    ConditionChanged,
    /// The garage now stores `amount` cars.
    GarageChanged,
    /// The detector took the car `name` out of the garage. Put it in the bay.
    CarTakenOut,
}

/// Something that has happened. Fields that its kind does not mention are zero.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    /// What happened.
    pub kind: EventKind,
    /// Why.
    pub reason: Reason,
    /// May be stale by now; the user data still identifies it.
    pub detector: DetectorId,
    /// May be stale by now; the user data still identifies it.
    pub interactable: InteractableId,
    /// A second interactable, for kinds that involve two.
    pub other: InteractableId,
    /// From the detector's def.
    pub detector_user_data: u64,
    /// From the interactable's def.
    pub interactable_user_data: u64,
    /// From the def of `other`.
    pub other_user_data: u64,
    /// The interactable's text id.
    pub id: TextId,
    /// The text to display.
    pub prompt: TextId,
    /// The localisation table of the verb.
    pub verb_table: TextId,
    /// The localisation key of the verb.
    pub verb_key: TextId,
    /// The name of the action.
    pub name: TextId,
    /// What the action does.
    pub action: ActionKind,
    /// The action's input slot.
    pub slot: u32,
    /// A measure that depends on the kind.
    pub value: f32,
    /// A code that depends on the kind.
    pub detail: u32,
    /// A count that depends on the kind.
    pub amount: i64,
    /// Zero.
    pub reserved: u64,
}

impl Event {
    #[inline]
    pub(crate) fn new(kind: EventKind) -> Self {
        Self {
            kind,
            reason: Reason::None,
            detector: DetectorId::NULL,
            interactable: InteractableId::NULL,
            other: InteractableId::NULL,
            detector_user_data: 0,
            interactable_user_data: 0,
            other_user_data: 0,
            id: TextId::EMPTY,
            prompt: TextId::EMPTY,
            verb_table: TextId::EMPTY,
            verb_key: TextId::EMPTY,
            name: TextId::EMPTY,
            action: ActionKind::Use,
            slot: 0,
            value: 0.0,
            detail: 0,
            amount: 0,
            reserved: 0,
        }
    }

    #[inline]
    pub(crate) fn about(self, label: &Label) -> Self {
        let Offer { kind: action, slot, refusal: reason, hold_seconds: value, name, prompt, verb_table, verb_key } =
            label.offer;
        let Label { target: interactable, user_data: interactable_user_data, id, .. } = *label;
        Self {
            interactable,
            interactable_user_data,
            id,
            prompt,
            verb_table,
            verb_key,
            name,
            action,
            slot,
            reason,
            value,
            ..self
        }
    }

    #[inline]
    pub(crate) fn because(self, reason: Reason) -> Self {
        Self { reason, ..self }
    }

    pub(super) fn texts(&self) -> [TextId; 5] {
        [self.id, self.prompt, self.verb_table, self.verb_key, self.name]
    }
}

/// What an event says of a target and its offer. It can outlive the target.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Label {
    pub target: InteractableId,
    pub user_data: u64,
    pub id: TextId,
    pub offer: Offer,
}

impl Label {
    pub fn texts(&self) -> impl Iterator<Item = TextId> + use<> {
        self.offer.texts().into_iter().chain([self.id])
    }
}

#[derive(Default)]
pub(crate) struct Queue {
    waiting: VecDeque<Event>,
    /// On a server, copies of those that clients have yet to be given.
    journal: Option<VecDeque<Event>>,
}

impl Queue {
    #[inline]
    pub fn push(&mut self, event: Event) {
        if let Some(journal) = self.journal.as_mut().filter(|_| event.kind.audience() != Audience::Nobody) {
            journal.push_back(event);
        }
        self.waiting.push_back(event);
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.waiting.len()
    }

    /// Makes room at once, which spares a long run of events being copied as the queue grows.
    pub fn reserve(&mut self, more: usize) {
        self.waiting.reserve(more + more / 8);
    }

    /// Filters the events at these places in the queue.
    pub fn retain_within(&mut self, places: std::ops::Range<usize>, keep: impl Fn(&Event) -> bool) {
        let later = self.waiting.split_off(places.start);
        let kept = (places.start..).zip(later).filter(|(place, event)| !places.contains(place) || keep(event));
        self.waiting.extend(kept.map(|pair| pair.1));
    }

    pub fn start_journal(&mut self) {
        self.journal = Some(VecDeque::new());
    }

    pub fn stop_journal(&mut self) {
        self.journal = None;
    }

    pub fn take_from_journal(&mut self) -> Option<Event> {
        self.journal.as_mut()?.pop_front()
    }

    /// Checked on entry to a call, so that no event is ever dropped.
    #[inline]
    pub fn check_room(&self) -> Result {
        if self.waiting.len() <= MAX_QUEUED_EVENTS as usize { Ok(()) } else { Err(self.overflow()) }
    }

    #[cold]
    #[inline(never)]
    fn overflow(&self) -> Error {
        let waiting = self.waiting.len();
        let message = format_args!("{waiting} events are waiting, over the limit of {MAX_QUEUED_EVENTS}: poll them");
        Error::new(ErrorKind::EventsNotPolled, message)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Event> {
        self.waiting.iter()
    }
}

impl World {
    /// Takes the oldest event.
    #[inline]
    pub fn poll_event(&mut self) -> Option<Event> {
        self.events.waiting.pop_front()
    }

    /// Takes events, oldest first. Those that the iterator does not reach stay queued.
    pub fn poll_events(&mut self) -> impl Iterator<Item = Event> {
        std::iter::from_fn(|| self.poll_event())
    }

    /// The label of a live target, showing `offer`.
    #[inline]
    pub(crate) fn label(&self, target: InteractableId, offer: Offer) -> Label {
        let identity = self.targets.identity(target);
        Label { target, user_data: identity.user_data, id: identity.id.id(), offer }
    }

    /// An event about two objects, each live or null, that shows the target's own verb.
    pub(crate) fn event(&self, kind: EventKind, detector: DetectorId, target: InteractableId) -> Event {
        let event = self.detectors.find(detector).map_or(Event::new(kind), |detector| detector.event(kind));
        target.non_null().map_or(event, |target| event.about(&self.label(target, self.plain_offer(target))))
    }

    /// Adds a second object, live or null.
    pub(crate) fn with_other(&self, event: Event, other: InteractableId) -> Event {
        let other_user_data = other.non_null().map_or(0, |other| self.targets.identity(other).user_data);
        Event { other, other_user_data, ..event }
    }
}
