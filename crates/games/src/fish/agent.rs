use follet_core::prelude::*;

use super::behaviour::{Fish, Mood};
use super::player::{DASH_COOLDOWN, DASH_SPEED, FULL_HEALTH, MAX_SIZE};
use super::rules::Sea;
use super::species::Species;
use super::swimmer::{Sheet, Swimmer};
use super::{INFO, VIEW};
use crate::kit::GameInfo;
use crate::kit::agent::{self, Trainable};

/// Of the food, and of the threats.
const NEAREST: usize = 4;
const OF_A_FISH: [&str; 8] = ["is_there", "x", "y", "vx", "vy", "length", "is_roused", "is_boss"];
/// Their bits are in the order of the moves: up, left, down, right, and then dash.
const WAYS: [(&str, u8); 9] = [
    ("stay", 0),
    ("up", 1),
    ("left", 2),
    ("down", 4),
    ("right", 8),
    ("up-left", 3),
    ("down-left", 6),
    ("down-right", 12),
    ("up-right", 9),
];
const DASH: u8 = 16;

impl Trainable for Sea {
    const INFO: &'static GameInfo = &INFO;

    fn observed() -> Vec<String> {
        let own = ["size", "health", "dash_wait", "is_shielded", "vx", "vy"].map(String::from);
        [
            own.into(),
            agent::numbered("food", NEAREST, &OF_A_FISH),
            agent::numbered("threat", NEAREST, &OF_A_FISH),
        ]
        .concat()
    }

    fn actions(mode: usize) -> Vec<(String, u8)> {
        let mut actions = WAYS.map(|(name, bits)| (name.to_owned(), bits)).to_vec();
        if INFO.modes[mode].touch_button.is_some() {
            actions.extend(WAYS.map(|(name, bits)| (format!("{name} dash"), bits | DASH)));
        }
        actions
    }

    fn observe(&self, numbers: &mut [f32]) {
        let (player, zoom, (own, others)) =
            (&self.player, self.camera.zoom, numbers.split_at_mut(6));
        let velocity = player.body.velocity / DASH_SPEED;
        own.copy_from_slice(&[
            player.size as f32 / MAX_SIZE as f32,
            player.health as f32 / FULL_HEALTH as f32,
            player.cooldown as f32 / DASH_COOLDOWN as f32,
            f32::from(player.shield > 0),
            velocity.x,
            velocity.y,
        ]);
        // The food and then the threats, each with the nearest first. Numbers sort with no branch.
        let (mut nearest, view) = ([[u64::MAX; NEAREST]; 2], self.camera.view());
        for (fish, index) in self.fish.iter().zip(0..) {
            let distance = fish.body.position.distance_squared(player.body.position);
            let key = u64::from(distance.to_bits()) << 32 | index;
            let mut key = if view.overlaps(fish.rect()) { key } else { u64::MAX };
            for place in &mut nearest[usize::from(!fish.is_edible)] {
                (*place, key) = (key.min(*place), key.max(*place));
            }
        }
        for (numbers, &key) in others.as_chunks_mut::<8>().0.iter_mut().zip(nearest.as_flattened())
        {
            let fish = self.fish.get(key as u32 as usize);
            *numbers = fish.map_or([0.0; 8], |Fish { body, mood, species, .. }| {
                let (offset, velocity) = (
                    (body.position - player.body.position) * zoom / VIEW.x,
                    body.velocity / DASH_SPEED,
                );
                let is_roused = f32::from(matches!(mood, Mood::Warning | Mood::Hunting));
                // Its sign tells which way the fish faces.
                let length = body.heading * body.size.x * zoom / VIEW.x;
                [
                    1.0,
                    offset.x,
                    offset.y,
                    velocity.x,
                    velocity.y,
                    length,
                    is_roused,
                    f32::from(*species == Species::Boss),
                ]
            });
        }
    }

    fn lives(&self) -> u32 {
        self.player.health
    }

    /// Teeth are lost in a small picture, so a threat is red all over and food is green.
    fn sketch(&self, draw: &mut dyn FnMut(&Surface, Vec2, Look)) {
        let mut place = |sheet: &Sheet, body: &Swimmer, color| {
            let look = body.look(sheet.silhouette()).scale(self.camera.zoom).tint(color);
            draw(sheet.silhouette(), self.camera.to_screen(body.position), look);
        };
        for fish in self.in_view() {
            place(
                fish.species.sheet(),
                &fish.body,
                if fish.is_edible { Color::LIME } else { Color::RED },
            );
        }
        place(self.player.sheet(), &self.player.body, Color::WHITE);
    }
}
