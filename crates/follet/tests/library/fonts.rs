#![cfg(feature = "fonts")]

use follet::prelude::*;

use crate::pictures::greatest_difference;
use crate::support::*;

const LATIN: &[u8] = include_bytes!("../fixtures/fonts/latin.ttf");
const PERSIAN: &[u8] = include_bytes!("../fixtures/fonts/persian.ttf");
const CJK: &[u8] = include_bytes!("../fixtures/fonts/cjk.otf");

fn font(bytes: &[u8]) -> Font {
    Font::decode(bytes).unwrap()
}

fn style(font: &Font) -> TextStyle {
    TextStyle::new(Color::WHITE).font(font).size(40.0)
}

fn ink(picture: &Surface) -> f32 {
    picture.to_rgba().chunks(4).map(|pixel| f32::from(pixel[3]) / 255.0).sum()
}

/// The ink of each run of columns that have any, from left to right.
fn blots(picture: &Surface) -> Vec<f32> {
    let column = |x: u32| ink(&picture.crop(Rect::new(x as f32, 0.0, 1.0, picture.size().y)));
    let columns: Vec<f32> = (0..picture.width()).map(column).collect();
    columns
        .split(|&ink| ink == 0.0)
        .filter(|run| !run.is_empty())
        .map(|run| run.iter().sum())
        .collect()
}

#[test]
fn a_font_is_a_plain_value() {
    fn shared<T: Clone + Send + Sync>(value: &T) -> T {
        value.clone()
    }
    let (latin, cjk) = (font(LATIN), font(CJK));
    assert_eq!(shared(&latin), font(LATIN));
    assert_ne!(latin, latin.or(&cjk));
    assert_eq!(format!("{:?}", latin.or(&cjk)), "Font(Noto Sans or Noto Sans CJK JP)");
}

#[test]
fn size_is_the_height_of_a_line() {
    let style = style(&font(LATIN));
    let small = style.clone().size(17.5).measure("Hello\n\nHello\r\nHello");
    let large = style.clone().size(175.0).measure("Hello");
    assert_eq!((small.y, large.y), (70.0, 175.0));
    assert_eq!(small.x, (large.x / 10.0).ceil());
    assert!(style.measure("AVAVAV").x < style.measure("AAAVVV").x, "kerning");
}

#[test]
fn letters_have_their_area_and_their_holes() {
    // Noto Sans has a line of 1,362 units, and its l is a bar of 88 by 760.
    let style = style(&font(LATIN)).size(136.2);
    assert!((ink(&style.render("l")) - 8.8 * 76.0).abs() < 2.0);
    let ring = style.render("o");
    assert_eq!(ring.pixel(vec2(30.0, 80.0)), Color::TRANSPARENT);
    assert_eq!(ring.pixel(vec2(10.0, 80.0)), Color::WHITE);
}

#[test]
fn text_is_placed_and_aligned_by_its_anchor() {
    let style = style(&font(LATIN)).anchor(Anchor::BottomRight);
    let mut screen = Surface::new(200, 100);
    let area = screen.draw_text("Hello\no", vec2(190.0, 90.0), &style);
    assert_eq!(
        area,
        Rect::anchored(Anchor::BottomRight, vec2(190.0, 90.0), style.measure("Hello\no"))
    );
    assert!(points(&screen).all(|point| screen.pixel(point).a == 0 || area.contains(point)));
    assert_eq!(screen.crop(area), style.render("Hello\no"));
    let last_line = |x| ink(&screen.crop(Rect::new(x, 50.0, 170.0, 40.0)));
    assert!(last_line(0.0) == 0.0 && last_line(170.0) > 50.0);
}

#[test]
fn bold_adds_ink_and_an_outline_surrounds_it() {
    let style = style(&font(LATIN));
    assert!(ink(&style.clone().bold().render("Hello")) > 1.3 * ink(&style.render("Hello")));
    let (style, mut screen) = (style.outline(Color::RED), Surface::new(120, 70));
    screen.draw_text("jolt", vec2(20.0, 10.0), &style);
    assert_eq!(ink(&style.render("jolt")), ink(&screen));
    assert!(count_of(&screen, Color::RED) > 50 && count_of(&screen, Color::WHITE) > 50);
    for point in points(&screen).filter(|&point| screen.pixel(point).g > 128) {
        let neighbours = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
        assert!(neighbours.iter().all(|&step| screen.pixel(point + step).a > 240), "{point}");
    }
}

#[test]
fn lines_wrap_between_words_or_else_inside_one() {
    let style = style(&font(LATIN)).anchor(Anchor::Center);
    let narrow = style.clone().wrap(style.measure("one two").x);
    assert_eq!(narrow.render("one two three"), style.render("one two\nthree"));
    assert!(narrow.measure("onetwothreefour").x <= style.measure("one two").x);
}

