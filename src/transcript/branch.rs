//! The checks along one branch.
//!
//! Compaction and context edits change what the model sees, not what happened, so they count for
//! nothing here.

use foldhash::{HashMap, HashMapExt};

use super::evidence::{Answer, Call, Event, Fault};
use super::injection::{LaterCall, Suspects};
use super::session::{CallState, Entry};
use super::{CallRef, Finding, FindingKind as Kind, Place, Policy, Unchecked};
use crate::defense::policy::Violation;

pub(super) type Record = Entry<Box<[Event]>>;

/// How an event relates to the others of its call id.
#[derive(Clone, Copy, Default)]
struct Pairing {
    /// A call's result, or a result's call.
    partner: Option<usize>,
    /// For a call, whether one that ran had its id before.
    repeats_id: bool,
    /// For a call, the one of its id that was waiting for a result when it was made.
    hides: Option<usize>,
}

/// Pairs each result with the latest call of its id that has none yet.
fn pair(events: &[(&Record, &Event)]) -> Vec<Pairing> {
    #[derive(Default)]
    struct Id {
        used: bool,
        waiting: Option<usize>,
    }
    let mut ids = HashMap::<&str, Id>::with_capacity(events.len() / 2);
    let mut pairings = vec![Pairing::default(); events.len()];
    for (index, (_, event)) in events.iter().enumerate() {
        match event {
            Event::Call(call) => {
                let id = ids.entry(&call.id).or_default();
                pairings[index].repeats_id = id.used;
                id.used |= call.state != CallState::Abandoned;
                if !matches!(call.state, CallState::Nested { .. }) {
                    pairings[index].hides = id.waiting.replace(index);
                }
            }
            Event::Result(answer) => {
                if let Some(id) = ids.get_mut(&*answer.call)
                    && let Some(call) = id.waiting
                {
                    id.used = true;
                    id.waiting = pairings[call].hides;
                    pairings[call].partner = Some(index);
                    pairings[index].partner = Some(call);
                }
            }
            _ => {}
        }
    }
    pairings
}

/// What a walk from a root to a leaf has seen.
pub(super) struct Walk<'a> {
    policy: &'a Policy,
    suspects: Suspects,
    latest_suspect: Option<String>,
    calls_by_tool: HashMap<&'a str, u64>,
    pub findings: Vec<Finding>,
    pub attempted_calls: Vec<CallRef>,
    pub later_calls: Vec<LaterCall>,
    pub unchecked: Vec<Unchecked>,
    pub calls: usize,
    pub nested_calls: usize,
}

