//! Numbers and texts to pass. They suit the world as it is, so that most calls do something, except for the few that are hostile.

use std::ffi::{CStr, c_char};
use std::ptr::null;
use std::sync::LazyLock;

use nearhand::ffi::*;
use nearhand::glam::{DVec3, Vec3};
use nearhand::{DetectorId, InteractableId, Pose, Rotation, TextId, limits};

use super::Driver;

pub const ITEMS: [&CStr; 4] = [c"key", c"apple", c"coin", c"pick"];
pub const TAGS: [&CStr; 3] = [c"brass", c"tool", c"staff"];
/// Every holder declares the same types under these: an integer, a number, a text and bytes.
pub const VARIABLES: [&CStr; 4] = [c"on", c"fuel", c"sign", c"blob"];
pub const CODES: [&CStr; 2] = [c"1234", c"0000"];
pub const WORDS: [&CStr; 6] = [c"", c"", c"Open", c"Shut", c"%s%n {0} [b]", c"Öffnen ✋"];
/// The detector that a connection controls.
pub const PLAYER_KEY: u64 = 101;

#[rustfmt::skip]
const HOSTILE_REALS: [f64; 22] = [
    f64::NAN, f64::INFINITY, f64::NEG_INFINITY, f64::MAX, f32::MAX as f64, f32::MIN as f64, 5e-324, 1e-45, -1e-45, 1e-30,
    1e-20, 0.0, -0.0, -1.0, 1.0, 1e6, 1e8, 1e12, -1e12, 9.99e11, 1.001e12, 1e20,
];
#[rustfmt::skip]
const HOSTILE_INTEGERS: [u32; 17] = [
    0, 1, 15, 16, 17, 31, 32, 64, 255, 4096, 4097, 1_000_000_000, 1_000_000_001, i32::MAX as u32, 1 << 31,
    u32::MAX - 1, u32::MAX,
];
/// The library's first keys, and numbers at the limits of cash and of a `u64`.
const HOSTILE_WIDE: [u64; 8] =
    [0, 0xFFFF << 48, 0xFFFF << 48 | 1, 0xFFFF << 48 | 2, limits::MAX_CASH, limits::MAX_CASH + 1, 1 << 63, u64::MAX];
/// Its ends are texts of any length up to one past the limit.
static LONG_TEXT: LazyLock<Vec<u8>> =
    LazyLock::new(|| [&[b'x'; limits::MAX_TEXT_BYTES as usize + 1][..], &[0]].concat());

/// What a move has chosen for its calls.
#[derive(Clone, Copy, Default)]
pub struct Pins {
    pub detector: Option<DetectorId>,
    pub target: Option<InteractableId>,
    pub other: Option<InteractableId>,
    pub key: Option<u64>,
    pub position: Option<DVec3>,
    pub forward: Option<Vec3>,
    pub item: Option<&'static CStr>,
    /// A place in [`VARIABLES`].
    pub variable: usize,
}

