//! Where the page is served, and the addresses that lead others to it.

use crate::settings::{Settings, packed};

/// A shorter link stays readable.
const LONGEST_UNPACKED: usize = 500;
/// What a chat message takes.
pub const LONGEST_SENDABLE: usize = 2000;
/// It stands in for an address that must not be passed on. No one can ever own this name.
pub const UNKNOWN_ADDRESS: &str = "https://your-site.example/hanoi/";

/// The page's two addresses, both without a query.
#[derive(Clone, Debug, PartialEq)]
pub struct Site {
    /// For a preview alone, since it may name the author's disk or network.
    here: String,
    /// For all that is copied.
    public: Option<String>,
}

impl Site {
    pub fn of(address: &str) -> Site {
        let here = without_query(address);
        Site { here: here.into(), public: public_address(here) }
    }

    /// With the address at which the author says it is published, if others can reach that.
    pub fn published_at(self, typed: &str) -> Site {
        let typed = without_query(typed.trim());
        let scheme = if typed.contains("://") { "" } else { "https://" };
        let slash = if typed.ends_with('/') || typed.ends_with(".html") { "" } else { "/" };
        Site { public: public_address(&[scheme, typed, slash].concat()).or(self.public), ..self }
    }

    /// Whether no address is known at which a reader could open it.
    pub fn is_private(&self) -> bool {
        self.public.is_none()
    }

    fn page(&self) -> &str {
        self.public.as_deref().unwrap_or(UNKNOWN_ADDRESS)
    }

    pub fn link(&self, settings: &Settings) -> String {
        self.page().to_owned() + &shortest_address(settings)
    }

    /// For where a link may as well be left out.
    pub fn public_link(&self, settings: &Settings) -> Option<String> {
        (!self.is_private()).then(|| self.link(settings))
    }

    pub fn preview(&self, settings: &Settings) -> String {
        self.here.clone() + &shortest_address(settings)
    }

    pub(super) fn script(&self) -> String {
        [self.page().rsplit_once('/').map_or("", |(folder, _)| folder), "/embed.js"].concat()
    }
}

fn without_query(address: &str) -> &str {
    address.split(['?', '#']).next().unwrap_or_default()
}

/// Without a user's name and password. `None` on a disk, on this machine or on a private network.
pub fn public_address(address: &str) -> Option<String> {
    let (scheme, rest) =
        address.split_once("://").filter(|(scheme, _)| matches!(*scheme, "http" | "https"))?;
    let (authority, path) = rest.split_at(rest.find(['/', '?', '#']).unwrap_or(rest.len()));
    let host = authority.rsplit('@').next()?;
    let name = host.split(':').next()?.trim_end_matches('.').to_ascii_lowercase();
    let numbers: Option<Vec<u8>> = name.split('.').map(|part| part.parse().ok()).collect();
    let is_private = !name.contains('.')
        || name.contains(char::is_whitespace)
        || [".localhost", ".local", ".internal", ".lan", ".home.arpa"]
            .iter()
            .any(|suffix| name.ends_with(suffix))
        || matches!(
            numbers.as_deref(),
            Some(
                [0 | 10 | 127, ..]
                    | [192, 168, ..]
                    | [172, 16..=31, ..]
                    | [169, 254, ..]
                    | [100, 64..=127, ..]
            )
        );
    (!is_private).then(|| [scheme, "://", host, path].concat())
}

/// With a learner's text packed, where that is shorter.
fn shortest_address(settings: &Settings) -> String {
    let mut short = settings.clone();
    let text = [&mut short.check.source, &mut short.check.text].map(std::mem::take).concat();
    short.check.packed = packed::pack(&text);
    let [plain, short] = [settings, &short].map(Settings::address);
    if short.len() < plain.len() && plain.len() > LONGEST_UNPACKED { short } else { plain }
}
