use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

/// The palette index of a pixel that stays as it was.
const UNCHANGED: u8 = 0;
const COLOURS: usize = 255;

/// Writes a looping GIF in which each frame holds only the pixels that changed.
pub struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    width: usize,
    /// What a viewer shows so far, as RGBA.
    shown: Vec<u8>,
    /// Those of the frame that is being painted.
    changes: Vec<Change>,
    bins: Vec<Bin>,
}

/// A pixel that differs from the frame before.
#[derive(Clone, Copy)]
struct Change {
    x: u16,
    y: u16,
    pixel: [u8; 4],
}

/// The colours that agree in the top six bits of each channel.
#[derive(Clone, Copy, Default)]
struct Bin {
    pixels: u32,
    /// The majority colour and its lead, so that a flat area keeps its exact colour.
    colour: [u8; 3],
    lead: u32,
    index: u8,
}

fn bin_of([red, green, blue, _]: [u8; 4]) -> usize {
    (red as usize >> 2) << 12 | (green as usize >> 2) << 6 | blue as usize >> 2
}

impl GifWriter {
    pub fn new(width: u16, height: u16) -> Result<GifWriter, EncodingError> {
        let mut encoder = Encoder::new(Vec::new(), width, height, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        let shown = vec![0; usize::from(width) * usize::from(height) * 4];
        // All of the first frame is new, and growing to that would take twice the memory.
        let changes = Vec::with_capacity(shown.len() / 4);
        Ok(GifWriter {
            encoder,
            width: width.into(),
            shown,
            changes,
            bins: vec![Bin::default(); 1 << 18],
        })
    }

    /// Takes a box of the next frame, as opaque RGBA. The boxes of a frame hold all that may differ.
    pub fn paint(&mut self, rgba: &[u8], left: u16, top: u16, width: u16) {
        let ((shown_pixels, _), (new_pixels, _)) =
            (self.shown.as_chunks_mut::<4>(), rgba.as_chunks::<4>());
        let shown_rows = shown_pixels.chunks_mut(self.width).skip(top.into());
        let new_rows = new_pixels.chunks(width.max(1).into());
        for ((shown_row, new_row), y) in shown_rows.zip(new_rows).zip(top..) {
            for ((shown, &pixel), x) in
                shown_row.iter_mut().skip(left.into()).zip(new_row).zip(left..)
            {
                if u32::from_ne_bytes(*shown) != u32::from_ne_bytes(pixel) {
                    *shown = pixel;
                    self.changes.push(Change { x, y, pixel });
                }
            }
        }
    }

    pub fn end_frame(&mut self, millis: u32) -> Result<(), EncodingError> {
        let palette = self.choose_palette();
        let span = |place: fn(&Change) -> u16| {
            let first = self.changes.iter().map(place).min().unwrap_or(0);
            (first, self.changes.iter().map(place).max().unwrap_or(0) + 1 - first)
        };
        let ((left, width), (top, height)) = (span(|change| change.x), span(|change| change.y));
        let mut indices = vec![UNCHANGED; usize::from(width) * usize::from(height)];
        for &Change { x, y, pixel } in &self.changes {
            indices[usize::from(y - top) * usize::from(width) + usize::from(x - left)] =
                self.bins[bin_of(pixel)].index;
        }
        self.changes.drain(..).for_each(|change| self.bins[bin_of(change.pixel)] = Bin::default());
        self.encoder.write_frame(&Frame {
            delay: (millis / 10) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left,
            top,
            width,
            height,
            palette: Some(palette),
            buffer: indices.into(),
            ..Frame::default()
        })
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }

    /// The most frequent colours. Every other bin is sent to the nearest of them.
    fn choose_palette(&mut self) -> Vec<u8> {
        let mut used = Vec::new();
        for &Change { pixel: pixel @ [red, green, blue, _], .. } in &self.changes {
            let bin = &mut self.bins[bin_of(pixel)];
            if bin.pixels == 0 {
                used.push(bin_of(pixel));
            }
            if bin.lead == 0 {
                bin.colour = [red, green, blue];
            }
            bin.pixels += 1;
            bin.lead = if bin.colour == [red, green, blue] { bin.lead + 1 } else { bin.lead - 1 };
        }
        used.sort_unstable_by_key(|&bin| u32::MAX - self.bins[bin].pixels);
        let chosen: Vec<[u8; 3]> =
            used.iter().take(COLOURS).map(|&bin| self.bins[bin].colour).collect();
        for (rank, &bin) in used.iter().enumerate() {
            let colour = self.bins[bin].colour;
            let distance = |index: &usize| {
                (0..3)
                    .map(|channel| {
                        u32::from(chosen[*index][channel].abs_diff(colour[channel])).pow(2)
                    })
                    .sum::<u32>()
            };
            let nearest =
                if rank < COLOURS { rank } else { (0..COLOURS).min_by_key(distance).unwrap_or(0) };
            self.bins[bin].index = nearest as u8 + 1;
        }
        [&[0; 3], chosen.as_flattened()].concat()
    }
}
