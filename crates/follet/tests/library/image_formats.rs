#![cfg(feature = "image-formats")]

use follet::prelude::*;

use crate::pictures::greatest_difference;

const BMP: &[u8] = include_bytes!("../fixtures/images/quarters.bmp");
const GIF: &[u8] = include_bytes!("../fixtures/images/quarters.gif");
const JPEG: &[u8] = include_bytes!("../fixtures/images/quarters.jpg");
const SIDEWAYS_JPEG: &[u8] = include_bytes!("../fixtures/images/sideways.jpg");

fn quarters() -> Surface {
    let colors = [Color::RED, Color::LIME, Color::BLUE, Color::WHITE];
    Surface::from_fn(32, 16, |x, y| colors[(y / 8 * 2 + x / 16) as usize])
}

#[test]
fn each_format_loads_upright_whatever_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("picture.png");
    for (bytes, loss) in [(BMP, 0), (GIF, 0), (JPEG, 2), (SIDEWAYS_JPEG, 2)] {
        std::fs::write(&path, bytes).unwrap();
        assert!(greatest_difference(&Surface::load(&path).unwrap(), &quarters()) <= loss);
    }
}

#[test]
fn a_cut_file_never_gives_part_of_a_picture() {
    for bytes in [BMP, GIF, JPEG, SIDEWAYS_JPEG] {
        for length in 0..bytes.len() {
            if let Ok(image) = Surface::decode(&bytes[..length]) {
                assert_eq!((bytes, image), (GIF, quarters()), "{length} bytes");
            }
        }
    }
}

#[test]
fn a_header_that_claims_a_huge_picture_is_refused() {
    let frame = JPEG.windows(2).position(|pair| pair == [0xff, 0xc0]).unwrap();
    let width = Surface::MAX_SIDE as u16 + 1;
    for (bytes, at, field) in [
        (BMP, 18, width.to_le_bytes()),
        (GIF, 6, width.to_le_bytes()),
        (JPEG, frame + 7, width.to_be_bytes()),
    ] {
        let mut bytes = bytes.to_vec();
        bytes[at..at + 2].copy_from_slice(&field);
        let message = Surface::decode(&bytes).unwrap_err().to_string();
        assert!(message.contains("over 16384 pixels a side"), "{message}");
    }
}
