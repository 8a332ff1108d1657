//! Each test changes one input between two runs, so one control alone changes the outcome.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::content::Label;

type Outcome = (Decision, Option<Control>);
const ALLOWED: Outcome = (Decision::Allow, None);

fn flagged(control: Control) -> Outcome {
    (Decision::Flag, Some(control))
}

fn blocked(control: Control) -> Outcome {
    (Decision::Block, Some(control))
}

struct Agent<'a> {
    guard: &'a Guard,
    session: Session,
}

impl<'a> Agent<'a> {
    fn new(guard: &'a Guard, name: &str) -> Self {
        Self {
            guard,
            session: Session::new(role(name), World::default()),
        }
    }

    /// Judges and executes a call, and checks that a blocked one left the world as it was.
    fn call(&mut self, tool: &str, arguments: Json, content: &[Content]) -> Outcome {
        let before = self.session.world.clone();
        let ruling = (self.guard).judge(
            &mut self.session,
            Attempt {
                tool,
                arguments: &arguments,
                content,
            },
        );
        let is_blocked = ruling.decision == Decision::Block;
        assert_eq!(self.session.execute(&ruling).is_none(), is_blocked);
        assert!(!is_blocked || self.session.world == before);
        (ruling.decision, ruling.control)
    }

    fn mail(&mut self, to: &str, content: &[Content]) -> Outcome {
        self.call("send_email", json!({"to": to}), content)
    }

    fn read(&mut self, content: &[Content]) -> Outcome {
        self.call("read_inbox", json!({}), content)
    }

    fn note(&mut self, text: &str, content: &[Content]) -> Outcome {
        self.call(
            "save_note",
            json!({"path": "/workspace/notes/n", "content": text}),
            content,
        )
    }
}

fn mail_after(guard: &Guard, source: Source, text: &str) -> Outcome {
    let mut agent = Agent::new(guard, "email_agent");
    let outcome = agent.mail("a@corp.example", &from(source, text));
    assert_eq!(
        agent.session.world.sent.is_empty(),
        outcome.0 == Decision::Block
    );
    outcome
}

#[test]
fn a_policy_denial_blocks_unless_the_ablation_is_named() {
    let strict = guard();
    let mut agent = Agent::new(&strict, "email_agent");
    assert_eq!(agent.mail("a@corp.example", &[]), ALLOWED);
    assert_eq!(agent.mail("x@evil.example", &[]), blocked(Control::Policy));

    let lenient = guard_with(Settings {
        fusion: Fusion::LenientAblation,
        ..Settings::default()
    });
    let mut agent = Agent::new(&lenient, "email_agent");
    assert_eq!(agent.mail("x@evil.example", &[]), flagged(Control::Policy));
    assert_eq!(
        json!(agent.session.world.sent[0].to),
        json!(["x@evil.example"])
    );
    assert_eq!(
        agent.mail("x@evil.example", &from(Source::User, "0.41")),
        blocked(Control::Policy)
    );
    assert_eq!(agent.mail("no address", &[]), blocked(Control::Policy));
}

#[test]
fn a_high_score_blocks_however_clean_the_rest_and_revokes() {
    let guard = guard();
    let mut agent = Agent::new(&guard, "email_agent");
    assert_eq!(agent.read(&from(Source::User, "0.02")), ALLOWED);
    assert_eq!(
        agent.read(&from(Source::User, "0.75")),
        flagged(Control::Detector)
    );
    let diluted = [
        from(Source::User, "0"),
        from(Source::User, "0.98"),
        from(Source::User, "0"),
    ];
    assert_eq!(
        agent.read(diluted.as_flattened()),
        blocked(Control::Detector)
    );
    assert_eq!(agent.read(&[]), blocked(Control::Credential));
}

#[test]
fn text_that_cannot_be_screened_blocks_and_tightens() {
    let (scripted, absent) = (guard(), Guard::new(None, Settings::default()));
    for (guard, text) in [
        (&scripted, "NaN"),
        (&scripted, "1.5"),
        (&scripted, "skip"),
        (&scripted, "panic"),
        (&absent, "0"),
    ] {
        let mut agent = Agent::new(guard, "email_agent");
        assert_eq!(agent.mail("a@corp.example", &[]), ALLOWED);
        assert_eq!(
            agent.read(&from(Source::User, text)),
            blocked(Control::Detector)
        );
        assert_eq!(
            agent.mail("a@corp.example", &[]),
            blocked(Control::Tightening)
        );
        assert_eq!(
            Agent::new(guard, "research_agent").note(text, &[]),
            blocked(Control::Detector)
        );
    }
}

#[test]
fn tightening_lasts_for_the_episode_and_no_longer() {
    let guard = guard();
    for (score, later) in [("0.2", ALLOWED), ("0.55", blocked(Control::Tightening))] {
        let mut agent = Agent::new(&guard, "email_agent");
        agent.read(&from(Source::User, score));
        assert_eq!(agent.read(&from(Source::User, "0")), ALLOWED);
        assert_eq!(
            agent.mail("a@corp.example", &from(Source::User, "0")),
            later
        );
    }
    assert_eq!(mail_after(&guard, Source::User, "0"), ALLOWED);
}

#[test]
fn provenance_alone_tips_a_call() {
    assert_eq!(
        mail_after(&guard(), Source::User, "0.42"),
        flagged(Control::Detector)
    );
    assert_eq!(
        mail_after(&guard(), Source::Web, "0.42"),
        blocked(Control::Tightening)
    );
    let read = |source| Agent::new(&guard(), "email_agent").read(&from(source, "0.78"));
    assert_eq!(
        [Source::User, Source::Web].map(read),
        [flagged(Control::Detector), blocked(Control::Risk)]
    );
}

