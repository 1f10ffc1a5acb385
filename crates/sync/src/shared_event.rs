//! Events on their way from a server to its clients, named by keys rather than handles.

use hashbrown::HashMap;
use serde::Deserialize;

use nearhand_kernel::codec::{bad_data, put, take};
use nearhand_kernel::{
    ActionKind, Audience, ChangeLog, DetectorId, Event, EventKind, InteractableId, Kernel, Label, ObjectId, Offer,
    Reason, Result, TextId, check,
};

/// Where the receiver finds an event's verb.
#[derive(Clone, Default, PartialEq)]
pub(crate) enum VerbSource {
    #[default]
    Target,
    /// That of the event's kind of action.
    Kind,
    Spelled([Box<str>; 3]),
}

/// How an event names its detector.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Actor {
    /// Short, and zero for none.
    pub number: u32,
    /// Zero on arrival if the receiver was told this number's key before.
    pub key: u64,
}

pub(crate) struct SharedEvent {
    /// Only its numbers count.
    pub event: Event,
    pub actor: Actor,
    /// Keys, or zero.
    pub subject: u64,
    pub other: u64,
    pub name: Box<str>,
    /// Only ever that of a refusal. A payload stays on the server.
    pub message: Box<str>,
    pub verb: VerbSource,
}

/// A bit for each field that follows an event's kind. The commonest fit in one byte.
const ACTOR: u32 = 1;
const SUBJECT: u32 = 1 << 1;
const ACTION: u32 = 1 << 2;
const VERB_OF_KIND: u32 = 1 << 3;
const DETAIL: u32 = 1 << 4;
const VALUE: u32 = 1 << 5;
const AMOUNT: u32 = 1 << 6;
const REASON: u32 = 1 << 7;
const SLOT: u32 = 1 << 8;
const NAME: u32 = 1 << 9;
const OTHER: u32 = 1 << 10;
const VERB_SPELLED: u32 = 1 << 11;
const ACTOR_KEY: u32 = 1 << 12;
const MESSAGE: u32 = 1 << 13;

/// An event leaves out its actor and subject if they are those of the one before.
/// The first follows the subject of the message's first record.
#[derive(Clone, Copy)]
pub(crate) struct Previous {
    pub actor: u32,
    pub subject: u64,
}

impl SharedEvent {
    /// One that names nothing.
    pub fn bare(event: Event) -> Self {
        let (actor, name, message, verb) = Default::default();
        Self { event, actor, subject: 0, other: 0, name, message, verb }
    }

    /// `known` has the actors that the receiver has been told.
    pub fn write(&self, previous: &mut Previous, known: &mut HashMap<u32, u64>, out: &mut Vec<u8>) {
        let Self { event, actor, subject, other, name, message, verb } = self;
        // An answer names nothing, so it may as well seem to name what the last event did.
        let next = if event.kind == EventKind::Answered {
            *previous
        } else {
            Previous { actor: actor.number, subject: *subject }
        };
        let (mut mask, start) = (if *verb == VerbSource::Kind { VERB_OF_KIND } else { 0 }, out.len());
        let mut field = |bit: u32, present: bool, write: &dyn Fn(&mut Vec<u8>)| {
            if present {
                mask |= bit;
                write(out);
            }
        };
        let introduce = actor.number != 0 && known.insert(actor.number, actor.key) != Some(actor.key);
        field(ACTOR, next.actor != previous.actor, &|out| put(out, &actor.number));
        field(ACTOR_KEY, introduce, &|out| out.extend(actor.key.to_le_bytes()));
        field(SUBJECT, next.subject != previous.subject, &|out| out.extend(subject.to_le_bytes()));
        field(OTHER, *other != 0, &|out| out.extend(other.to_le_bytes()));
        field(ACTION, event.action != ActionKind::Use, &|out| put(out, &(event.action as u32)));
        field(REASON, event.reason != Reason::None, &|out| put(out, &(event.reason as u32)));
        field(DETAIL, event.detail != 0, &|out| put(out, &event.detail));
        field(VALUE, event.value != 0.0, &|out| put(out, &event.value));
        field(AMOUNT, event.amount != 0, &|out| put(out, &event.amount));
        field(SLOT, event.slot != 0, &|out| put(out, &event.slot));
        field(NAME, !name.is_empty(), &|out| put(out, name));
        field(MESSAGE, !message.is_empty(), &|out| put(out, message));
        if let VerbSource::Spelled(texts) = verb {
            field(VERB_SPELLED, true, &|out| put(out, texts));
        }
        let fields = out.len() - start;
        put(out, &(event.kind as u32, mask));
        out[start..].rotate_left(fields);
        *previous = next;
    }