#[test]
fn catalan_accents_may_be_typed_either_way() {
    let style = style(&font(LATIN));
    assert_eq!(style.render("a\u{300}"), style.render("à"));
    assert!(ink(&style.render("à")) > ink(&style.render("a")));
    assert_eq!(blots(&style.size(100.0).render("l·l")).len(), 3);
}

#[test]
fn japanese_wraps_without_spaces_but_not_before_a_full_stop() {
    let style = style(&font(CJK));
    let narrow = style.clone().wrap(style.measure("一二三").x);
    assert_eq!(narrow.render("一二三日本語"), style.render("一二三\n日本語"));
    assert_eq!(narrow.render("語です。"), style.render("語で\nす。"));
}

#[test]
fn persian_joins_and_runs_leftwards_around_digits_and_latin() {
    let style = style(&font(PERSIAN).or(&font(LATIN))).size(160.0);
    assert_eq!(blots(&style.render("ببب")).len(), 1);
    assert_eq!(blots(&style.clone().bold().render("ببب")).len(), 1);
    let from_the_left = ["H", "i", "۱", "۲", "م", "سلا"].map(|piece| ink(&style.render(piece)));
    let line = blots(&style.render("سلام ۱۲ Hi"));
    assert_eq!(line.len(), from_the_left.len());
    assert!(line.iter().zip(from_the_left).all(|(a, b)| (a - b).abs() < 3.0), "{line:?}");
    let narrow = style.clone().wrap(style.measure("سلام ببب").x);
    assert_eq!(narrow.render("سلام ببب سلام"), style.render("سلام ببب\nسلام"));
}

#[test]
fn a_fallback_gives_only_the_missing_letters() {
    let (latin, cjk) = (font(LATIN), font(CJK));
    let (alone, all) = (style(&latin), style(&latin.or(&font(PERSIAN)).or(&cjk)));
    assert_eq!(alone.render("日"), alone.render("本"));
    assert_ne!(all.render("日"), all.render("本"));
    assert_eq!(all.render("Hello 12"), alone.render("Hello 12"));
}

#[test]
fn a_letter_too_large_to_keep_is_drawn_where_it_shows() {
    let style = style(&font(LATIN)).size(1000.0).outline(Color::RED);
    let (mut whole, mut window) = (Surface::new(500, 900), Surface::new(100, 80));
    [&mut whole, &mut window].into_iter().for_each(|screen| screen.fill(Color::NAVY));
    whole.draw_text("o", Vec2::ZERO, &style);
    window.draw_text("o", vec2(-40.0, -400.0), &style);
    assert!(count_of(&window, Color::WHITE) > 100);
    assert!(greatest_difference(&window, &whole.crop(Rect::new(40.0, 400.0, 100.0, 80.0))) <= 1);
}

#[test]
fn wild_numbers_and_control_characters_are_harmless() {
    let (style, mut screen) =
        (style(&font(LATIN)).bold().outline(Color::RED), Surface::new(30, 30));
    let text = "a\tس\u{2029}س\rb\0\u{85}\u{202e}c\u{2028}س";
    for wild in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -3.0, 0.0, 1e-30, 1e30] {
        for style in [style.clone().size(wild), style.clone().wrap(wild)] {
            assert!(screen.draw_text(text, Vec2::ZERO, &style).size.is_finite());
            screen.draw_text(text, Vec2::splat(wild), &style);
        }
    }
    assert_eq!(style.render(""), Surface::default());
}

#[test]
fn a_collection_gives_its_first_font() {
    let mut collection = [b"ttcf\0\x01\0\0\0\0\0\x01\0\0\0\x10", LATIN].concat();
    for table in 0..usize::from(LATIN[5]) {
        let offset = collection[16 + 20 + 16 * table..].first_chunk_mut().unwrap();
        *offset = (u32::from_be_bytes(*offset) + 16).to_be_bytes();
    }
    assert_eq!(style(&font(&collection)).render("Hi"), style(&font(LATIN)).render("Hi"));
}

#[test]
fn a_bad_file_is_a_clear_error() {
    let message = |bytes| Font::decode(bytes).unwrap_err().to_string();
    assert!(message(b"").contains("is empty"));
    assert!(message(b"wOF2....").contains("WOFF"));
    assert!(message(b"<html>").contains("not a font"));
    assert!((4..LATIN.len() - 4).all(|length| message(&LATIN[..length]).contains("damaged")));
    assert!(Font::load("no/such.ttf").unwrap_err().to_string().contains("no/such.ttf"));
}
