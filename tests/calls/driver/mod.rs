//! Turns bytes into a sequence of C calls on two worlds, and checks the manual's promises after each call.
//! The `calls` fuzzer and a seeded test share it.
//!
//! The first four bytes choose a level and how it is played. Each further four choose a move.

mod args;
mod data;
mod defs;
mod digest;
mod handles;
mod ledger;
mod moves;
mod pointers;
pub mod table;
mod view;

use std::collections::{BTreeMap, VecDeque};

use fastrand::Rng;
use nearhand::ffi::*;
use nearhand::{EventKind, InteractableId, Probe, TextId};

use self::args::Pins;
use self::ledger::Ledger;
use self::pointers::Memory;
use self::table::{Call, Effect};
use self::view::View;
use crate::c_calls::*;

pub const BYTES_PER_MOVE: usize = 4;
/// A run ends when a world outgrows this, since every check would be slow.
const MOST_THINGS: usize = 150;

/// What runs have done.
#[derive(Default)]
pub struct Tally {
    /// By function, how often it returned `NH_OK`, `NH_NONE`, `NH_REFUSED` and an error. Building a level is left out.
    pub statuses: BTreeMap<&'static str, [u32; 4]>,
    /// By the value of its kind, how often an event came.
    pub events: BTreeMap<u32, u32>,
}

/// A world, and what its host knows.
#[derive(Default)]
struct Site {
    world: WorldId,
    view: View,
    ledger: Ledger,
    /// It has been a client, so the server has had a say in its events.
    was_client: bool,
    is_client: bool,
    /// The queue was empty after the latest call.
    is_drained: bool,
    inbox: VecDeque<Vec<u8>>,
    probes: Vec<Probe>,
    texts: Vec<TextId>,
}

pub struct Driver<'a> {
    rng: Rng,
    sites: [Site; 2],
    /// The site that calls go to.
    at: usize,
    level: u64,
    is_building: bool,
    /// The first site serves the second, and both keep to what the manual asks of a multiplayer game.
    is_fair: bool,
    /// Events often wait for several calls.
    polls_late: bool,
    /// Prints each call, with `NEARHAND_TRACE` set.
    is_tracing: bool,
    pins: Pins,
    /// Every handle that has been seen.
    handles: Vec<u64>,
    snapshots: Vec<Vec<u8>>,
    /// How many values are drawn before the next hostile one.
    until_hostile: Option<u32>,
    /// The call was given a handle that it must refuse.
    is_doomed: bool,
    memory: Memory,
    tally: &'a mut Tally,
}

/// Panics if a promise is broken.
pub fn run(input: &[u8], tally: &mut Tally) {
    let mut seeds = input.as_chunks::<BYTES_PER_MOVE>().0.iter().map(|&bytes| u64::from(u32::from_le_bytes(bytes)));
    let Some(level) = seeds.next() else { return };
    let mut rng = Rng::with_seed(level);
    let mut driver = Driver {
        is_fair: rng.u8(..4) == 0,
        polls_late: rng.u8(..4) == 0,
        is_tracing: std::env::var_os("NEARHAND_TRACE").is_some(),
        rng,
        sites: Default::default(),
        at: 0,
        level,
        is_building: false,
        pins: Pins::default(),
        handles: vec![0],
        snapshots: Vec::new(),
        until_hostile: None,
        is_doomed: false,
        memory: Memory::default(),
        tally,
    };
    driver.start();
    for seed in seeds {
        driver.rng.seed(seed);
        driver.make_a_move();
        if driver.site().view.things.len() > MOST_THINGS {
            break;
        }
    }
    driver.finish();
}

