//! The stated limits, and memory in proportion, each tried in a process with a memory cap.
//! `cargo xtask test endurance` runs the large ones.
#![cfg(feature = "ffi")]

#[path = "../support/c_calls.rs"]
mod c_calls;
mod cap;
mod churn;
mod counts;
mod hostile;
mod messages;
mod sizes;
mod totals;

use std::collections::BTreeSet;

#[test]
fn every_limit_of_the_header_is_in_the_manual_and_is_tried_here() {
    let header = include_str!("../../include/nearhand.h").lines();
    let limits: BTreeSet<_> =
        header.filter_map(|line| line.strip_prefix("#define NH_MAX_")?.split(' ').next()).collect();
    let tests =
        [include_str!("counts.rs"), include_str!("messages.rs"), include_str!("sizes.rs"), include_str!("totals.rs")]
            .concat();
    assert!(!limits.is_empty());
    for limit in limits {
        assert!(include_str!("../../docs/abi.md").contains(&format!("\n| `{limit}` |")), "{limit} is not stated");
        assert!(tests.contains(&format!("MAX_{limit}")), "{limit} is not tried");
    }
}
