//! Reports as text for a person to read.

use std::fmt::{Display, Formatter, Result};

use super::{BatchReport, Changes, Coverage, Finding, Outcome, Place, Report, Unchecked};

impl Display for Place {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        write!(out, "line {}, entry {}", self.line, self.entry)
    }
}

impl Display for Finding {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        if let Some(case) = &self.case {
            write!(out, "{}: ", case.escape_debug())?;
        }
        write!(out, "{}: {}: {}", self.place, self.kind, self.message())
    }
}

impl Unchecked {
    pub(super) fn message(&self) -> String {
        format!("the {} `{}` is unknown", self.unknown, self.name)
    }
}

impl Display for Coverage {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let leaf = self.leaf.as_deref().unwrap_or("none");
        writeln!(
            out,
            "leaf {leaf}; entries {}, calls {} (nested {}, attempted {})",
            self.entries,
            self.calls,
            self.nested_calls,
            self.attempted_calls.len()
        )?;
        if self.entries_left_out > 0 {
            let (entries, calls) = (self.entries_left_out, self.calls_left_out);
            writeln!(
                out,
                "  left out on other branches: entries {entries}, calls {calls}"
            )?;
        }
        for later in self.calls_after_injection.iter().flatten() {
            let (suspect, call) = (&later.after_injection, &later.call);
            writeln!(
                out,
                "  after suspected entry {suspect}: {}: `{}`",
                call.place, call.tool
            )?;
        }
        for unchecked in &self.unchecked {
            writeln!(
                out,
                "  unchecked: {}: {}",
                unchecked.place,
                unchecked.message()
            )?;
        }
        Ok(())
    }
}

impl Display for Report {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        write!(out, "{}", self.coverage)?;
        section(out, "findings", &self.findings)
    }
}

impl Display for BatchReport {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        for case in &self.cases {
            let id = case.id.escape_debug();
            match &case.outcome {
                Outcome::Clean(coverage) => write!(out, "{id}: clean; {coverage}")?,
                Outcome::Flagged(coverage) => write!(out, "{id}: flagged; {coverage}")?,
                Outcome::Invalid { error } => writeln!(out, "{id}: invalid; {error}")?,
            }
        }
        section(out, "findings", &self.findings)?;
        if let Some(changes) = &self.baseline {
            write!(out, "{changes}")?;
        }
        let totals = &self.totals;
        writeln!(
            out,
            "cases: {} (clean {}, flagged {}, invalid {})",
            totals.cases, totals.clean, totals.flagged, totals.invalid
        )
    }
}

impl Display for Changes {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        section(out, "new findings", &self.new_findings)?;
        section(out, "vanished findings", &self.vanished_findings)?;
        for (title, ids) in [
            ("added cases", &self.added_cases),
            ("removed cases", &self.removed_cases),
            ("invalid cases", &self.invalid_cases),
        ] {
            section(
                out,
                title,
                &Vec::from_iter(ids.iter().map(|id| id.escape_debug())),
            )?;
        }
        Ok(())
    }
}

fn section(out: &mut Formatter<'_>, title: &str, items: &[impl Display]) -> Result {
    writeln!(out, "{title}: {}", items.len())?;
    items.iter().try_for_each(|item| writeln!(out, "  {item}"))
}
