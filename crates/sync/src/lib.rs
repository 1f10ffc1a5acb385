//! Nearhand's snapshots, server and client, which carry the kernel's records and intents between worlds. It names no
//! mechanic. Games use it through the `nearhand` crate, where each function is a method of `World`.

#![deny(missing_docs, unsafe_code)]

mod checksum;
mod client;
mod connection;
mod format_1;
mod fragment;
pub mod limits;
mod message;
mod server;
mod shared_event;
mod snapshot;

pub use client::connect;
pub use connection::{disconnect, is_connected, receive_message, take_message, view_checksum};
pub use format_1::Format1Piece;
pub use server::scope::{set_budget, set_interest, set_interest_areas};
pub use server::serve;
pub use snapshot::{restore, save, save_only};
