use super::Peg;

/// What a peg is to one call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    From,
    Via,
    To,
}

impl Role {
    /// In the order that a call's pegs are stored.
    pub const ALL: [Role; 3] = [Role::From, Role::Via, Role::To];

    pub fn peg(self, pegs: [Peg; 3]) -> Peg {
        pegs[self as usize]
    }

    pub fn of(peg: Peg, pegs: [Peg; 3]) -> Option<Role> {
        Role::ALL.into_iter().find(|role| role.peg(pegs) == peg)
    }

    /// As the `data-role` hook and the style sheets spell it.
    pub fn word(self) -> &'static str {
        ["from", "via", "to"][self as usize]
    }
}
