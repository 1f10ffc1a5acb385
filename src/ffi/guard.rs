//! The table of worlds, their locks, and the one place that stops a panic.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::{Mutex, MutexGuard};

use super::status::{Status, set_last_error};
use crate::kernel::Kernel;
use crate::limits::MAX_WORLDS;
use crate::{Error, Result, World};

/// A world. All bits zero is the null handle.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WorldId {
    /// Opaque.
    pub bits: u64,
}

struct Entry {
    id: WorldId,
    world: Option<Box<World>>,
    /// Set for the length of each call, so a panic leaves it set.
    mid_call: bool,
}

/// On a cache line of its own, so that worlds on different threads never contend.
#[repr(align(128))]
struct Slot {
    entry: Mutex<Entry>,
    /// The world's handle, while no call is running on it and it has no events. Written under the lock.
    quiet: AtomicU64,
}

static WORLDS: [Slot; MAX_WORLDS as usize] = [const {
    Slot {
        entry: Mutex::new(Entry { id: WorldId { bits: 0 }, world: None, mid_call: false }),
        quiet: AtomicU64::new(0),
    }
}; MAX_WORLDS as usize];

impl Slot {
    #[inline(always)]
    fn of(id: WorldId) -> &'static Self {
        &WORLDS[Kernel::number_of(id.bits)]
    }

    #[inline(always)]
    fn lock(&self) -> MutexGuard<'_, Entry> {
        let entry = self.entry.lock();
        self.quiet.store(0, Ordering::Relaxed);
        entry
    }
}

/// Whether it is a live world that surely has no events. Most polls find none, and this spares them the lock.
#[inline(always)]
pub(super) fn is_quiet(id: WorldId) -> bool {
    id.bits != 0 && Slot::of(id).quiet.load(Ordering::Acquire) == id.bits
}

/// The body of an exported function. `dyn Fn` would do, but its vtable holds up to three copies of the body.
trait Body<Argument> {
    fn run(&self, argument: &mut Argument) -> Status;
}

impl<Argument, T: Into<Status>, F: Fn(&mut Argument) -> Result<T>> Body<Argument> for F {
    #[inline(always)]
    fn run(&self, argument: &mut Argument) -> Status {
        self(argument).map_or_else(Status::from, T::into)
    }
}

/// Runs a call that needs no world. All such calls share one copy of the guard.
#[inline(always)]
pub(super) fn guard<T: Into<Status>>(call: impl Fn() -> Result<T>) -> Status {
    #[inline(never)]
    fn shared(body: &dyn Body<()>) -> Status {
        stop_panic(|| body.run(&mut ()))
    }
    shared(&|(): &mut ()| call())
}

/// [`guard`] with a copy of its own, for a call so short and frequent that sharing would show.
#[inline(always)]
pub(super) fn guard_inlined<T: Into<Status>>(call: impl FnOnce() -> Result<T>) -> Status {
    stop_panic(|| call().map_or_else(Status::from, T::into))
}

/// Runs a call with its world locked. All such calls share one copy of the lock and the guard.
#[inline(always)]
pub(super) fn with_world<T: Into<Status>>(id: WorldId, call: impl Fn(&mut World) -> Result<T>) -> Status {
    #[inline(never)]
    fn shared(id: WorldId, body: &dyn Body<World>) -> Status {
        with_world_inlined(id, |world| Ok(body.run(world)))
    }
    shared(id, &call)
}

/// [`with_world`] with a copy of its own, for the calls that games make every frame.
#[inline(always)]
pub(super) fn with_world_inlined<T: Into<Status>>(id: WorldId, call: impl FnOnce(&mut World) -> Result<T>) -> Status {
    guard_inlined(|| {
        let entry = &mut *Slot::of(id).lock();
        let world = entry.world.as_mut().filter(|_| entry.id == id).ok_or_else(|| Error::stale("world", id.bits))?;
        if std::mem::replace(&mut entry.mid_call, true) {
            return Ok(internal_error("an earlier call on this world panicked"));
        }
        let result = call(world);
        Slot::of(id).quiet.store(if world.kernel().queued_events() == 0 { id.bits } else { 0 }, Ordering::Release);
        entry.mid_call = false;
        result.map(T::into)
    })
}

#[inline(always)]
fn stop_panic(call: impl FnOnce() -> Status) -> Status {
    catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(report_panic)
}

#[cold]
#[inline(never)]
fn report_panic(panic: Box<dyn Any + Send>) -> Status {
    let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
    internal_error(message.unwrap_or_default())
}

pub(super) fn add_world(world: World) -> WorldId {
    let id = WorldId { bits: world.kernel().handle_bits() };
    *Slot::of(id).lock() = Entry { id, world: Some(Box::new(world)), mid_call: false };
    id
}

pub(super) fn remove_world(id: WorldId) -> Result<Box<World>> {
    let entry = &mut *Slot::of(id).lock();
    entry.world.take_if(|_| entry.id == id).ok_or_else(|| Error::stale("world", id.bits))
}

#[cold]
fn internal_error(message: &str) -> Status {
    set_last_error(&format!("internal error: {message}"));
    Status::ErrorPanic
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::WorldDef;
    use crate::ffi::{nh_world_destroy, nh_world_update};

    #[test]
    fn after_a_panic_a_world_refuses_all_but_destroy() {
        let [broken, other] = [(); 2].map(|()| add_world(World::new(&WorldDef::default()).unwrap()));
        assert_eq!(with_world(broken, |_| -> Result { panic!("on purpose") }), Status::ErrorPanic);
        assert_eq!(nh_world_update(broken, 0.0), Status::ErrorPanic);
        assert_eq!(nh_world_update(other, 0.0), Status::Ok);
        assert_eq!([broken, other].map(|world| nh_world_destroy(world)), [Status::Ok; 2]);
    }
}
