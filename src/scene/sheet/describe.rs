//! What a sheet shows, in words.

use super::{Block, Sheet};
use crate::mode::Frame;
use crate::scene::filmstrip::Filmstrip;
use crate::scene::map;
use crate::text::alt::*;
use crate::text::{Words, calls, figure, grouped, solvers};

impl Sheet {
    /// Of its panels.
    pub fn names(&self) -> String {
        let names = self.blocks().filter_map(|block| {
            Some(match block {
                Block::Board => THE_PEGS,
                Block::Tree => THE_TREE,
                Block::Map => THE_MAP,
                Block::Counter => THE_COUNTER,
                Block::Cache => THE_CACHE,
                Block::Code => THE_CODE,
                Block::Stack => THE_STACK,
                Block::Printed => THE_OUTPUT,
                Block::Count => THE_COUNT,
                Block::Verdict | Block::Caption => return None,
            })
        });
        names.map(|name| self.brief.words.say(name)).collect::<Vec<_>>().join(", ")
    }

    pub fn describe(&self, frame: &Frame) -> String {
        let parts = self.blocks().filter_map(|block| describe(block, frame, &self.brief.words));
        parts.collect::<Vec<_>>().join(" ")
    }
}

impl Filmstrip {
    pub fn describe(&self, words: &Words) -> String {
        let lead = words.fill(STRIP, &[("count", &grouped(self.frames.len() as u64))]);
        let cells = self.frames.iter().map(|frame| self.sheet.describe(frame));
        [lead].into_iter().chain(cells).collect::<Vec<_>>().join(" ")
    }
}

fn describe(block: Block, frame: &Frame, words: &Words) -> Option<String> {
    Some(match block {
        Block::Verdict => frame.verdict.clone()?,
        Block::Board => figure::describe(words, frame.board?.position),
        Block::Tree => {
            let tree = frame.tree.as_ref()?;
            let root = tree.tree.root().map(|root| calls::text(words, &root))?;
            match tree.moment.running().filter(|_| !tree.hides_future) {
                Some(call) => {
                    words.fill(TREE_AT, &[("root", &root), ("call", &calls::text(words, call))])
                }
                None if tree.hides_future => words.say(TREE_VEILED).into(),
                None => words.fill(TREE, &[("root", &root)]),
            }
        }
        Block::Counter => words.fill(COUNTER, &[("bits", &format!("{:b}", frame.counter?.number))]),
        Block::Cache => frame.cache.as_ref()?.saving(words),
        Block::Code => {
            let program = frame.program.as_ref()?;
            let listing = program.listing(words);
            let line = listing.lines.get(listing.index_of(program.shown_line())?)?;
            words.fill(CODE, &[("line", line.trim())])
        }
        Block::Stack => {
            let depth = frame.program.as_ref()?.moment.stack.len() as u64;
            words.fill(STACK, &[("depth", &grouped(depth))])
        }
        Block::Printed => {
            let numbers: Vec<_> = frame.printed.as_ref()?.iter().map(i32::to_string).collect();
            (!numbers.is_empty())
                .then(|| words.fill(PRINTED, &[("numbers", &numbers.join(" "))]))?
        }
        Block::Count => solvers::recurrence(frame.count?.call, frame.count?.base) + ".",
        Block::Caption => {
            // A brief caption is no sentence, and would run into the next cell's words.
            let said = [&frame.caption.lead[..], &frame.caption.sentence].join(" ");
            let stop = if said.ends_with(char::is_alphanumeric) { "." } else { "" };
            [said.trim(), stop].concat()
        }
        Block::Map => map::describe(frame.map.as_ref()?, words),
    })
}
