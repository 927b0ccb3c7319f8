//! Taking out of a picture what a camera or a program noted in it, such as the place. No pixel changes.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{ImageDecoder, ImageReader};

use crate::level::faces::picture::is_png;

/// A PNG or JPEG file with only what it takes to show it, or `None` if it holds nothing else.
///
/// It has the CRC-32 of the original. A level's record id is made of those, and so is the same for the author, who has
/// the original, and for a friend: they share records and challenges.
pub(super) fn stripped(file: &[u8]) -> Option<Vec<u8>> {
    let mut bare = if is_png(file) { bare_png(file) } else { bare_jpeg(file) };
    if bare == file {
        return None;
    }
    // Decoders stop at a picture's end mark, so they never see these.
    bare.extend(crc_patch(crc32fast::hash(&bare), crc32fast::hash(file)));
    (bare != file).then_some(bare)
}

/// The four bytes that, put after data whose CRC-32 is `from`, make it `to`.
fn crc_patch(from: u32, to: u32) -> [u8; 4] {
    const POLYNOMIAL: u32 = 0xedb8_8320;
    // The CRC's register, run backwards over 32 bits.
    let mut register = !to;
    for _ in 0..32 {
        register = if register >> 31 == 1 { (register ^ POLYNOMIAL) << 1 | 1 } else { register << 1 };
    }
    (register ^ !from).to_le_bytes()
}

/// Exif data that says only how to turn the picture upright. `None` if it is upright as it is.
fn orientation_alone(file: &[u8]) -> Option<Vec<u8>> {
    let mut decoder = ImageReader::new(Cursor::new(file)).with_guessed_format().ok()?.into_decoder().ok()?;
    let orientation = decoder.orientation().ok().filter(|&found| found != Orientation::NoTransforms)?;
    // A TIFF header, and a directory of one entry: the tag 0x112, which holds one short number.
    let start = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
    Some([&start[..], &[orientation.to_exif()], &[0; 6]].concat())
}

fn bare_png(file: &[u8]) -> Vec<u8> {
    const SIGNATURE_LENGTH: usize = 8;
    /// A chunk's length, name and checksum.
    const FRAME_LENGTH: usize = 12;
    let mut exif = orientation_alone(file);
    let (signature, mut rest) = file.split_at(SIGNATURE_LENGTH.min(file.len()));
    let mut bare = signature.to_vec();
    while let Some(&length) = rest.first_chunk()
        && let Some((chunk, after)) =
            rest.split_at_checked((u32::from_be_bytes(length) as usize).saturating_add(FRAME_LENGTH))
    {
        match &chunk[4..8] {
            b"IEND" => return [&bare, chunk].concat(),
            b"IHDR" | b"PLTE" | b"tRNS" | b"IDAT" | b"gAMA" | b"cHRM" | b"sRGB" => bare.extend(chunk),
            b"eXIf" if let Some(exif) = exif.take() => {
                let named = [&b"eXIf"[..], &exif].concat();
                bare.extend((exif.len() as u32).to_be_bytes());
                bare.extend(&named);
                bare.extend(crc32fast::hash(&named).to_be_bytes());
            }
            _ => {}
        }
        rest = after;
    }
    bare
}

fn bare_jpeg(file: &[u8]) -> Vec<u8> {
    const START: u8 = 0xd8;
    const END: u8 = 0xd9;
    const START_OF_SCAN: u8 = 0xda;
    const JFIF: u8 = 0xe0;
    const EXIF: u8 = 0xe1;
    const ADOBE: u8 = 0xee;
    const LAST_APPLICATION: u8 = 0xef;
    const COMMENT: u8 = 0xfe;
    /// A longer JFIF segment holds a thumbnail.
    const PLAIN_HEADER_LENGTH: usize = 18;
    // Stuffing, restart marks and fill bytes are part of a scan.
    let is_marker = |pair: &[u8]| pair[0] == 0xff && !matches!(pair[1], 0 | 1 | 0xd0..=START | 0xff);
    let mut exif = orientation_alone(file);
    let (mut bare, mut rest, mut is_in_scan) = (vec![0xff, START], file, false);
    while let Some(at) = rest.windows(2).position(is_marker) {
        if is_in_scan {
            bare.extend(&rest[..at]);
        }
        let &[_, marker, high, low, ..] = &rest[at..] else { break };
        let length = 2 + usize::from(u16::from_be_bytes([high, low]));
        let Some((segment, after)) = rest[at..].split_at_checked(length).filter(|_| marker != END) else { break };
        match marker {
            // These two say what the colour channels mean.
            JFIF | ADOBE if length <= PLAIN_HEADER_LENGTH => bare.extend(segment),
            EXIF if let Some(exif) = exif.take() => {
                bare.extend([0xff, EXIF, 0, exif.len() as u8 + 8]);
                bare.extend(b"Exif\0\0");
                bare.extend(exif);
            }
            JFIF..=LAST_APPLICATION | COMMENT => {}
            _ => bare.extend(segment),
        }
        (rest, is_in_scan) = (after, marker == START_OF_SCAN);
    }
    bare.extend([0xff, END]);
    bare
}
