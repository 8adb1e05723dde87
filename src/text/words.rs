use super::{grouped, kept_in_place, korean};
use crate::learner::{Recursion, Slot, Trace};
use crate::puzzle::{Disk, Move, Peg, Role};
use crate::settings::{Args, Code, DiskNames, Label, Lang, Look, PegNames};
use crate::shared::Shared;
use crate::solution::Call;

#[derive(Debug, PartialEq)]
pub struct Phrase {
    pub english: &'static str,
    pub korean: &'static str,
}

/// Values for a phrase's `{slots}`.
pub type Slots<'a> = &'a [(&'a str, &'a str)];

phrases! {
    NUMBERED_PEG: "peg {name}", "{name}번 기둥";
    NAMED_PEG: "peg {name}", "{name} 기둥";
    DISK: "disk {n}", "{n}번 원판";
    DISKS: "disks 1–{n}", "1~{n}번 원판";
    NAMED_DISK: "disk {name}", "{name} 원판";
    NAMED_DISKS: "disks {first}–{last}", "{first}~{last} 원판";
    ONE_MOVE: "1 move", "1회";
    MOVES: "{n} moves", "{n}회";
}

/// Says phrases in the reader's language and the author's notation.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Words {
    pub lang: Lang,
    pub pegs: PegNames,
    pub disks: DiskNames,
    pub code: Code,
    pub args: Args,
    /// How the tree writes a call.
    pub label: Label,
    /// The learner's function, whose names then stand in for the listing's.
    pub trace: Option<Shared<Trace>>,
    /// A learner's run that is not the puzzle, which then has the text of each call.
    pub recursion: Option<Shared<Recursion>>,
}

impl Words {
    /// `usual_lang` is the language of the surroundings, for a look that names none.
    pub fn new(look: &Look, usual_lang: Lang) -> Words {
        let Look { lang, code, args, .. } = *look;
        Words {
            lang: lang.unwrap_or(usual_lang),
            pegs: look.pegs.clone(),
            disks: look.disks.clone(),
            code,
            args,
            label: if (code, args) == Default::default() { Label::Job } else { Label::Call },
            trace: None,
            recursion: None,
        }
    }

    /// In the names of a learner's function.
    pub fn following(self, trace: &Shared<Trace>) -> Words {
        let pegs = PegNames::read(&trace.run.names[..3].join(",")).unwrap_or_default();
        let has_spare = trace.run.signature.parameter(Role::Via).is_some();
        let args = if has_spare { Args::FromToVia } else { Args::FromTo };
        Words { pegs, args, label: Label::Call, trace: Some(trace.clone()), ..self }
    }

    /// What the code calls a peg in this role.
    pub fn parameter(&self, role: Role) -> &str {
        let given = self.trace.as_ref().and_then(|trace| trace.run.signature.parameter(role));
        given.unwrap_or(usual_parameter(role))
    }

    /// What the code calls the number of disks.
    pub fn height(&self) -> &str {
        self.trace.as_ref().and_then(|trace| trace.run.signature.named(Slot::Height)).unwrap_or("n")
    }

