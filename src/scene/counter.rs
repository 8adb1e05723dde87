//! The iterative solver's picture: the move number in binary, and the smallest disk's circle.

use super::{Markup, colour_class, tag};
use crate::mode::{CounterFrame, Spotlight};
use crate::puzzle::{Disk, Peg};
use crate::settings::Tower;
use crate::solution::iterative;
use crate::text::{Words, grouped, in_order, solvers};

fn circuit(Tower { disks, from, to }: Tower) -> [Peg; 3] {
    iterative::circuit(disks.number(), 1, from, to)
}

/// Which way the smallest disk goes round.
pub fn circuit_sentence(tower: Tower, words: &Words) -> String {
    let [first, second, third] = circuit(tower);
    let names = in_order(&[first, second, third, first].map(|peg| words.pegs.of(peg)), " → ");
    let is_even = tower.disks.number().is_multiple_of(2);
    words.fill(
        if is_even { solvers::CIRCLE_EVEN } else { solvers::CIRCLE_ODD },
        &[("circuit", &names)],
    )
}

/// The bit of `number` that stands for `disk`.
pub fn digit(number: u64, disk: Disk) -> &'static str {
    if number >> (disk.number() - 1) & 1 == 1 { "1" } else { "0" }
}

pub fn draw(
    CounterFrame { tower, number, step }: CounterFrame,
    spotlight: &Spotlight,
    words: &Words,
) -> Vec<Markup> {
    let circle = tag("div", "circuit")
        .child(circle(
            circuit(tower),
            tower.solution().position(step).peg_of(Disk::SMALLEST),
            words,
        ))
        .child(tag("p", "").text(&circuit_sentence(tower, words)));
    vec![
        tag("p", "").child(tag("strong", "").text(words.say(solvers::BINARY))),
        tag("p", "formula").text(&["k = ", &grouped(number)].concat()),
        bits(tower.disks, number, spotlight),
        circle,
    ]
}

fn bits(largest: Disk, number: u64, spotlight: &Spotlight) -> Markup {
    let digit = |disk| digit(number, disk);
    let cells = largest.tower().rev().map(|disk| {
        tag("span", "bit")
            .dimmed_in(spotlight.on_disk(disk))
            .class(colour_class(disk.number()))
            .class_if(Disk::lowest_bit(number) == Some(disk), "lowest")
            .child(tag("b", "").text(digit(disk)))
            .child(tag("small", "").text(&disk.number().to_string()))
    });
    let digits: String = largest.tower().rev().map(digit).collect();
    tag("div", "bits")
        .class_if(largest.number() > 10, "many")
        .set("role", "img")
        .set("aria-label", &digits)
        .children(cells.collect())
}

/// The pegs on a ring, clockwise from the first, with the smallest disk and the way it goes.
fn circle(circuit: [Peg; 3], occupied: Peg, words: &Words) -> Markup {
    const PEGS: [(f32, f32); 3] = [(60.0, 19.0), (95.5, 80.5), (24.5, 80.5)];
    let is_clockwise = circuit[1].index() == (circuit[0].index() + 1) % 3;
    let names = words.pegs.abbreviated();
    let arrows = [60, 180, 300].map(|degrees| {
        let back = if is_clockwise { -7.0 } else { 7.0 };
        let head = tag("path", "")
            .path(&[('M', &[60.0 + back, 14.0]), ('L', &[60.0, 19.0, 60.0 + back, 25.0])]);
        head.set("transform", &format!("rotate({degrees} 60 60)"))
    });
    let pegs = Peg::ALL.map(|peg| {
        let (x, y) = PEGS[peg.index()];
        tag("g", "stop")
            .moved(x, y)
            .child(tag("circle", "").length("r", 18.0))
            .child(tag("path", "").path(&[
                ('M', &[0.0, -14.0]),
                ('V', &[1.0]),
                ('M', &[-12.0, 1.0]),
                ('H', &[12.0]),
            ]))
            .child(tag("text", "peg").length("y", 9.0).text(names.of(peg)))
    });
    let (x, y) = PEGS[occupied.index()];
    let disk = tag("g", "chip")
        .class(colour_class(1))
        .moved(x, y - 6.0)
        .child(tag("rect", "").centred(0.0, 0.0, 22.0, 12.0).length("rx", 4.0))
        .child(tag("text", "").text("1"));
    let ring = tag("circle", "").set("cx", "60").set("cy", "60").set("r", "41");
    tag("svg", "")
        .view_box(120.0, 110.0)
        .set("aria-hidden", "true")
        .child(ring)
        .children(arrows.into())
        .children(pegs.into())
        .child(disk)
}
