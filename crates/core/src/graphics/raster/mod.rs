//! The pixel loops. Their entry points are not generic, so they are compiled, optimised, inside
//! this crate even when the game that calls them is a debug build.

mod canvas;
mod cells;
mod circle;
mod ink;
mod lanes;
mod pieces;
mod polygon;
mod queue;
mod rounded;
mod runs;
mod spans;
mod stamp;
mod stretch;
mod stroke;
mod turn;
mod widen;

pub(crate) use canvas::{Canvas, WORK_WORTH_THREADS};
pub(crate) use circle::Circle;
pub(crate) use ink::Ink;
#[cfg(feature = "fonts")]
pub(crate) use lanes::LANES;
pub(crate) use lanes::Paint;
pub(crate) use pieces::Pieces;
pub(crate) use polygon::{corners, fill_polygon};
pub(crate) use queue::{Call, Queue};
pub(crate) use rounded::Rounded;
pub(crate) use spans::Spans;
pub(crate) use stamp::Stamp;
pub(crate) use stretch::{Filter, Stretch};
pub(crate) use stroke::stroke;
pub(crate) use turn::{Bordered, Turn};

#[cfg(test)]
mod tests {
    use fearless_simd::Level;

    use super::*;
    use crate::geometry::{Rect, vec2};
    use crate::graphics::{Color, Look, Surface};
    use crate::random::Random;

    #[test]
    fn shapes_and_pictures_have_the_same_pixels_on_the_oldest_instruction_set() {
        let color = |x: u32, y: u32| {
            Color::rgba(3 * (x % 80) as u8, y as u8, 77, [255, 0, x as u8][y as usize % 3])
        };
        let images = [Surface::from_fn(37, 20, color), Surface::from_fn(170, 110, color)];
        let [oldest, newest] = [Level::baseline(), Level::new()].map(|level| {
            let (mut screen, mut random) = (Surface::new(301, 203), Random::new(1));
            let canvas = &mut Canvas { level, ..screen.canvas() };
            for case in 0..200 {
                let pixel = Color::rgba(case, 200, 90, [255, 70, 9][case as usize % 3]).to_pixel();
                let (ink, size) =
                    (Ink { pixel, is_smooth: case % 4 > 0 }, random.number(0.0..70.0));
                let points =
                    [(); 4].map(|()| vec2(random.number(-9.0..310.0), random.number(-9.0..210.0)));
                let look = Look::centered().opacity([1.0, 0.4][case as usize / 6 % 2]);
                let looks = [
                    look,
                    look.scale(size / 30.0),
                    look.rotate(size),
                    look.rotate(size).pixelated(),
                ];
                for (image, look) in images.iter().flat_map(|image| looks.map(|look| (image, look)))
                {
                    let (stamp, image) = Stamp::new(image, points[1], &look);
                    stamp.draw(canvas, image);
                }
                fill_polygon(canvas, &points, ink);
                let oval = Rounded::ellipse(Rect { position: points[1], size: points[2] / 3.0 });
                oval.draw_sector(
                    canvas,
                    oval.shrunk(size),
                    case.into(),
                    5.0 * f64::from(size),
                    ink,
                );
                stroke(canvas, &points, true, size / 4.0, ink);
                Circle { center: points[0], radius: size, pixel }.draw(canvas, 9.0, ink.is_smooth);
            }
            screen
        });
        assert_eq!(oldest, newest);
    }
}
