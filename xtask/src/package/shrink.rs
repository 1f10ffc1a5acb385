//! Keeps the core's shared library under its size limit without slowing what runs every frame.
//!
//! Rust has one optimisation level for a whole crate. So Cargo calls xtask in place of `rustc`, which compiles the core
//! once to list its functions, and then in earnest, with those in [`COLD`] optimised for size and the rest for speed.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use regex::Regex;

/// Set when Cargo calls xtask in place of `rustc`.
pub const AS_RUSTC: &str = "XTASK_AS_RUSTC";

const FLAGS: &[&str] = &[
    // Only very short functions are inlined unasked, and only fairly short ones for `#[inline]`.
    "-Cllvm-args=-inline-threshold=60",
    "-Cllvm-args=-inlinehint-threshold=225",
    "-Cllvm-args=-unroll-runtime=false",
    // A panic keeps its message, but not its file and line.
    "-Zlocation-detail=none",
    // These symbols name a function's module, and those of its type arguments.
    "-Csymbol-mangling-version=v0",
];

/// A function is cold if its symbol has one of these names and none of [`HOT`].
#[rustfmt::skip]
const COLD: &[&str] = &[
    // Modules.
    "ffi", "sync", "mechanics", "error", "action", "claim", "command", "copy", "explain", "hold", "link", "points",
    "reason", "silence", "tag", "verb",
    // Setting up.
    "DetectorDef", "create_detector", "default", "empty", "fit_cells", "rebuild_index", "roomy", "set_def",
    "set_interactable_def", "shift_origin", "sort_by_registration",
    // Other crates' slow paths.
    "btree", "drop_in_place", "fmt", "grow_one", "heapsort", "median_of_medians", "postcard", "reserve_one_unchecked",
    "reserve_rehash", "try_grow",
];

#[rustfmt::skip]
const HOT: &[&str] = &[
    // Calls.
    "guard_inlined", "with_world_inlined", "nh_interactable_def", "nh_interactable_register",
    "nh_interactable_unregister",
    // Mechanics.
    "Parts", "attachment", "distance_from_bay", "claim_on", "grants_tag", "room_for", "take_key", "rests_on", "hand", "offer", "offer_on_child", "speed",
    // The loops over every object in a save or a restore.
    "adopt_everything", "apply_record", "keyed_parties", "persistent_parts", "prefetch_after", "put_all_records",
    "write_interactable", "write_live", "write_record",
];

/// With a frame pointer a function's unwinding table is a third shorter.
const COLD_ATTRIBUTES: [&str; 3] = ["minsize", "optsize", "frame-pointer=all"];

/// The argument to `rustc` that asks for all this. It changes with this file, so that Cargo then builds again.
pub fn request() -> String {
    format!("--cfg=shrunk_{:x}", BuildHasherDefault::<DefaultHasher>::new().hash_one(include_str!("shrink.rs")))
}

/// Runs `rustc` as Cargo asked.
pub fn run_rustc(command: &[String]) -> Result<()> {
    let (rustc, arguments) = command.split_first().context("Cargo names the compiler first")?;
    let compile = || {
        let mut command = Command::new(rustc);
        command.args(arguments);
        command
    };
    let mut build = compile();
    if arguments.contains(&request()) {
        let dir = Path::new(arguments.iter().skip_while(|&flag| flag != "--out-dir").nth(1).context("no --out-dir")?);
        let (code, list) = (dir.join("nearhand-unoptimised.ll"), dir.join("nearhand-cold.csv"));
        let listing = compile()
            .args(FLAGS)
            .args(["-Cno-prepopulate-passes", "-Clto=off", "-Zno-link", &format!("--emit=llvm-ir={}", code.display())])
            .output()?;
        ensure!(listing.status.success(), "\n{}", String::from_utf8_lossy(&listing.stderr));
        std::fs::write(&list, cold_attributes(&std::fs::read_to_string(&code)?)?)?;
        std::fs::remove_file(code)?;
        build.args(FLAGS).arg(format!("-Cllvm-args=-forceattrs-csv-path={}", list.display()));
    }
    ensure!(build.status()?.success(), "rustc failed");
    Ok(())
}

/// A line for each attribute of each cold function that this LLVM code defines.
fn cold_attributes(code: &str) -> Result<String> {
    let symbols: Vec<_> = code
        .lines()
        .filter_map(|line| line.strip_prefix("define ")?.split(['@', '(']).find(|word| word.starts_with("_R")))
        .collect();
    let any_of = |names: &[&str]| {
        // In a symbol each name follows its length.
        let names: Vec<_> = names.iter().map(|name| format!("{}{name}", name.len())).collect();
        let unused: Vec<_> = names.iter().filter(|&name| !symbols.iter().any(|symbol| symbol.contains(name))).collect();
        ensure!(unused.is_empty(), "shrink.rs lists {unused:?}, which no function has in its symbol");
        Ok(Regex::new(&names.join("|"))?)
    };
    let (cold, hot) = (any_of(COLD)?, any_of(HOT)?);
    let cold = symbols.iter().filter(|symbol| cold.is_match(symbol) && !hot.is_match(symbol));
    Ok(cold.flat_map(|symbol| COLD_ATTRIBUTES.map(|attribute| format!("{symbol},{attribute}\n"))).collect())
}
