//! The numbered names of the ABI. These lists mention the built-in mechanics, and nothing else in the kernel does.

pub(crate) mod action_kind;
pub(crate) mod claim_kind;
pub(crate) mod event_kind;
pub(crate) mod preset;
pub(crate) mod reason;

pub(crate) mod rule;
