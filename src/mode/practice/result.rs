//! How a round went, and where each miss is taught.

use super::Practice;
use crate::practice::{Kind, Question};
use crate::settings::{Drawer, ModeName, Set, Settings, Tower};
use crate::solution::{Cursor, Stride};
use crate::text::Words;

/// For one kind of question.
#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub kind: Kind,
    pub asked: usize,
    pub misses: Vec<Miss>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Miss {
    /// The question's, from 0.
    pub index: usize,
    /// The step that teaches it.
    pub lesson: Settings,
}

impl Practice {
    /// How many first answers were right.
    pub fn score(&self, words: &Words) -> usize {
        let is_right = |&(index, &given): &(usize, &u8)| {
            self.question_at(index, words)
                .is_some_and(|question| question.right == usize::from(given))
        };
        self.progress.answers.iter().enumerate().filter(is_right).count()
    }

    /// The lessons keep the look of `checked`, the Check tab's settings, and never replace its text.
    pub fn scores(&self, words: &Words, checked: &Settings) -> Vec<Score> {
        let mut scores: Vec<Score> = Vec::new();
        for (index, &given) in self.progress.answers.iter().enumerate() {
            let Some(question) = self.question_at(index, words) else { continue };
            let place =
                scores.iter().position(|score| score.kind == question.kind).unwrap_or(scores.len());
            if place == scores.len() {
                scores.push(Score { kind: question.kind, asked: 0, misses: Vec::new() });
            }
            scores[place].asked += 1;
            if usize::from(given) != question.right {
                scores[place]
                    .misses
                    .push(Miss { index, lesson: self.lesson(&question, words, checked) });
            }
        }
        scores
    }

    fn lesson(&self, question: &Question, words: &Words, checked: &Settings) -> Settings {
        let (tree, call, disks) =
            (&question.tree, &question.call, question.solution.start().largest());
        let at_line = |lines| tree.cursor_at(&tree.moment(Stride::Line, lines));
        let (stride, cursor) = match question.kind {
            Kind::NextMove | Kind::DiskAt => (Stride::Move, Cursor::at_move(question.own_move())),
            Kind::ReturnsTo => (Stride::Call, at_line(call.end.lines() + 1)),
            Kind::Blanks | Kind::WrongLine => (Stride::Line, at_line(call.start.lines() + 3)),
            _ => (Stride::Call, at_line(call.start.lines() + 1)),
        };
        let mut lesson = Settings { look: checked.look.clone(), ..Settings::default() };
        (lesson.playback.stride, lesson.playback.cursor) = (stride, cursor);
        let is_free = [&checked.check.source, &checked.check.text]
            .iter()
            .all(|text| text.is_empty() || *text == self.function.source());
        if words.trace.is_some() && is_free && checked.check.packed.is_empty() {
            // Their function has other lines, and the same moves.
            (lesson.mode, lesson.playback.cursor.line) = (ModeName::Check, 0);
            (lesson.check.source, lesson.check.corrections.disks) =
                (self.function.source().into(), Some(disks));
            return lesson;
        }
        lesson.watch.base = question.base;
        lesson.tower = Tower { disks, ..Tower::default() };
        lesson.layout.open = match question.kind {
            Kind::MoveCount => Some(Set::of(&[Drawer::Count])),
            Kind::ReturnsTo | Kind::Stack | Kind::Blanks | Kind::WrongLine => {
                Some(Set::of(&[Drawer::Code]))
            }
            _ => None,
        };
        lesson
    }
}
