//! The C# that has the same layout and values as the C: enums, constants, handles, structs and imports.

use super::names::{Kind, camel, escaped, field_name, pascal, type_name, value_name};
use super::text::{Place, block, join, summary, translated};
use crate::generate::c;
use crate::model::{Constant, Enum, Model, Struct, Type};

/// A public struct with more fields than this gets no constructor.
const MOST_PARAMETERS: usize = 6;

pub fn enumeration(model: &Model, Enum { name, doc, repr, variants }: &Enum) -> String {
    let variants = variants.iter().map(|variant| {
        format!("{}{} = {},\n", translated(model, &variant.doc, Place::Type), variant.short_name, variant.value)
    });
    let head = format!("public enum {} : {}", pascal(name), type_name(model, &Type::Number(*repr)));
    translated(model, doc, Place::Type) + &block(&head, variants)
}

pub fn constants(model: &Model) -> String {
    let constants = model.constants().map(|Constant { doc, name, value }| {
        let kind = match value.parse::<i64>().map(i32::try_from) {
            Ok(Ok(_)) => "int",
            Ok(Err(_)) => "long",
            Err(_) => "double",
        };
        format!("{}public const {kind} {} = {value};\n", summary(doc), pascal(name))
    });
    summary("The library's version and limits.") + &block("public static class Constants", constants)
}

pub fn handle(model: &Model, handle: &Struct) -> String {
    let name = type_name(model, &handle.ty());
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
        _ => format!("{}{code}\n", summary(doc)),
    });
    let head = format!("[StructLayout(LayoutKind.Sequential)]\npublic readonly struct {name} : IEquatable<{name}>");
    summary(&handle.doc) + &block(&head, members)
}

pub fn structure(model: &Model, structure: &Struct) -> String {
    let name = type_name(model, &structure.ty());
    let is_plain = Kind::of(model, &structure.ty()) == Kind::Plain;
    let describe = |doc: &str| if is_plain { translated(model, doc, Place::Type) } else { summary(doc) };
    let mut members = Vec::new();
    for field in &structure.fields {
        let doc = describe(&if field.doc.is_empty() { format!("`{}`.", field.name) } else { c::field_doc(field) });
        let (ty, member) = (type_name(model, &field.ty), field_name(model, structure, field));
        members.push(match field.ty {
            Type::Array(_, length) => format!("{doc}public fixed {ty} {member}[{length}];\n"),
            _ if is_plain && field.is_flag => {
                let accessors = format!("get => {member} != 0; set => {member} = value ? 1u : 0u;");
                format!("uint {member};\n\n{doc}public bool {} {{ {accessors} }}\n", pascal(&field.name))
            }
            _ => format!("{doc}public {ty} {member};\n"),
        });
    }
    let settable: Vec<_> = structure.settings().filter(|field| !matches!(field.ty, Type::Array(..))).collect();
    if is_plain && settable.len() <= MOST_PARAMETERS {
        let parameters = settable.iter().map(|field| format!("{} {}", value_name(model, field), camel(&field.name)));
        let body = settable.iter().map(|field| format!("{} = {};\n", pascal(&field.name), camel(&field.name)));
        let head = format!("public {name}({}) : this()", join(parameters));
        members.push(summary("Sets each field.") + &block(&head, [body.collect()]));
    }
    let head = format!("[StructLayout(LayoutKind.Sequential)]\npublic unsafe partial struct {name}");
    describe(&structure.doc) + &block(&head, members)
}

pub fn imports(model: &Model) -> String {
    let library = "#if (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL) && !UNITY_EDITOR\n\
        const string Name = \"__Internal\";\n#else\nconst string Name = \"nearhand\";\n#endif\n";
    let functions = model.functions().map(|function| {
        let parameters = join(function.parameters.iter().map(|parameter| {
            let marshal = if parameter.is_flag { "[MarshalAs(UnmanagedType.Bool)] " } else { "" };
            format!("{marshal}{} {}", value_name(model, parameter), escaped(&parameter.name))
        }));
        format!(
            "{}[DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]\n\
             public static extern {} {}({parameters});\n",
            summary(&c::function_doc(model, function)),
            type_name(model, &function.result),
            function.name
        )
    });
    summary("The C API, exactly as `nearhand.h` declares it.")
        + &block("public static unsafe class Native", [library.into()].into_iter().chain(functions))
}
