//! The `extern "C"` surface. It converts and guards, and decides nothing.
//!
//! It is also the one description of the API, from which `cargo xtask header` generates the bindings: see
//! `crates/macros/README.md`. Each module that is re-exported below is a section of the C header, in this order, and
//! the first sentence of its comment is the section's title.
//!
//! # Safety
//!
//! Every function has the same contract. A pointer is null or valid for the stated number of elements, a string
//! ends in a NUL, and nothing that is written overlaps another argument. Nothing passed by value can do harm.
#![allow(non_camel_case_types, clippy::missing_safety_doc)]

mod action;
mod approval;
mod areas;
mod command;
mod defs;
mod detector;
mod engine;
mod event;
mod guard;
mod interactable;
mod limits;
mod mechanics;
mod multiplayer;
mod pointers;
mod probe;
mod resolver;
mod rule;
mod saving;
mod scene;
mod status;
mod types;
mod value;
mod variable;
mod world;

#[rustfmt::skip]
pub use self::{
    types::*,
    world::*,
    interactable::*,
    detector::*,
    event::*,
    command::*,
    value::*,
    variable::*,
    rule::*,
    action::*,
    approval::*,
    probe::*,
    scene::*,
    mechanics::*,
    saving::*,
    areas::*,
    multiplayer::*,
    resolver::*,
    engine::*,
    status::*,
    limits::*,
};
