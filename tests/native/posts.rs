//! What an author's post and Share rely on: cues, pictures by settings, and what must never be copied.

use crate::oracle::*;
use engine::syntax::Language;
use hanoi_in_order::export::draft::{CaptionedSteps, carry_over, follow_preview};
use hanoi_in_order::export::{Commission, Cut, Host, Kind, Offer, Site, Wish};
use hanoi_in_order::mode::{Arrival, BoardFrame, Marks, Session};
use hanoi_in_order::scene::motion::Motion;
use hanoi_in_order::settings::{Attributes, Choice, Lang, Settings, check, figure, look, names};
use hanoi_in_order::solution::Cursor;

const WRONG: &str = "def f(n, a, b, c):%0A  if n:%0A    print(a, c)%0A    f(n-1, a, c, b)%0A    f(n-1, b, a, c)%0Af(3, 1, 2, 3)";
const LONG_GAME: &str = "mode=play&n=2&game=11-4-4-1.13";

fn session(query: &str) -> Session {
    Session::new(&settings(query)).settled()
}

fn offer(address: &str, session: &Session, host: Host, kind: Kind) -> Offer {
    let wish = Wish { host, kind, ..Wish::default() };
    Offer::new(&Site::of(address), session, &session.words(Lang::English), wish).unwrap()
}

fn picture(session: &Session, kind: Kind) -> hanoi_in_order::export::File {
    offer("https://example.org/", session, Host::Picture, kind).file.unwrap()
}

#[test]
fn a_cue_stands_on_top_of_the_figures_own_settings() {
    let cued = |written: &str, cue: &str| {
        let cue: String = form_urlencoded::byte_serialize(cue.as_bytes()).collect();
        let (settings, notices) = Settings::read(
            &Attributes::read(&format!("{written}&theme=auto&hanoi-cue={cue}")).pairs,
        );
        assert_eq!(notices, []);
        settings.query()
    };
    assert_eq!(cued("n=4&step=12", "highlight=disk:2"), "n=4&step=12&highlight=disk%3A2");
    assert_eq!(cued("n=4&step=1&line=2", "step=3"), "n=4&step=3");
    assert_eq!(cued("n=4&step=12", "n=2"), "n=2");
}

#[test]
fn a_blocks_class_names_the_language_unless_an_attribute_does() {
    let language = |query: &str| Settings::read(&Attributes::read(query).pairs).0.check.language;
    assert_eq!(language("source=x&hanoi-classes=chroma+c"), Some(Language::C));
    assert_eq!(language("source=x&hanoi-classes=sourceCode+kt"), Some(Language::Kotlin));
    assert_eq!(language("source=x&hanoi-classes=text"), None);
    assert_eq!(language("source=x&hanoi-classes=js&language=ts"), Some(Language::TypeScript));
}

#[test]
fn a_picture_by_its_settings_is_the_one_that_share_gives() {
    for query in ["", "n=4&step=6&lang=ko", "strip=0,3,7&theme=dark", "moves=1>2,1>3&step=2"] {
        let drawn = Commission::of_query(query).unwrap().picture().unwrap();
        assert_eq!(drawn.svg, picture(&session(query), Kind::Svg).picture.still());
    }
    for (query, named) in [
        ("setp=3", "setp"),
        ("n=99", "n=99"),
        ("animate=often", "animate"),
        ("n=9&animate", "range"),
        ("moves=1>2&step=5", "step=5"),
        ("moves=1>2&highlight=call:1", "call:1"),
        ("highlight=line:99", "line:99"),
    ] {
        let refusal =
            Commission::of_query(query).and_then(|commission| commission.picture()).unwrap_err();
        assert!(refusal.contains(named), "{query}: {refusal}");
    }
}

