//! The mechanics that a world knows, as functions over bytes.

use std::any::TypeId;

use crate::codec::{bad_data, put, take_all};
use crate::limits::{MAX_MECHANIC_NAME_BYTES, MAX_MECHANICS};
use crate::record::pieces;
use crate::{
    Audience, Cx, DetectorId, Error, InteractableId, Kernel, Mechanic, ObjectId, Outcome, Reason, Result, Saved, Text,
    TextId, check,
};

/// A [`Mechanic`] without its type.
pub(crate) struct Ops {
    pub name: &'static str,
    pub type_id: TypeId,
    pub audience: Audience,
    pub stage: u8,
    pub is_copied: bool,
    has_state: bool,
    pub check: fn(&[u8]) -> Result,
    pub without_pose: fn(&[u8], &mut Vec<u8>),
    /// For the state of an object that is not loaded. `None` if that leaves nothing.
    pub redact: Option<Redact>,
    /// Returns false, having done nothing, if the bytes cannot be read.
    pub restore: fn(&mut Kernel, ObjectId, Option<&[u8]>) -> bool,
    pub needs: fn(&[u8]) -> Option<[u64; 3]>,
    pub instantiate: fn(&mut Kernel, u64, &[u8]),
    pub forget: fn(&mut Kernel, u64, Option<&[u8]>),
    pub wake: fn(&mut Cx<'_>),
    pub predict: fn(&mut Cx<'_>, &crate::Interaction),
    pub list_companions: fn(&Kernel, ObjectId, &mut Vec<u64>),
    pub decode_command: fn(&[u8]) -> Result,
    pub judge: Judge,
}

type Redact = fn(&Kernel, &[u8], &dyn Fn(Audience) -> bool) -> Option<Vec<u8>>;

/// `None` for arguments that no honest client sends.
type Judge = fn(&mut Kernel, DetectorId, Option<InteractableId>, &[u8]) -> Option<Outcome>;

impl Ops {
    pub fn is_public_state(&self) -> bool {
        self.has_state && self.audience == Audience::Everyone
    }

    #[inline]
    pub fn of<M: Mechanic>() -> &'static Self {
        const {
            &Self {
                name: M::NAME,
                type_id: TypeId::of::<M>(),
                audience: M::AUDIENCE,
                stage: M::STAGE,
                is_copied: M::IS_COPIED,
                has_state: size_of::<Saved<M>>() > 0,
                check: |bytes| M::check_saved(&take_all(bytes)?),
                without_pose: |bytes, out| match take_all(bytes) {
                    Ok(mut saved) => {
                        M::clear_pose(&mut saved);
                        put(out, &saved);
                    }
                    Err(_) => out.extend_from_slice(bytes),
                },
                redact: if M::IS_REDACTED { Some(redact_bytes::<M>) } else { None },
                restore: |kernel, object, bytes| {
                    bytes.map(take_all).transpose().map(|saved| M::restore(kernel, object, saved)).is_ok()
                },
                needs: |bytes| if M::MAKES_INSTANCES { M::needs(&take_all(bytes).ok()?) } else { None },
                instantiate: |kernel, key, bytes| _ = take_all(bytes).map(|saved| M::instantiate(kernel, key, saved)),
                forget: |kernel, key, bytes| M::forget(kernel, key, bytes.and_then(|bytes| take_all(bytes).ok())),
                wake: M::wake,
                predict: M::predict,
                list_companions: M::list_companions,
                decode_command: |bytes| take_all::<M::Command>(bytes).map(drop),
                judge: |kernel, actor, target, bytes| {
                    let command = take_all(bytes).ok()?;
                    M::check_command(kernel, actor, &command).ok()?;
                    // Any other error is a limit that the server has met, which is no fault of the client.
                    Some(M::judge(kernel, actor, target, command).unwrap_or(Outcome::Refused(Reason::Full)))
                },
            }
        }
    }
}

fn redact_bytes<M: Mechanic>(kernel: &Kernel, bytes: &[u8], may_read: &dyn Fn(Audience) -> bool) -> Option<Vec<u8>> {
    let (mut saved, mut out) = (take_all(bytes).ok()?, Vec::new());
    M::redact(kernel, None, &mut saved, may_read).then(|| put(&mut out, &saved))?;
    Some(out)
}

/// In the order of their adding, which numbers them. An object's saved states are applied in that order.
#[derive(Default)]
pub(crate) struct Registry {
    known: Vec<Known>,
    /// Some def has had a [`Mechanic::starting_timer`].
    pub any_starting_timer: bool,
}

struct Known {
    ops: &'static Ops,
    name: Text,
    /// Some object has been given its part.
    has_been_set: bool,
}

impl Registry {
    #[inline]
    pub fn has_been_set(&self, ops: &Ops) -> bool {
        self.number_of(ops).is_some_and(|number| self.known[number].has_been_set)
    }

    pub fn note_set(&mut self, ops: &Ops) {
        self.number_of(ops).into_iter().for_each(|number| self.known[number].has_been_set = true);
    }
    #[inline]
    pub fn number_of(&self, ops: &Ops) -> Option<usize> {
        self.known.iter().position(|known| known.ops.type_id == ops.type_id)
    }

    #[inline]
    pub fn named(&self, name: &[u8]) -> Option<&'static Ops> {
        self.iter().find(|ops| ops.name.as_bytes() == name)
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &'static Ops> {
        self.known.iter().map(|known| known.ops)
    }

    pub fn numbered(&self, number: usize) -> &'static Ops {
        self.known[number].ops
    }

    pub fn name_text(&self, ops: &Ops) -> TextId {
        self.number_of(ops).map_or(TextId::EMPTY, |number| self.known[number].name.id())
    }
}

impl Kernel {
    /// Tells the world of a mechanic, so that its saved state is checked, its instances are made and its commands are
    /// understood. Setting its first part does this too. Until then its state is kept as it is, and saved again.
    ///
    /// An error if another mechanic has its name, or if the world keeps state under that name which it cannot read.
    #[doc(alias = "World::add_mechanic")]
    pub fn add_mechanic<M: Mechanic>(&mut self) -> Result {
        self.add_ops(Ops::of::<M>())
    }

    fn add_ops(&mut self, ops: &'static Ops) -> Result {
        if self.mechanics.number_of(ops).is_some() {
            return Ok(());
        }
        check::count("mechanics", self.mechanics.known.len() + 1, MAX_MECHANICS)?;
        check::name("a mechanic's name", ops.name)?;
        check::count("bytes in a mechanic's name", ops.name.len(), MAX_MECHANIC_NAME_BYTES)?;
        if self.mechanics.named(ops.name.as_bytes()).is_some() {
            return Err(Error::invalid("a mechanic's name", ops.name, "one that no other mechanic in the world has"));
        }
        let unreadable = self.store.kept.iter().filter_map(|(&key, record)| {
            let piece = pieces(record).find(|piece| piece.name() == ops.name.as_bytes())?;
            Some((key, (ops.check)(piece.bytes).err()?))
        });
        if let Some((key, error)) = unreadable.min_by_key(|pair| pair.0) {
            return Err(bad_data(format_args!("the {} kept for key {key} is invalid: {error}", ops.name)));
        }
        let name = self.texts.intern("a mechanic's name", ops.name)?;
        self.mechanics.known.push(Known { ops, name, has_been_set: false });
        self.log_kept_for(ops.name);
        self.wake_all_waiting(ops.name);
        Ok(())
    }
}
