//! The checksum that ends every snapshot and message.

use nearhand_kernel::codec::bad_data;
use nearhand_kernel::{Result, check};

pub(crate) fn seal(out: &mut Vec<u8>) {
    out.extend(crc32fast::hash(out).to_le_bytes());
}

/// Everything before the checksum. `what` names the bytes in an error.
pub(crate) fn unseal<'a>(what: &str, bytes: &'a [u8], limit: u32) -> Result<&'a [u8]> {
    check::count(&format!("bytes in a {what}"), bytes.len(), limit)?;
    match bytes.split_last_chunk() {
        Some((content, &sum)) if crc32fast::hash(content) == u32::from_le_bytes(sum) => Ok(content),
        _ => Err(bad_data(format_args!("the {what} of {} bytes is truncated or corrupt", bytes.len()))),
    }
}
