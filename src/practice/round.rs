//! The ten questions of a seed. Links hold seeds and answers, so a test pins what they give.

use super::{Answer, Flaw, Job, Kind, ORDERS, Question, Then};
use crate::puzzle::{Dice, Disk, Peg, Role};
use crate::solution::{Arithmetic, Base, Branch, Moment, Node, Script, Solution, Stride, Tree};
use engine::ordering::Order as _;

pub const QUESTIONS: usize = 10;
/// With the disks of each.
const ROUND: [(Kind, u64); QUESTIONS] = [
    (Kind::NextMove, 3),
    (Kind::Spare, 3),
    (Kind::NextCall, 3),
    (Kind::MoveCount, 5),
    (Kind::ReturnsTo, 4),
    (Kind::Stack, 4),
    (Kind::NextMove, 5),
    (Kind::DiskAt, 5),
    (Kind::Blanks, 3),
    (Kind::WrongLine, 3),
];

/// The function that is asked about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Subject {
    pub from: Peg,
    pub to: Peg,
    pub base: Base,
    /// Whether its spare is a parameter.
    pub passes_spare: bool,
}

/// `index` is from 0.
pub fn question(subject: Subject, seed: u64, index: usize) -> Option<Question> {
    let (kind, disks) = *ROUND.get(index)?;
    let solution = Solution::tower(Disk::new(disks)?, subject.from, subject.to);
    let tree = Tree::new(Arithmetic::new(solution, Script::Recursive(subject.base)));
    let mut setter =
        Setter { tree, dice: Dice::new(Dice::new(seed).below(u64::MAX) ^ index as u64) };
    let Posed { moment, call, answers, right } = match kind {
        Kind::NextMove => setter.next_move(solution),
        Kind::Spare => setter.spare(),
        Kind::NextCall => setter.next_call(),
        Kind::MoveCount => setter.move_count(),
        Kind::ReturnsTo => setter.returns_to(),
        Kind::Stack => setter.stack(),
        Kind::DiskAt => setter.disk_at(solution),
        Kind::Blanks => setter.blanks(),
        Kind::WrongLine => setter.wrong_line(),
    }?;
    let flaw = match right {
        Answer::Part(part) => {
            let pairs = [[Role::From, Role::To], [Role::From, Role::Via], [Role::Via, Role::To]];
            let roles = if part == 1 || !subject.passes_spare {
                pairs[0]
            } else {
                setter.dice.pick(&pairs)
            };
            Some(Flaw { part, roles })
        }
        _ => None,
    };
    let right = answers.iter().position(|answer| *answer == right)?;
    Some(Question {
        kind,
        solution,
        base: subject.base,
        tree: setter.tree,
        moment,
        call,
        flaw,
        answers,
        right,
    })
}

struct Posed {
    moment: Moment,
    call: Node,
    answers: Vec<Answer>,
    right: Answer,
}

struct Setter {
    tree: Tree,
    dice: Dice,
}

impl Setter {
    /// A path from the root down, by chance.
    fn path(&mut self, depth: u64) -> Option<Vec<Node>> {
        let mut path = vec![self.tree.root()?];
        for _ in 0..depth {
            path.push(self.tree.children(path.last()).nth(self.dice.below(2) as usize)?);
        }
        Some(path)
    }

    fn sibling(&self, parent: &Node, call: &Node) -> Option<Node> {
        self.tree.children(Some(parent)).find(|other| other != call)
    }

    fn beginning(&self, call: &Node) -> Moment {
        self.tree.moment(Stride::Line, call.start.lines() + 1)
    }

    fn maker(&self, number: u64) -> Option<Node> {
        self.tree.moment(Stride::Move, number.into()).stack.pop()
    }

    /// The first of `answers` is the right one.
    fn mixed(&mut self, moment: Moment, call: Node, answers: Vec<Answer>) -> Option<Posed> {
        Some(Posed {
            moment,
            call,
            right: answers[0].clone(),
            answers: self.dice.shuffled(answers),
        })
    }

    fn at_start(&self, answers: Vec<Answer>, right: Answer) -> Option<Posed> {
        Some(Posed {
            moment: self.tree.moment(Stride::Line, 0),
            call: self.tree.root()?,
            answers,
            right,
        })
    }

