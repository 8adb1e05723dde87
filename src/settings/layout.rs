//! Which panels there are, and how the tree is drawn.

use super::setting::{declare, store};
use super::{Allowed, Choice, Set, choice};

choice!(Panel { Board = "board", Tree = "tree", Code = "code", Stack = "stack", Output = "output", Cache = "cache", Count = "count", Map = "map" });
choice!(
    /// A part of the page that opens on request.
    Drawer { Code = "code", Output = "output", Count = "count", Race = "race" }
);
choice!(TreeLayout { Diagram = "diagram", Outline = "outline" });
choice!(
    /// What a node of the tree shows.
    Label { Job = "job", Call = "call", Move = "move" }
);
choice!(
    /// `Compact` shortens the labels, since text never gets smaller.
    Zoom { Normal = "normal", Compact = "compact", Large = "large", Largest = "largest" }
);

/// An `Option` is `None` where the surroundings decide.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    pub panels: Option<Set<Panel>>,
    pub open: Option<Set<Drawer>>,
    pub tree: Option<TreeLayout>,
    pub label: Option<Label>,
    pub zoom: Zoom,
    /// The page without its header, for an iframe.
    pub embed: bool,
    pub is_presented: bool,
    pub hides_next: bool,
}

impl Layout {
    /// The panels of an embedded figure.
    pub fn figure_panels(&self) -> Set<Panel> {
        self.panels.unwrap_or(Set::of(&[Panel::Board, Panel::Tree]))
    }

    /// The page allows every panel, unless some are named.
    pub fn allows(&self, panel: Panel, is_page: bool) -> bool {
        is_page && self.panels.is_none() || self.figure_panels().has(panel)
    }

    /// Naming panels opens their drawers. Only the page has buttons to open and close them.
    pub fn open_drawers(&self, is_page: bool) -> Set<Drawer> {
        let named: &[Drawer] = match self.panels {
            Some(panels) if panels.has(Panel::Count) => {
                &[Drawer::Code, Drawer::Output, Drawer::Count]
            }
            Some(_) => &[Drawer::Code, Drawer::Output],
            None => &[],
        };
        self.open.filter(|_| is_page).unwrap_or(Set::of(named))
    }

    /// Whether a drawer under the controls is open. `panels` allows them all as `output`.
    pub fn shows_lower(&self, drawer: Drawer, is_page: bool) -> bool {
        match drawer {
            Drawer::Count => self.shows(Panel::Count, is_page),
            _ => self.open_drawers(is_page).has(drawer) && self.allows(Panel::Output, is_page),
        }
    }

    /// Whether `panel` is allowed, and is in no drawer or an open one.
    pub fn shows(&self, panel: Panel, is_page: bool) -> bool {
        let is_open = match panel {
            Panel::Board | Panel::Tree => true,
            Panel::Map => self.panels.is_some(),
            Panel::Cache => {
                return [panel, Panel::Tree].iter().any(|&shown| self.allows(shown, is_page));
            }
            Panel::Count => {
                let is_allowed =
                    [panel, Panel::Output].iter().any(|&shown| self.allows(shown, is_page));
                return is_allowed && self.open_drawers(is_page).has(Drawer::Count);
            }
            Panel::Code | Panel::Stack => self.open_drawers(is_page).has(Drawer::Code),
            Panel::Output => self.open_drawers(is_page).has(Drawer::Output),
        };
        is_open && self.allows(panel, is_page)
    }
}

declare! {
    PANELS "panels" {
        read: |all, text| store(&mut all.layout.panels, Set::read(text).map(Some)),
        write: |all| all.layout.panels.map(Set::words).unwrap_or_default(),
        allowed: |_| Allowed::AnyOf(Panel::WORDS),
    }
    OPEN "open" {
        read: |all, text| store(&mut all.layout.open, Set::read(text).map(Some)),
        write: |all| all.layout.open.map(Set::words).unwrap_or_default(),
        allowed: |_| Allowed::AnyOf(Drawer::WORDS),
    }
    TREE "tree" {
        read: |all, text| match text {
            "" => store(&mut all.layout.tree, Some(None)),
            _ => store(&mut all.layout.tree, TreeLayout::read(text).map(Some)),
        },
        write: |all| all.layout.tree.map_or("", Choice::word).into(),
        allowed: |_| Allowed::OneOf(TreeLayout::WORDS),
    }
    /// Without a value, it follows whether code is on screen.
    LABEL "label" {
        read: |all, text| match text {
            "" => store(&mut all.layout.label, Some(None)),
            _ => store(&mut all.layout.label, Label::read(text).map(Some)),
        },
        write: |all| all.layout.label.map_or("", Choice::word).into(),
        allowed: |_| Allowed::OneOf(Label::WORDS),
    }
    ZOOM "zoom" = layout.zoom: Zoom {}
    PRESENT "present" = layout.is_presented: switch {}
    HIDE "hide" = layout.hides_next: switch {}
    EMBED "embed" = layout.embed: switch {}
}