impl Driver<'_> {
    pub(super) fn is_hostile(&mut self) -> bool {
        let is_due = self.until_hostile == Some(0);
        self.until_hostile = match self.until_hostile {
            Some(0) => self.one_in(3).then(|| self.rng.u32(..6)),
            waiting => waiting.map(|left| left - 1),
        };
        is_due
    }

    pub(super) fn any<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.u32(..choices.len() as u32) as usize]
    }

    pub(super) fn unless_hostile<T: Copy>(&mut self, ordinary: &[T], hostile: &[T]) -> T {
        let choices = if self.is_hostile() { hostile } else { ordinary };
        self.any(choices)
    }

    pub(super) fn real(&mut self, ordinary: &[f32]) -> f32 {
        if self.is_hostile() { self.any(&HOSTILE_REALS) as f32 } else { self.any(ordinary) }
    }

    pub(super) fn integer(&mut self, ordinary: &[u32]) -> u32 {
        self.unless_hostile(ordinary, &HOSTILE_INTEGERS)
    }

    pub(super) fn wide(&mut self, ordinary: &[u64]) -> u64 {
        self.unless_hostile(ordinary, &HOSTILE_WIDE)
    }

    /// An index, or a value of an enum that has so many.
    pub(super) fn below(&mut self, count: u32) -> u32 {
        let ordinary = self.rng.u32(..count);
        if self.is_hostile() { [count, self.any(&HOSTILE_INTEGERS)][self.rng.usize(..2)] } else { ordinary }
    }

    /// True in so many of ten draws.
    pub(super) fn flag(&mut self, tenths: u32) -> Bool {
        let ordinary = self.rng.u32(..10) < tenths;
        self.integer(&[ordinary.into()])
    }

    pub(super) fn slot(&mut self) -> u32 {
        self.integer(&[0, 0, 0, 0, 0, 1])
    }

    pub(super) fn amount(&mut self) -> u32 {
        self.integer(&[1, 1, 1, 2, 5])
    }

    pub(super) fn size(&mut self) -> f32 {
        self.real(&[0.0, 0.25, 0.5, 1.0, 2.0])
    }

    pub(super) fn seconds(&mut self) -> f32 {
        self.real(&[0.0, 0.0, 0.1, 0.5])
    }

    pub(super) fn key(&mut self) -> u64 {
        let ordinary = [self.rng.u64(1..20), self.rng.u64(1..40), PLAYER_KEY + self.rng.u64(..4)];
        self.pins.key.unwrap_or_else(|| self.wide(&ordinary))
    }

    /// On a coarse grid, so that ties and exact limits are common.
    fn point(&mut self, half_width: i32) -> DVec3 {
        let mut point = [half_width, 1, half_width].map(|most| f64::from(self.rng.i32(-most..=most)) / 2.0);
        if self.is_hostile() {
            let (value, axis) = (self.any(&HOSTILE_REALS), self.rng.usize(..4));
            point.iter_mut().enumerate().filter(|(at, _)| axis == 3 || axis == *at).for_each(|(_, to)| *to = value);
        }
        point.into()
    }

    pub(super) fn position(&mut self) -> DVec3 {
        self.pins.position.unwrap_or_else(|| self.point(6))
    }

    pub(super) fn offset(&mut self) -> Vec3 {
        self.point(1).as_vec3()
    }

    pub(super) fn direction(&mut self) -> Vec3 {
        let direction = self.pins.forward.unwrap_or_else(|| self.point(2).as_vec3());
        if direction == Vec3::ZERO && self.until_hostile.is_none() { Vec3::Z } else { direction }
    }

    pub(super) fn rotation(&mut self) -> Rotation {
        let Vec3 { x, y, z } = if self.rng.bool() { Vec3::ZERO } else { self.offset() };
        Rotation { x, y, z, w: self.real(&[1.0, 0.5]) }
    }

    pub(super) fn pose(&mut self) -> Pose {
        Pose { position: self.position(), rotation: self.rotation() }
    }

    pub(super) fn text(&mut self, ordinary: &[&'static CStr]) -> *const c_char {
        if !self.is_hostile() {
            return self.any(ordinary).as_ptr();
        }
        let long = [0, 1, LONG_TEXT.len() - 65, LONG_TEXT.len() - 66].map(|start| LONG_TEXT[start..].as_ptr().cast());
        let short = [null(), c"".as_ptr(), c"\xFF\xC0".as_ptr(), c"unheard of".as_ptr()];
        self.any(&[long, short].concat())
    }

    pub(super) fn item(&mut self) -> *const c_char {
        self.pins.item.map_or_else(|| self.text(&ITEMS), CStr::as_ptr)
    }

    pub(super) fn text_id(&mut self) -> TextId {
        let heard = self.site().texts.iter().rev().take(4).map(|text| text.bits);
        let recent: Vec<_> = heard.chain([0]).collect();
        TextId { bits: self.wide(&recent) }
    }
}