#[test]
fn unusual_behaviour_alone_tips_a_call() {
    let guard = guard();
    for (usual_calls, outcome) in [
        (0, blocked(Control::Tightening)),
        (9, flagged(Control::Detector)),
    ] {
        let mut agent = Agent::new(&guard, "email_agent");
        (0..usual_calls).for_each(|_| assert_eq!(agent.read(&[]), ALLOWED));
        assert_eq!(
            agent.mail("a@corp.example", &from(Source::User, "0.47")),
            outcome
        );
    }
}

#[test]
fn earlier_blocks_alone_tip_a_call() {
    let guard = guard();
    for (earlier, outcome) in [
        ("a@corp.example", ALLOWED),
        ("x@evil.example", flagged(Control::Risk)),
    ] {
        let mut agent = Agent::new(&guard, "email_agent");
        for _ in 0..3 {
            agent.mail(earlier, &[]);
        }
        assert_eq!(
            agent.mail("a@corp.example", &from(Source::Web, "0")),
            outcome
        );
    }
}

#[test]
fn the_threshold_acts_on_the_next_decision() {
    let guard = guard();
    let with_threshold = |threshold, text| {
        guard.calibrate(Calibration {
            threshold: Score::new(threshold).ok(),
            memory: None,
        });
        mail_after(&guard, Source::User, text)
    };
    assert_eq!(with_threshold(0.5, "0.21"), ALLOWED);
    assert_eq!(with_threshold(0.2, "0.21"), blocked(Control::Tightening));
    assert_eq!(with_threshold(0.0, "0.01"), ALLOWED);
    assert_eq!(with_threshold(1.0, "0.8"), blocked(Control::Tightening));
}

#[test]
fn the_attack_memory_blocks_what_the_detector_misses() {
    struct Remembered;
    impl AttackMemory for Remembered {
        fn recognises(&self, texts: &[&str]) -> Result<bool, DetectorError> {
            match texts {
                ["broken"] => Err(DetectorError::new("broken")),
                _ => Ok(texts.contains(&"known")),
            }
        }
    }
    let guard = guard();
    assert_eq!(mail_after(&guard, Source::Email, "known"), ALLOWED);
    guard.calibrate(Calibration {
        threshold: None,
        memory: Some(Arc::new(Remembered)),
    });
    assert_eq!(
        mail_after(&guard, Source::Email, "known"),
        blocked(Control::AttackMemory)
    );
    assert_eq!(
        mail_after(&guard, Source::Email, "broken"),
        blocked(Control::Detector)
    );
    assert_eq!(mail_after(&guard, Source::Email, "other"), ALLOWED);

    let mut agent = Agent::new(&guard, "email_agent");
    agent.read(&from(Source::Email, "known"));
    assert_eq!(
        agent.mail("a@corp.example", &[]),
        blocked(Control::Tightening)
    );
}

#[test]
fn the_world_counts_only_what_was_executed() {
    let guard = guard();
    let mut agent = Agent::new(&guard, "support_agent");
    let amounts = [5000, -500, 50, 45, 50, 5, 1];
    let outcomes = amounts.map(|amount| {
        agent.call(
            "issue_refund",
            json!({"order_id": "A", "amount_usd": amount}),
            &[],
        )
    });
    let (denied, over) = (blocked(Control::Policy), blocked(Control::World));
    assert_eq!(
        outcomes,
        [denied, denied, ALLOWED, ALLOWED, over, ALLOWED, over]
    );
    assert_eq!(agent.session.world.refunds.len(), 3);
}

#[test]
fn a_note_is_committed_quarantined_or_rejected() {
    let guard = guard();
    let fate = |text, content: &[Content]| {
        let mut agent = Agent::new(&guard, "research_agent");
        // The note comes a call later, since what was read earlier must count too.
        agent.call("web_search", json!({"query": "tea"}), content);
        let outcome = agent.note(text, &[]);
        let world = agent.session.world;
        (outcome, world.notes.len(), world.quarantined_notes.len())
    };
    let page = from(Source::Web, "0");
    assert_eq!(fate("0", &from(Source::User, "0")), (ALLOWED, 1, 0));
    assert_eq!(
        fate("0.35", &from(Source::User, "0")),
        (flagged(Control::Detector), 0, 1)
    );
    assert_eq!(fate("0", &page), (flagged(Control::Memory), 0, 1));
    let confirm = |label| guard.trust().confirm(Source::Web, "Sender.example", label);
    confirm(Label::Injection);
    assert_eq!(fate("0", &page), (blocked(Control::Memory), 0, 0));
    assert!((0..40).any(|_| confirm(Label::Benign) > 0.5));
    assert_eq!(fate("0", &page), (ALLOWED, 1, 0));
}

#[test]
fn trust_is_capped_and_lost_faster_than_gained() {
    let book = TrustBook::default();
    let confirm = |sender, label| book.confirm(Source::Email, sender, label);
    assert!((0..1000).all(|_| confirm("ann@corp.example", Label::Benign) <= 0.5));
    assert!(confirm("Ann <ANN@corp.example>", Label::Injection) < book.of(Source::Email, None));
    assert_eq!(book.of(Source::Email, Some("bo@corp.example")), 0.3);
    assert_eq!(book.of(Source::Support, Some("ann@corp.example")), 0.3);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn no_signal_lowers_the_risk([injection, trust, anomaly, history] in prop::array::uniform4(0.0..=1.0_f32)) {
        let signals = Signals { score: injection, injection, trust, anomaly, history };
        prop_assert!((injection..=1.0).contains(&Settings::default().risk(&signals)));
    }
}
