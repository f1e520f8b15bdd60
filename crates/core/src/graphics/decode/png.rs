use std::io::Cursor;

use png::{Decoder, DecodingError, Transformations};

use super::orientation::upright;
use super::{check_size, damaged, surface_of};
use crate::error::{Error, Result};
use crate::geometry::UVec2;
use crate::graphics::Surface;

pub fn decode(bytes: &[u8]) -> Result<Surface> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    let size = UVec2::from(decoder.read_header_info().map_err(explain)?.size());
    check_size(size)?;
    let mut reader = decoder.read_info().map_err(explain)?;
    let mut samples = vec![0; reader.output_buffer_size().ok_or_else(Surface::too_large)?];
    let frame = reader.next_frame(&mut samples).map_err(explain)?;
    let surface = surface_of(size, frame.color_type.samples(), &samples);
    Ok(upright(surface, reader.info().exif_metadata.as_deref()))
}

fn explain(error: DecodingError) -> Error {
    match error {
        DecodingError::IoError(_) => damaged("it ends too soon"),
        cause => damaged(cause),
    }
}
