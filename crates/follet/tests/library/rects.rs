use follet::prelude::*;
use proptest::prelude::*;

use crate::support::*;

fn rect() -> impl Strategy<Value = Rect> {
    (0..12u8, 0..12u8, 0..8u8, 0..8u8)
        .prop_map(|(x, y, w, h)| Rect::new(x.into(), y.into(), w.into(), h.into()))
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_intersection_holds_the_points_of_both(a in rect(), b in rect()) {
        for point in points(&Surface::new(20, 20)) {
            prop_assert_eq!(a.intersection(b).is_some_and(|both| both.contains(point)), a.contains(point) && b.contains(point));
            prop_assert!(a.union(b).contains(point) || !(a.contains(point) || b.contains(point)));
        }
        prop_assert_eq!(a.overlaps(b), a.intersection(b).is_some_and(|both| !both.is_empty()));
    }
}

#[test]
fn anchors_move_a_rectangle_and_keep_its_size() {
    let mut rect = Rect::new(0.0, 0.0, 10.0, 4.0);
    rect.set_anchor(Anchor::MidBottom, vec2(50.0, 50.0));
    assert_eq!(rect, Rect::new(45.0, 46.0, 10.0, 4.0));
    assert_eq!(rect.anchor(Anchor::TopRight), vec2(55.0, 46.0));
    rect.set_right(0.0);
    assert_eq!(rect.center(), vec2(-5.0, 48.0));
}

#[test]
fn clamping_moves_the_least_way_or_centres() {
    let area = Rect::new(0.0, 0.0, 100.0, 10.0);
    assert_eq!(Rect::new(95.0, -30.0, 20.0, 20.0).clamped(area), Rect::new(80.0, -5.0, 20.0, 20.0));
}
