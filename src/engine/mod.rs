//! The rules and numbers that every engine binding shares, so that a game behaves alike in each.
//!
//! A binding measures its bodies and runs its physics queries. What to measure against, and which query to run, comes
//! from here.

mod keys;
mod physics;
mod seats;

pub use keys::{extend_path_hash, key_from_name, key_from_path_hash};
pub use physics::{EngineSpace, PhysicsQuery, eye_height};
pub use seats::{returns_to_entry, seat_landing};

/// The `switch_margin` that a detector starts with in an engine, in metres.
pub const ENGINE_SWITCH_MARGIN: f32 = 0.1;
/// The `exit_margin` that a detector starts with in an engine, in metres.
pub const ENGINE_EXIT_MARGIN: f32 = 0.1;
/// How large a target with no shape is to a click or a tap, in metres.
pub const ENGINE_POINTER_RADIUS: f32 = 0.25;
