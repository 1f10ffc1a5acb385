//! The exports of each mechanic.

mod container;
mod door;
mod garage;
mod grab;
mod hand;
mod inventory;
mod item;
mod lock;
mod person;
mod preset;
mod seat;
mod shop;
mod socket;
mod spawner;
mod vehicle;

pub use container::*;
pub use door::*;
pub use garage::*;
pub use grab::*;
pub use hand::*;
pub use inventory::*;
pub use item::*;
pub use lock::*;
pub use person::*;
pub use preset::*;
pub use seat::*;
pub use shop::*;
pub use socket::*;
pub use spawner::*;
pub use vehicle::*;
