//! Generates `include/nearhand.h` from the Rust source.
//!
//! C names are derived, so a new type needs no entry here: `HoldState` becomes `nh_hold_state`, `DetectorId`
//! `nh_detector`, and `EventKind::Entered` `NH_EVENT_ENTERED`. `AnyReason` is `nh_reason` as an argument.

use anyhow::{Result, bail};
use cbindgen::{Builder, Config, DocumentationStyle, Language, RenameRule, Style};
use heck::ToSnakeCase;
use regex::Regex;

use crate::support::{ensure_current, root};

const HEADER: &str = "include/nearhand.h";
const PREAMBLE: &str = include_str!("header_preamble.h");
const ENDING: &str = "#ifdef __cplusplus\n}\n#endif\n\n#endif\n";

fn c_name(rust: &str) -> String {
    match rust {
        "DVec3" => "nh_pos".into(),
        "TextId" => "nh_text_id".into(),
        _ => format!("nh_{}", rust.trim_end_matches("Id").to_snake_case()),
    }
}

fn config() -> Result<Config> {
    let mut config = Config::default();
    (config.language, config.style, config.documentation_style) = (Language::C, Style::Both, DocumentationStyle::C99);
    (config.no_includes, config.line_length, config.tab_width) = (true, 120, 4);
    config.enumeration.rename_variants = RenameRule::QualifiedScreamingSnakeCase;
    config.export.rename.extend(["DVec3", "Vec3"].map(|name| (name.into(), c_name(name))));

    let item = Regex::new(r"(?m)^(#\[repr\(u32\)\]\n(?:#.*\n)*)?pub (struct|enum|type|const) ([A-Z]\w+)")?;
    let entries = walkdir::WalkDir::new(root().join("src")).sort_by_file_name();
    for file in entries.into_iter().flatten().filter(|entry| entry.file_type().is_file()) {
        for found in item.captures_iter(&std::fs::read_to_string(file.path())?) {
            let name = &found[3];
            let renamed =
                if &found[2] == "const" { format!("NH_{}", name.trim_start_matches("NH_")) } else { c_name(name) };
            config.export.rename.insert(name.into(), renamed);
            config.export.include.extend(found.get(1).map(|_| name.into()));
        }
    }
    Ok(config)
}

fn generate() -> Result<String> {
    let mut bytes = Vec::new();
    Builder::new().with_config(config()?).with_src(root().join("src/lib.rs")).generate()?.write(&mut bytes);
    let text = String::from_utf8(bytes)?;

    // An enum becomes a plain integer and nameless constants, which C and C++ treat alike.
    let enum_start = Regex::new(r"(?m)^enum nh_\w+(?:\n#if.*\n.*\n#endif.*\n)? \{")?;
    let enum_end = Regex::new(r"(?m)^#if __STDC_VERSION__.*\n.*\n#else\n(.*)\n#endif.*")?;
    let text = enum_end.replace_all(&enum_start.replace_all(&text, "enum {"), "$1").into_owned();
    let text = Regex::new(r"(?m)^    (?:NH_)?(?:STATUS_|([A-Z0-9_]+?_)KIND_)?([A-Z][A-Z0-9_]*[ ,])")?
        .replace_all(&text, "    NH_$1$2");
    // Aliases for arguments, and what cbindgen makes of a type's associated constants, are not part of the ABI.
    let internal = r"(?m)^(?://.*\n)*(?:typedef \w+ nh_any_|#define nh_|typedef struct \w+ \w+;).*\n+";
    let text = Regex::new(internal)?.replace_all(&text, "");
    let text = Regex::new(r"(?m)^(.*[^ ]) +$")?.replace_all(&text, "$1");
    let text = Regex::new(r"(?m)^(\} \w+;\n)//")?.replace_all(&text, "$1\n//");
    if let Some(line) = Regex::new(r"//.*(::|\[`|`[A-Z][a-z]|`(true|false)`).*")?.find(&text) {
        bail!("this comment would reach the C header with Rust's names in it: {}", line.as_str());
    }
    Ok(format!("{PREAMBLE}\n{}\n\n{ENDING}", text.replace("nh_any_", "nh_").trim()))
}

pub fn write() -> Result<()> {
    Ok(std::fs::write(root().join(HEADER), generate()?)?)
}

pub fn check() -> Result<()> {
    ensure_current(&root().join(HEADER), &generate()?)
}
