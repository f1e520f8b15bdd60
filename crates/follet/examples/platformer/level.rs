use follet::prelude::*;

use crate::art::Art;
use crate::hero::{Hero, JUMP_SPEED};

#[derive(Clone)]
pub struct Level {
    art: Art,
    map: TileMap,
    pub heroes: Vec<Hero>,
    start: Vec2,
    /// Where each is, and its home.
    bees: Vec<(Vec2, Vec2)>,
    lifts: Vec<Platform>,
    sparks: Particles,
    camera: Camera,
    shake: f32,
    ticks: u64,
    pub score: u64,
    pub is_won: bool,
}

impl Level {
    pub fn new(art: &Art, index: usize, players: usize, score: u64) -> Self {
        let map = art.levels[index.min(1)].clone();
        let start = map.objects("start").next().map_or(Vec2::ZERO, |start| start.rect.position);
        let mut camera = Camera { center: start, zoom: 2.0, size: vec2(640.0, 360.0) };
        camera.keep_within(map.bounds());
        Self {
            heroes: (0..players).map(|player| Hero::new(player, start)).collect(),
            bees: map.objects("bee").map(|bee| (bee.rect.position, bee.rect.position)).collect(),
            lifts: map.objects("lift").map(|_| Platform::new(art.lift.rect())).collect(),
            camera,
            sparks: Particles::new(),
            art: art.clone(),
            map,
            start,
            shake: 0.0,
            ticks: 0,
            score,
            is_won: false,
        }
    }

    fn meet(&mut self, player: usize, tick: &mut Tick) {
        let Mover { rect, velocity, touched, .. } = self.heroes[player].body;
        let spark = Particle { position: rect.center(), color: Color::GOLD, ..Particle::default() };
        for (layer, cell) in self.map.tiles_in(rect, "coin") {
            self.map.set_tile(layer, cell, None);
            self.sparks.burst(Particle { size: 2.0, ..spark }, 8, 1.0, &mut tick.random);
            self.score += 100;
            tick.play(&self.art.coin);
        }
        let bee = self.bees.iter().position(|(bee, _)| bee.distance(rect.center()) < 10.0);
        let belt = Rect::centered(rect.center(), Vec2::splat(2.0));
        let has_fallen = rect.top() > self.map.bounds().bottom() || touched.is_crushed;
        let is_hurt = has_fallen || !self.map.tiles_in(belt, "spikes").is_empty();
        if let Some(bee) = bee.filter(|_| velocity.y > 0.0) {
            self.bees.remove(bee);
            (self.heroes[player].body.velocity.y, self.score) = (-JUMP_SPEED, self.score + 200);
        } else if is_hurt || bee.is_some() {
            let places = self.map.objects("checkpoint").map(|place| place.rect.position);
            let last_passed = places.filter(|place| place.x < rect.right()).last();
            self.heroes[player] = Hero::new(player, last_passed.unwrap_or(self.start));
            self.bees.iter_mut().for_each(|(bee, home)| *bee = *home);
            (self.shake, self.score) = (8.0, self.score.saturating_sub(100));
        }
        if is_hurt || bee.is_some() {
            self.sparks.burst(spark, 16, 2.0, &mut tick.random);
            tick.play(&self.art.hit);
        }
        self.is_won |= !self.map.tiles_in(rect, "flag").is_empty();
    }
}

impl Game for Level {
    fn update(&mut self, tick: &mut Tick) {
        self.ticks += 1;
        self.map.update(tick);
        self.sparks.update();
        let swing = 0.5 - polar((self.ticks % 360) as f32, 0.5).x;
        for (lift, path) in self.lifts.iter_mut().zip(self.map.objects("lift")) {
            lift.move_to(path.points[0].lerp(path.points[1], swing));
        }
        for player in 0..self.heroes.len() {
            if self.heroes[player].update(&tick.input, &self.map, &self.lifts) {
                tick.play(&self.art.jump);
            }
            self.meet(player, tick);
        }
        let centers: Vec<Vec2> = self.heroes.iter().map(|hero| hero.body.rect.center()).collect();
        let map = &self.map;
        for (bee, _) in &mut self.bees {
            let is_seen = |at: &&Vec2| bee.distance(**at) < 60.0 && map.ray(*bee, **at).is_none();
            let prey = centers.iter().find(is_seen);
            *bee = prey.map_or(*bee, |prey| bee.move_towards(*prey, 0.5));
            let away = (*bee - self.camera.center) / 220.0;
            let buzz = Cue::new(&self.art.buzz).volume((0.6 - away.length() * 0.6).max(0.0));
            tick.loop_sound(buzz.pan(away.x).pitch(if prey.is_some() { 1.3 } else { 1.0 }));
        }
        // The camera draws back to keep both players in view.
        let (first, last) = (centers[0], centers[centers.len() - 1]);
        self.camera.zoom += ((500.0 / first.distance(last)).min(2.0) - self.camera.zoom) * 0.1;
        self.camera.glide_to(first.midpoint(last), 0.1);
        self.camera.keep_within(self.map.bounds());
        self.shake = (self.shake - 0.5).max(0.0);
    }

    fn draw(&self, screen: &mut Surface) {
        screen.set_antialias(false);
        screen.set_camera(Some(self.camera.shaken(self.shake)));
        self.map.draw(screen);
        self.lifts.iter().for_each(|lift| screen.blit(&self.art.lift, lift.rect.position));
        for &(bee, _) in &self.bees {
            let look = Look::centered().flip(bee.x > self.heroes[0].body.rect.left(), false);
            screen.blit_with(self.art.bee.frame(self.ticks), bee, look);
        }
        for hero in &self.heroes {
            hero.draw(screen, &self.art.heroes[hero.player], self.ticks);
        }
        self.sparks.draw(screen);
        screen.set_camera(None);
        let style = TextStyle::new(Color::WHITE).size(24.0).bold().outline(Color::NAVY);
        screen.draw_text(format!("Score {}", self.score), vec2(12.0, 8.0), style);
    }
}
