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
    bins: Vec<Bin>,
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
        Ok(GifWriter { encoder, width: width.into(), shown, bins: vec![Bin::default(); 1 << 18] })
    }

    /// `rgba` is opaque, and holds whole rows from `first_row` on: all that may differ.
    pub fn add(&mut self, rgba: &[u8], first_row: usize, millis: u32) -> Result<(), EncodingError> {
        let changes = self.take_changes(rgba, first_row * self.width);
        let palette = self.choose_palette(&changes);
        let columns = || changes.iter().map(|&(place, _)| place as usize % self.width);
        let row =
            |change: Option<&(u32, _)>| change.map_or(0, |&(place, _)| place as usize / self.width);
        let (left, top) = (columns().min().unwrap_or(0), row(changes.first()));
        let (width, height) =
            (columns().max().unwrap_or(0) + 1 - left, row(changes.last()) + 1 - top);
        let mut indices = vec![UNCHANGED; width * height];
        for &(place, pixel) in &changes {
            let place = place as usize;
            indices[(place / self.width - top) * width + place % self.width - left] =
                self.bins[bin_of(pixel)].index;
        }
        changes.iter().for_each(|&(_, pixel)| self.bins[bin_of(pixel)] = Bin::default());
        self.encoder.write_frame(&Frame {
            delay: (millis / 10) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: left as u16,
            top: top as u16,
            width: width as u16,
            height: height as u16,
            palette: Some(palette),
            buffer: indices.into(),
            ..Frame::default()
        })
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }

    /// The place and the colour of each pixel that differs, in reading order.
    fn take_changes(&mut self, rgba: &[u8], first_place: usize) -> Vec<(u32, [u8; 4])> {
        // All of the first frame is new, and growing to that would take twice the memory.
        let mut changes = Vec::with_capacity(rgba.len() / 4);
        let (new, old) = (rgba.as_chunks::<4>().0, self.shown.as_chunks_mut::<4>().0);
        let old = old.get_mut(first_place..).unwrap_or_default();
        let (mut index, end) = (0, new.len().min(old.len()));
        while index < end {
            if u32::from_ne_bytes(new[index]) != u32::from_ne_bytes(old[index]) {
                old[index] = new[index];
                changes.push(((first_place + index) as u32, new[index]));
            }
            index += 1;
        }
        changes
    }

    /// The most frequent colours. Every other bin is sent to the nearest of them.
    fn choose_palette(&mut self, changes: &[(u32, [u8; 4])]) -> Vec<u8> {
        let mut used = Vec::new();
        for &(_, pixel @ [red, green, blue, _]) in changes {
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
