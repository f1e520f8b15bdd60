//! When a held jump must start to clear an obstacle, worked out from the real masks.
//!
//! The course uses it to stay fair, and the bot to aim.

use std::ops::Range;
use std::sync::LazyLock;

use follet_core::prelude::*;

use super::GROUND;
use super::obstacle::{Kind, Obstacle};
use super::runner::{GRAVITY, JUMP_SPEED, LEFT};
use super::sprites::SPRITES;

/// From take-off to the first tick back on the ground.
const JUMP_TICKS: usize = 30;

/// For each tick of a jump, the obstacle's x at which some picture of it touches the dinosaur.
type Dangers = [Option<Range<f32>>; JUMP_TICKS + 1];

static CACTI: LazyLock<[Dangers; 5]> = LazyLock::new(|| Kind::CACTI.map(dangers));
static PTERODACTYL: LazyLock<Dangers> = LazyLock::new(|| dangers(Kind::LowPterodactyl));

fn dangers(kind: Kind) -> Dangers {
    std::array::from_fn(|tick| {
        let (poses, height) = match tick as f32 {
            _ if tick % JUMP_TICKS == 0 => (SPRITES.running.frames(), 0.0),
            time => (
                std::slice::from_ref(&SPRITES.jumping),
                time * (JUMP_SPEED - GRAVITY * (time + 1.0) / 2.0),
            ),
        };
        let (size, area) = (poses[0].size(), kind.rect_at(0.0));
        let drop = (area.top() - (GROUND - height - size.y)) as i32;
        let touches = |&x: &i32| {
            poses.iter().any(|pose| {
                kind.pictures()
                    .iter()
                    .any(|picture| pose.mask().overlaps(picture.mask(), ivec2(x, drop)))
            })
        };
        let mut offsets = -area.size.x as i32..size.x as i32;
        let (first, last) = (offsets.clone().find(touches)?, offsets.rfind(touches)?);
        Some(LEFT + first as f32..LEFT + last as f32 + 1.0)
    })
}

/// In how many ticks a held jump may start so as to clear all of `obstacles`, if the ground keeps
/// this speed. It is empty if there is no such time.
pub fn take_off_window<'a>(
    obstacles: impl IntoIterator<Item = &'a Obstacle>,
    ground_speed: f32,
) -> Range<f32> {
    let mut window = f32::NEG_INFINITY..f32::INFINITY;
    for obstacle in obstacles {
        let speed = obstacle.kind.speed(ground_speed);
        let dangers = if let Kind::Cactus(index) = obstacle.kind {
            &CACTI[usize::from(index)]
        } else {
            &PTERODACTYL
        };
        for (tick, danger) in dangers.iter().enumerate() {
            let Some(danger) = danger else { continue };
            let delay_to_reach = |x: f32| (obstacle.x - x) / speed - tick as f32;
            // On the way up the obstacle must still be ahead, and on the way down already behind.
            if tick < JUMP_TICKS / 2 {
                window.end = window.end.min(delay_to_reach(danger.end));
            } else {
                window.start = window.start.max(delay_to_reach(danger.start));
            }
        }
    }
    window
}
