//! Checks that entries form a tree, and picks a branch of it. Nothing here recurses.

use foldhash::{HashMap, HashMapExt};

use super::Entry;
use crate::transcript::canary::Canaries;
use crate::transcript::input::at_line;

const MOST_LEAVES_LISTED: usize = 100;

/// The entries from a root to `leaf`, or to the only leaf if none is named.
pub fn branch<'a, T>(
    entries: &'a [Entry<T>],
    leaf: Option<&str>,
    canaries: &Canaries,
) -> Result<Vec<&'a Entry<T>>, String> {
    let parents = parents(entries, canaries)?;
    if let Some(index) = entry_in_a_cycle(&parents) {
        let Entry { line, link, .. } = &entries[index];
        let id = canaries.shown(&link.id);
        let cause = format!("a cycle: the entry `{id}` is its own ancestor");
        return Err(at_line(*line, cause));
    }
    let leaves = leaves(&parents);
    let listed = || list(entries, &leaves, canaries);
    let end = match leaf {
        Some(id) => {
            let index = entries.iter().position(|entry| &*entry.link.id == id);
            let id = canaries.shown(id);
            Some(index.ok_or_else(|| format!("there is no entry `{id}`; {}", listed()))?)
        }
        None if leaves.len() > 1 => {
            let choice = "choose one with `--leaf`, or with `leaf` in a manifest";
            return Err(format!(
                "the session has several leaves, so {choice}; {}",
                listed()
            ));
        }
        None => leaves.first().copied(),
    };
    let upwards = std::iter::successors(end, |&index| parents[index]);
    let mut branch = Vec::from_iter(upwards.map(|index| &entries[index]));
    branch.reverse();
    Ok(branch)
}

/// The index of each entry's parent.
fn parents<T>(entries: &[Entry<T>], canaries: &Canaries) -> Result<Vec<Option<usize>>, String> {
    let mut by_id = HashMap::with_capacity(entries.len());
    for (index, entry) in entries.iter().enumerate() {
        if let Some(first) = by_id.insert(&*entry.link.id, index) {
            let (id, first) = (canaries.shown(&entry.link.id), entries[first].line);
            let cause = format!("duplicate id `{id}`, first used on line {first}");
            return Err(at_line(entry.line, cause));
        }
    }
    let parent = |(index, entry): (usize, &Entry<T>)| {
        let Some(id) = &entry.link.parent else {
            return Ok(None);
        };
        // Nearly always the line before, which spares a cache miss in a large table.
        let previous = index
            .checked_sub(1)
            .filter(|&it| entries[it].link.id == *id);
        let found = previous.or_else(|| by_id.get(&**id).copied());
        found.map(Some).ok_or_else(|| {
            let cause = format!("missing parent: there is no entry `{}`", canaries.shown(id));
            at_line(entry.line, cause)
        })
    };
    entries.iter().enumerate().map(parent).collect()
}

fn entry_in_a_cycle(parents: &[Option<usize>]) -> Option<usize> {
    // Each entry is marked by the first walk that reaches it, so all walks together take one pass.
    let mut reached_from = vec![None; parents.len()];
    for start in 0..parents.len() {
        for index in std::iter::successors(Some(start), |&index| parents[index]) {
            match reached_from[index] {
                None => reached_from[index] = Some(start),
                Some(walk) if walk == start => return Some(index),
                Some(_) => break,
            }
        }
    }
    None
}

fn leaves(parents: &[Option<usize>]) -> Vec<usize> {
    let mut is_leaf = vec![true; parents.len()];
    for &parent in parents.iter().flatten() {
        is_leaf[parent] = false;
    }
    (0..parents.len()).filter(|&index| is_leaf[index]).collect()
}

fn list<T>(entries: &[Entry<T>], leaves: &[usize], canaries: &Canaries) -> String {
    let describe = |&index: &usize| {
        let Entry { line, link, .. } = &entries[index];
        let is_last = index + 1 == entries.len();
        let note = if is_last { ", where Pi resumes" } else { "" };
        format!("`{}` (line {line}{note})", canaries.shown(&link.id))
    };
    let (earlier, latest) = leaves.split_at(leaves.len().saturating_sub(MOST_LEAVES_LISTED));
    let listed = Vec::from_iter(latest.iter().map(describe)).join(", ");
    match earlier.len() {
        _ if leaves.is_empty() => "the session has no entries".into(),
        0 => format!("the leaves are {listed}"),
        more => format!("the leaves are {listed} and {more} earlier ones"),
    }
}
