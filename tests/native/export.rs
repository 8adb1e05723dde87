use crate::oracle::*;
use hanoi_in_order::export::{Extent, GifWriter, Palette, Picture, Site};
use hanoi_in_order::mode::Session;
use hanoi_in_order::settings::{look, playback, tower};

fn picture(query: &str) -> Picture {
    let session = Session::new(&settings(query));
    Picture::new(&session, &words(query), Extent::Still { widens: true }, 720.0).unwrap()
}

#[test]
fn the_text_drawing_shows_the_position() {
    let drawing = picture("step=4&pegs=A,보조,C").text();
    let expected = [
        "   |       |       |",
        "   |       |       |",
        "   |      =1=      |",
        "   |     ==2==  ===3===",
        "-----------------------",
        "   A     보조      C",
    ];
    assert_eq!(drawing.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn an_animation_takes_255_steps_anywhere_and_no_more() {
    let leads = |query| {
        let picture =
            Picture::new(&Session::new(&settings(query)), &english(), Extent::EveryStep, 720.0)?;
        let mut leads: Vec<_> =
            picture.shots(6).into_iter().map(|shot| shot.frame.caption.lead).collect();
        leads.dedup();
        Ok::<_, u128>(leads)
    };
    assert_eq!(leads("n=8").unwrap().len(), 256);
    assert_eq!(leads("n=9&range=1-256"), Err(256));
    assert_eq!(leads("n=64&range=18446744073709551614..18446744073709551615").unwrap().len(), 3);
    assert_eq!(leads("n=2&by=call").unwrap().last().unwrap(), "Step 9 of 9.");
}

#[test]
fn a_picture_shows_a_whole_tree_of_up_to_eight_disks() {
    for (query, calls) in
        [("n=6", 63), ("n=8&step=77", 255), ("n=8&base=0", 511), ("n=7&label=call", 127)]
    {
        let picture = picture(query);
        assert_eq!(picture.still().matches("data-call=").count(), calls, "{query}");
    }
    let large = picture("n=9");
    assert_eq!(large.size().width, 720.0);
    assert!(large.still().contains("data-move=\"256\""));
}

#[test]
fn a_picture_has_the_colours_of_the_screen() {
    let theme = include_str!("../../style/theme.css");
    for ((name, light), (_, dark)) in
        Palette::LIGHT.variables().into_iter().zip(Palette::DARK.variables())
    {
        let line =
            theme.lines().find(|line| line.trim().starts_with(&format!("--{name}:"))).unwrap();
        let both = if light == dark {
            format!("{light})")
        } else {
            format!("--light, {light}) var(--dark, {dark})")
        };
        assert!(line.contains(&both), "{line}");
        assert!(light == dark || theme.contains(&format!("light-dark({light}, {dark})")), "{name}");
    }
    for (number, colour) in (1..).zip(Palette::DISKS) {
        assert!(theme.contains(&format!("--hanoi-disk-{number}, {colour}")));
    }
    assert!(!Palette::DARK.sheet().contains("var("));
}

#[test]
fn a_gif_decodes_to_the_frames_that_went_in() {
    let mut random = fastrand::Rng::with_seed(8);
    let (mut writer, mut canvas, mut expected) =
        (GifWriter::new(20, 10).unwrap(), [9, 9, 9, 255].repeat(200), Vec::new());
    let frames = [(5, 0..20, 0..10), (0, 0..20, 0..10), (40, 4..13, 3..7), (1, 19..20, 9..10)];
    for (changes, columns, rows) in frames {
        for _ in 0..changes {
            let place = random.usize(rows.clone()) * 20 + random.usize(columns.clone());
            canvas[place * 4 + random.usize(0..3)] = random.u8(..) | 15;
        }
        let part = |row: usize| &canvas[(row * 20 + columns.start) * 4..][..columns.len() * 4];
        let rgba: Vec<u8> = rows.clone().flat_map(part).copied().collect();
        writer.paint(&rgba, columns.start as u16, rows.start as u16, columns.len() as u16);
        writer.end_frame(70).unwrap();
        expected.push(canvas.clone());
    }
    let bytes = writer.finish().unwrap();
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let (mut decoder, mut shown) = (options.read_info(&bytes[..]).unwrap(), vec![0; 800]);
    for expected in expected {
        let frame = decoder.read_next_frame().unwrap().unwrap();
        for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            let (x, y) = (
                frame.left as usize + index % frame.width as usize,
                frame.top as usize + index / frame.width as usize,
            );
            shown[(y * 20 + x) * 4..][..4].copy_from_slice(pixel);
        }
        assert_eq!((frame.delay, &shown), (7, &expected));
    }
}

#[test]
fn a_site_knows_when_readers_cannot_reach_it() {
    for private in [
        "file:///a.html",
        "http://localhost:8080/",
        "http://127.0.0.1/",
        "http://[::1]:80/",
        "http://192.168.0.7/x",
        "about:srcdoc",
    ] {
        assert!(Site::of(private).is_private(), "{private}");
    }
    for public in [
        "https://example.org/hanoi/?n=3",
        "https://10.example.org/",
        "https://localhost.example.org/",
    ] {
        assert!(!Site::of(public).is_private(), "{public}");
    }
}

#[test]
fn a_changed_attribute_keeps_what_the_reader_chose() {
    let pairs = hanoi_in_order::settings::pairs_of_query;
    let reader = settings("n=4&step=9&speed=2");
    let revised =
        |after, touched| reader.revised(&pairs("n=4&step=8"), &pairs(after), &[touched]).0.query();
    assert_eq!(revised("n=4&step=8&theme=dark", look::THEME), "n=4&step=9&speed=2&theme=dark");
    assert_eq!(revised("n=4&step=8", playback::STEP), "n=4&step=8&speed=2");
    assert_eq!(revised("n=5&step=8", tower::DISKS), "n=5&step=8&speed=2");
}
