//! What a connection refuses to exceed.

/// Bytes in a message from a client.
pub const MAX_REQUEST_BYTES: u32 = 1024;
/// Requests from one client that may wait for the server's next update.
pub const MAX_PENDING_REQUESTS: u32 = 96;
