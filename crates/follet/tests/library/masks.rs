use follet::prelude::*;
use proptest::prelude::*;

use crate::support::*;

fn bits(mask: &Mask) -> impl Iterator<Item = IVec2> {
    let size = mask.size().as_ivec2();
    (0..size.y)
        .flat_map(move |y| (0..size.x).map(move |x| ivec2(x, y)))
        .filter(|&point| mask.get(point))
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn masks_meet_where_their_bits_do(
        seed: u64,
        sizes in [(0..200u32, 0..40u32), (0..200u32, 0..40u32)],
        (x, y) in (-200..200, -40..40),
        density in prop::sample::select(&[0.004f32, 0.03, 0.5][..]),
    ) {
        let mut random = Random::new(seed);
        let [a, b] = sizes.map(|(width, height)| Mask::from_fn(width, height, |_, _| random.chance(density)));
        let offset = ivec2(x, y);
        let shared: Vec<IVec2> = bits(&a).filter(|&point| b.get(point - offset)).collect();

        prop_assert_eq!(a.overlaps(&b, offset), !shared.is_empty());
        prop_assert_eq!(a.overlap_area(&b, offset) as usize, shared.len());
        prop_assert!(a.overlap(&b, offset).map_or(shared.is_empty(), |point| shared.contains(&point)));
        let mut erased = a.clone();
        erased.erase(&b, offset);
        prop_assert!(bits(&erased).eq(bits(&a).filter(|point| !shared.contains(point))));
    }
}

#[test]
fn a_pictures_mask_is_its_pixels_that_are_over_half_solid() {
    let image = random_picture(&mut Random::new(1), 130, 9);
    assert!(
        points(&image)
            .all(|point| image.mask().get(point.as_ivec2()) == (image.pixel(point).a > 127))
    );
}

#[test]
fn masks_at_the_ends_of_the_number_range_do_not_meet() {
    let mask = Mask::filled(70, 70);
    assert!([i32::MIN, i32::MAX].iter().all(|&far| !mask.overlaps(&mask, IVec2::splat(far))));
}
