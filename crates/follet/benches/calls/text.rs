use criterion::Criterion;
use follet::prelude::*;

use crate::inputs::{screen, time};

const SENTENCE: &str = "The keeper climbs the stairs at dusk, trims the wick, and counts ships. ";

/// Each text ends in a number that is new every time.
pub fn text(criterion: &mut Criterion) {
    let (mut screen, plain) = (screen(), TextStyle::new(Color::GOLD));
    let fonts = [
        ("built-in", plain.clone()),
        #[cfg(feature = "fonts")]
        ("truetype", plain.font(&Font::decode(include_bytes!("../../assets/font.ttf")).unwrap())),
    ];
    let paragraph = SENTENCE.repeat(30);
    for (font, style) in fonts {
        for (name, words, size) in [
            ("small", "Score: ", 12.0),
            ("medium", "Score: ", 24.0),
            ("large", "Score: ", 96.0),
            ("paragraph", &paragraph, 12.0),
        ] {
            let (style, mut count) = (style.clone().size(size).wrap(900.0), 100_000);
            let mut next = || {
                count += 1;
                format!("{words}{count}")
            };
            time(criterion, format!("text/{font}/{name}"), || {
                screen.draw_text(next(), vec2(10.0, 10.0), &style)
            });
            time(criterion, format!("text-render/{font}/{name}"), || style.render(&next()));
        }
    }
}
