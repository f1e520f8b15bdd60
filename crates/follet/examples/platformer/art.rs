use follet::prelude::*;

#[derive(Clone)]
pub struct Art {
    pub levels: [TileMap; 2],
    /// For each player: standing, running and leaping.
    pub heroes: [[Animation; 3]; 2],
    pub bee: Animation,
    pub lift: Surface,
    pub buzz: Sound,
    pub jump: Sound,
    pub coin: Sound,
    pub hit: Sound,
    pub win: Sound,
    pub tune: Music,
}

impl Art {
    pub fn load(assets: &Assets) -> follet::Result<Self> {
        let frames = assets.image("heroes.png")?.frames(8, 2);
        let poses = |frames: &[Surface]| {
            let idle = Animation::timed([(frames[0].clone(), 150), (frames[1].clone(), 8)]);
            [idle, Animation::new(&frames[2..6], 6), Animation::new(&frames[6..8], 24).once()]
        };
        Ok(Self {
            levels: [assets.map("level1.tmx")?, assets.map("level2.tmx")?],
            heroes: [poses(&frames[..8]), poses(&frames[8..])],
            bee: assets.animation("bee.gif")?,
            lift: assets.image("lift.png")?,
            buzz: assets.sound("buzz.wav")?,
            jump: assets.sound("jump.toml")?,
            coin: assets.sound("coin.toml")?,
            hit: assets.sound("hit.toml")?,
            win: assets.sound("win.toml")?,
            tune: assets.music("tune.mid")?,
        })
    }
}
