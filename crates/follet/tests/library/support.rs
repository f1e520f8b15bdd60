use follet::prelude::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn random_color(random: &mut Random) -> Color {
    let [r, g, b, a] = [(); 4].map(|()| random.integer(0..=255) as u8);
    Color::rgba(r, g, b, a)
}

/// Runs of clear, solid and translucent pixels, as real sprites have.
pub fn random_picture(random: &mut Random, width: u32, height: u32) -> Surface {
    let mut alpha = None;
    Surface::from_fn(width, height, |_, _| {
        if random.chance(0.06) {
            alpha = [Some(0), Some(255), Some(255), None][random.integer(0..=3) as usize];
        }
        let color = random_color(random);
        Color { a: alpha.unwrap_or(color.a), ..color }
    })
}

pub fn points(surface: &Surface) -> impl Iterator<Item = Vec2> + use<> {
    let (width, height) = (surface.width(), surface.height());
    (0..height).flat_map(move |y| (0..width).map(move |x| uvec2(x, y).as_vec2()))
}

pub fn count_of(surface: &Surface, color: Color) -> usize {
    points(surface).filter(|&point| surface.pixel(point) == color).count()
}

/// A game made of one function, for tests that look only at what it is given and asks for.
#[derive(Clone, Default)]
pub struct Probe<S> {
    pub state: S,
    update: Option<fn(&mut S, &mut Tick)>,
}

pub fn probe<S: Default>(update: fn(&mut S, &mut Tick)) -> Headless<Probe<S>> {
    Headless::new(Probe { state: S::default(), update: Some(update) })
}

impl<S> Game for Probe<S> {
    fn update(&mut self, tick: &mut Tick) {
        self.update.inspect(|update| update(&mut self.state, tick));
    }

    fn draw(&self, screen: &mut Surface) {
        screen.fill(Color::WHITE);
    }
}
