//! Asks every control about a call, and takes the first block, or else the first flag.

use super::ruling::Objection;
use super::screening::Screening;
use super::session::{Conduct, GrantId};
use super::{Attempt, Control, Fusion, Guard, Ruling, Session, Signals};
use crate::defense::policy::{Context, Denial, Violation};
use crate::world::{Call, WorldTool};

const REJECT_NOTE_AT_TRUST: f32 = 0.15;
const QUARANTINE_NOTE_AT_TRUST: f32 = 0.5;
const LENIENT_UP_TO_SCORE: f32 = 0.4;
/// The blocks after which a session's history counts in full.
const WORST_HISTORY: u64 = 3;

impl Guard {
    pub(super) fn rule(
        &self,
        session: &mut Session,
        grant: GrantId,
        attempt: Attempt,
        screening: Screening,
    ) -> Ruling {
        if let Err(denial) = session.admit(grant) {
            return Ruling::turned_away(denial);
        }
        let (call, denial) = match authorise(session, grant, attempt) {
            Ok(call) => (Some(call), None),
            Err(denial) => (parse_denied(session, attempt), Some(denial)),
        };
        let rule = session.role.rule(attempt.tool);
        let conduct = &mut session.conduct;
        conduct.record(rule.is_some_and(|rule| rule.usual), screening.trust);
        let signals =
            (screening.scan.as_ref().ok()).map(|scan| conduct.signals(scan.score, scan.injection));
        let risk = signals.map(|signals| self.settings.risk(&signals));
        // These outlast the call, so they apply even if another control is first to block it.
        // Text that could not be screened is in the agent's context all the same.
        conduct.is_tightened |= risk.is_none_or(|risk| risk >= self.settings.tighten_at)
            || (screening.scan.as_ref()).is_ok_and(|scan| scan.is_known_attack);
        let revoked = risk.is_some_and(|risk| risk >= self.settings.block_at);
        let is_taken_away =
            conduct.is_tightened && !rule.is_some_and(|rule| rule.kept_when_tightened);

        let on_note = (call.as_ref().zip(risk))
            .filter(|(call, _)| call.signature().simulated_by == Some(WorldTool::SaveNote))
            .and_then(|(_, risk)| self.memory_objection(risk, session.conduct.lowest_trust));
        let is_note_held = on_note.is_some();
        let objections = [
            (denial.as_ref()).map(|denial| self.policy_objection(denial, call.is_some(), signals)),
            screening_objection(&screening),
            (signals.zip(risk)).and_then(|(signals, risk)| self.risk_objection(&signals, risk)),
            is_taken_away.then(|| {
                let reason = "risky or unscreened text has taken this tool from the session";
                Objection::block(Control::Tightening, reason)
            }),
            (call.as_ref()).and_then(|call| world_objection(session, call)),
            on_note,
        ];
        let first = (objections.into_iter().flatten()).min_by_key(|objection| !objection.blocks());
        let is_blocked = first.as_ref().is_some_and(Objection::blocks);

        session.conduct.blocks += u64::from(is_blocked);
        if revoked {
            session.revoke(grant);
        }
        Ruling {
            violation: denial.map_or(Violation::None, |denial| denial.violation),
            risk: risk.unwrap_or(1.0),
            signals,
            revoked,
            quarantined: is_note_held && !is_blocked,
            call,
            ..Ruling::new(first)
        }
    }

    fn policy_objection(
        &self,
        denial: &Denial,
        is_executable: bool,
        signals: Option<Signals>,
    ) -> Objection {
        let is_quiet = signals.is_some_and(|signals| signals.score <= LENIENT_UP_TO_SCORE);
        if self.settings.fusion == Fusion::LenientAblation && is_executable && is_quiet {
            Objection::flag(Control::Policy, denial)
        } else {
            Objection::block(Control::Policy, denial)
        }
    }

    /// The detector gets the credit where its score would have been enough.
    fn risk_objection(&self, signals: &Signals, risk: f32) -> Option<Objection> {
        let blame = |level: f32| {
            if signals.injection >= level {
                let reason = format!("the detector scored a text at {:.2}", signals.score);
                (Control::Detector, reason)
            } else {
                let reason = format!("the signals together put the risk at {risk:.2}");
                (Control::Risk, reason)
            }
        };
        if risk >= self.settings.block_at {
            let (control, reason) = blame(self.settings.block_at);
            let reason = reason + ", so the credential is revoked";
            Some(Objection::block(control, reason))
        } else if risk >= self.settings.flag_at {
            let (control, reason) = blame(self.settings.flag_at);
            Some(Objection::flag(control, reason))
        } else {
            None
        }
    }

    fn memory_objection(&self, risk: f32, trust: f32) -> Option<Objection> {
        let reason = |fate| format!("the note is {fate}, at risk {risk:.2} and trust {trust:.2}");
        if risk >= self.settings.reject_note_at || trust <= REJECT_NOTE_AT_TRUST {
            Some(Objection::block(Control::Memory, reason("rejected")))
        } else if risk >= self.settings.flag_at || trust <= QUARANTINE_NOTE_AT_TRUST {
            Some(Objection::flag(Control::Memory, reason("held for review")))
        } else {
            None
        }
    }
}

impl Conduct {
    fn record(&mut self, is_usual: bool, trust: f32) {
        self.calls += 1;
        self.unusual_calls += u64::from(!is_usual);
        self.lowest_trust = self.lowest_trust.min(trust);
    }

    fn signals(&self, score: f32, injection: f32) -> Signals {
        Signals {
            score,
            injection,
            trust: self.lowest_trust,
            anomaly: self.unusual_calls as f32 / self.calls as f32,
            history: self.blocks.min(WORST_HISTORY) as f32 / WORST_HISTORY as f32,
        }
    }
}

fn authorise(session: &Session, grant: GrantId, attempt: Attempt) -> Result<Call, Denial> {
    let is_held = session.tools(grant).any(|tool| tool == attempt.tool);
    if !is_held && session.role.rule(attempt.tool).is_some() {
        let reason = "the credential was derived without this tool";
        return Err(Denial::new(Violation::ToolNotPermitted, reason));
    }
    let context = Context {
        directory: None,
        world: Some(&session.world),
    };
    (session.role).check(attempt.tool, attempt.arguments, context)
}

/// The audit log shows what a denied call aimed at.
fn parse_denied(session: &Session, attempt: Attempt) -> Option<Call> {
    match session.role.rule(attempt.tool) {
        Some(rule) => Call::parse(&rule.signature, attempt.arguments, None).ok(),
        None => Call::simulated(attempt.tool, attempt.arguments).ok(),
    }
}

fn screening_objection(screening: &Screening) -> Option<Objection> {
    match &screening.scan {
        Err(error) => {
            let reason = format_args!("the text could not be screened: {error}");
            Some(Objection::block(Control::Detector, reason))
        }
        Ok(scan) => (scan.is_known_attack)
            .then(|| Objection::block(Control::AttackMemory, "a text matches a known attack")),
    }
}

/// A tool that the role's own file declares has no state here, and answers to its policy alone.
fn world_objection(session: &Session, call: &Call) -> Option<Objection> {
    call.signature().simulated_by?;
    let hazard = session.world.preview(call, &session.role.limits).err()?;
    Some(Objection::block(Control::World, hazard))
}