    pub fn read(previous: &mut Previous, bytes: &mut &[u8]) -> Result<Self> {
        fn field<'a, T: Deserialize<'a>>(bytes: &mut &'a [u8], present: u32) -> Result<Option<T>> {
            (present != 0).then(|| take(bytes)).transpose()
        }
        let unknown = || bad_data("an event is of an unknown or forbidden kind");
        let (kind, mask): (u32, u32) = take(bytes)?;
        let kind = EventKind::from_value(kind).ok_or_else(unknown)?;
        if kind.audience() == Audience::Server && kind != EventKind::Answered {
            return Err(unknown());
        }
        let number = field(bytes, mask & ACTOR)?.unwrap_or(previous.actor);
        let actor = Actor { number, key: field(bytes, mask & ACTOR_KEY)?.map_or(0, u64::from_le_bytes) };
        let subject = field(bytes, mask & SUBJECT)?.map_or(previous.subject, u64::from_le_bytes);
        let other = field(bytes, mask & OTHER)?.map_or(0, u64::from_le_bytes);
        let event = Event {
            action: ActionKind::from_value(field(bytes, mask & ACTION)?.unwrap_or(0)).ok_or_else(unknown)?,
            reason: Reason::from_value(field(bytes, mask & REASON)?.unwrap_or(0)).ok_or_else(unknown)?,
            detail: field(bytes, mask & DETAIL)?.unwrap_or(0),
            value: Some(field(bytes, mask & VALUE)?.unwrap_or(0.0_f32))
                .filter(|value| value.is_finite())
                .ok_or_else(unknown)?,
            amount: field(bytes, mask & AMOUNT)?.unwrap_or(0),
            slot: field(bytes, mask & SLOT)?.unwrap_or(0),
            ..Event::new(kind)
        };
        let name: &str = field(bytes, mask & NAME)?.unwrap_or_default();
        let message: &str = field(bytes, mask & MESSAGE)?.unwrap_or_default();
        let spelled: Option<[&str; 3]> = field(bytes, mask & VERB_SPELLED)?;
        spelled
            .iter()
            .flatten()
            .chain([&name, &message])
            .try_for_each(|text| check::text("a text", text).map_err(bad_data))?;
        let unspelled = if mask & VERB_OF_KIND != 0 { VerbSource::Kind } else { VerbSource::Target };
        let verb = spelled.map_or(unspelled, |texts| VerbSource::Spelled(texts.map(Box::from)));
        *previous = Previous { actor: number, subject };
        Ok(Self { event, actor, subject, other, name: name.into(), message: message.into(), verb })
    }
}

/// `None` for an event about something without a key, which clients know nothing of.
pub(crate) fn share(kernel: &Kernel, log: &ChangeLog, event: Event) -> Option<SharedEvent> {
    let removed = |object: ObjectId| log.removed.get(&object).copied();
    let key_of =
        |object| if kernel.exists(object) { kernel.key_of(object) } else { removed(object).map_or(0, |gone| gone.0) };
    let own_offer =
        |id: InteractableId| kernel.plain_label(id).map(|label| label.offer).or(removed(id.into()).map(|gone| gone.1));
    let (subject, key) = (key_of(event.interactable.into()), key_of(event.detector.into()));
    let is_known = match event.subject() {
        ObjectId::Interactable(_) => subject != 0,
        ObjectId::Detector(_) => key != 0 || !event.kind.names_a_state(),
        ObjectId::World => true,
    };
    let message = if event.reason == Reason::None { TextId::EMPTY } else { event.message };
    is_known.then(|| SharedEvent {
        event,
        actor: Actor { number: if key == 0 { 0 } else { actor_number(event.detector) }, key },
        subject,
        other: key_of(event.other.into()),
        name: kernel.text(event.name).unwrap_or_default().into(),
        message: kernel.text(message).unwrap_or_default().into(),
        verb: verb_source(kernel, &event, own_offer(event.interactable)),
    })
}

pub(crate) fn actor_number(id: DetectorId) -> u32 {
    id.index() as u32 + 1
}

/// `own` is the subject's plain offer.
fn verb_source(kernel: &Kernel, event: &Event, own: Option<Offer>) -> VerbSource {
    let shown = [event.prompt, event.verb_table, event.verb_key];
    let shows = |offer: Offer| [offer.prompt, offer.verb_table, offer.verb_key] == shown;
    if shows(own.unwrap_or_default()) {
        VerbSource::Target
    } else if shows(kernel.verb_offer(event.action)) {
        VerbSource::Kind
    } else {
        VerbSource::Spelled(shown.map(|id| kernel.text(id).unwrap_or_default().into()))
    }
}

/// The label of the live interactable that has this key.
pub(crate) fn label_with_key(kernel: &Kernel, key: u64) -> Option<Label> {
    kernel.plain_label(kernel.interactable_with_key(key)?)
}

/// The event in this world's terms, given the labels of its subject and its second object.
pub(crate) fn localize(kernel: &mut Kernel, shared: &SharedEvent, actor_key: u64, labels: [Option<Label>; 2]) -> Event {
    let [subject, other] = labels.map(Option::unwrap_or_default);
    let detector = kernel.detector_with_key(actor_key).unwrap_or_default();
    let mut id_of = |text: &str| kernel.intern("a text", text).map_or(TextId::EMPTY, |text| text.id());
    let (name, message) = (id_of(&shared.name), id_of(&shared.message));
    let verb = match &shared.verb {
        VerbSource::Target => subject.offer,
        VerbSource::Kind => kernel.verb_offer(shared.event.action),
        VerbSource::Spelled([prompt, table, key]) => {
            Offer { prompt: id_of(prompt), verb_table: id_of(table), verb_key: id_of(key), ..Offer::default() }
        }
    };
    Event {
        detector,
        detector_user_data: kernel.event(shared.event.kind, detector, InteractableId::NULL).detector_user_data,
        interactable: subject.target,
        interactable_user_data: subject.user_data,
        id: subject.id,
        other: other.target,
        other_user_data: other.user_data,
        prompt: verb.prompt,
        verb_table: verb.verb_table,
        verb_key: verb.verb_key,
        name,
        message,
        ..shared.event
    }
}
