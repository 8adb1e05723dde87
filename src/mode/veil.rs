//! Hiding what comes next, so that it can be asked.

use super::Frame;
use crate::puzzle::Move;
use crate::text::{Words, coach, predict};

impl Frame {
    /// Hides the calls to come. If it `asks_move`, so is every sign of the call that moves next, though
    /// that may be on the stack already.
    pub fn veiled(mut self, words: &Words, asks_move: bool) -> Frame {
        let moment = self
            .tree
            .as_ref()
            .map(|tree| &tree.moment)
            .or(self.program.as_ref().map(|program| &program.moment));
        let Some(moment) = moment.cloned() else { return self };
        let next = moment.event.end.moves().checked_add(1).filter(|_| asks_move);
        let maker = moment
            .stack
            .iter()
            .find(|call| next.is_some() && call.own_move.map(|made| made.number) == next);
        let pegs = moment.event.made.and_then(|made| made.pegs);
        let made = self.board.and_then(|board| board.marks.moved).zip(pegs);
        self.caption.sentence = match made {
            Some((disk, (from, to))) => {
                words.about_move(coach::MOVED, Move { disk, from, to }, &[])
            }
            None => words.say(predict::VEILED).into(),
        };
        if let Some(marks) = self.board.as_mut().map(|board| &mut board.marks) {
            (marks.call, marks.is_picked) = (None, false);
            marks.arrow = marks.arrow.filter(|_| made.is_some() || marks.sealed.is_some());
            marks.roles = marks.roles.filter(|_| maker.is_none() || maker != moment.running());
        }
        if let Some(tree) = &mut self.tree {
            (tree.hides_future, tree.asked) = (true, next.into_iter().collect());
            self.count
                .iter_mut()
                .zip(tree.tree.root().and_then(|root| root.job()))
                .for_each(|(count, root)| count.call = root);
        }
        self.program.iter_mut().for_each(|program| program.hidden = maker.map(|call| call.id));
        self
    }

    /// For a presenter's key.
    pub fn veiled_if(self, is_veiled: bool, words: &Words) -> Frame {
        if is_veiled { self.veiled(words, true) } else { self }
    }
}
