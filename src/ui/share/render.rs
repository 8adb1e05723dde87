use crate::export::{GifWriter, Kind, Picture, animated_svg};
use crate::ui::dom::Raster;
use wasm_bindgen::JsValue;

/// The bytes of a picture's file. It yields between frames, and gives up as soon as
/// `goes_on`, which hears the share that is done, says no.
pub async fn render(
    picture: &Picture,
    kind: Kind,
    goes_on: &dyn Fn(f32) -> bool,
) -> Option<Vec<u8>> {
    match kind {
        Kind::Gif => gif(picture, goes_on).await,
        Kind::AnimatedSvg => animated_svg::write(picture).ok().map(String::into_bytes),
        Kind::Svg => Some(picture.svg(picture.still()).into_bytes()),
        Kind::Png => png(picture).await.ok(),
        Kind::Text => Some(picture.text().into_bytes()),
    }
}

async fn png(picture: &Picture) -> Result<Vec<u8>, JsValue> {
    let raster = Raster::new(picture.size())?;
    raster.draw(&picture.svg(picture.still()), picture.size()).await?;
    raster.png().await
}

async fn gif(picture: &Picture, goes_on: &dyn Fn(f32) -> bool) -> Option<Vec<u8>> {
    let (frames, raster) = (picture.frames().ok()?, Raster::new(picture.size()).ok()?);
    let (width, height) = raster.pixel_size();
    let mut writer = GifWriter::new(width, height).ok()?;
    for (done, &frame) in frames.iter().enumerate() {
        goes_on(done as f32 / frames.len() as f32).then_some(())?;
        let size = picture.size_of(frame);
        raster.draw(&picture.svg(frame), size).await.ok()?;
        writer.add(&raster.pixels(size).ok()?, frame.millis).ok()?;
    }
    writer.finish().ok()
}
