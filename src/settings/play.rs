//! Play's settings.

use super::ModeName::{Moves, Play};
use super::setting::{declare, store};
use super::{Allowed, Settings, typed};
use crate::puzzle::{Peg, Position};
use crate::solution::Game;

#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    /// Where the disks stand now.
    pub position: Option<Position>,
    /// The moves that led there, and how many of them are not undone.
    pub game: Option<(Game, u64)>,
    pub coach: bool,
    pub shows_plan: bool,
    pub has_map: bool,
}

impl Default for Options {
    fn default() -> Options {
        Options { position: None, game: None, coach: true, shows_plan: false, has_map: false }
    }
}

fn read_game(all: &Settings, text: &str) -> Option<(Game, u64)> {
    let mut fields = text.split('-');
    let start = typed::position(fields.next()?).ok()?;
    let (step, length) = (typed::number(fields.next()?)?, typed::number(fields.next()?)?);
    let detour = |field: &str| {
        let (number, pegs) = field.split_once('.')?;
        let pegs = typed::number(pegs)?;
        Some((typed::number(number)?, Peg::from_number(pegs / 10)?, Peg::from_number(pegs % 10)?))
    };
    let detours = fields.map(detour).collect::<Option<Vec<_>>>()?;
    let game = Game::replayed(start, all.tower.to, &detours, length)?;
    let agrees = start.largest() == all.tower.disks
        && step <= length
        && all.play.position.is_none_or(|position| position == game.position(step));
    agrees.then_some((game, step))
}

fn write_game((game, step): &(Game, u64)) -> String {
    let detours = game.detours().iter().map(|detour| {
        format!("-{}.{}{}", detour.number, detour.made.from.number(), detour.made.to.number())
    });
    format!("{}-{step}-{}{}", digits(game.start()), game.length(), detours.collect::<String>())
}

fn digits(position: Position) -> String {
    let pegs = position.largest().tower().map(|disk| position.peg_of(disk));
    pegs.map(|peg| char::from(b'0' + peg.number())).collect()
}

declare! {
    /// One digit a disk, smallest first. It sets the number of disks.
    POSITION "position" {
        read: |all, text| {
            let position = typed::position(text).ok()?;
            all.set_disks(position.largest());
            (all.play.position, all.play.game) = (Some(position), None);
            Some(())
        },
        write: |all| all.play.position.map(digits).unwrap_or_default(),
        allowed: |_| Allowed::Position,
        modes: &[Play, Moves],
        picks_puzzle: true,
        is_progress: true,
        reset_by: &["step", "game"],
    }
    COACH "coach" = play.coach: switch { modes: &[Play], }
    PLAN "plan" = play.shows_plan: switch { modes: &[Play], }
    MAP "map" = play.has_map: switch { modes: &[Play], }
    /// `111-2-8-1.12`: from position 111, 2 of 8 moves are made, and move 1 went from peg 1 to peg 2.
    /// Every move that is not listed is the shortest path's, so a game of 64 disks fits too.
    GAME "game" {
        read: |all, text| {
            let game = read_game(all, text);
            store(&mut all.play.game, game.map(Some))
        },
        write: |all| all.play.game.as_ref().map(write_game).unwrap_or_default(),
        allowed: |_| Allowed::Game,
        modes: &[Play],
        is_progress: true,
        reset_by: &["step", "position"],
        is_private: true,
    }
}
