use crate::oracle::*;
use hanoi_in_order::export::{GifWriter, Picture, Site};
use hanoi_in_order::settings::Key;
use hanoi_in_order::text::Words;

#[test]
fn the_text_drawing_shows_the_position() {
    let settings = settings("step=4&pegs=A,보조,C");
    let drawing =
        Picture::new(&settings, &Words { pegs: settings.pegs.clone(), ..english() }).text();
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
fn an_animation_takes_255_moves_anywhere_and_no_more() {
    let frames = |query| Picture::new(&settings(query), &english()).frames();
    assert_eq!(frames("n=8").unwrap().last().unwrap().step, 255);
    assert_eq!(frames("n=9&range=1-256"), Err(256));
    assert_eq!(
        frames("n=64&range=18446744073709551614..18446744073709551615").unwrap()[0].step,
        u64::MAX - 2
    );
}

#[test]
fn a_gif_decodes_to_the_frames_that_went_in() {
    let mut random = fastrand::Rng::with_seed(8);
    let (mut writer, mut canvas, mut expected) =
        (GifWriter::new(20, 10).unwrap(), [9, 9, 9, 255].repeat(200), Vec::new());
    for changes in [5, 0, 40, 1] {
        for _ in 0..changes {
            canvas[random.usize(0..200) * 4 + random.usize(0..3)] = random.u8(..) | 15;
        }
        writer.add(&canvas, 70).unwrap();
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
    assert_eq!(revised("n=4&step=8&theme=dark", Key::Theme), "n=4&step=9&speed=2&theme=dark");
    assert_eq!(revised("n=4&step=8", Key::Step), "n=4&step=8&speed=2");
    assert_eq!(revised("n=5&step=8", Key::Disks), "n=5&step=8&speed=2");
}
