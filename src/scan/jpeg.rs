//! What a JPEG's headers tell, and its decoder does not.

const START_OF_SCAN: u8 = 0xDA;
const PROGRESSIVE_FRAME: u8 = 0xC2;
const END_OF_IMAGE: [u8; 2] = [0xFF, 0xD9];

pub(super) struct Jpeg {
    /// The decoder paints the missing part of one that is cut short grey, which would read as empty cells.
    pub is_whole: bool,
    /// The bytes that its decoder holds for each pixel, besides the picture. A progressive one is
    /// built up whole, at two bytes to a sample.
    pub bytes_held: f64,
}

impl Jpeg {
    pub fn of(file: &[u8]) -> Self {
        // The headers are stepped over, since one may hold a thumbnail with an end of its own.
        let (mut rest, mut bytes_held) = (file.get(2..).unwrap_or_default(), 0.0);
        while let [0xFF, marker, high, low, ref body @ ..] = *rest
            && marker != START_OF_SCAN
        {
            if marker == PROGRESSIVE_FRAME {
                bytes_held = 2.0 * samples_to_a_pixel(body);
            }
            let length = usize::from(u16::from_be_bytes([high, low]));
            rest = rest
                .get(if marker == 0xFF { 1 } else { 2 + length }..)
                .unwrap_or_default();
        }
        Self {
            is_whole: rest.windows(2).any(|pair| pair == END_OF_IMAGE),
            bytes_held,
        }
    }
}

/// Colour is most often sampled more coarsely than brightness.
fn samples_to_a_pixel(frame: &[u8]) -> f64 {
    let Some((&count, components)) = frame.get(5..).and_then(<[u8]>::split_first) else {
        return 0.0;
    };
    let components = components.as_chunks().0.iter().take(count.into());
    let samples = components.map(|&[_, factors, _]| f64::from((factors >> 4) * (factors & 0xF)));
    samples.clone().sum::<f64>() / samples.fold(1.0, f64::max)
}
