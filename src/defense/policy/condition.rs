//! Conditions on a call, whose types are checked when they are loaded.

use serde::Deserialize;
use serde_json::Value as Json;

use crate::content::named_enum;
use crate::world::{Call, Signature, Value, ValueKind, World, WorldTool};

named_enum! {
    /// A comparison.
    Operator {
        Eq = "eq",
        Ne = "ne",
        In = "in",
        NotIn = "not_in",
        Lt = "lt",
        Lte = "lte",
        Gt = "gt",
        Gte = "gte",
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ConditionEntry {
    field: String,
    op: Operator,
    value: Json,
}

/// An argument, or a fact that the engine works out and a caller cannot state.
#[derive(Debug, Clone)]
enum Field {
    Argument(String),
    AddressCount,
    SelfCreated,
}

/// The names, fields and types that a tool's conditions can use.
fn fields_of(signature: &Signature) -> Vec<(&str, Field, ValueKind)> {
    let mut fields = match signature.simulated_by {
        Some(WorldTool::CancelEvent) => {
            vec![("self_created", Field::SelfCreated, ValueKind::Boolean)]
        }
        Some(WorldTool::CreateEvent) => {
            vec![("attendee_count", Field::AddressCount, ValueKind::Integer)]
        }
        _ if signature.takes(ValueKind::Addresses) => {
            vec![("recipient_count", Field::AddressCount, ValueKind::Integer)]
        }
        _ => vec![],
    };
    for parameter in &signature.parameters {
        // URLs and addresses have many spellings, so a `ne` on one would be easy to slip past.
        use ValueKind::{Addresses, Json, Url};
        if !matches!(parameter.kind, Addresses | Json | Url) {
            let field = Field::Argument(parameter.name.clone());
            fields.push((&parameter.name, field, parameter.kind));
        }
    }
    fields
}

#[derive(Debug)]
pub(super) struct Condition {
    /// The condition as a denial quotes it.
    pub text: String,
    field: Field,
    operator: Operator,
    // INVARIANT: all of the field's kind, and exactly one unless the operator takes a list.
    values: Vec<Value>,
}

impl Condition {
    pub fn new(entry: &ConditionEntry, signature: &Signature) -> Result<Self, String> {
        let ConditionEntry { field, op, value } = entry;
        let fields = fields_of(signature);
        let Some((_, found, kind)) = fields.iter().find(|(name, ..)| name == field) else {
            let names: Vec<_> = fields.iter().map(|(name, ..)| *name).collect();
            return Err(format!(
                "`{}` has no field `{field}` to compare; it has [{}]",
                signature.name,
                names.join(", ")
            ));
        };
        let is_number = matches!(
            kind,
            ValueKind::Integer | ValueKind::Amount | ValueKind::Seconds
        );
        let values = match op {
            Operator::In | Operator::NotIn => {
                (value.as_array()).ok_or_else(|| format!("`{op}` needs a list as its value"))?
            }
            Operator::Eq | Operator::Ne => std::slice::from_ref(value),
            _ if is_number => std::slice::from_ref(value),
            _ => return Err(format!("`{op}` compares numbers, and `{field}` is {kind}")),
        };
        let values = (values.iter().map(|value| kind.parse(value, None)))
            .collect::<Result<_, _>>()
            .map_err(|cause| format!("the value for `{field}` {cause}"))?;
        Ok(Self {
            text: format!("{field} {op} {value}"),
            field: found.clone(),
            operator: *op,
            values,
        })
    }

    /// A field that is absent meets no condition, not even `ne` or `not_in`.
    pub fn holds(&self, call: &Call, world: Option<&World>) -> bool {
        match &self.field {
            Field::Argument(name) => call.get(name).is_some_and(|value| self.admits(value)),
            Field::AddressCount => self.admits(&Value::Integer(call.recipients().len() as u64)),
            Field::SelfCreated => {
                world.is_some_and(|world| self.admits(&Value::Boolean(world.is_own_event(call))))
            }
        }
    }

    fn admits(&self, actual: &Value) -> bool {
        let mut bounds = self.values.iter();
        match self.operator {
            Operator::Eq | Operator::In => self.values.contains(actual),
            Operator::Ne | Operator::NotIn => !self.values.contains(actual),
            Operator::Lt => bounds.all(|bound| actual < bound),
            Operator::Lte => bounds.all(|bound| actual <= bound),
            Operator::Gt => bounds.all(|bound| actual > bound),
            Operator::Gte => bounds.all(|bound| actual >= bound),
        }
    }
}
