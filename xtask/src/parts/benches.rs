//! The benchmark's own checks. `cargo xtask bench` is the core's.

use anyhow::Result;
use xshell::{Shell, cmd};

use super::{Part, interfaces};
use crate::support::native::{self, Profile};

pub const PART: Part = Part { test: Some(test), ..Part::named("benches") };

fn test(sh: &Shell, _args: &[String]) -> Result<()> {
    interfaces::native_drivers(sh, &native::build(sh, Profile::Test)?)?;
    Ok(cmd!(sh, "cargo clippy --package nearhand-benches --all-targets -- -D warnings").run()?)
}
