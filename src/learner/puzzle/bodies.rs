//! The bodies of a run, with the labels of its pegs.

use super::moves::{Made, Moves};
use super::shape::Shape;
use super::table::{Body, Deed, Step};
use engine::machine::journal::Journal;
use engine::machine::{self};
use indexmap::IndexSet;

const MOST_LABELS: usize = 250;
/// Of a run without a tree. Past it, only its moves are steps.
const MOST_FLAT_STEPS: usize = 20_000;

/// Equal calls are kept once.
#[derive(Clone, Default)]
pub struct Bodies {
    all: IndexSet<Body>,
    pub values: Vec<String>,
    pub names: Vec<String>,
}

impl Bodies {
    pub fn add(&mut self, body: Body) -> u32 {
        let (index, _) = self.all.insert_full(body);
        index as u32
    }

    pub fn get(&self, index: u32) -> &Body {
        &self.all[index as usize]
    }

    pub fn list(&self) -> Vec<Body> {
        self.all.iter().cloned().collect()
    }

    pub(super) fn label(list: &mut Vec<String>, name: &str) -> u8 {
        let known = list
            .iter()
            .position(|other| other == name)
            .or_else(|| list.iter().position(|other| other == "?"));
        let at = known.unwrap_or(list.len()).min(MOST_LABELS);
        list.resize(list.len().max(at + 1), String::new());
        list[at] = name.into();
        at as u8
    }

    pub(super) fn deed(&mut self, shape: &Shape, moves: &Moves, made: &Made) -> Deed {
        let [from, to] = [&made.from, &made.to].map(|name| Bodies::label(&mut self.names, name));
        if moves.is_reversed == shape.is_reversed {
            Deed::Move(from, to)
        } else {
            Deed::Move(to, from)
        }
    }

    /// The whole run as one body.
    pub fn flat(&mut self, journal: &Journal, shape: &Shape, moves: &Moves, disks: u8) -> u32 {
        self.names.clone_from(&shape.names);
        self.names.resize(3, "?".into());
        let (mut steps, mut passed) = (Vec::<Step>::new(), 0);
        for made in &moves.all {
            let stamp = made.stamps.iter().copied().max().unwrap_or(0) as usize;
            let before = journal
                .events
                .get(passed..stamp.saturating_sub(1))
                .filter(|_| journal.events.len() < MOST_FLAT_STEPS)
                .unwrap_or_default();
            steps.extend(
                before
                    .iter()
                    .filter(|event| event.step != machine::Step::Within)
                    .map(|event| Step { line: event.line, deed: Deed::Line }),
            );
            passed = passed.max(stamp);
            steps.push(Step {
                line: journal.event(stamp as u32).map_or(1, |event| event.line),
                deed: self.deed(shape, moves, made),
            });
        }
        self.values.clone_from(&self.names);
        self.add(Body {
            disks: disks.into(),
            pegs: [0, 1, 2],
            steps,
            returns: true,
            repeats: None,
            returned: None,
        })
    }
}