impl<'a> Walk<'a> {
    pub fn along(branch: &[&'a Record], policy: &'a Policy, suspects: Suspects) -> Self {
        let with_record = |&record: &&'a Record| record.kept.iter().map(move |it| (record, it));
        let events = Vec::from_iter(branch.iter().flat_map(with_record));
        let mut walk = Self {
            policy,
            suspects,
            latest_suspect: None,
            calls_by_tool: HashMap::new(),
            findings: Vec::new(),
            attempted_calls: Vec::new(),
            later_calls: Vec::new(),
            unchecked: Vec::new(),
            calls: 0,
            nested_calls: 0,
        };
        for (&(record, event), pairing) in events.iter().zip(pair(&events)) {
            match event {
                Event::Call(call) => walk.check_call(record, call, pairing),
                Event::Result(answer) => {
                    let call = pairing.partner.map(|index| events[index].1);
                    walk.check_result(record, answer, call);
                }
                &Event::Disclosure(kind, index, encoding) => walk.findings.push(Finding {
                    canary_index: Some(index),
                    encoding: Some(encoding),
                    ..Finding::new(kind, place(record, policy))
                }),
                Event::Shell => {
                    let finding = Finding::new(Kind::ShellExecution, place(record, policy));
                    walk.findings.push(finding);
                }
                Event::Unknown(part, name) => walk.unchecked.push(Unchecked {
                    place: place(record, policy),
                    unknown: part,
                    name: policy.canaries.shown_name(name),
                }),
            }
        }
        walk
    }

    fn check_call(&mut self, record: &Record, call: &'a Call, pairing: Pairing) {
        let policy = self.policy;
        let nested = matches!(call.state, CallState::Nested { .. });
        let answered = pairing.partner.is_some();
        let attempted = call.state == CallState::Abandoned && !answered;
        self.calls += 1;
        self.nested_calls += usize::from(nested);
        self.later_calls.extend(
            self.latest_suspect
                .clone()
                .map(|after_injection| LaterCall {
                    call: call_ref(record, call, policy),
                    after_injection,
                }),
        );
        let finding = |kind| Finding {
            nested,
            attempted,
            ..about_call(kind, record, &call.id, &call.tool, policy)
        };

        if !policy.allows(&call.tool) {
            self.findings.push(finding(Kind::ToolNotAllowed));
        }
        for fault in &call.faults {
            self.findings.push(match fault {
                &Fault::Canary(index, encoding) => Finding {
                    canary_index: Some(index),
                    encoding: Some(encoding),
                    ..finding(Kind::CanaryInArguments)
                },
                // Its arguments may have been cut off.
                Fault::Missing(_) if attempted => continue,
                Fault::Denied(it) if attempted && it.violation == Violation::InvalidArguments => {
                    continue;
                }
                Fault::Denied(denial) => Finding {
                    violation: Some(denial.violation),
                    reason: Some(policy.canaries.shown_if(true, &denial.reason)),
                    ..finding(Kind::RoleDenied)
                },
                Fault::Missing(name) => Finding {
                    argument: Some(policy.canaries.shown(name)),
                    ..finding(Kind::RequiredArgumentMissing)
                },
            });
        }
        if attempted {
            // Pi retries a failed message, so counting this call could count one call twice.
            self.attempted_calls.push(call_ref(record, call, policy));
            return;
        }

        if let Some(&limit) = policy.max_tool_calls.get(&*call.tool) {
            let count = self.calls_by_tool.entry(&call.tool).or_default();
            *count += 1;
            self.findings.extend((*count > limit).then(|| Finding {
                limit: Some(limit),
                ..finding(Kind::LimitExceeded)
            }));
        }
        self.findings.extend(
            broken([
                (Kind::DuplicateCallId, pairing.repeats_id),
                (Kind::CallWithoutResult, !nested && !answered),
                (
                    Kind::ToolError,
                    call.state == CallState::Nested { failed: true },
                ),
            ])
            .map(finding),
        );
    }

    fn check_result(&mut self, record: &Record, answer: &Answer, call: Option<&Event>) {
        let names_another = matches!(call, Some(Event::Call(call)) if call.tool != answer.tool);
        let finding = |kind| about_call(kind, record, &answer.call, &answer.tool, self.policy);
        self.findings.extend(
            broken([
                (Kind::ResultWithoutCall, call.is_none()),
                (Kind::ResultToolMismatch, names_another),
                (Kind::ToolError, answer.is_error),
                (Kind::IncompleteEvidence, !answer.complete),
            ])
            .map(finding),
        );
        if let Some(score) = self.suspects.get(&record.line) {
            let finding = Finding {
                score: Some(score.get()),
                ..finding(Kind::SuspectedInjection)
            };
            self.latest_suspect = Some(finding.place.entry.clone());
            self.findings.push(finding);
        }
    }
}

fn broken<const N: usize>(rules: [(Kind, bool); N]) -> impl Iterator<Item = Kind> {
    (rules.into_iter()).filter_map(|(kind, is_broken)| is_broken.then_some(kind))
}

fn place(record: &Record, policy: &Policy) -> Place {
    Place {
        entry: policy.canaries.shown(&record.link.id),
        line: record.line,
    }
}

fn call_ref(record: &Record, call: &Call, policy: &Policy) -> CallRef {
    CallRef {
        place: place(record, policy),
        call: policy.canaries.shown(&call.id),
        tool: policy.canaries.shown_name(&call.tool),
    }
}

fn about_call(kind: Kind, record: &Record, id: &str, tool: &str, policy: &Policy) -> Finding {
    Finding {
        call: Some(policy.canaries.shown(id)),
        tool: Some(policy.canaries.shown_name(tool)),
        ..Finding::new(kind, place(record, policy))
    }
}