    pub fn say(&self, phrase: &Phrase) -> &'static str {
        match self.lang {
            Lang::English => phrase.english,
            Lang::Korean => phrase.korean,
        }
    }

    pub fn fill(&self, phrase: &Phrase, slots: Slots) -> String {
        self.compose(phrase, None, slots)
    }

    /// Also fills the slots that describe a call: `disk`, `pile`, `smaller`, `from`, `to`, `spare`,
    /// `n`, `move`, `first`, `last` and `moves`.
    pub fn about(&self, phrase: &Phrase, call: Call, slots: Slots) -> String {
        self.compose(phrase, Some(call), slots)
    }

    /// Fills `disk`, `from` and `to`.
    pub fn about_move(
        &self,
        phrase: &Phrase,
        Move { disk, from, to }: Move,
        slots: Slots,
    ) -> String {
        self.about(phrase, Call { disk, from, to, number: 1, first: 1 }, slots)
    }

    /// One pass, so that braces in a peg's name stay text.
    fn compose(&self, phrase: &Phrase, call: Option<Call>, slots: Slots) -> String {
        let mut text = String::new();
        let mut rest = self.say(phrase);
        while let Some((before, after)) = rest.split_once('{') {
            let (slot, after) = after.split_once('}').unwrap_or((after, ""));
            text += before;
            let start = text.len();
            match (slots.iter().find(|(name, _)| *name == slot), call) {
                (Some((_, value)), _) => text += value,
                (None, Some(call)) => text += &self.call_slot(call, slot),
                (None, None) => debug_assert!(false, "no value for {slot}"),
            }
            // A slot that opens a sentence gets its capital, if it holds our words and not the user's.
            let opens_sentence = start == 0 || text[..start].ends_with(". ");
            let is_ours = ["disk", "peg "].iter().any(|noun| text[start..].starts_with(noun));
            if opens_sentence && is_ours && self.say(phrase).ends_with(['.', '?']) {
                text[start..=start].make_ascii_uppercase();
            }
            let (particle, after) = korean::particle(&text[start..], after);
            text += particle;
            rest = after;
        }
        text + rest
    }

    fn call_slot(&self, call: Call, slot: &str) -> String {
        match slot {
            "disk" => self.disk(call.disk),
            "pile" => self.pile(call.disk),
            "smaller" => call.disk.smaller().map(|disk| self.pile(disk)).unwrap_or_default(),
            "from" => self.peg(call.from),
            "to" => self.peg(call.to),
            "spare" => self.peg(call.spare()),
            "n" => grouped(call.disk.number()),
            "move" => grouped(call.number),
            "first" => grouped(call.first),
            "last" => grouped(call.last()),
            "moves" => self.moves(call.move_count()),
            _ => {
                debug_assert!(false, "no value for {slot}");
                String::new()
            }
        }
    }

    /// Whether a name holds its noun already, as “1기둥” and “Rod A” do.
    fn stands_alone(&self, name: &str, english: &[&str], korean: &str) -> bool {
        match self.lang {
            Lang::English => {
                name.to_ascii_lowercase().split(' ').any(|word| english.contains(&word))
            }
            Lang::Korean => korean::stands_alone(name, korean),
        }
    }

    pub fn peg(&self, peg: Peg) -> String {
        let name = self.pegs.of(peg);
        if self.stands_alone(name, &["peg", "rod", "pole"], "기둥") {
            return name.to_owned();
        }
        let is_number = name.bytes().all(|byte| byte.is_ascii_digit());
        self.fill(
            if is_number { NUMBERED_PEG } else { NAMED_PEG },
            &[("name", &kept_in_place(name))],
        )
    }

    /// A disk's name, or else its number.
    pub fn disk_name(&self, disk: Disk) -> String {
        self.disks.of(disk).map_or_else(|| grouped(disk.number()), kept_in_place)
    }

    /// What stands on the small mark of a call's own disk: a short name, or else its n.
    pub fn chip(&self, n: i32) -> String {
        let name = u64::try_from(n).ok().and_then(Disk::new).and_then(|disk| self.disks.of(disk));
        let is_short = |name: &&str| name.len() <= 2 || name.chars().count() == 1;
        name.filter(is_short).map_or_else(|| n.to_string(), String::from)
    }

    pub fn disk(&self, disk: Disk) -> String {
        match self.disks.of(disk) {
            Some(name) if self.stands_alone(name, &["disk", "disc"], "원판") => name.into(),
            Some(name) => self.fill(NAMED_DISK, &[("name", &kept_in_place(name))]),
            None => self.fill(DISK, &[("n", &grouped(disk.number()))]),
        }
    }

    /// A disk and all the smaller ones.
    pub fn pile(&self, largest: Disk) -> String {
        let [first, last] = [Disk::SMALLEST, largest].map(|disk| self.disk_name(disk));
        match self.disks.largest() {
            _ if largest == Disk::SMALLEST => self.disk(largest),
            None => self.fill(DISKS, &[("n", &last)]),
            Some(_) if self.lang == Lang::Korean && korean::stands_alone(&last, "원판") => {
                [first, last].join("~")
            }
            Some(_) => self.fill(NAMED_DISKS, &[("first", &first), ("last", &last)]),
        }
    }

    pub fn moves(&self, count: u64) -> String {
        self.fill(if count == 1 { ONE_MOVE } else { MOVES }, &[("n", &grouped(count))])
    }
}

/// What the listings call a peg in this role.
pub(super) fn usual_parameter(role: Role) -> &'static str {
    ["start", "spare", "goal"][role as usize]
}
