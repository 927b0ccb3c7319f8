//! A picture in a few pixels, by which it is known again after a chat has scaled and compressed it.

use image::DynamicImage;
use image::imageops::FilterType;

const SIDE: u32 = 16;
/// Of 255, in any one pixel. JPEG keeps brightness far better than it keeps colour.
const MOST_CHANGE_OF_BRIGHTNESS: u8 = 12;
const MOST_CHANGE_OF_COLOUR: u8 = 40;
/// In hundredths of the width plus the height.
const MOST_CHANGE_OF_SHAPE: u32 = 2;

#[derive(PartialEq, Eq)]
pub(super) struct Sketch {
    /// The width, in hundredths of the width plus the height.
    shape: u32,
    brightness: Vec<u8>,
    colours: Vec<u8>,
}

impl Sketch {
    pub fn of(picture: &DynamicImage) -> Self {
        // What is clear shows the tile, whatever colour it has in the file.
        let mut pixels = picture.to_rgba8();
        for pixel in pixels.as_chunks_mut::<4>().0.iter_mut().filter(|pixel| pixel[3] < u8::MAX) {
            let alpha = u16::from(pixel[3]);
            *pixel = pixel.map(|part| u8::MAX - (u16::from(u8::MAX - part) * alpha / 255) as u8);
        }
        let on_white = DynamicImage::from(pixels);
        // Averaging is quick, and the filter then evens out where the edges of its blocks fell.
        let small = on_white.thumbnail_exact(4 * SIDE, 4 * SIDE).resize_exact(SIDE, SIDE, FilterType::Triangle);
        let colours = small.into_rgb8().into_raw();
        let brightness_of =
            |&[red, green, blue]: &[u8; 3]| ((3 * u16::from(red) + 6 * u16::from(green) + u16::from(blue)) / 10) as u8;
        Self {
            shape: 100 * picture.width() / (picture.width() + picture.height()).max(1),
            brightness: colours.as_chunks().0.iter().map(brightness_of).collect(),
            colours,
        }
    }

    pub fn is_like(&self, other: &Self) -> bool {
        let is_within = |own: &[u8], others: &[u8], most| own.iter().zip(others).all(|(a, b)| a.abs_diff(*b) <= most);
        self.shape.abs_diff(other.shape) <= MOST_CHANGE_OF_SHAPE
            && is_within(&self.brightness, &other.brightness, MOST_CHANGE_OF_BRIGHTNESS)
            && is_within(&self.colours, &other.colours, MOST_CHANGE_OF_COLOUR)
    }
}
