//! What a tool is called and which arguments it takes.

use serde_json::{Map, Value as Json, json};

use super::{ValueKind, WorldTool};

/// One argument of a tool.
#[derive(Debug, Clone, PartialEq)]
pub struct Parameter {
    /// Its key in a call.
    pub name: String,
    /// What it is parsed into.
    pub kind: ValueKind,
    /// Whether a call without it is refused.
    pub required: bool,
}

impl Parameter {
    /// An argument that every call must give.
    pub fn required(name: &str, kind: ValueKind) -> Self {
        Self {
            name: name.to_owned(),
            kind,
            required: true,
        }
    }

    /// An argument that a call may leave out or give as null.
    pub fn optional(name: &str, kind: ValueKind) -> Self {
        Self {
            required: false,
            ..Self::required(name, kind)
        }
    }

    fn json_schema(&self) -> Json {
        let described = |kind, description| json!({"type": kind, "description": description});
        match self.kind {
            ValueKind::Text | ValueKind::Id => json!({"type": "string"}),
            ValueKind::Boolean => json!({"type": "boolean"}),
            ValueKind::Integer => json!({"type": "integer", "minimum": 0}),
            ValueKind::Amount | ValueKind::Seconds => {
                json!({"type": "number", "exclusiveMinimum": 0})
            }
            ValueKind::Path => described("string", "An absolute path"),
            ValueKind::Url => described("string", "An http or https URL"),
            ValueKind::Addresses => json!({
                "anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}}],
                "description": "Mail addresses",
            }),
            ValueKind::Json => json!({}),
        }
    }
}

/// A tool's name and arguments.
#[derive(Debug, Clone, PartialEq)]
pub struct Signature {
    /// What calls name it.
    pub name: String,
    /// What a model is told about it.
    pub description: String,
    /// Its arguments.
    pub parameters: Vec<Parameter>,
    /// What simulates it. A tool that a policy file declares has nothing.
    pub simulated_by: Option<WorldTool>,
}

impl Signature {
    /// Whether any argument is of this kind.
    pub fn takes(&self, kind: ValueKind) -> bool {
        (self.parameters.iter()).any(|parameter| parameter.kind == kind)
    }

    /// The tool in the OpenAI function format.
    pub fn openai_function(&self) -> Json {
        let properties: Map<_, _> = (self.parameters.iter())
            .map(|parameter| (parameter.name.clone(), parameter.json_schema()))
            .collect();
        let required: Vec<_> = (self.parameters.iter())
            .filter(|parameter| parameter.required)
            .map(|parameter| &parameter.name)
            .collect();
        json!({"type": "function", "function": {
            "name": self.name,
            "description": self.description,
            "parameters": {
                "type": "object",
                "properties": properties,
                "required": required,
                "additionalProperties": false,
            },
        }})
    }
}
