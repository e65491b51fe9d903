//! Shrinks an animated picture until it fits in an edition. A browser's canvas, which the studio
//! uses for every other picture, sees only an animation's first frame.

use std::io::Cursor;
use std::time::Duration;

use base64ct::{Base64, Encoding};
use image::codecs::gif::{GifDecoder, GifEncoder, Repeat};
use image::codecs::png::PngDecoder;
use image::codecs::webp::WebPDecoder;
use image::{AnimationDecoder, Delay, DynamicImage, Frame, Frames, ImageDecoder};
use image::{ImageError, ImageFormat, ImageResult, RgbaImage};

use crate::error::EditionError;

/// Twelve animations of this many bytes, for eleven tiles and a logo, fit in one edition file.
const MOST_BYTES: usize = 120_000;
/// These limit how long the studio is busy with one file.
const MOST_FRAMES: usize = 500;
const LONGEST_SIDE: u32 = 2000;
/// What to try in turn: the longer side in pixels, and how many frames to keep. The last one
/// always fits, because a GIF needs at most a byte and a half for a pixel.
const ATTEMPTS: [(u32, usize); 6] = [(160, 48), (128, 32), (128, 16), (96, 16), (96, 10), (80, 10)];
/// How roughly the encoder may choose a frame's colours, from 1 to 30.
const ENCODER_SPEED: i32 = 10;
/// Browsers show a frame for a tenth of a second if it asks for this time or less.
const IGNORED_DELAY: Duration = Duration::from_millis(10);
const DEFAULT_DELAY: Duration = Duration::from_millis(100);

/// Returns an animated GIF, PNG or WebP as a `data:` URL, and `None` for any other file. A small
/// animation stays as it is. A large one becomes a GIF with fewer pixels and fewer frames.
pub fn fitted(file: &[u8]) -> Result<Option<String>, EditionError> {
    let Ok(format) = image::guess_format(file) else { return Ok(None) };
    // The browser may be able to read a still that the decoders here cannot.
    let Ok(Some(((width, height), frames))) = open(file, format) else { return Ok(None) };
    if width.max(height) > LONGEST_SIDE {
        return Err(EditionError::new("large-animation").with("limit", LONGEST_SIDE));
    }
    if file.len() <= MOST_BYTES {
        let is_animated = frames.take(2).count() > 1;
        return Ok(is_animated.then(|| data_url(format, file)));
    }
    let frames = reduce(frames)?;
    if frames.len() < 2 {
        return Ok(None);
    }
    let mut gif = Vec::new();
    for (side, count) in ATTEMPTS {
        gif = encode(&frames, side, count).map_err(damaged)?;
        if gif.len() <= MOST_BYTES {
            break;
        }
    }
    Ok(Some(data_url(ImageFormat::Gif, &gif)))
}

/// The width and the height, and the frames. `None` if the file's header says that it is a still.
fn open(file: &[u8], format: ImageFormat) -> ImageResult<Option<((u32, u32), Frames<'_>)>> {
    let reader = Cursor::new(file);
    Ok(match format {
        ImageFormat::Gif => {
            let gif = GifDecoder::new(reader)?;
            Some((gif.dimensions(), gif.into_frames()))
        }
        ImageFormat::Png => {
            let png = PngDecoder::new(reader)?;
            if png.is_apng()? { Some((png.dimensions(), png.apng()?.into_frames())) } else { None }
        }
        ImageFormat::WebP => {
            let webp = WebPDecoder::new(reader)?;
            webp.has_animation().then(|| (webp.dimensions(), webp.into_frames()))
        }
        _ => None,
    })
}

/// Scales each frame down as it is decoded, because all of them at full size could fill the memory.
fn reduce(frames: Frames) -> Result<Vec<(RgbaImage, Duration)>, EditionError> {
    let (largest_side, _) = ATTEMPTS[0];
    let mut reduced = Vec::new();
    for frame in frames {
        if reduced.len() == MOST_FRAMES {
            return Err(EditionError::new("long-animation").with("limit", MOST_FRAMES));
        }
        let frame = frame.map_err(damaged)?;
        let delay = Some(frame.delay().into()).filter(|&delay| delay > IGNORED_DELAY);
        reduced.push((within(frame.into_buffer(), largest_side), delay.unwrap_or(DEFAULT_DELAY)));
    }
    Ok(reduced)
}