    fn next_move(&mut self, solution: Solution) -> Option<Posed> {
        let step = 1 + self.dice.below(solution.total() - 2);
        let pairs = Peg::ALL.into_iter().flat_map(|from| Peg::ALL.map(|to| (from, to)));
        let answers = pairs
            .filter(|(from, to)| from != to)
            .map(|(from, to)| Answer::Move(from, to))
            .collect();
        let (next, moment) =
            (solution.call(step + 1)?, self.tree.moment(Stride::Move, step.into()));
        Some(Posed {
            moment,
            call: self.maker(step + 1)?,
            answers,
            right: Answer::Move(next.from, next.to),
        })
    }

    fn spare(&mut self) -> Option<Posed> {
        let depth = 1 + self.dice.below(2);
        let call = self.path(depth)?.pop()?;
        let (answers, right) =
            (Peg::ALL.map(Answer::Peg).into(), Answer::Peg(Role::Via.peg(call.pegs?)));
        Some(Posed { moment: self.beginning(&call), call, answers, right })
    }

    fn next_call(&mut self) -> Option<Posed> {
        let [_, parent, call] = self.path(2)?[..] else { return None };
        let (job, other) = (Job::from(&call), Job::from(&self.sibling(&parent, &call)?));
        // Each set of pegs comes with each n, so that no answer stands out.
        let jobs = [job, other, Job { n: parent.n, ..job }, Job { n: parent.n, ..other }];
        self.mixed(
            self.tree.moment(Stride::Line, call.start.lines()),
            call,
            jobs.map(Answer::Call).into(),
        )
    }

    fn move_count(&mut self) -> Option<Posed> {
        let depth = 1 + self.dice.below(2);
        let call = self.path(depth)?.pop()?;
        let (n, count) = (call.n as u64, call.move_count());
        let wrong =
            self.dice.shuffled(vec![n, n + 2, count - 1, count + 1, count + 2, 2 * count + 1]);
        let mut counts = [&wrong[..3], &[count]].concat();
        counts.order();
        let answers = counts.into_iter().map(Answer::Count).collect();
        Some(Posed { moment: self.beginning(&call), call, answers, right: Answer::Count(count) })
    }

    fn returns_to(&mut self) -> Option<Posed> {
        let [root, parent, call] = self.path(2)?[..] else { return None };
        let after = |inner: &Node| match inner.branch {
            Some(Branch::First) => [Then::Moves, Then::Ends],
            _ => [Then::Ends, Then::Moves],
        };
        let answers = vec![
            Answer::Return(parent, after(&call)[0]),
            Answer::Return(parent, after(&call)[1]),
            Answer::Return(root, after(&parent)[0]),
            Answer::Return(self.sibling(&parent, &call)?, Then::Begins),
        ];
        self.mixed(self.tree.moment(Stride::Line, call.end.lines()), call, answers)
    }

    fn stack(&mut self) -> Option<Posed> {
        let [root, parent, call] = self.path(2)?[..] else { return None };
        let (uncle, sibling) = (self.sibling(&root, &parent)?, self.sibling(&parent, &call)?);
        let stacks = [
            vec![root, parent, call],
            vec![root, uncle, call],
            vec![parent, call],
            vec![root, parent, sibling, call],
        ];
        self.mixed(self.beginning(&call), call, stacks.map(Answer::Stack).into())
    }

    fn disk_at(&mut self, solution: Solution) -> Option<Posed> {
        let zeros = self.dice.below(4);
        // An odd multiple of a power of two, and never that power itself.
        let number = (3 + 2 * self.dice.below((solution.total() >> zeros) / 2)) << zeros;
        let answers = solution.start().largest().tower().map(Answer::Disk).collect();
        let posed = self.at_start(answers, Answer::Disk(solution.call(number)?.disk))?;
        Some(Posed { call: self.maker(number)?, ..posed })
    }

    fn blanks(&mut self) -> Option<Posed> {
        let orders = self.dice.shuffled(ORDERS.into());
        let both = orders
            .iter()
            .flat_map(|&first| orders.iter().map(move |&second| Answer::Calls([first, second])));
        self.at_start(both.collect(), Answer::Calls(super::play_out::RIGHT_ORDERS))
    }

    fn wrong_line(&mut self) -> Option<Posed> {
        let right = Answer::Part(self.dice.below(3) as usize);
        self.at_start((0..3).map(Answer::Part).collect(), right)
    }
}
