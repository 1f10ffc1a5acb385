//! Reaches and priorities, in metres, for a game in which one key does everything.

use crate::{DetectorDef, InteractableDef};

/// The kinds of target, from the one that wins a tie to the one that loses it. An open container beats them all.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Preset {
    /// Items on the ground.
    Item,
    /// A person to talk to.
    Talk,
    /// A body.
    Body,
    /// A terminal or a shop.
    Terminal,
    /// A crate or a locker.
    Container,
    /// A vehicle's trunk.
    Trunk,
    /// A garage's bay.
    StoredCar,
    /// A door.
    Door,
    /// A vehicle's seat.
    Car,
}

impl Preset {
    /// Every kind in the order of its value, with its reach.
    const REACHES: &[(Self, f32)] = &[
        (Self::Item, 1.0),
        (Self::Talk, 1.5),
        (Self::Body, 1.5),
        (Self::Terminal, 1.25),
        (Self::Container, 1.0),
        (Self::Trunk, 1.0),
        (Self::StoredCar, 2.0),
        (Self::Door, 1.25),
        (Self::Car, 1.5),
    ];

    /// The kind with this value.
    pub fn from_value(value: u32) -> Option<Self> {
        Self::REACHES.get(value as usize).map(|row| row.0)
    }

    /// How far from it a character can be.
    pub fn reach(self) -> f32 {
        Self::REACHES[self as usize].1
    }

    /// From 9 for an item down to 1 for a car.
    pub fn priority(self) -> i32 {
        Self::REACHES.len() as i32 - self as i32
    }
}

impl InteractableDef<'_> {
    /// This def with the reach and the priority of a kind.
    pub fn with_preset(self, preset: Preset) -> Self {
        Self { reach: preset.reach(), priority: preset.priority(), ..self }
    }
}

impl DetectorDef {
    /// This def with range 0, no cone and a tie band of 0.25, so that the nearest in reach wins and priority
    /// settles near ties.
    pub fn with_preset(self) -> Self {
        Self { range: 0.0, min_facing_dot: -1.0, tie_band: 0.25, ..self }
    }
}