/// Each frame that is kept also gets the time of those after it that are not, so the pace stays.
fn encode(frames: &[(RgbaImage, Duration)], side: u32, count: usize) -> ImageResult<Vec<u8>> {
    let kept = frames.chunks(frames.len().div_ceil(count)).map(|run| {
        let delay = Delay::from_saturating_duration(run.iter().map(|(_, delay)| delay).sum());
        Frame::from_parts(with_hard_edges(within(run[0].0.clone(), side)), 0, 0, delay)
    });
    let mut gif = Vec::new();
    let mut encoder = GifEncoder::new_with_speed(&mut gif, ENCODER_SPEED);
    encoder.set_repeat(Repeat::Infinite)?;
    encoder.encode_frames(kept)?;
    drop(encoder);
    Ok(gif)
}

fn within(picture: RgbaImage, side: u32) -> RgbaImage {
    if picture.width().max(picture.height()) <= side {
        return picture;
    }
    DynamicImage::from(picture).thumbnail(side, side).into_rgba8()
}

/// A GIF's pixel is either clear or solid. The encoder would make every faint pixel solid, and so
/// draw a dark fringe around a shape that scaling has softened.
fn with_hard_edges(mut picture: RgbaImage) -> RgbaImage {
    for pixel in picture.pixels_mut().filter(|pixel| pixel[3] < 128) {
        pixel.0 = [0; 4];
    }
    picture
}

fn data_url(format: ImageFormat, bytes: &[u8]) -> String {
    format!("data:{};base64,{}", format.to_mime_type(), Base64::encode_string(bytes))
}

fn damaged(error: ImageError) -> EditionError {
    EditionError::new("damaged-animation").with("detail", error)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Frames of noise, which no encoder can compress. Each lasts 40 ms.
    fn noise(side: u32, count: u32) -> Vec<u8> {
        let mut state = 1_u32;
        let mut grey = || {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let [.., level] = state.to_le_bytes();
            image::Rgba([level, level, level, 255])
        };
        let frames = (0..count).map(|_| {
            let picture = RgbaImage::from_fn(side, side, |_, _| grey());
            Frame::from_parts(picture, 0, 0, Delay::from_numer_denom_ms(40, 1))
        });
        let mut gif = Vec::new();
        GifEncoder::new(&mut gif).encode_frames(frames).unwrap();
        gif
    }

    fn bytes_of(url: &str) -> Vec<u8> {
        Base64::decode_vec(url.strip_prefix("data:image/gif;base64,").unwrap()).unwrap()
    }

    #[test]
    fn a_small_animation_stays_as_it_is_and_a_still_is_passed_over() {
        let small = noise(20, 3);
        assert_eq!(bytes_of(&fitted(&small).unwrap().unwrap()), small);
        for other in [noise(20, 1), noise(400, 1), b"<svg/>".to_vec(), b"GIF89a".to_vec()] {
            assert_eq!(fitted(&other), Ok(None));
        }
    }

    #[test]
    fn a_large_animation_shrinks_and_keeps_its_pace() {
        let gif = bytes_of(&fitted(&noise(170, 20)).unwrap().unwrap());
        let frames = GifDecoder::new(Cursor::new(&gif)).unwrap().into_frames();
        let delays: Vec<Duration> = frames.map(|it| it.unwrap().delay().into()).collect();
        assert!(gif.len() <= MOST_BYTES && delays.len() >= 10, "{} {delays:?}", gif.len());
        assert_eq!(delays.iter().sum::<Duration>(), Duration::from_millis(800));
    }

    #[test]
    fn an_animation_past_a_limit_or_cut_short_is_refused() {
        let message = |file: &[u8]| fitted(file).unwrap_err().to_string();
        assert!(message(&noise(16, 501)).contains("the limit is 500 frames"));
        assert!(message(&noise(170, 8)[..200_000]).contains("damaged"));
    }
}