#[test]
fn no_local_address_is_in_anything_that_is_copied() {
    for (address, secret) in [
        ("file:///Users/kim/hanoi/standalone.html", "kim"),
        ("http://localhost:8080/", "localhost"),
        ("http://192.168.0.7/x/", "192.168"),
        ("http://nas.lan/", "nas"),
        ("https://kim:pass@example.org/", "kim"),
    ] {
        for (&host, &kind) in
            Host::ALL.iter().flat_map(|host| Kind::ALL.iter().map(move |kind| (host, kind)))
        {
            let snippet = offer(address, &session("step=2"), host, kind).snippet;
            assert!(!snippet.contains(secret) && !snippet.contains("file:"), "{snippet}");
        }
    }
    let link = |typed: &str| {
        Site::of("http://localhost/").published_at(typed).public_link(&settings("n=4"))
    };
    assert_eq!(link(" me.github.io/hanoi ").as_deref(), Some("https://me.github.io/hanoi/?n=4"));
    assert_eq!(link("http://127.0.0.1:3000/"), None);
}

#[test]
fn what_the_author_chose_carries_over_to_every_card() {
    let page = session(&format!("source={WRONG}"));
    let mut draft = page.as_figure();
    let choices = [
        (names::DISK_NAMES, "a,b,c"),
        (look::THEME, "dark"),
        (figure::CAPTION, "Mine"),
        (figure::CAPTIONS, "x|y"),
        (check::MARKS, "0"),
    ];
    choices.iter().for_each(|&(key, value)| draft.assign(key, value).unwrap());
    for mut next in Cut::ALL.iter().filter_map(|cut| cut.of(&page, &english())) {
        carry_over(&page.settings(), &draft, &mut next);
        assert!(choices.iter().all(|&(key, value)| next.settings().value(key) == value));
    }
}

#[test]
fn captions_stay_with_their_steps_through_any_cards() {
    let page = session("n=3");
    let (mut draft, mut captioned) = (page.as_figure(), CaptionedSteps::default());
    draft.assign(figure::STRIP, "3,7").unwrap();
    draft.assign(figure::CAPTIONS, "Aside|Done").unwrap();
    for cut in [Cut::Tree, Cut::Step, Cut::Strip] {
        let mut next = cut.of(&page, &english()).unwrap();
        carry_over(&page.settings(), &draft, &mut next);
        captioned.carry(&draft, &mut next);
        draft = next;
    }
    let values = [figure::STRIP, figure::CAPTIONS].map(|key| draft.settings().value(key));
    assert_eq!(values, ["3,7", "Aside|Done"]);
}

#[test]
fn another_recursion_is_shared_as_itself() {
    let source = "def fib(n):%0A  return n if n < 2 else fib(n-1) %2B fib(n-2)%0Aprint(fib(5))";
    let page = session(&format!("mode=check&source={source}"));
    let cards: Vec<Cut> =
        Cut::gallery(&page, &page.words(Lang::English)).iter().map(|(cut, _)| *cut).collect();
    assert_eq!(cards, [Cut::Step, Cut::Animation, Cut::Tree, Cut::Code]);
    assert!(!page.as_figure().figure.has_box);
    let alt = picture(&page.as_figure(), Kind::Svg).picture.alt();
    assert!(alt.starts_with("The recursion of fib(5): the call tree"), "{alt}");
}

#[test]
fn with_marks_off_nothing_gives_the_verdict() {
    for query in [
        format!("source={WRONG}&marks=0&step=7"),
        "mode=check&text=1+3%0A1+3&marks=0&step=2".into(),
    ] {
        let offered = offer("https://example.org/", &session(&query), Host::Picture, Kind::Svg);
        let svg = offered.file.unwrap().picture.still();
        let drawn = svg.split("</style>").nth(1).unwrap();
        assert!(offered.snippet.contains("marks=0"));
        assert!(
            !["rule", "stops", "refused", "illegal"].iter().any(|word| drawn.contains(word)),
            "{drawn}"
        );
    }
}

