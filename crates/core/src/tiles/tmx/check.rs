//! The `tiled` crate trusts a file's numbers: it panics on a layer that is cut short, and sets aside
//! whatever memory a file asks for. So each file is looked over first.

use std::io::{self, Read};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::{GzDecoder, ZlibDecoder};
use quick_xml::events::{BytesStart, Event};

use crate::error::{Error, Result};
use crate::tiles::limits::Tally;

const MOST_TILES_IN_A_SET: u64 = 1 << 16;
const FURTHEST_CELL: u64 = 1 << 20;
const LONGEST_SIDE: u64 = 16_384;
const DEEPEST: usize = 64;

#[derive(Default)]
struct Checker {
    depth: usize,
    is_infinite: bool,
    /// How many cells the data that comes next must hold.
    expected: Option<u64>,
    is_in_data: bool,
    encoding: String,
    compression: String,
}

pub fn check(text: &str, tally: &mut Tally) -> Result<()> {
    if text.trim_start().starts_with('{') {
        return Err(Error::new("this is Tiled's JSON format; save it as .tmx or .tsx"));
    }
    if !text.trim_start().starts_with('<') {
        return Err(Error::new("this is not a file from Tiled"));
    }
    let (mut reader, mut checker) = (quick_xml::Reader::from_str(text), Checker::default());
    reader.expand_empty_elements(true).trim_text(true);
    loop {
        let outcome = match reader.read_event() {
            Ok(Event::Eof) if checker.depth == 0 => return Ok(()),
            Ok(Event::Eof) => Err(Error::new("the file ends too soon; save it again")),
            Ok(Event::Start(element)) => checker.open(&element, tally),
            Ok(Event::Text(data)) if checker.is_in_data => checker.count(&data),
            Ok(Event::CData(data)) if checker.is_in_data => checker.count(&data),
            Ok(Event::End(_)) => checker.close(),
            Ok(_) => Ok(()),
            Err(cause) => Err(Error::new(cause)),
        };
        outcome.map_err(|error| {
            let before = &text.as_bytes()[..reader.buffer_position().min(text.len())];
            error.at(format_args!("line {}", before.split(|&byte| byte == b'\n').count()))
        })?;
    }
}

impl Checker {
    fn open(&mut self, element: &BytesStart, tally: &mut Tally) -> Result<()> {
        let text = |name: &str| match element.try_get_attribute(name) {
            Ok(Some(attribute)) => String::from_utf8_lossy(&attribute.value).into_owned(),
            _ => String::new(),
        };
        let number =
            |name: &str, limit: u64| match text(name).parse::<i128>().map(i128::unsigned_abs) {
                Ok(number) if number > limit.into() => {
                    Err(Error::new(format!("{name} is over the limit of {limit}")))
                }
                number => Ok(number.unwrap_or(0) as u64),
            };
        self.depth += 1;
        if self.depth > DEEPEST {
            return Err(Error::new(format!("it is nested more than {DEEPEST} deep")));
        }
        match element.name().as_ref() {
            b"map" => self.is_infinite = text("infinite") == "1",
            b"tileset" => {
                number("tilecount", MOST_TILES_IN_A_SET)?;
                for name in ["tilewidth", "tileheight", "margin", "spacing"] {
                    number(name, LONGEST_SIDE)?;
                }
                if text("source").is_empty()
                    && text("columns").is_empty()
                    && text("margin").parse().unwrap_or(0) > 0
                {
                    return Err(Error::new("this tile set is from an old Tiled; save it again"));
                }
            }
            b"layer" if self.is_infinite => {}
            name @ (b"layer" | b"chunk") => {
                number("x", FURTHEST_CELL).and(number("y", FURTHEST_CELL))?;
                let (width, height) =
                    (number("width", FURTHEST_CELL)?, number("height", FURTHEST_CELL)?);
                tally.add_cells(width, height)?;
                (self.expected, self.is_in_data) = (Some(width * height), name == b"chunk");
            }
            b"object" | b"property" => tally.add_object()?,
            b"data" => {
                (self.encoding, self.compression) = (text("encoding"), text("compression"));
                self.is_in_data = !self.is_infinite;
                let format = match (&*self.encoding, &*self.compression) {
                    ("csv", "") | ("base64", "" | "zlib" | "gzip") => return Ok(()),
                    ("", _) => "XML",
                    (_, "zstd") => "Zstandard",
                    (encoding, compression) => &format!("{encoding:.20} {compression:.20}"),
                };
                return Err(Error::new(format!(
                    "follet does not read {format} layers; set the map's Tile Layer Format to CSV or zlib"
                )));
            }
            _ => {}
        }
        Ok(())
    }

    fn count(&mut self, data: &[u8]) -> Result<()> {
        let Some(expected) = self.expected.take() else {
            return Err(Error::new("there is tile data here that belongs to no layer"));
        };
        let found = if self.encoding == "csv" {
            data.split(|&byte| byte == b',').count() as u64
        } else {
            let damaged =
                |cause: &dyn std::error::Error| Error::new(format!("a layer is damaged ({cause})"));
            let packed = BASE64_STANDARD.decode(data).map_err(|cause| damaged(&cause))?;
            let bytes: Box<dyn Read> = match &*self.compression {
                "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
                "gzip" => Box::new(GzDecoder::new(&packed[..])),
                _ => Box::new(&packed[..]),
            };
            io::copy(&mut bytes.take(4 * expected + 4), &mut io::sink())
                .map_err(|cause| damaged(&cause))?
                / 4
        };
        if found != expected {
            let how = if found < expected { "fewer" } else { "more" };
            return Err(Error::new(format!(
                "a layer of {expected} cells has {how} than that in its data"
            )));
        }
        Ok(())
    }

    fn close(&mut self) -> Result<()> {
        self.depth = self.depth.saturating_sub(1);
        if std::mem::take(&mut self.is_in_data) && self.expected.take().is_some() {
            return Err(Error::new("a layer has no data"));
        }
        Ok(())
    }
}
