use follet::prelude::*;

use crate::support::*;

fn drawn(text: &str, style: TextStyle) -> (Surface, Rect) {
    let mut screen = Surface::new(200, 100);
    let area = screen.draw_text(text, vec2(100.0, 50.0), style);
    (screen, area)
}

#[test]
fn text_stays_in_the_area_that_it_measures() {
    let style = TextStyle::new(Color::WHITE).size(24.0).bold().anchor(Anchor::Center);
    let (screen, area) = drawn("Àgil, çà!\n12", style.clone());
    assert_eq!((area.size, area.center()), (style.measure("Àgil, çà!\n12"), vec2(100.0, 50.0)));
    assert!(count_of(&screen, Color::WHITE) > 200);
    assert!(points(&screen).all(|point| screen.pixel(point).a == 0 || area.contains(point)));
}

#[test]
fn every_ascii_character_has_its_own_shape() {
    for style in [TextStyle::new(Color::WHITE), TextStyle::new(Color::WHITE).bold()] {
        let shapes: std::collections::BTreeSet<_> = (' '..='~')
            .map(|letter| drawn(&letter.to_string(), style.clone()).0.to_rgba())
            .collect();
        assert_eq!(shapes.len(), 95);
    }
}

#[test]
fn wrapped_text_breaks_between_words_or_else_inside_one() {
    let style = TextStyle::new(Color::WHITE);
    let narrow = style.clone().wrap(style.measure("one two").x);
    assert_eq!(drawn("one two three", narrow.clone()), drawn("one two\nthree", style.clone()));
    assert!(narrow.measure("onetwothreefour").x <= style.measure("one two").x);
}

#[test]
fn every_catalan_letter_has_its_own_shape() {
    let letters = "aàeéèiíïoóòuúücç·.AÀEÉÈIÍÏOÓÒUÚÜCÇ«»’¿¡☃";
    for style in [TextStyle::new(Color::WHITE), TextStyle::new(Color::WHITE).bold()] {
        let shapes: std::collections::BTreeSet<_> =
            letters.chars().map(|letter| style.render(&letter.to_string()).to_rgba()).collect();
        assert_eq!(shapes.len(), letters.chars().count());
    }
}

#[test]
fn rendered_text_is_what_would_be_drawn() {
    let style = TextStyle::new(Color::WHITE).size(24.0).outline(Color::RED);
    let (picture, mut screen) = (style.render("Àg\nçà!"), Surface::new(200, 100));
    assert_eq!(picture.size(), style.measure("Àg\nçà!") + 4.0);
    screen.blit(&picture, vec2(98.0, 48.0));
    assert_eq!(screen, drawn("Àg\nçà!", style).0);
}
