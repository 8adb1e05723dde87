//! What Share previews is what it gives, in every mode and with any settings.

use crate::oracle::*;
use hanoi_in_order::export::{
    Breadth, Cut, Host, Kind, Offer, Platform, Preview, Site, Wish, animated_svg,
};
use hanoi_in_order::mode::{Moves, Session};
use hanoi_in_order::settings::{Attributes, Choice, Lang, Settings, Theme, pairs_of_query};

const SOURCE: &str = "def f(k, a, b, c):%0A  if k:%0A    f(k-1, a, c, b)%0A    print(a, c)%0A    f(k-1, b, a, c)%0Af(3, 'x', 'y', 'z')";
const MODES: &[&str] = &[
    "",
    "solver=memo",
    "solver=iterative",
    "mode=countdown",
    "mode=play",
    "mode=play&game=111-3-3-1.12",
    "moves=1>2,1>2,1>3",
    "mode=check&text=1+3%0A1+3%0A1+2",
    "source=SOURCE",
    "source=SOURCE&solver=memo",
];
const EXTRAS: &[&str] = &[
    "step=2",
    "range=2-3",
    "by=call",
    "depth=1",
    "lang=ko",
    "theme=dark",
    "pegs=%3Cb%3E,],%22",
    "disks=A,B,C",
    "panels=board,code,stack,count",
    "panels=tree,cache",
    "controls=none",
    "caption=a+[b](c)+%3Ci%3E",
    "caption=none",
    "strip=0,2",
    "autoplay",
    "highlight=disk:2,line:3",
];

fn session(query: &str) -> Session {
    Session::new(&Settings::read(&pairs_of_query(&query.replace("SOURCE", SOURCE))).0).settled()
}

fn offer(session: &Session, wish: Wish) -> Result<Offer, String> {
    Offer::new(&Site::of("https://example.org/h/"), session, &session.words(Lang::English), wish)
}

fn picture_wish(kind: Kind, platform: Platform) -> Wish {
    Wish { host: Host::Picture, kind, platform, breadth: Breadth::Whole }
}

fn unescaped(html: &str) -> String {
    let entities = [
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&quot;", "\""),
        ("&#10;", "\n"),
        ("&#39;", "'"),
        ("&amp;", "&"),
    ];
    entities.iter().fold(html.into(), |text, (entity, plain)| text.replace(entity, plain))
}

/// As a browser would read them.
fn settings_of_element(snippet: &str) -> Settings {
    let tag = snippet.split("<hanoi-tower ").nth(1).unwrap().split('>').next().unwrap();
    let pieces: Vec<_> = tag.split('"').collect();
    let pairs = pieces
        .chunks_exact(2)
        .map(|pair| (pair[0].trim().trim_end_matches('='), unescaped(pair[1])));
    let mut query = form_urlencoded::Serializer::new(String::new());
    query.extend_pairs(pairs);
    let in_html = || {
        Some(unescaped(snippet.split("<code").nth(1)?.split_once('>')?.1.split("</code>").next()?))
    };
    let in_fence = || Some(snippet.split("```").nth(1)?.split_once('\n')?.1.trim_end().to_owned());
    query.extend_pairs(in_html().or_else(in_fence).map(|program| ("source", program)));
    let (settings, notices) = Settings::read(&Attributes::read(&query.finish()).pairs);
    assert_eq!(notices, []);
    settings
}

fn settings_of_link(link: &str) -> Settings {
    settings(link.strip_prefix("https://example.org/h/").unwrap().trim_start_matches('?'))
}

