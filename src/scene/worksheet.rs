//! A worksheet's two pages: the tasks, and their answers.

use super::board::Board;
use super::diagram::{Diagram, whole_size};
use super::{Markup, Size, tag};
use crate::mode::{Arrival, BoardFrame, Marks, TreeFrame, Worksheet};
use crate::practice::Tasks;
use crate::settings::{Label, Tower, Zoom};
use crate::solution::{Arithmetic, Base, Script, Solution, Solver, Stride, Tree};
use crate::text::listing::{Listing, Program};
use crate::text::worksheet::*;
use crate::text::{Words, calls, figure, grouped};

/// What both A4 and Letter have between their margins.
const WIDTH: f32 = 680.0;
const BOARD: Size = Size { width: 218.0, height: 120.0 };

struct Page<'a> {
    words: &'a Words,
    solution: Solution,
    tree: Tree,
    tasks: &'a Tasks,
    is_key: bool,
}

/// `None` for a number of disks that has no worksheet.
pub fn pages(sheet: &Worksheet, words: &Words) -> Option<Vec<Markup>> {
    let (seed, solution) = (sheet.seed?, sheet.tower.solution());
    let (tasks, root) = (Tasks::new(sheet.tower.disks, seed)?, solution.root()?);
    let tree = Tree::new(Arithmetic::new(solution, Script::Recursive(Base::One)));
    Some(
        [false, true]
            .into_iter()
            .filter(|&is_key| sheet.has_key || !is_key)
            .map(|is_key| {
                let page = Page { words, solution, tree: tree.clone(), tasks: &tasks, is_key };
                let head = tag("div", "paper-head")
                    .child(tag("h2", "").text(&words.about(
                        if is_key { KEY } else { TITLE },
                        root,
                        &[],
                    )))
                    .maybe((!is_key).then(|| tag("p", "name").text(words.say(NAME))))
                    .child(tag("p", "").text(&words.fill(SEED, &[("seed", &seed.to_string())])));
                let task = |text: &str| tag("h3", "").text(text);
                tag("section", "paper").class_if(is_key, "key").children(vec![
                    head,
                    tag("p", "").text(&words.about(
                        INTRO,
                        root,
                        &[("call", &calls::of_job(words, root))],
                    )),
                    task(words.say(TREE)),
                    page.diagram(),
                    task(words.say(POSITIONS)),
                    tag("div", "boards")
                        .children(tasks.positions.iter().map(|&step| page.board(step)).collect()),
                    task(&words.fill(STACK, &[("move", &grouped(tasks.stack))])),
                    page.stack(),
                    task(words.say(WRITE)),
                    page.function(),
                ])
            })
            .collect(),
    )
}

impl Page<'_> {
    fn diagram(&self) -> Markup {
        let (words, levels) = (self.words, self.solution.start().largest().number());
        // Each row is written one way, so a blank asks for what its neighbours show.
        let label = if levels <= 3 { Label::Call } else { Label::Move };
        let words = &Words { label, ..words.clone() };
        let width = whole_size(&self.tree, words).width.max(WIDTH);
        let size = Size { width, height: 46.0 + 42.0 * f32::from(levels) };
        let asked = if self.is_key { Vec::new() } else { self.tasks.blanks.clone() };
        let frame =
            TreeFrame { asked, hides_progress: true, ..TreeFrame::at_start(self.tree.clone()) };
        let drawn = Diagram::new(&frame, words, size, Zoom::Normal, None).draw().inert();
        drawn.set("role", "img").set("aria-label", words.say(figure::TREE))
    }

    fn board(&self, step: u64) -> Markup {
        let position =
            if self.is_key { self.solution.position(step) } else { self.solution.start() };
        let frame = BoardFrame {
            position,
            marks: Marks::default(),
            arrival: Arrival::OneByOne,
            pace: None,
        };
        let mut board = Board::at_rest(&frame, self.words, BOARD).draw();
        if !self.is_key {
            board.children.retain(|layer| layer.layer_name() == Some("stand"));
            board = board.inert().set("aria-hidden", "true");
        }
        let name = self.words.fill(AFTER, &[("move", &grouped(step))]);
        tag("figure", "").child(board).child(tag("figcaption", "").text(&name))
    }

    /// Its first line, and room for the rest.
    fn function(&self) -> Markup {
        let program =
            Program::Hanoi { solver: Solver::Recursive, base: Base::One, tower: Tower::default() };
        let listing = Listing::new(program, self.words);
        let lines = &listing.lines[listing.function()];
        let margin = lines[0].len() - lines[0].trim_start().len();
        let shown = lines.iter().take(if self.is_key { lines.len() } else { 1 });
        tag("pre", "").text(&shown.map(|line| &line[margin..]).collect::<Vec<_>>().join("\n"))
    }

    fn stack(&self) -> Markup {
        let stack = self.tree.moment(Stride::Move, self.tasks.stack.into()).stack;
        let text = |call| if self.is_key { calls::text(self.words, call) } else { String::new() };
        tag("ol", "").children(stack.iter().map(|call| tag("li", "").text(&text(call))).collect())
    }
}
