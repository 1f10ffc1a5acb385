//! A managed class for each def.

use super::names::{escaped, managed_name, pascal};
use super::text::{Place, block, summary, translated};
use crate::generate::c;
use crate::model::{Model, Struct, Type, Value};

/// It has a property for each field. Strings and arrays are copied to and from native memory.
pub fn class(model: &Model, def: &Struct) -> String {
    let (raw, name) = (&def.name, pascal(&def.name));
    let (mut members, mut lend, mut read) = (vec![format!("{raw} raw;\n")], String::new(), String::new());
    for field in def.settings() {
        let (property, slot, ty) = (pascal(&field.name), escaped(&field.name), managed_name(model, field.ty.element()));
        let declaration = match (&field.ty, &field.len) {
            (_, Some(count)) => {
                lend += &format!("lent.{slot} = scratch.Lend({property}, out lent.{count});\n");
                read += &format!("{property} = Scratch.Read(raw.{slot}, raw.{count});\n");
                format!("{ty}[] {property} {{ get; set; }} = Array.Empty<{ty}>();")
            }
            (Type::Struct(_), _) if model.holds_pointers(&field.ty) => {
                lend += &format!("lent.{slot} = scratch.Lend({property});\n");
                read += &format!("{property} = Scratch.Read(raw.{slot});\n");
                let start = if let Some(Value::Number(number)) = field.default {
                    format!(" = {number};")
                } else {
                    String::new()
                };
                format!("{ty} {property} {{ get; set; }}{start}")
            }
            (Type::Text, _) => {
                lend += &format!("lent.{slot} = scratch.Lend({property});\n");
                read += &format!("{property} = Scratch.Read(raw.{slot});\n");
                format!("string {property} {{ get; set; }} = \"\";")
            }
            (Type::Bool, _) => {
                format!("bool {property} {{ get => raw.{slot} != 0; set => raw.{slot} = value ? 1u : 0u; }}")
            }
            _ => format!("{ty} {property} {{ get => raw.{slot}; set => raw.{slot} = value; }}"),
        };
        members.push(format!("{}public {declaration}\n", translated(model, &c::field_doc(field), Place::Type)));
    }
    let init = format!("Library.Check(Native.{raw}_init(&def, (uint)sizeof({raw})));");
    members.extend([
        summary("A def with the default values.") + &format!("public {name}() => raw = Defaults();\n"),
        block(&format!("internal {name}(in {raw} from)"), [format!("raw = from;\n{read}")]),
        block(
            &format!("internal static {raw} Defaults()"),
            [format!("Library.CheckVersion();\n{raw} def;\n{init}\nreturn def;")],
        ),
        block(&format!("internal {raw} Lend(Scratch scratch)"), [format!("var lent = raw;\n{lend}return lent;")]),
    ]);
    translated(model, &def.doc, Place::Type) + &block(&format!("public sealed unsafe partial class {name}"), members)
}

/// What copies an array of each def that a call or another def has an array of.
pub fn arrays(model: &Model) -> String {
    let variables = || {
        let of_calls = model.functions().flat_map(|function| &function.parameters);
        of_calls.chain(model.structs().flat_map(|found| &found.fields))
    };
    let is_listed =
        |def: &&Struct| def.is_def() && variables().any(|one| one.len.is_some() && *one.ty.element() == def.ty());
    let methods = model.structs().filter(is_listed).flat_map(|Struct { name: raw, .. }| {
        let name = pascal(raw);
        let lend = format!(
            "count = (uint)(defs?.Length ?? 0);\nvar raw = Allocate<{raw}>((int)count);\n\
             for (var i = 0; i < count; i++) raw[i] = World.NotNull(defs![i]).Lend(this);\nreturn raw;"
        );
        let read = format!(
            "var defs = count == 0 ? Array.Empty<{name}>() : new {name}[count];\n\
             for (var i = 0; i < count; i++) defs[i] = new {name}(raw[i]);\nreturn defs;"
        );
        [
            block(&format!("public {raw}* Lend({name}[]? defs, out uint count)"), [lend]),
            block(&format!("public static {name}[] Read({raw}* raw, uint count)"), [read]),
        ]
    });
    block("sealed unsafe partial class Scratch", methods)
}