impl Driver<'_> {
    fn site(&mut self) -> &mut Site {
        &mut self.sites[self.at]
    }

    fn one_in(&mut self, count: u32) -> bool {
        self.rng.u32(..count) == 0
    }

    fn call(&mut self, name: &str) -> Status {
        self.perform(table::named(name), false)
    }

    /// Makes one call, with fresh arguments, and checks what it did.
    fn perform(&mut self, call: &Call, is_hostile: bool) -> Status {
        let reach = if self.rng.bool() { 5 } else { 40 };
        self.until_hostile = is_hostile.then(|| self.rng.u32(..reach));
        (self.is_doomed, self.memory) = (false, Memory::default());
        let is_compared = !self.is_building && (is_hostile || self.one_in(8));
        let before = is_compared.then(|| digest::of(&self.sites[self.at]));
        _ = nh_world_destroy(WorldId { bits: 1 });
        let old_message = last_error();

        let status = (call.run)(self);
        let (name, message) = (call.name, last_error());
        if self.is_tracing {
            println!("    {status:?} {}", if is_error(status) { &message } else { "" });
        }
        assert_ne!(status, Status::ErrorPanic, "{name}: {message}");
        assert_eq!(is_error(status), message != old_message && !message.is_empty(), "{name}: {status:?}, {message}");
        assert!(is_error(status) || !self.is_doomed, "{name} accepted a handle that is not its world's");
        self.memory.check_bounds(name);
        if !self.is_building {
            let column = if is_error(status) { 3 } else { status as usize };
            self.tally.statuses.entry(name).or_default()[column] += 1;
        }
        if status == Status::Ok {
            (call.then)(self);
        }

        let is_inert = call.effect == Effect::Reads || (is_error(status) && !call.is_batch());
        if let Some(before) = before.filter(|_| is_inert) {
            assert!(before == digest::of(self.site()), "{name} returned {status:?} but changed the world");
        }
        self.look(is_inert.then_some(name));
        if status == Status::Ok && name == "nh_world_update" {
            let site = self.site();
            site.view.check_ranked(site.world);
        }
        status
    }

    /// Reads the world and its events, and checks that they agree. After the call named `inert` there are none.
    fn look(&mut self, inert: Option<&str>) {
        let was_drained = self.site().is_drained;
        let polls = !self.polls_late || self.one_in(6);
        let world = self.site().world;
        for event in std::iter::from_fn(|| polls.then(|| poll_event(world))?) {
            let is_news = was_drained && event.kind != EventKind::RequestRejected;
            assert!(inert.is_none() || !is_news, "{inert:?} should have changed nothing, but queued {event:?}");
            self.hear(event);
        }
        let trusts_server = self.is_fair;
        let site = &mut self.sites[self.at];
        site.is_drained = polls;
        let new_handles = site.view.read(world);
        self.handles.extend(new_handles);
        if self.is_building {
            return;
        }
        site.is_client &= site.view.characters.iter().any(|character| character.is_connected);
        site.view.check(world, site.is_client);
        if polls {
            site.ledger.check_focus(&site.view);
            if !site.was_client || trusts_server {
                site.ledger.check_claims(&site.view);
            }
        }
    }

    fn become_client(&mut self) {
        let site = &mut self.sites[self.at];
        (site.is_client, site.was_client, site.ledger.player) = (true, true, self.pins.detector);
    }

    fn expect_registered(&mut self) {
        self.sites[self.at].view.expect(self.memory.written(0));
    }

    fn keep_probes(&mut self) {
        self.site().probes = self.memory.written_list(0, self.memory.written(1));
    }

    fn hear_polled(&mut self) {
        self.memory.written_list(0, self.memory.written(1)).into_iter().for_each(|event| self.hear(event));
    }

    fn hear(&mut self, event: nearhand::Event) {
        if self.is_tracing {
            let handles = [event.detector.bits, event.interactable.bits, event.other.bits];
            println!(
                "      {:?} {:?} {handles:x?} slot {} detail {}",
                event.kind, event.reason, event.slot, event.detail
            );
        }
        *self.tally.events.entry(event.kind as u32).or_default() += 1;
        let site = &mut self.sites[self.at];
        site.ledger.enter(site.world, &event, !site.was_client || self.is_fair);
        site.texts.extend([event.prompt, event.message]);
        if event.interactable != InteractableId::NULL {
            site.view.expect(event.interactable);
        }
    }
}

impl Drop for Driver<'_> {
    fn drop(&mut self) {
        self.sites.iter().for_each(|site| _ = nh_world_destroy(site.world));
    }
}
