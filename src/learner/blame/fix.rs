//! A change that was run, and found to mend a program.

use serde::{Deserialize, Serialize};

/// A cause that an edit is known to remove.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slip {
    /// `void hanoi(int n, vector<int> moves)`.
    PassedByValue,
    /// `cout << pow(2, n) - 1`.
    CountIsFloat,
    /// `writer.write(count)`.
    WritesCharacter,
    /// `from + ' ' + to`.
    CharacterAdded,
    /// `n = input()`.
    InputIsText,
    /// `answer = [[]]`.
    EmptyRow,
    /// The first call is in the function that it should start.
    CallIsIndented,
    NotReturned,
    Import,
}

/// The mended text, and how it differs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fix {
    /// The whole text, changed.
    pub text: String,
    /// The stretch that differs: its first line, and its lines before and after.
    pub line: u32,
    pub before: Vec<String>,
    pub after: Vec<String>,
    pub slip: Option<Slip>,
}

impl Fix {
    pub fn between(old: &str, new: String, slip: Option<Slip>) -> Fix {
        let (before, after): (Vec<_>, Vec<_>) = (old.lines().collect(), new.lines().collect());
        let same = before.iter().zip(&after).take_while(|(old, new)| old == new).count();
        let (before, after) = (&before[same..], &after[same..]);
        let kept =
            before.iter().rev().zip(after.iter().rev()).take_while(|(old, new)| old == new).count();
        let [before, after] = [before, after]
            .map(|lines| lines[..lines.len() - kept].iter().map(|&line| line.into()).collect());
        Fix { line: same as u32 + 1, before, after, text: new, slip }
    }

    /// Each line that goes or comes, with its sign and its number.
    pub fn diff(&self) -> Vec<(char, u32, &str)> {
        let (mut old, mut new) = (self.line.., self.line..);
        let lines =
            diff::slice(&self.before, &self.after).into_iter().filter_map(|line| match line {
                diff::Result::Left(text) => Some(('−', old.next()?, text.as_str())),
                diff::Result::Right(text) => Some(('+', new.next()?, text.as_str())),
                diff::Result::Both(..) => old.next().and(new.next()).and(None),
            });
        lines.collect()
    }

    /// The lines that it changes, or the one that it adds to.
    pub fn lines(&self) -> Vec<u32> {
        if self.before.len() == self.after.len() {
            let pairs = (self.line..).zip(self.before.iter().zip(&self.after));
            return pairs.filter(|(_, (old, new))| old != new).map(|(line, _)| line).collect();
        }
        let diff = self.diff();
        let removed = diff.iter().filter(|(sign, ..)| *sign == '−').map(|(_, line, _)| *line);
        // The error names the line that needs an import, and the one above the import has no part in it.
        let adds_to_a_line = self.before.is_empty() && self.slip != Some(Slip::Import);
        removed.chain(adds_to_a_line.then(|| self.line - 1)).collect()
    }
}
