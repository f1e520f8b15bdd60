use criterion::Criterion;
use follet::prelude::*;

use crate::inputs::{SIZES, opaque, screen, sprite, time, translucent};

const LOOKS: [(&str, Look); 5] = [
    ("tinted", Look::new().tint(Color::TOMATO)),
    ("faded", Look::new().opacity(0.5)),
    ("flipped", Look::new().flip(true, false)),
    ("added", Look::new().blend(Blend::Add)),
    ("multiplied", Look::new().blend(Blend::Multiply)),
];

pub fn blits(criterion: &mut Criterion) {
    let (mut screen, sheet) = (screen(), sprite(1200, 600));
    for (size, width, height) in SIZES {
        let (image, area) = (sprite(width, height), uvec2(width, height).as_vec2());
        let at = (screen.size() - area) / 2.0;
        for (kind, image) in [
            ("opaque", opaque(width, height)),
            ("sprite", image.clone()),
            ("translucent", translucent(width, height)),
        ] {
            time(criterion, format!("blit/{kind}/{size}"), || screen.blit(&image, at));
        }
        for (name, look) in LOOKS {
            time(criterion, format!("blit/{name}/{size}"), || screen.blit_with(&image, at, look));
        }
        let part = Rect::centered(sheet.rect().center(), area);
        time(criterion, format!("blit/part/{size}"), || {
            screen.blit_part(&sheet, part, at, Look::new());
        });
    }
}

type Copy = fn(&Surface) -> Surface;

const COPIES: [(&str, Copy); 9] = [
    ("enlarged", |image| image.scaled(image.width() * 3 / 2, image.height() * 3 / 2)),
    ("shrunk", |image| image.scaled(image.width() * 3 / 10, image.height() * 3 / 10)),
    ("pixelated", |image| image.transformed(Look::new().scale(2.0).pixelated())),
    ("rotated", |image| image.rotated(30.0)),
    ("quarter-turn", |image| image.rotated(90.0)),
    ("flipped", |image| image.flipped(true, false)),
    ("upside-down", |image| image.flipped(false, true)),
    ("keyed", |image| image.keyed(Color::NAVY)),
    ("crop", |image| image.crop(Rect::centered(image.rect().center(), image.size() / 2.0))),
];

pub fn copies(criterion: &mut Criterion) {
    for (size, width, height) in SIZES {
        let mut image = sprite(width, height);
        for (name, copy) in COPIES {
            time(criterion, format!("new/{name}/{size}"), || {
                // A picture that has changed has nothing kept from the time before.
                image.set_pixel(Vec2::ZERO, Color::TRANSPARENT);
                copy(&image)
            });
        }
        time(criterion, format!("new/mask/{size}"), || Mask::from_surface(&image, 127));
    }
}
