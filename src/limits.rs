//! What a world refuses to exceed.

/// Worlds alive at once in a process.
pub const MAX_WORLDS: u32 = 4096;
/// Interactables in one world.
pub const MAX_OBJECTS: u32 = 16_000_000;
/// Detectors in one world.
pub const MAX_DETECTORS: u32 = 1_000_000;
/// The size of a coordinate, reach, offset or shape.
pub const MAX_COORDINATE: f64 = 1e12;
/// The length of any one duration, in seconds.
pub const MAX_SECONDS: f32 = 1e8;
/// Bytes of UTF-8 in one text.
pub const MAX_TEXT_BYTES: u32 = 65_536;
/// Events that may wait before updates and presses are refused.
pub const MAX_QUEUED_EVENTS: u32 = 1_000_000;
/// Input slots, numbered from zero.
pub const MAX_SLOTS: u32 = 32;
/// Actions on one interactable.
pub const MAX_ACTIONS: u32 = 256;
/// Tags on one detector, or in one list of an action.
pub const MAX_TAGS: u32 = 4096;
/// Links from one interactable.
pub const MAX_LINKS: u32 = 65_536;
/// Interactables in one chain of parents.
pub const MAX_PARENT_DEPTH: u32 = 64;
/// Exits of one seat.
pub const MAX_EXITS: u32 = 64;
/// Bytes in a snapshot, or in a message from a server.
pub const MAX_SNAPSHOT_BYTES: u32 = 1_000_000_000;
/// Bytes in a message from a client.
pub const MAX_REQUEST_BYTES: u32 = 1024;
/// Requests from one client that may wait for the server's next update.
pub const MAX_PENDING_REQUESTS: u32 = 96;
/// Hands of one detector.
pub const MAX_HANDS: u32 = 16;
/// Copies in one spawner's pool.
pub const MAX_COPIES: u32 = 100_000;
/// Slots of an inventory or a container, lines of a shop, or cars in a garage.
pub const MAX_ITEM_SLOTS: u32 = 4096;
/// Items in one stack, ground item or line of a shop.
pub const MAX_ITEM_COUNT: u32 = 1_000_000_000;
/// A balance, a price or a shop's takings. A double holds it exactly.
pub const MAX_CASH: u64 = 1_000_000_000_000_000;
/// Bytes of UTF-8 in a keypad's code.
pub const MAX_CODE_BYTES: u32 = 64;
