//! What is on show for a question. Until it is answered, that holds only what it is asked from.

use super::Practice;
use crate::mode::{BoardFrame, Frame, Marks, ProgramFrame, TreeFrame};
use crate::practice::{Answer, Kind, QUESTIONS, Question};
use crate::puzzle::Attempts;
use crate::text::listing::Alteration;
use crate::text::narration::Caption;
use crate::text::{Words, grouped, practice, predict};

impl Practice {
    pub(super) fn question_frame(&self, words: &Words) -> Frame {
        let Some(question) = self.question(words) else { return Frame::default() };
        let is_answered = self.given().is_some();
        let played = self.played_out(&question);
        let played = played
            .unwrap_or_else(|| Attempts::new(question.solution.position(question.step()), []));
        let is_replayed = self.playhead.timeline().count() > 1;
        let step = if is_replayed { self.playhead.step() } else { played.count() };
        let marks = if step == 0 {
            marks(&question)
        } else {
            Marks { call: None, arrow: None, ..marks(&question) }
        };
        let alteration = match (question.kind, question.flaw) {
            (Kind::Blanks, _) => match self.given().and_then(|given| question.answers.get(given)) {
                Some(&Answer::Calls(orders)) => {
                    (self.given() != Some(question.right)).then_some(Alteration::Calls(orders))
                }
                _ => Some(Alteration::Blanks),
            },
            (_, flaw) => flaw.map(|flaw| Alteration::Flawed { flaw, is_marked: is_answered }),
        };
        let program =
            matches!(question.kind, Kind::Blanks | Kind::WrongLine).then(|| ProgramFrame {
                alteration,
                is_still: true,
                ..ProgramFrame::new(
                    Practice::program(&question, words),
                    question.moment.clone(),
                    None,
                )
            });
        let [number, total] = [self.index() + 1, QUESTIONS].map(|number| grouped(number as u64));
        let lead = words.fill(practice::PROGRESS, &[("number", &number), ("total", &total)]);
        Frame {
            board: Some(BoardFrame::of_attempts(&played, step, marks, self.playhead.pace())),
            tree: tree(&question, is_answered),
            program,
            caption: Caption { lead, sentence: practice::ask(words, &question) },
            ..Frame::default()
        }
    }

    /// The verdict on the answer. A wrong one is explained once it has been played out.
    pub fn feedback(&self, words: &Words) -> Option<Caption> {
        let question = self.question(words)?;
        let is_right = self.given()? == question.right;
        let why = practice::explain(words, &question, Practice::program(&question, words))?;
        let outcome =
            self.played_out(&question).and_then(|played| practice::outcome(words, &played));
        let sentence = match is_right {
            true => why,
            false if self.playhead.is_playing() => words.say(practice::WATCH_IT).into(),
            false => outcome.into_iter().chain([why]).collect::<Vec<_>>().join(" "),
        };
        Some(Caption {
            lead: words.say(if is_right { predict::RIGHT } else { predict::WRONG }).into(),
            sentence,
        })
    }
}

fn marks(question: &Question) -> Marks {
    let whole = Marks::of(question.solution, None);
    match question.kind {
        // The tower's own spare would pass for the answer.
        Kind::Spare => Marks::default(),
        Kind::NextCall => Marks {
            roles: question.moment.running().and_then(|call| call.pegs),
            shows_roles: true,
            ..whole
        },
        Kind::MoveCount => {
            Marks { is_picked: false, ..Marks::of(question.solution, question.call.job()) }
        }
        _ => whole,
    }
}

fn tree(question: &Question, is_answered: bool) -> Option<TreeFrame> {
    let open = TreeFrame::at(question.tree.clone(), question.moment.clone());
    match question.kind {
        Kind::Blanks | Kind::WrongLine => None,
        _ if is_answered => Some(TreeFrame { selected: Some(question.call), ..open }),
        // Its boxes and their numbers would be the answer.
        Kind::MoveCount | Kind::DiskAt => None,
        Kind::ReturnsTo | Kind::Stack => Some(TreeFrame { hides_progress: true, ..open }),
        Kind::NextMove | Kind::Spare | Kind::NextCall => {
            Some(TreeFrame { hides_future: true, asked: vec![question.own_move()], ..open })
        }
    }
}
