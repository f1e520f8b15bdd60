//! follet against what pygame-ce answered in `fixtures/pygame`.

use std::sync::LazyLock;

use follet::prelude::*;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::pictures::greatest_difference;

static ANSWERS: LazyLock<Value> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../fixtures/pygame/answers.json")).unwrap()
});

fn read<T: DeserializeOwned>(value: &Value) -> T {
    T::deserialize(value).unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().filter(|list| !list.is_empty()).unwrap()
}

fn rect(value: &Value) -> Rect {
    let [x, y, width, height] = read(value);
    Rect::new(x, y, width, height)
}

fn bytes(hex: &Value) -> Vec<u8> {
    let hex = hex.as_str().unwrap();
    (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect()
}

fn picture(value: &Value) -> Surface {
    let [width, height] = read(&value["size"]);
    Surface::from_rgba(width, height, &bytes(&value["rgba"])).unwrap()
}

#[test]
fn rectangles_agree_exactly() {
    use Anchor::*;
    let anchors =
        [TopLeft, MidTop, TopRight, MidLeft, Center, MidRight, BottomLeft, MidBottom, BottomRight];
    for case in list(&ANSWERS["rects"]) {
        let (a, b, point) = (rect(&case["a"]), rect(&case["b"]), read(&case["point"]));
        let (anchor, mut placed) = (anchors[read::<usize>(&case["anchor"])], a);
        placed.set_anchor(anchor, point);
        assert_eq!(a.anchor(anchor), read::<Vec2>(&case["anchor_point"]), "{case}");
        for (name, ours) in [
            ("placed", placed),
            ("moved", a.moved(point)),
            ("inflated", a.inflated(point)),
            ("clamped", b.clamped(a)),
            ("union", a.union(b)),
        ] {
            assert_eq!(ours, rect(&case[name]), "{name} in {case}");
        }
        let clip = Some(rect(&case["clip"])).filter(|clip| !clip.is_empty());
        assert_eq!(a.intersection(b), clip, "{case}");
        for (name, ours) in [
            ("colliderect", a.overlaps(b)),
            ("collidepoint", a.contains(point)),
            ("contains", a.encloses(b)),
        ] {
            assert_eq!(case[name], ours, "{name} in {case}");
        }
    }
}

#[test]
fn masks_agree_exactly() {
    for case in list(&ANSWERS["masks"]) {
        let [a, b] = [0, 1].map(|index| {
            let (width, alphas): (u32, _) =
                (read(&case["shapes"][index][0]), bytes(&case["shapes"][index][1]));
            let color = |x, y| Color::rgba(0, 0, 0, alphas[(y * width + x) as usize]);
            Surface::from_fn(width, alphas.len() as u32 / width, color).mask().clone()
        });
        for answer in list(&case["answers"]) {
            let (offset, point, area): (IVec2, Option<IVec2>, u32) = read(answer);
            assert_eq!(a.overlaps(&b, offset), point.is_some(), "{answer}");
            assert_eq!(a.overlap(&b, offset), point, "{answer}");
            assert_eq!(a.overlap_area(&b, offset), area, "{answer}");
        }
    }
}

#[test]
fn flips_and_quarter_turns_agree_exactly() {
    let answers = &ANSWERS["pictures"];
    let image = picture(&answers["image"]);
    for flip in list(&answers["flips"]) {
        assert_eq!(image.flipped(read(&flip[0]), read(&flip[1])), picture(&flip[2]));
    }
    for turn in list(&answers["turns"]) {
        let counterclockwise: f32 = read(&turn[0]);
        assert_eq!(image.rotated(-counterclockwise), picture(&turn[1]), "{counterclockwise}°");
    }
}

#[test]
fn a_colour_key_agrees_exactly() {
    let answers = &ANSWERS["pictures"];
    let mut screen = picture(&answers["screen"]);
    screen.blit(&picture(&answers["image"]).keyed(Color::MAGENTA), Vec2::ZERO);
    assert_eq!(screen, picture(&answers["keyed"]));
}

#[test]
fn opaque_blits_agree_exactly() {
    let answers = &ANSWERS["pictures"];
    let image = picture(&answers["image"]);
    for case in list(&answers["blits"]) {
        let mut screen = picture(&answers["screen"]);
        screen.set_clip(Some(rect(&case["clip"])));
        match &case["area"] {
            Value::Null => screen.blit(&image, read(&case["at"])),
            area => screen.blit_part(&image, rect(area), read(&case["at"]), Look::new()),
        }
        assert_eq!(screen, picture(&case["result"]), "{case}");
    }
}

#[test]
fn blending_agrees_within_2_of_255() {
    let answers = &ANSWERS["blending"];
    for (index, case) in list(&answers["cases"]).iter().enumerate() {
        let image = picture(&answers[if read(&case["is_solid"]) { "solid" } else { "glass" }]);
        let blend = match case["blend"].as_str() {
            Some("add") => Blend::Add,
            Some("multiply") => Blend::Multiply,
            _ => Blend::Normal,
        };
        let look = Look::new().blend(blend).opacity(read::<f32>(&case["opacity"]) / 255.0);
        let mut screen = picture(&answers["screen"]);
        screen.blit_with(&image, Vec2::ZERO, look);
        let difference = greatest_difference(&screen, &picture(&case["result"]));
        assert!(difference <= 2, "case {index} differs by {difference}");
    }
}
