//! The C# that has the same layout and values as the C: enums, constants, handles, structs and imports.

use super::names::{
    Kind, camel, escaped, field_name, is_filler, is_flag, pascal, type_name, type_of, value_type, variant,
};
use super::text::{block, field_summary, join, summary};
use crate::support::declarations::{Constant, Group, Header, Variable};

/// A public struct with more fields than this gets no constructor.
const MOST_PARAMETERS: usize = 6;

pub fn enumeration(header: &Header, group: &Group<Constant>) -> String {
    let width = type_name(header, &header.typedefs[&group.name]);
    let members = group.members.iter().map(|member| {
        let value = member.value.as_ref().map(|value| format!(" = {value}")).unwrap_or_default();
        format!("{}{}{value},\n", summary(&member.doc, &member.name), variant(group, member))
    });
    summary(&group.doc, &group.name)
        + &block(&format!("public enum {} : {width}", type_name(header, &group.name)), members)
}

pub fn limits(header: &Header) -> String {
    let constants = header.constants.iter().map(|Constant { doc, name, value }| {
        let value = value.as_deref().unwrap_or_default();
        let kind = match value.parse::<i64>().map(i32::try_from) {
            Ok(Ok(_)) => "int",
            Ok(Err(_)) => "long",
            Err(_) => "double",
        };
        format!("{}public const {kind} {} = {value};\n", summary(doc, name), pascal(name))
    });
    summary("The library's version and limits.", "") + &block("public static class Constants", constants)
}

pub fn handle(name: &str, doc: &str) -> String {
    let members = [
        ("Opaque.", "public readonly ulong Bits;".into()),
        ("The handle with these bits.", format!("public {name}(ulong bits) => Bits = bits;")),
        ("Whether it is the default value, which names nothing.", "public bool IsNull => Bits == 0;".into()),
        (
            "Whether both name the same thing.",
            format!("public static bool operator ==({name} a, {name} b) => a.Bits == b.Bits;"),
        ),
        (
            "Whether they name different things.",
            format!("public static bool operator !=({name} a, {name} b) => a.Bits != b.Bits;"),
        ),
        ("", format!("public bool Equals({name} other) => Bits == other.Bits;")),
        ("", format!("public override bool Equals(object? obj) => obj is {name} other && Equals(other);")),
        ("", "public override int GetHashCode() => Bits.GetHashCode();".into()),
        ("", format!("public override string ToString() => $\"{name}(0x{{Bits:x}})\";")),
    ];
    let members = members.map(|(doc, code): (&str, String)| match doc {
        "" => format!("/// <inheritdoc/>\n{code}\n"),
        _ => format!("{}{code}\n", summary(doc, "")),
    });
    let head = format!("[StructLayout(LayoutKind.Sequential)]\npublic readonly struct {name} : IEquatable<{name}>");
    summary(doc, name) + &block(&head, members)
}

pub fn structure(header: &Header, group: &Group<Variable>) -> String {
    let name = type_name(header, &group.name);
    let is_plain = Kind::of(group) == Kind::Plain;
    let mut members = Vec::new();
    for field in &group.members {
        let (doc, kind, member) = (field_summary(field, is_plain), type_of(header, field), field_name(group, field));
        members.push(match field.length {
            Some(length) => format!("{doc}public fixed {kind} {member}[{length}];\n"),
            None if is_plain && is_flag(field) => {
                let accessors = format!("get => {member} != 0; set => {member} = value ? 1u : 0u;");
                format!("uint {member};\n\n{doc}public bool {} {{ {accessors} }}\n", pascal(&field.name))
            }
            None => format!("{doc}public {kind} {member};\n"),
        });
    }
    let settable: Vec<_> = group.members.iter().filter(|field| field.length.is_none() && !is_filler(field)).collect();
    if is_plain && settable.len() <= MOST_PARAMETERS {
        let parameters =
            join(settable.iter().map(|field| format!("{} {}", value_type(header, field), camel(&field.name))));
        let body = settable.iter().map(|field| format!("{} = {};", pascal(&field.name), camel(&field.name)));
        let body = body.collect::<Vec<_>>().join("\n");
        members
            .push(summary("Sets each field.", "") + &block(&format!("public {name}({parameters}) : this()"), [body]));
    }
    let head = format!("[StructLayout(LayoutKind.Sequential)]\npublic unsafe partial struct {name}");
    summary(&group.doc, &group.name) + &block(&head, members)
}

pub fn imports(header: &Header) -> String {
    let library = "#if (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL) && !UNITY_EDITOR\n\
        const string Name = \"__Internal\";\n#else\nconst string Name = \"nearhand\";\n#endif\n";
    let functions = header.functions.iter().map(|(function, parameters)| {
        let parameters = join(parameters.iter().map(|parameter| {
            let marshal = if is_flag(parameter) { "[MarshalAs(UnmanagedType.Bool)] " } else { "" };
            format!("{marshal}{} {}", value_type(header, parameter), escaped(&parameter.name))
        }));
        format!(
            "{}[DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]\n\
             public static extern {} {}({parameters});\n",
            summary(&function.doc, &function.name),
            type_of(header, function),
            function.name
        )
    });
    summary("The C API, exactly as `nearhand.h` declares it.", "")
        + &block("public static unsafe class Native", [library.into()].into_iter().chain(functions))
}
