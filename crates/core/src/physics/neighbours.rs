//! The pairs of balls that may touch. Each ball has a bubble that holds its path, and two balls
//! are a pair if their bubbles overlap. A ball that would leave its bubble gets a new one.

use super::grid::{Circle, Grid};
use super::mover::Mover;

/// Packed balls with the largest bubbles have eleven pairs each.
const MOST_PAIRS_A_BALL: usize = 16;
const NONE: u32 = u32::MAX;

#[derive(Default)]
pub struct Neighbours {
    pub pairs: Vec<[u32; 2]>,
    pub bubbles: Vec<Circle>,
    /// A linked list of each ball's pairs. A link is twice a pair's index, plus the ball's side.
    heads: Vec<u32>,
    links: Vec<u32>,
    /// For each ball, the last renewal in which it was found to be a neighbour already.
    marks: Vec<u32>,
    grid: Grid,
    /// What a bubble has to spare, so that a slight change of course stays inside it.
    skin: f64,
}

pub fn most_pairs(balls: usize) -> usize {
    MOST_PAIRS_A_BALL * balls + 4096
}

impl Neighbours {
    /// Starts afresh, with bubbles for the next `seconds`.
    pub fn build(&mut self, movers: &[Mover], seconds: f64) {
        self.skin =
            0.25 * movers.iter().map(|mover| mover.radius).sum::<f64>() / movers.len() as f64;
        self.bubbles.clear();
        self.bubbles.extend(movers.iter().map(|mover| mover.bubble(seconds, self.skin).0));
        self.grid.build(&self.bubbles);
        self.grid.pairs(&mut self.pairs, most_pairs(movers.len()));
        for (list, filler) in [(&mut self.heads, NONE), (&mut self.marks, NONE)] {
            list.clear();
            list.resize(movers.len(), filler);
        }
        self.links.clear();
        self.link_new_pairs();
    }

    fn link_new_pairs(&mut self) {
        let (balls, heads) = (self.pairs.as_flattened(), &mut self.heads[..]);
        let link = |link: usize| std::mem::replace(&mut heads[balls[link] as usize], link as u32);
        self.links.extend((self.links.len()..balls.len()).map(link));
    }

    /// The other ball in each of a ball's pairs.
    #[inline(always)]
    pub fn of(&self, ball: usize) -> impl Iterator<Item = usize> {
        links_of(&self.heads, &self.links, ball)
            .map(|link| self.pairs.as_flattened()[link ^ 1] as usize)
    }

    /// Gives a ball a new bubble for up to `seconds`, and appends the pairs that this makes.
    /// Returns how long the bubble lasts, and the work done.
    pub fn renew(&mut self, ball: usize, mover: &Mover, seconds: f64) -> (f64, usize) {
        let lasts;
        (self.bubbles[ball], lasts) = mover.bubble(seconds, self.skin);
        let (mark, mut work) = (self.grid.late_count() as u32, 0);
        for link in links_of(&self.heads, &self.links, ball) {
            self.marks[self.pairs.as_flattened()[link ^ 1] as usize] = mark;
            work += 1;
        }
        work += self.grid.replace(&self.bubbles, ball as u32, |other| {
            if std::mem::replace(&mut self.marks[other as usize], mark) != mark {
                self.pairs.push([ball as u32, other]);
            }
        });
        self.link_new_pairs();
        (lasts, work / 4)
    }

    /// Whether so many bubbles have been renewed that starting afresh would be quicker.
    pub fn is_stale(&self) -> bool {
        self.grid.late_count() > self.bubbles.len() / 2
    }

    pub fn is_overcrowded(&self) -> bool {
        self.grid.is_overcrowded
    }
}

#[inline(always)]
fn links_of(heads: &[u32], links: &[u32], ball: usize) -> impl Iterator<Item = usize> {
    let mut next = heads[ball] as usize;
    std::iter::from_fn(move || {
        links.get(next).map(|&after| std::mem::replace(&mut next, after as usize))
    })
}
