//! The tests that are too long or too large for every run. They need about 5 GB of memory.

use anyhow::Result;
use xshell::{Shell, cmd};

use super::Part;

pub const PART: Part = Part { test: Some(test), only_by_name: true, ..Part::named("endurance") };

fn test(sh: &Shell, _args: &[String]) -> Result<()> {
    let tests = cmd!(sh, "cargo test --package nearhand --release --test limits");
    Ok(tests.args(["--", "--ignored", "--nocapture", "--test-threads=1"]).run()?)
}
