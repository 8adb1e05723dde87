use crate::oracle::*;
use hanoi_in_order::mode::Session;
use hanoi_in_order::puzzle::Peg;
use hanoi_in_order::settings::{Label, Lang, Settings, all, pairs_of_query, watch};

#[test]
fn settings_are_read_as_they_were_meant() {
    for (typed, clean) in [
        ("N=4&Step=+8+", "n=4&step=8"),
        ("n=１２&step=1,000", "n=12&step=1000"),
        ("n=12&step=１，０００", "n=12&step=1000"),
        ("?n=4&amp;step=2&amp;amp;theme=DARK", "n=4&step=2&theme=dark"),
        ("lang=ko-KR&utm_source=x", "lang=ko"),
        ("n=%E2%80%9C4%E2%80%9D%E2%80%8B", "n=4"),
        ("pegs=A，+B+，C&from=b", "pegs=A,B,C&from=2"),
        ("panels=Tree,+board", "panels=board,tree"),
        ("speed=0,5&autoplay", "speed=0.5&autoplay=1"),
        ("speed=1,000", "speed=1000"),
        ("speed=.25x&autoplay=false", "speed=0.25"),
        ("from=3", "from=3&to=1"),
        ("step=18446744073709551615&n=64", "n=64&step=18446744073709551615"),
    ] {
        assert_eq!(settings(typed).query(), clean);
        assert_eq!(settings(clean), settings(typed));
    }
}

#[test]
fn a_bad_value_falls_back_alone() {
    for bad in [
        "n=0",
        "n=65",
        "n=",
        "n=-3",
        "n=1,5",
        "n=2.5",
        "step=8",
        "step=1e0",
        "step=18446744073709551616",
        "from=4",
        "pegs=A,A,B",
        "pegs=A,B",
        "speed=0",
        "speed=NaN",
        "speed=1.é",
        "lang=xx",
        "panels=board,x",
        "fold=3",
        "by=word",
        "base=2",
        "game=111-2-1",
        "game=111-0-8",
        "game=111-1-1-1.21",
        "game=111-2-2-2.12-1.12",
        "game=1111-0-1",
    ] {
        let (read, notices) = Settings::read(&pairs_of_query(&format!("theme=dark&{bad}")));
        assert_eq!(read, settings("theme=dark"), "{bad}");
        let named: Vec<_> =
            notices.iter().map(|notice| format!("{}={}", notice.key.name, notice.value)).collect();
        assert_eq!(named, [bad]);
    }
    let (read, notices) = Settings::read(&pairs_of_query("from=2&to=2"));
    assert_eq!(
        (read.tower.from, read.tower.to, notices[0].key.name),
        (Peg::Second, Peg::Third, "to")
    );
}

#[test]
fn whatever_is_read_is_written_so_that_it_reads_the_same() {
    let values = [
        "1",
        "2",
        "3",
        "4",
        "6",
        "64",
        "0",
        "",
        "2,4",
        "2-5",
        "0.75",
        "a%26b,<c>,가+나",
        "3,1,2",
        "ko",
        "dark",
        "outline",
        "tree,code",
        "%FF",
        "play",
        "memo",
        "check",
        "countdown",
        "1231",
        "from,to",
        "12,13",
        "move",
        "line",
        "call",
        "large",
        "111-1-3-1.12",
    ];
    let mut random = fastrand::Rng::with_seed(2);
    let keys: Vec<_> = all().collect();
    for _ in 0..20_000 {
        let field = |_| {
            format!("{}={}", random.choice(&keys).unwrap().name, random.choice(values).unwrap())
        };
        let query = (0..10).map(field).collect::<Vec<_>>().join("&");
        let (read, _) = Settings::read(&pairs_of_query(&query));
        assert_eq!(settings(&read.query()), read, "{query}");
    }
}

#[test]
fn the_manual_lists_every_setting() {
    let manual = include_str!("../../docs/embedding.md");
    let names: Vec<&str> =
        manual.lines().filter_map(|line| line.strip_prefix("| ")?.split(" | ").next()).collect();
    for key in all() {
        assert!(names.iter().any(|cell| cell.contains(&format!("`{}`", key.name))), "{}", key.name);
    }
}

#[test]
fn the_elements_script_knows_each_setting_and_each_switch() {
    let listed = |name: &str| -> Vec<&str> {
        let declaration = include_str!("../../src/host/shim/names.js").split(name).nth(1).unwrap();
        declaration.split('"').nth(1).unwrap().split(' ').collect()
    };
    let switches = all().filter(|key| key.is_switch && key.name != "embed").map(|key| key.name);
    assert_eq!(listed("const SWITCHES ="), switches.collect::<Vec<_>>());
    assert_eq!(listed("const SETTINGS ="), all().map(|key| key.name).collect::<Vec<_>>());
}

#[test]
fn a_declaration_names_only_settings_that_exist() {
    for name in all().flat_map(|key| key.reset_by) {
        assert!(all().any(|key| key.name == *name), "{name}");
    }
}

#[test]
fn a_call_is_a_job_unless_the_figure_is_about_code() {
    let label = |query| {
        let shared = Session::new(&settings(query)).settings().query();
        Session::new(&settings(&shared)).words(Lang::English).label
    };
    for query in ["", "n=5&pegs=A,B,C", "mode=play", "code=java&label=job"] {
        assert_eq!(label(query), Label::Job, "{query}");
    }
    for query in [
        "open=code",
        "panels=tree,stack",
        "code=python",
        "args=from,to",
        "base=1",
        "base=0",
        "label=call",
    ] {
        assert_eq!(label(query), Label::Call, "{query}");
    }
}

#[test]
fn another_base_case_keeps_the_place_within_the_call() {
    let place = |all: &Settings| {
        let moment = all.watch.tree(all.tower).moment_at(all.playback.cursor).unwrap();
        (moment.event.line, moment.stack.iter().map(|call| (call.n, call.pegs)).collect::<Vec<_>>())
    };
    for query in ["n=4&line=4", "n=4&step=7&line=4", "n=4&step=8&line=2"] {
        let (before, mut after) = (settings(query), settings(query));
        after.assign(watch::BASE, "0").unwrap();
        assert_eq!(place(&after), place(&before), "{query}");
    }
}