#[test]
fn what_is_previewed_is_what_is_given() {
    let mut random = fastrand::Rng::with_seed(41);
    for round in 0..700 {
        let extras = EXTRAS.iter().filter(|_| random.u8(..4) == 0).copied();
        let query =
            [MODES[round % MODES.len()]].into_iter().chain(extras).collect::<Vec<_>>().join("&");
        let (session, host) = (session(&query), *random.choice(Host::ALL).unwrap());
        let wish = Wish {
            host,
            ..picture_wish(
                *random.choice(Kind::ALL).unwrap(),
                *random.choice(Platform::ALL).unwrap(),
            )
        };
        let (Offer { snippet, preview, file }, shared) =
            (offer(&session, wish).expect(&query), session.settings());
        match (preview, file) {
            (Preview::Page { address, .. }, None) if host == Host::Link => {
                assert_eq!((&snippet, settings_of_link(&address)), (&address, shared), "{query}")
            }
            (Preview::Page { address, size, .. }, None) => {
                let mut shown = settings_of_link(&address);
                assert!(shown.look.lang.is_some() && shown.look.theme != Theme::Auto);
                assert_eq!(
                    (&shown.playback, &shown.figure),
                    (&shared.playback, &shared.figure),
                    "{query}"
                );
                if host == Host::Iframe {
                    assert!(unescaped(&snippet).contains(&format!("src=\"{address}\"")), "{query}");
                    assert!(snippet.contains(&format!("height=\"{}\"", size.height.ceil())));
                } else {
                    shown.layout.embed = false;
                    assert_eq!(settings_of_element(&snippet), shown, "{query}");
                }
            }
            (Preview::Text(text), Some(file)) => {
                assert!(text == snippet && text == file.picture.text())
            }
            (Preview::Image(svg), Some(file)) => {
                let parts = if file.kind == Kind::Slides { 1 } else { file.quality.flight_parts };
                let given = match file.kind.has_steps() {
                    true => animated_svg::write(&file.picture.opening(), parts),
                    false => file.picture.still(),
                };
                assert!(svg == given && svg.contains("<desc>"), "{query}");
                assert!(
                    !["data-toggle", "tabindex", "<b>", "<i>", "NaN"]
                        .iter()
                        .any(|bad| svg.contains(bad)),
                    "{query}"
                );
                assert_eq!(
                    snippet.matches("](").count(),
                    2 * usize::from(snippet.starts_with("[![")),
                    "{snippet}"
                );
                assert!(wish.platform.takes_markdown() || snippet.starts_with("https://"));
                assert!(!snippet.contains("range="));
                if !file.kind.has_steps() && shared.figure.strip.is_none() {
                    let board = |session: &Session| {
                        session.frame(&english()).board.map(|board| board.position)
                    };
                    assert_eq!(
                        file.picture.frames()[0].board.map(|board| board.position),
                        board(&session)
                    );
                }
            }
            _ => panic!("{query}"),
        }
    }
}

#[test]
fn every_panel_is_a_picture_alone() {
    for (query, present, absent) in [
        ("step=1&panels=code", "running-line", "class=\"board"),
        ("step=1&panels=stack", "waits at line", "class=\"board"),
        ("n=4&step=13&solver=memo&panels=cache", "stored hit", "class=\"diagram"),
        ("panels=count", "T(3) = 2", "class=\"diagram"),
        ("step=4&solver=iterative", "k = 4", "class=\"diagram"),
        ("mode=countdown&step=15", "3 2 1", "class=\"board"),
        ("mode=play&game=111-1-1-1.12&panels=board", "best total 8", "class=\"diagram"),
        ("source=SOURCE&step=1", "f(1, x, y, z)", "hanoi("),
        ("source=SOURCE&step=7&solver=memo", "f(3, x, y, z)", "hanoi("),
        ("step=1&caption=mine", "mine", "Move 1"),
    ] {
        let svg = offer(&session(query), picture_wish(Kind::Svg, Platform::Any))
            .unwrap()
            .file
            .unwrap()
            .picture
            .still();
        assert!(svg.contains(present) && !svg.contains(absent), "{query}");
    }
}

#[test]
fn a_gif_for_dev_stays_inside_its_limits_or_is_refused() {
    for query in ["n=2", "n=3", "n=4", "n=5", "n=6", "n=7&panels=board"] {
        let file = offer(&session(query), picture_wish(Kind::Gif, Platform::Dev))
            .expect(query)
            .file
            .unwrap();
        let (frames, size) =
            (file.picture.shots(file.quality.flight_parts).len(), file.picture.size());
        let pixels = frames as f32 * size.width * size.height * file.quality.density.powi(2);
        assert!(frames <= 500 && pixels <= 50e6, "{query}");
    }
    assert!(
        offer(&session("n=8"), picture_wish(Kind::Gif, Platform::Dev))
            .unwrap_err()
            .contains("50 megapixels")
    );
}

