use crate::export::{Kind, Picture, animated_svg};
use crate::ui::browser::Raster;
use crate::ui::browser::services::{Failure, Job};

/// The bytes of a picture's file. `progress` hears the share that is done.
pub async fn render(
    picture: &Picture,
    kind: Kind,
    job: Job,
    progress: impl Fn(f32),
) -> Result<Vec<u8>, Failure> {
    match kind {
        Kind::Gif => gif(picture, job, progress).await,
        Kind::AnimatedSvg => {
            animated_svg::write(picture).map(String::into_bytes).ok_or(Failure::Stopped)
        }
        Kind::Svg => Ok(picture.svg(&picture.still()).into_bytes()),
        Kind::Text => Ok(picture.text().into_bytes()),
        Kind::Png => {
            let raster = Raster::new(picture.size())?;
            raster.draw(&picture.svg(&picture.still()), picture.size()).await?;
            Ok(raster.png().await?)
        }
    }
}

/// Only the page can turn SVG into pixels. The worker encodes them.
async fn gif(picture: &Picture, job: Job, progress: impl Fn(f32)) -> Result<Vec<u8>, Failure> {
    let (shots, raster) = (picture.shots().ok_or(Failure::Stopped)?, Raster::new(picture.size())?);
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
