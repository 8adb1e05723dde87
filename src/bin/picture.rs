//! Prints the alt text and then the SVG that Share gives for the settings in its argument. The
//! build makes the examples' pictures with it.

/// The grammars' crates are not built for a browser.
#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> Result<(), String> {
    use hanoi_in_order::export::{Extent, Picture, WIDTH};
    use hanoi_in_order::mode::Session;
    use hanoi_in_order::settings::{Lang, Settings, pairs_of_query};

    let query = std::env::args().nth(1).unwrap_or_default();
    let (settings, notices) = Settings::read(&pairs_of_query(&query));
    if !notices.is_empty() {
        return Err(format!("unusable settings: {notices:?}"));
    }
    let session = Session::new(&settings).settled();
    let picture = Picture::new(
        &session,
        &session.words(Lang::English),
        Extent::Still { widens: true },
        WIDTH,
    )
    .map_err(|count| format!("{count} steps are too many"))?;
    print!("{}\n{}", picture.alt(), picture.still());
    Ok(())
}
