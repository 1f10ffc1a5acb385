//! Keys derived from names. They are in players' saves, so these hashes never change.

const FNV_OFFSET: u64 = 0xCBF2_9CE4_8422_2325;
const FNV_PRIME: u64 = 0x100_0000_01B3;

fn fnv_1a(hash: u64, units: impl IntoIterator<Item = impl Into<u64>>) -> u64 {
    units.into_iter().fold(hash, |hash, unit| (hash ^ unit.into()).wrapping_mul(FNV_PRIME))
}

/// The key for a name. The Godot binding derives its keys with this.
pub fn key_from_name(name: &str) -> u64 {
    key_from_path_hash(fnv_1a(FNV_OFFSET, name.bytes()))
}

/// The hash of a path with one more name at its end. The empty path's hash is zero. The Unity binding derives its keys
/// with this, from names in UTF-16, which need not be well formed.
pub fn extend_path_hash(hash: u64, name: &[u16]) -> u64 {
    fnv_1a(if hash == 0 { FNV_OFFSET } else { hash }, name.iter().copied().chain([0]))
}

/// The key for a path's hash. It is never zero, and lacks the top bit, which marks the library's own keys.
pub fn key_from_path_hash(hash: u64) -> u64 {
    (hash >> 1).max(1)
}
