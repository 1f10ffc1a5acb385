//! `cargo xtask test fuzz [SECONDS [TARGET..]]` runs each fuzz target, by default for ten minutes.

use anyhow::Result;
use xshell::{Shell, cmd};

use super::Part;
use crate::support::{root, target_dir, tools};

pub const PART: Part = Part { test: Some(test), only_by_name: true, ..Part::named("fuzz") };

const CARGO_FUZZ: &str = "cargo-fuzz@0.13.2";

/// The fuzzers are outside the workspace, so its own lints miss them.
pub fn lint(sh: &Shell) -> Result<()> {
    let target = target_dir();
    cmd!(sh, "cargo fmt --manifest-path fuzz/Cargo.toml --check").run()?;
    // Linting needs no libFuzzer, and this keeps its build script from compiling one.
    let clippy = cmd!(sh, "cargo clippy --manifest-path fuzz/Cargo.toml --target-dir {target} -- -D warnings");
    Ok(clippy.env("CUSTOM_LIBFUZZER_PATH", "./libunused.a").run()?)
}

fn test(sh: &Shell, args: &[String]) -> Result<()> {
    let seconds: u32 = args.first().map_or(Ok(600), |seconds| seconds.parse())?;
    let named: Vec<_> = args.iter().skip(1).map(String::as_str).collect();
    let install =
        |dir: &std::path::Path| Ok(cmd!(sh, "cargo install {CARGO_FUZZ} --locked --debug --root {dir}").run()?);
    let fuzzer = tools::cached(sh, "cargo-fuzz", CARGO_FUZZ, install)?.join("bin/cargo-fuzz");
    for target in if named.is_empty() { vec!["snapshot", "request", "delta", "calls"] } else { named } {
        // The bytes of `calls` are seeds, so what the code compares them with is no guide.
        let (seeded_test, options): (&[_], &[_]) = match target {
            "calls" => (&["calls"], &["--no-trace-compares"]),
            _ => (&["api", "sync::mutation"], &[]),
        };
        cmd!(sh, "cargo test --package nearhand --test {seeded_test...}")
            .env("NEARHAND_CORPUS", root().join("fuzz/corpus"))
            .run()?;
        // Without a sanitizer this runs on stable Rust.
        cmd!(sh, "{fuzzer} run {target} --sanitizer none --debug-assertions --codegen-units 4 {options...}")
            .args(["--", "-timeout=10", &format!("-max_total_time={seconds}")])
            .run()?;
    }
    Ok(())
}
