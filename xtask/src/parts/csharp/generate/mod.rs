//! Writes the C# that follows from the header: imports, enums, structs, handles, defs, parts and events.

mod classes;
mod mirror;
mod names;
mod text;

use self::classes::{def_class, events, parts};
use self::mirror::{enumeration, handle, imports, limits, structure};
use self::names::{Kind, field_name, type_name, variant};
use self::text::file;
use crate::support::declarations::{Group, Header};

/// Each file's name and text.
pub fn sources(header: &Header) -> Vec<(&'static str, String)> {
    let structs = |kind| header.structs.iter().filter(move |group| Kind::of(group) == kind);
    let handles = structs(Kind::Handle).map(|group| handle(&type_name(header, &group.name), &group.doc));
    let defs = structs(Kind::Raw).filter(|group| group.is_def()).map(|group| def_class(header, group));
    let interop = structs(Kind::Raw).map(|group| structure(header, group)).chain([imports(header)]);
    vec![
        (
            "Enums.g.cs",
            file("Nearhand", header.enums.iter().map(|group| enumeration(header, group)).chain([limits(header)])),
        ),
        ("Handles.g.cs", file("Nearhand", handles)),
        ("Structs.g.cs", file("Nearhand", structs(Kind::Plain).map(|group| structure(header, group)))),
        ("Defs.g.cs", file("Nearhand", defs)),
        ("Events.g.cs", file("Nearhand", [events(header)])),
        ("Parts.g.cs", file("Nearhand", [parts(header)])),
        ("Native.g.cs", file("Nearhand.Interop", interop)),
    ]
}

/// A C program that prints every size, offset and enum value under its C# name.
pub fn layout_program(header: &Header) -> String {
    let mut lines = String::new();
    let mut print = |kind: &str, owner: &str, member: &str, value: String| {
        lines += &format!("    printf(\"{kind} {owner} {member} %ld\\n\", (long){value});\n");
    };
    for group @ Group { name, members, .. } in &header.structs {
        let owner = type_name(header, name);
        print("size", &owner, "-", format!("sizeof({name})"));
        for field in members {
            let (member, c_name) = (field_name(group, field), &field.name);
            print("offset", &owner, &member, format!("offsetof({name}, {c_name})"));
            print("width", &owner, &member, format!("sizeof((({name} *)0)->{c_name})"));
        }
    }
    for group in &header.enums {
        for member in &group.members {
            print("value", &type_name(header, &group.name), &variant(group, member), member.name.clone());
        }
    }
    format!(
        "#include <stddef.h>\n#include <stdio.h>\n#include <nearhand.h>\n\nint main(void) {{\n{lines}    return 0;\n}}\n"
    )
}
