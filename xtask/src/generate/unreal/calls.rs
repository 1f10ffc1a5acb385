//! `UNearhandMechanics`: a Blueprint call for each function of a mechanic that takes and gives what Blueprints can see.

use heck::ToUpperCamelCase;

use super::{mechanics, to_native, tooltip, type_name, variable_name};
use crate::generate::csharp::names::method_name;
use crate::generate::text::indented;
use crate::model::{Function, Model, Role, Type, Value, Variable};

const HEADER_START: &str = "#pragma once

#include \"CoreMinimal.h\"
#include \"Kismet/BlueprintFunctionLibrary.h\"
#include \"NearhandDefs.h\"
#include \"NearhandMechanics.generated.h\"

class UNearhandDetectorComponent;
class UNearhandInteractableComponent;

/** The mechanics, for components in play. A mistake logs a warning, and gives false, zero or null. */
UCLASS()
class NEARHAND_API UNearhandMechanics : public UBlueprintFunctionLibrary
";
const SOURCE_START: &str = "#include \"NearhandMechanics.h\"

#include \"NearhandCall.h\"
#include \"NearhandConvertDefs.h\"
";

/// The header and the source file.
pub fn library(model: &Model) -> [String; 2] {
    let (mut declarations, mut definitions) = (Vec::new(), Vec::new());
    for section in mechanics(model) {
        for call in section.functions.iter().filter_map(|function| Call::of(model, function)) {
            declarations.push(call.declaration(model, &section.title));
            definitions.push(call.definition());
        }
    }
    let members = indented(&declarations.join("\n"), "\t");
    [
        format!("{HEADER_START}{{\n\tGENERATED_BODY()\n\npublic:\n{members}}};\n"),
        format!("{SOURCE_START}\n{}", definitions.join("\n")),
    ]
}

struct Call<'a> {
    function: &'a Function,
    name: String,
    /// Each with its type in Blueprints.
    inputs: Vec<(&'a Variable, String)>,
    output: Option<&'a Variable>,
    result: String,
}

impl<'a> Call<'a> {
    fn of(model: &Model, function: &'a Function) -> Option<Self> {
        let (mut inputs, mut output, mut result) = (Vec::new(), None, "bool".into());
        for parameter in function.takes_world().then(|| &function.parameters[1..])? {
            let element = parameter.ty.element();
            let ty = component(element).or_else(|| type_name(element))?;
            match (parameter.role, element) {
                (Role::Input, _) | (Role::Value, Type::Text) => inputs.push((parameter, format!("const {ty}&"))),
                (Role::Value, _) => inputs.push((parameter, ty)),
                (Role::Output, _)
                    if output.is_none() && !matches!(element, Type::Def(_) | Type::Struct(_) | Type::Text) =>
                {
                    (output, result) = (Some(parameter), ty);
                }
                _ => return None,
            }
        }
        // Blueprint calls cannot be overloaded.
        let mut name = method_name(function);
        if model.functions().filter(|other| method_name(other) == name).count() > 1 {
            name += &function.name.split('_').nth(1)?.to_upper_camel_case();
        }
        Some(Self { function, name, inputs, output, result })
    }

    /// The component whose world it acts on, if it takes one.
    fn subject(&self) -> Option<&Variable> {
        self.inputs.first().map(|input| input.0).filter(|first| component(&first.ty).is_some())
    }

    fn parameters(&self, with_defaults: bool) -> String {
        let context = self.subject().is_none().then(|| "const UObject* WorldContextObject".into());
        let inputs = self.inputs.iter().enumerate().map(|(index, (input, ty))| {
            let default = match input.default.filter(|_| with_defaults && index + 1 == self.inputs.len()) {
                Some(Value::True) => " = true".into(),
                Some(Value::Number(number)) => format!(" = {number}"),
                _ => String::new(),
            };
            format!("{ty} {}{default}", name_of(input))
        });
        Vec::from_iter(context.into_iter().chain(inputs)).join(", ")
    }

    fn declaration(&self, model: &Model, title: &str) -> String {
        let kind = if self.output.is_some() { "BlueprintPure" } else { "BlueprintCallable" };
        let meta = if self.subject().is_none() { ", meta = (WorldContext = \"WorldContextObject\")" } else { "" };
        let (doc, parameters) = (tooltip(model, &self.function.doc), self.parameters(true));
        let Self { result, name, .. } = self;
        format!(
            "{doc}UFUNCTION({kind}, Category = \"Nearhand|{title}\"{meta})\nstatic {result} {name}({parameters});\n"
        )
    }

    fn definition(&self) -> String {
        let context = self.subject().map_or("WorldContextObject".into(), name_of);
        let mut body = vec!["using namespace NearhandConvert;".into(), format!("const FCall Call({context});")];
        let mut arguments = vec!["Call.World()".to_owned()];
        for parameter @ Variable { ty, role, .. } in &self.function.parameters[1..] {
            let name = name_of(parameter);
            arguments.push(match role {
                Role::Output => {
                    body.push(format!("{} Out{{}};", ty.element().c_name()));
                    "&Out".into()
                }
                Role::Input => {
                    body.push(format!("const auto Native{name} = {};", to_native(ty.element(), &name)));
                    format!("&Native{name}")
                }
                _ if component(ty).is_some() => format!("HandleOf({name})"),
                // A negative limit would pass for a huge one, which the library accepts.
                _ if parameter.default == Some(Value::Max) => to_native(ty, &format!("FMath::Max({name}, 0)")),
                _ => to_native(ty, &name),
            });
        }
        let check = if self.function.raises_events { "Act" } else { "Check" };
        let call = format!("Call.{check}({}({}))", self.function.name, arguments.join(", "));
        body.push(match self.output.map(|output| output.ty.element()) {
            None => format!("return {call};"),
            Some(Type::Handle(_)) => format!("return {call} ? Call.Find(Out) : nullptr;"),
            Some(_) => format!("{call};\nreturn {}(Out);", self.result),
        });
        if body.iter().any(|line| line.contains("Texts")) {
            body.insert(2, "FUtf8Texts Texts;".into());
        }
        let (parameters, body) = (self.parameters(false), indented(&body.join("\n"), "\t"));
        format!("{} UNearhandMechanics::{}({parameters})\n{{\n{body}}}\n", self.result, self.name)
    }
}

fn name_of(parameter: &Variable) -> String {
    variable_name(parameter.alias.as_deref().unwrap_or(&parameter.name), &parameter.ty)
}

/// The component that stands for a handle.
fn component(ty: &Type) -> Option<String> {
    let kind =
        ["Interactable", "Detector"].into_iter().find(|kind| ty.is_named(&format!("nh_{}", kind.to_lowercase())));
    kind.map(|kind| format!("UNearhand{kind}Component*"))
}
