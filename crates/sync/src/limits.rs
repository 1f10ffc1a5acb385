//! What a connection refuses to exceed.

/// Bytes in a message from a client.
pub const MAX_REQUEST_BYTES: u32 = 1024;
/// Requests from one client that may wait for the server's next update.
pub const MAX_PENDING_REQUESTS: u32 = 96;

/// The least that a cap on a server's messages, or on its bytes in an update, can be.
pub const MIN_BUDGET_BYTES: u32 = 64;
/// Areas that one client can be limited to.
pub const MAX_INTEREST_AREAS: u32 = 65_536;
