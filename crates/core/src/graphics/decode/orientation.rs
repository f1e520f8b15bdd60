//! A camera stores a photo as the sensor saw it, and notes in Exif how it was held.

use crate::graphics::Surface;

const ORIENTATION_TAG: usize = 0x112;
const ENTRY_BYTES: usize = 12;

pub fn upright(picture: Surface, exif: Option<&[u8]>) -> Surface {
    match exif.and_then(orientation) {
        Some(2) => picture.flipped(true, false),
        Some(3) => picture.flipped(true, true),
        Some(4) => picture.flipped(false, true),
        Some(5) => picture.rotated(90.0).flipped(true, false),
        Some(6) => picture.rotated(90.0),
        Some(7) => picture.rotated(-90.0).flipped(true, false),
        Some(8) => picture.rotated(-90.0),
        _ => picture,
    }
}

/// Exif is a TIFF: a byte order, the offset of a table, and there a count and the entries.
fn orientation(exif: &[u8]) -> Option<usize> {
    let number = |offset: usize, length: usize| {
        let mut bytes = exif.get(offset..)?.get(..length)?.to_vec();
        if exif.starts_with(b"II") {
            bytes.reverse();
        }
        Some(bytes.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
    };
    let table = number(4, 4)?;
    let mut entries = (0..number(table, 2)?).map(|index| table + 2 + index * ENTRY_BYTES);
    let entry = entries.find(|&entry| number(entry, 2) == Some(ORIENTATION_TAG))?;
    number(entry + 8, 2)
}

#[cfg(all(test, feature = "image-formats"))]
mod tests {
    use super::*;
    use crate::graphics::Color;

    #[test]
    fn each_orientation_in_either_byte_order_is_turned_as_the_image_crate_turns_it() {
        let picture = Surface::from_fn(3, 2, |x, y| Color::rgb(x as u8, y as u8, 0));
        for way in 1..=8 {
            let little =
                [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", &[way, 0, 0, 0][..]].concat();
            let big =
                [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01", &[0, way, 0, 0][..]].concat();
            for exif in [little, big] {
                let mut theirs = image::DynamicImage::from(
                    image::RgbaImage::from_raw(3, 2, picture.to_rgba()).unwrap(),
                );
                theirs.apply_orientation(
                    image::metadata::Orientation::from_exif_chunk(&exif).unwrap(),
                );
                let ours = upright(picture.clone(), Some(&exif));
                assert_eq!((ours.width(), ours.to_rgba()), (theirs.width(), theirs.into_bytes()));
                (0..exif.len()).for_each(|cut| _ = orientation(&exif[..cut]));
            }
        }
    }
}
