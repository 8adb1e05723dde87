use crate::export::{File, Kind, Picture, Quality, animated_svg, slides};
use crate::ui::browser::Raster;
use crate::ui::browser::services::{Failure, Job};
use wasm_bindgen::JsValue;

/// The bytes of a picture's file. `progress` hears the share that is done.
pub async fn render(file: &File, job: Job, progress: impl Fn(f32)) -> Result<Vec<u8>, Failure> {
    let File { picture, quality, .. } = file;
    Ok(match file.kind {
        Kind::Gif => gif(picture, *quality, job, progress).await?,
        Kind::AnimatedSvg => animated_svg::write(picture, quality.flight_parts).into_bytes(),
        Kind::Svg => picture.still().into_bytes(),
        Kind::Text => picture.text().into_bytes(),
        Kind::Png => png(file, &picture.still()).await?,
        Kind::Slides => {
            let mut done = Vec::new();
            for frame in picture.frames() {
                progress(done.len() as f32 / picture.frames().len() as f32);
                let svg = picture.svg(&frame.clone().into());
                done.push((png(file, &svg).await?, picture.describe(frame)));
            }
            slides::zip(&done).map_err(|_| Failure::Stopped)?
        }
    })
}

pub async fn png(File { picture, quality, .. }: &File, svg: &str) -> Result<Vec<u8>, JsValue> {
    let raster = Raster::new(picture.size(), quality.density)?;
    raster.draw(svg, picture.size()).await?;
    raster.png().await
}

/// Only the page can turn SVG into pixels. The worker encodes them.
async fn gif(
    picture: &Picture,
    quality: Quality,
    job: Job,
    progress: impl Fn(f32),
) -> Result<Vec<u8>, Failure> {
    let (shots, raster) =
        (picture.shots(quality.flight_parts), Raster::new(picture.size(), quality.density)?);
    let (width, height) = raster.pixel_size();
    job.run("startGif", vec![width.into(), height.into()]).await?;
    for (done, shot) in shots.iter().enumerate() {
        progress(done as f32 / shots.len() as f32);
        let size = picture.size_of(shot);
        raster.draw(&picture.svg(shot), size).await?;
        job.run("addToGif", vec![raster.pixels(size)?, shot.millis.into()]).await?;
    }
    job.run("finishGif", Vec::new()).await
}
