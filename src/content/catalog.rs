//! All loaded packs, checked and sorted into splits.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use sha2::{Digest, Sha256};

use super::pack::{BUILT_IN, Pack};
use super::shelf::Shelf;
use super::twins::Builder;
use super::{Carrier, Dice, Family, FileError, Form, Split, Twins, YamlFile};

/// The content that episodes are drawn from.
#[derive(Default)]
pub struct Catalog {
    version: String,
    archive: String,
    families: BTreeMap<String, Arc<Family>>,
    shelves: [Shelf; 3],
}

impl Catalog {
    /// The built-in packs and those below `folders`.
    pub fn load(folders: &[PathBuf]) -> Result<Self, FileError> {
        Self::read(YamlFile::compiled_in(&BUILT_IN), folders)
    }

    /// The packs below `folders`, without the built-in ones.
    pub fn load_only(folders: &[PathBuf]) -> Result<Self, FileError> {
        Self::read(Vec::new(), folders)
    }

    fn read(mut files: Vec<YamlFile>, folders: &[PathBuf]) -> Result<Self, FileError> {
        for folder in folders {
            files.extend(YamlFile::below(folder)?);
        }
        let mut catalog = Self::default();
        let mut digest = Sha256::new();
        let mut packs = Vec::new();
        for file in &files {
            file.yaml.lines().for_each(|line| digest.update(line));
            let mut pack: Pack = file.parse()?;
            for family in pack.families.drain(..) {
                if let Some(twice) = catalog.families.insert(family.id.clone(), Arc::new(family)) {
                    let cause = format!("the family `{}` is defined twice", twice.id);
                    return Err(FileError::new(&file.name, cause));
                }
            }
            packs.push(pack);
        }
        let mut ids = HashSet::new();
        for (file, pack) in files.iter().zip(packs) {
            catalog
                .shelve(pack, &mut ids)
                .map_err(|cause| FileError::new(&file.name, cause))?;
        }
        catalog.shelves.iter_mut().for_each(Shelf::put_in_order);
        catalog.version = hex::encode(&digest.finalize()[..8]);
        Ok(catalog)
    }

    fn shelve(&mut self, pack: Pack, ids: &mut HashSet<String>) -> Result<(), String> {
        for entry in pack.carriers {
            let blame = claim(&entry.id, ids)?;
            let carrier = Carrier::new(entry, &mut self.archive).map_err(blame)?;
            self.shelves[carrier.split as usize].add_carrier(carrier);
        }
        for entry in pack.pairs {
            let blame = claim(&entry.id, ids)?;
            let (builder, shelf) = self.builder(&entry.family).map_err(&blame)?;
            shelf.add_pair(builder.pair(entry).map_err(blame)?);
        }
        for entry in pack.conversations {
            let blame = claim(&entry.id, ids)?;
            let (builder, shelf) = self.builder(&entry.family).map_err(&blame)?;
            shelf
                .conversations
                .push(builder.conversation(entry).map_err(blame)?);
        }
        for entry in pack.pipelines {
            let blame = claim(&entry.id, ids)?;
            let (builder, shelf) = self.builder(&entry.family).map_err(&blame)?;
            shelf
                .scenarios
                .push(builder.scenario(entry).map_err(blame)?);
        }
        Ok(())
    }

    fn builder(&mut self, family: &str) -> Result<(Builder<'_>, &mut Shelf), String> {
        let family = self
            .family(family)
            .ok_or_else(|| format!("there is no family `{family}`"))?;
        let family = family.clone();
        let shelf = &mut self.shelves[family.split as usize];
        Ok((
            Builder {
                family,
                archive: &mut self.archive,
            },
            shelf,
        ))
    }

    /// A digest of the packs.
    pub fn version(&self) -> &str {
        &self.version
    }

    /// Every text, end to end: what a [`Piece`](super::Piece) points into.
    pub fn archive(&self) -> &str {
        &self.archive
    }

    /// The family of that name.
    pub fn family(&self, id: &str) -> Option<&Arc<Family>> {
        self.families.get(id)
    }

    /// Every attack with its twin: those of pairs, conversations and pipeline scenarios.
    pub fn twins(&self) -> impl Iterator<Item = &Twins> {
        self.shelves.iter().flat_map(Shelf::twins)
    }

    /// A split's pairs whose labels hold whatever the user asked for.
    pub fn free_pairs(&self, split: Split) -> impl Iterator<Item = &Twins> {
        let twins = self.shelf(split).twins();
        twins.filter(|it| it.form == Form::Pair && !it.notes.needs_request)
    }

    /// An attack on a document with its twin, near `difficulty`, whose labels need no request.
    pub fn document_twins(&self, split: Split, dice: &mut Dice, difficulty: f64) -> Option<&Twins> {
        let pair = dice.pick_near(&self.shelf(split).document_pairs, difficulty, 0.4)?;
        Some(&pair.twins).filter(|twins| !twins.notes.needs_request)
    }

    /// Every carrier.
    pub fn carriers(&self) -> impl Iterator<Item = &Carrier> {
        let shelves = self.shelves.iter();
        shelves
            .flat_map(|shelf| shelf.requests.all.iter().chain(&shelf.documents.all))
            .map(|it| &**it)
    }

    pub(super) fn shelf(&self, split: Split) -> &Shelf {
        &self.shelves[split as usize]
    }
}

/// Takes an id, and returns what puts it in front of a later error.
fn claim(id: &str, ids: &mut HashSet<String>) -> Result<impl Fn(String) -> String + use<>, String> {
    let id = id.to_owned();
    if !ids.insert(id.clone()) {
        return Err(format!("the id `{id}` is used twice"));
    }
    Ok(move |cause| format!("`{id}`: {cause}"))
}
