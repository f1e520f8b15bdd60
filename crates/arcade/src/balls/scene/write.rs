use base64::prelude::{BASE64_STANDARD, Engine};
use follet::physics::{Ball, DVec2};
use follet::prelude::*;
use toml::Value;

use super::Scene;
use crate::balls::experiment::Skin;
use crate::balls::units::Units;

impl Scene {
    /// A file that loads as this scene. It holds the pictures and sounds, so it can go anywhere.
    pub fn to_toml(&self) -> String {
        let (world, media) = (&self.start.world, &self.media);
        let mut text = lines([
            ("about", Some(self.about.as_str().into())),
            ("units", (self.units == Units::Si).then(|| "si".into())),
            ("size", Some(pair(world.size))),
            ("background", Some(hex(self.background))),
            ("walls", Some(world.laws.walls.into())),
            ("collisions", Some(world.laws.collisions.into())),
            ("gravity", Some(pair(world.laws.gravity))),
            (
                "gravity_when_on",
                self.gravity_when_on.filter(|_| world.laws.gravity == DVec2::ZERO).map(pair),
            ),
            ("drag", Some(world.laws.drag.into())),
            ("bounce", Some(world.laws.bounce.into())),
            ("attraction", Some(world.laws.attraction.into())),
            ("velocities", Some(self.aids.velocities.into())),
            ("trails", Some(self.aids.trails.into())),
            ("histogram", Some(self.aids.histogram.into())),
            ("gridlines", self.aids.gridlines.then(|| true.into())),
            ("center_of_mass", self.aids.center_of_mass.then(|| true.into())),
            ("momenta", self.aids.momenta.then(|| true.into())),
            ("paused", self.is_paused.then(|| true.into())),
            ("music", media.music.as_ref().map(|(name, _)| name.as_str().into())),
            ("hit_sound", media.hit_sound.as_ref().map(|(name, _)| name.as_str().into())),
            ("contacts", super::contacts::write(&world.memory).map(Value::from)),
        ]);
        for (ball, &skin) in world.balls.iter().zip(&self.start.skins) {
            text += "\n[[ball]]\n";
            text += &self.ball_lines(ball, skin);
        }
        if !media.files.is_empty() {
            let encode = |bytes| Value::from(BASE64_STANDARD.encode(bytes));
            let files = media.files.iter().map(|(name, bytes)| (name.clone(), encode(bytes)));
            text += &format!("\n[files]\n{}", toml::Table::from_iter(files));
        }
        text
    }

    fn ball_lines(&self, ball: &Ball, skin: Skin) -> String {
        let usual = Ball::new(ball.position, ball.radius);
        lines([
            ("position", Some(pair(ball.position))),
            ("velocity", Some(pair(ball.velocity))),
            ("radius", Some(ball.radius.into())),
            (
                "mass",
                (ball.mass != usual.mass || self.units == Units::Si).then(|| ball.mass.into()),
            ),
            ("acceleration", (ball.acceleration != DVec2::ZERO).then(|| pair(ball.acceleration))),
            ("gravity", ball.gravity.map(pair)),
            ("drag", ball.drag.map(Value::from)),
            ("walls", ball.walls.map(Value::from)),
            match skin {
                Skin::Color(color) => ("color", Some(hex(color))),
                Skin::Speed => ("color", Some("speed".into())),
                Skin::Picture(index) => {
                    ("image", Some(self.media.pictures[index].0.as_str().into()))
                }
            },
        ])
    }
}

fn lines<const N: usize>(entries: [(&str, Option<Value>); N]) -> String {
    entries.into_iter().filter_map(|(key, value)| Some(format!("{key} = {}\n", value?))).collect()
}

fn pair(vector: DVec2) -> Value {
    vec![vector.x, vector.y].into()
}

fn hex(Color { r, g, b, a }: Color) -> Value {
    let alpha = if a == u8::MAX { String::new() } else { format!("{a:02x}") };
    format!("#{r:02x}{g:02x}{b:02x}{alpha}").into()
}