#[test]
fn every_figure_of_the_gallery_can_go_anywhere_with_a_short_alt_text() {
    for query in MODES.iter().chain(&["n=64&step=9", "n=1", "n=8&by=line", "lang=ko&step=7"]) {
        let page = session(query);
        let gallery = Cut::gallery(&page, &page.words(Lang::English));
        assert!(gallery.len() >= if query.is_empty() { 7 } else { 1 }, "{query}");
        for ((cut, svg), &host) in
            gallery.iter().flat_map(|card| Host::ALL.iter().map(move |host| (card, host)))
        {
            let figure = cut.of(&page, &page.words(Lang::English)).unwrap();
            let offered =
                offer(&figure, Wish { host, kind: cut.kind(), ..Wish::default() }).expect(query);
            let alt = offered.file.map(|file| file.picture.alt()).unwrap_or_default();
            assert!(
                svg.starts_with("<svg")
                    && alt.matches(". ").count() <= 1
                    && alt.chars().count() < 220,
                "{query} {cut:?}: {alt}"
            );
        }
    }
}

#[test]
fn each_part_that_is_left_out_is_named() {
    for (typed, count, named) in [
        ("1>2, 1>4, 2>3", 2, "“1>4”"),
        ("1>2, 1>3, 23, 1>2", 3, "“23”"),
        ("1>2 1>>>3x 2>3", 2, "“1>>>3x”"),
        ("1 2; 1 3 2; 2 3", 2, "“1 3 2”"),
        ("A→B, A→D, B>, B→C", 2, "“A→D”, “B>”"),
        ("move 1 to 2%0Aoops%0Amove 1 to 3%0Amove 2 to 3", 3, "“oops”"),
        ("1 -> 2, 1->3, 2 > 3,", 3, ""),
        ("[[1,2],[1,3],[2,3]]", 3, ""),
    ] {
        let session = session(&format!("moves={typed}"));
        let problem = session.get::<Moves>().problem(&english()).unwrap_or_default();
        assert_eq!(*session.mode().playhead().moves().end(), count, "{typed}");
        assert!(
            problem.contains(named) && problem.is_empty() == named.is_empty(),
            "{typed}: {problem}"
        );
    }
    for (query, named) in [
        ("moves=1>2,1>3&strip=0,2,5", "“5”"),
        ("strip=0,1&captions=a|b|c", "“c”"),
        ("strip=1,7&range=1-3", "“7”"),
    ] {
        assert!(
            session(query).left_out_of_strip(&english()).is_some_and(|said| said.contains(named)),
            "{query}"
        );
    }
}

fn still(query: &str, breadth: Breadth) -> String {
    offer(&session(query), Wish { breadth, ..picture_wish(Kind::Svg, Platform::Any) })
        .unwrap()
        .file
        .unwrap()
        .picture
        .still()
}

#[test]
fn a_strip_has_arrows_its_own_captions_and_whole_names() {
    let svg = still(
        "strip=0,1,2&captions=First||Third&pegs=Left+tower,Middle+tower,Right+tower",
        Breadth::Phone,
    );
    assert_eq!(svg.matches("class=\"pile-name\"").count(), 2);
    assert!(
        [">First<", ">Third<", "disk 1: Left tower", ">Middle tower<"]
            .iter()
            .all(|part| svg.contains(part))
            && !svg.contains('…')
    );
}

#[test]
fn code_can_be_shown_with_no_verdict_and_no_marks() {
    let wrong = format!("panels=tree,code&source={}", SOURCE.replace("b, a, c)", "a, b, c)"));
    let has_verdict = |svg: &str| {
        ["class=\"faulty-line", "breaks a rule", "parts from"].map(|part| svg.contains(part))
    };
    assert_eq!(has_verdict(&still(&wrong, Breadth::Column)), [true; 3]);
    let plain = still(&format!("{wrong}&marks=0"), Breadth::Column);
    assert!(has_verdict(&plain) == [false; 3] && plain.contains("f(3, x, y, z)"));
}

#[test]
fn a_large_still_fits_a_canvas_and_dev() {
    for platform in [Platform::Any, Platform::Dev] {
        for query in ["n=8", "n=6&strip=all&panels=board,tree"] {
            let file =
                offer(&session(query), picture_wish(Kind::Png, platform)).unwrap().file.unwrap();
            let [width, height] = [file.picture.size().width, file.picture.size().height]
                .map(|side| (side * file.quality.density).floor());
            assert!(
                width * height <= 16_777_216.0
                    && (platform == Platform::Any || width.max(height) <= 4096.0),
                "{query}"
            );
        }
    }
}
