//! Joining the tables that word one program's moves, as a base case often has its own wording.

use super::candidate::Candidate;
use super::series::Series;

/// The moves of `leader`, with those of the `others` that belong among them.
pub fn join<'a>(leader: &'a Series<'a>, others: &'a [Series<'a>]) -> Candidate<'a> {
    let mut family = Family { leader, kin: Vec::new() };
    family.kin = others.iter().filter(|other| family.is_kin(other)).collect();
    family.as_solution().unwrap_or_else(|| family.as_faulty())
}

struct Family<'a> {
    leader: &'a Series<'a>,
    kin: Vec<&'a Series<'a>>,
}

impl<'a> Family<'a> {
    fn is_kin(&self, other: &'a Series<'a>) -> bool {
        other.table.layout == self.leader.table.layout
            && other.is_call() == self.leader.is_call()
            && (other.best().has_spare() == self.leader.best().has_spare()
                || other.best().is_cued() && self.leader.best().is_cued())
            && !other.is_for_no_disks()
            && self.with(&[other]).numbered().is_some()
    }

    fn with(&self, members: &[&'a Series<'a>]) -> Candidate<'a> {
        let all = [&[self.leader], members].concat();
        Candidate {
            tables: all.into_iter().map(|series| (&series.table, series.best().roles)).collect(),
        }
    }

    /// The kin whose rows stand between the leader's, and the rest.
    fn among_and_apart(&self) -> (Vec<&'a Series<'a>>, Vec<&'a Series<'a>>) {
        self.kin.iter().partition(|other| other.interleaves(self.leader))
    }

    fn leader_is_complete(&self) -> bool {
        let alone = self.leader.alone();
        alone.is_whole() && alone.fit().is_shortest
    }

    /// The longest join that begins a shortest solution, a whole one before any other.
    fn as_solution(&self) -> Option<Candidate<'a>> {
        let (among, apart) = self.among_and_apart();
        let mut joins = vec![self.with(&self.kin), self.with(&among)];
        joins.extend(self.kin.iter().map(|&other| self.with(&[other])));
        joins.extend(apart.iter().map(|&other| self.with(&[&among[..], &[other]].concat())));
        let is_complete = self.leader_is_complete();
        let solutions = joins.into_iter().filter(|join| {
            !join.is_one_table() && (join.is_whole() || !is_complete) && join.fit().is_shortest
        });
        solutions.max_by_key(|join| (join.is_whole(), join.count()))
    }

    /// The moves are wrong somewhere. A tree still has one more leaf than it has other nodes.
    fn as_faulty(&self) -> Candidate<'a> {
        let (leader, (mut among, _)) = (self.leader, self.among_and_apart());
        let is_alike =
            |other: &Series| other.best().is_cued() == leader.best().is_cued() && other.is_tidy(0);
        let is_as_wide = |other: &Series| other.table.width() == leader.table.width();
        let completes = |other: &'a Series<'a>| {
            let is_other_half = other.rows().abs_diff(leader.rows()) == 1;
            let is_stray = other.rows() == 1 && leader.rows() > 2 && is_as_wide(other);
            is_alike(other) && self.with(&[other]).is_whole() && (is_other_half || is_stray)
        };
        if let Some(&other) = among.iter().chain(&self.kin).find(|other| completes(other)) {
            return self.with(&[other]);
        }
        among.retain(|other| is_alike(other) && is_as_wide(other));
        // A table as long as the leader's says each move again.
        let repeats = among.iter().any(|other| other.rows() == leader.rows());
        self.with(if repeats || self.leader_is_complete() { &[] } else { &among })
    }
}
