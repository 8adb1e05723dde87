use crate::export::{File, Kind, animated_svg, slides};
use crate::scene::Size;
use crate::ui::browser::Raster;
use crate::ui::browser::services::{Failure, Job};
use js_sys::Array;
use wasm_bindgen::JsValue;

/// The bytes of a picture's file. `progress` hears the share that is done.
pub async fn render(file: &File, job: Job, progress: impl Fn(f32)) -> Result<Vec<u8>, Failure> {
    let File { picture, quality, .. } = file;
    Ok(match file.kind {
        Kind::Gif => gif(file, job, progress).await?,
        Kind::AnimatedSvg => animated_svg::write(picture, quality.flight_parts).into_bytes(),
        Kind::Svg => picture.still().into_bytes(),
        Kind::Text => picture.text().into_bytes(),
        Kind::Png => png(file).await?,
        Kind::Slides => slides(file, progress).await?,
    })
}

async fn raster(File { picture, quality, .. }: &File) -> Result<Raster, JsValue> {
    Raster::open(picture.size(), quality.density, &picture.style_sheet()).await
}

pub async fn png(file: &File) -> Result<Vec<u8>, JsValue> {
    let mut raster = raster(file).await?;
    raster.draw(file.picture.drawing(&file.picture.frames()[0].clone().into()))?;
    raster.png().await
}

async fn slides(file: &File, progress: impl Fn(f32)) -> Result<Vec<u8>, Failure> {
    let (picture, mut raster, mut done) = (&file.picture, raster(file).await?, Vec::new());
    for frame in picture.frames() {
        progress(done.len() as f32 / picture.frames().len() as f32);
        raster.draw(picture.drawing(&frame.clone().into()))?;
        done.push((raster.png().await?, picture.describe(frame)));
    }
    slides::zip(&done).map_err(|_| Failure::Stopped)
}

/// Only the page can draw. The worker encodes each step while the next is drawn. Frame by frame they
/// would wait for each other, since one frame of a step is far more work than the rest.
async fn gif(file: &File, job: Job, progress: impl Fn(f32)) -> Result<Vec<u8>, Failure> {
    let File { picture, quality, .. } = file;
    let (shots, Size { width, height }) = (picture.shots(quality.flight_parts), picture.size());
    let (mut raster, mut blocks) = (raster(file).await?, Vec::new());
    let sides = [width, height].map(|side| ((side * quality.density) as u16).into());
    job.run("startGif", sides.into()).await?;
    let mut done = 0;
    for step in shots.chunk_by(|_, next| next.is_board_only) {
        progress(done as f32 / shots.len() as f32);
        done += step.len();
        let mut frames = Vec::new();
        for shot in step {
            raster.draw(picture.drawing_after(shot, &mut blocks))?;
            frames.push(Array::of2(&shot.millis.into(), &raster.changes()?).into());
        }
        job.run("addToGif", frames).await?;
    }
    job.run("finishGif", Vec::new()).await
}
