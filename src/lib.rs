//! The "walk up, see a prompt, press E" layer of a game.
//!
//! The host owns rendering, physics, input and time. Each frame it moves things, calls [`World::update`] and polls
//! [`Event`]s.
//!
//! ```
//! use nearhand::glam::DVec3;
//! use nearhand::{DetectorDef, EventKind, InteractableDef, Outcome, World, WorldDef};
//!
//! let mut world = World::new(&WorldDef::default())?;
//! let chest = InteractableDef { position: DVec3::new(0.0, 0.0, 2.0), prompt: "Open", ..Default::default() };
//! let chest = world.register(&chest)?;
//! let player = world.create_detector(&DetectorDef::default())?;
//!
//! world.update(1.0 / 60.0)?;
//! let event = world.poll_event().unwrap();
//! assert_eq!((event.kind, event.interactable), (EventKind::FocusGained, chest));
//! assert_eq!(world.text(event.prompt)?, "Open");
//! assert_eq!(world.try_interact(player)?, Outcome::Done);
//! # Ok::<(), nearhand::Error>(())
//! ```

#![deny(missing_docs, unsafe_code)]

mod check;
pub mod engine;
mod error;
#[cfg(feature = "ffi")]
#[allow(unsafe_code)]
pub mod ffi;
mod geometry;
pub mod limits;
mod mechanics;
mod resolver;
mod simd;
mod spatial;
mod sync;
mod typed_event;
mod world;

pub use error::{Error, ErrorKind, Result};
pub use geometry::{Pose, Rotation, Shape};
pub use glam;
pub use mechanics::api::*;
pub use resolver::{Candidate, PointQuery, PointTarget, resolve_best, resolve_best_with};
pub use simd::SimdLimit;
pub use typed_event::TypedEvent;
pub use world::api::*;