#[test]
fn with_marks_off_a_figure_does_not_open_at_its_mistake() {
    let cursor = |session: &Session| session.mode().playhead().playback().cursor;
    for query in [format!("source={WRONG}"), "mode=check&text=1+3%0A1+3".into()] {
        let mut draft = session(&query).as_figure();
        assert_ne!(cursor(&draft), Cursor::default(), "{query}");
        draft.assign(check::MARKS, "0").unwrap();
        assert_eq!(cursor(&draft), Cursor::default(), "{query}");
        assert_eq!(cursor(&session(&format!("{query}&marks=0"))), Cursor::default(), "{query}");
        assert_eq!(cursor(&session(&format!("{query}&marks=0&step=1"))).step, 1, "{query}");
    }
}

#[test]
fn a_game_that_is_longer_than_the_shortest_makes_every_figure() {
    let page = session(LONG_GAME);
    let strip = Cut::Strip.of(&page, &english()).unwrap();
    assert_eq!(strip.strip(&english(), true).unwrap().unwrap().len(), 5);
    assert_eq!(settings(&format!("{LONG_GAME}&strip=0,4")).value(figure::STRIP), "0,4");
    let animation = Cut::Animation.of(&page, &english()).unwrap();
    assert!(session(&animation.settings().query()).mode().playhead().is_playing());
    assert!(!picture(&animation, Kind::Gif).picture.frames()[0].caption.sentence.contains("Drag"));
}

#[test]
fn pictures_have_names_of_their_own_their_question_and_their_captions() {
    let mut names = [
        "",
        "theme=dark",
        "lang=ko",
        "panels=tree",
        "highlight=disk:1",
        "pegs=a,b,c",
        "strip=0,1",
        "strip=0,2",
    ]
    .map(|query| picture(&session(query), Kind::Png).name)
    .to_vec();
    names.sort();
    names.dedup();
    assert_eq!(names.len(), 8);
    let exercise = Cut::Exercise.of(&session("step=2"), &english()).unwrap();
    assert!(picture(&exercise, Kind::Svg).picture.still().contains("What is the next move?"));
    let frames = session("moves=1>2,1>3&strip=0,5,2&captions=a|b|c")
        .strip(&english(), true)
        .unwrap()
        .unwrap();
    assert_eq!(frames.iter().map(|frame| &frame.caption.sentence).collect::<Vec<_>>(), ["a", "c"]);
}

#[test]
fn a_step_in_the_preview_is_a_step_in_the_figure() {
    let mut figure = session("n=4&caption=Mine");
    follow_preview(&mut figure, settings("n=4&step=5&by=call&lang=en&theme=page&embed=1"));
    assert_eq!(figure.settings().query(), "n=4&by=call&step=5&caption=Mine");
}

#[test]
fn names_in_hebrew_keep_their_order_around_an_arrow() {
    let svg = picture(&session("step=1&pegs=א,ב,ג"), Kind::Svg).picture.still();
    let text: String = svg.split('<').filter_map(|tag| Some(tag.split_once('>')?.1)).collect();
    assert!(text.contains("א\u{200e} → ג") && !text.contains("א → ג"));
}

#[test]
fn any_step_is_reached_by_a_flight_that_soon_ends() {
    let mut random = fastrand::Rng::with_seed(28);
    for n in [3, 4, 6, 20, 64] {
        let mut motion = Motion::at_rest(tower(n).position(0));
        for step in (0..200).map(|_| random.u64(0..=disk(n).tower_moves())) {
            let (position, before) = (tower(n).position(step), motion.target());
            motion.follow(&BoardFrame {
                position,
                marks: Marks::default(),
                arrival: Arrival::OneByOne,
                pace: None,
            });
            assert_eq!((motion.is_at_rest(), motion.landed()), (position == before, before));
            motion.catch_up(3.0);
            assert_eq!(motion, Motion::at_rest(position));
        }
    }
    // Halfway through ten disks, nine have gone as one block, and then the largest.
    let mut motion = Motion::at_rest(tower(10).position(0));
    motion.aim(tower(10).position(512));
    let block = motion.flight().unwrap();
    motion.advance(1.1);
    assert_eq!(
        [block, motion.flight().unwrap()].map(|flight| (flight.made.disk.number(), flight.is_pile)),
        [(9, true), (10, false)]
    );
}
