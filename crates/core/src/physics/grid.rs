//! Finds the circles that overlap. Each size class has a grid of its own, so a mix of sizes costs
//! nothing, and each grid wraps round, so distant circles cost no memory.

use std::ops::Range;

use glam::DVec2;

/// Balls that do not overlap cannot crowd a cell beyond this, so any more go unseen.
const MOST_IN_A_CELL: usize = 32;
const SIZE_CLASSES: usize = 64;
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Circle {
    pub center: DVec2,
    pub radius: f64,
}

impl Circle {
    #[inline(always)]
    fn overlaps(&self, other: &Circle) -> bool {
        let reach = self.radius + other.radius;
        self.center.distance_squared(other.center) <= reach * reach
    }
}

#[derive(Clone, Copy, Default)]
struct Entry {
    circle: Circle,
    index: u32,
    /// For a late circle, the next in its cell.
    link: u32,
}

/// The grid of circles whose radii are within a factor of two.
#[derive(Clone, Default)]
struct Level {
    count: usize,
    largest: f64,
    least: DVec2,
    most: DVec2,
    cells_a_pixel: f64,
    /// Powers of two.
    columns: usize,
    rows: usize,
    first_cell: usize,
}

impl Level {
    fn lay_out(&mut self, first_cell: usize) {
        self.cells_a_pixel = 0.499 / self.largest;
        let span = (self.most - self.least) * self.cells_a_pixel;
        [self.columns, self.rows] = span
            .to_array()
            .map(|cells| (cells as usize).saturating_add(2).clamp(4, 1 << 15).next_power_of_two());
        while self.columns * self.rows > 6 * self.count + 16 {
            *if self.columns > self.rows { &mut self.columns } else { &mut self.rows } /= 2;
        }
        self.first_cell = first_cell;
    }

    #[inline(always)]
    fn place(&self, point: DVec2) -> [i64; 2] {
        // Adding this leaves the nearest whole number in the low bits, which is quicker than a cast.
        const ROUNDER: f64 = (3u64 << 51) as f64;
        let cells = (point - self.least) * self.cells_a_pixel + ROUNDER;
        [cells.x.to_bits() as i64, cells.y.to_bits() as i64]
    }

    #[inline(always)]
    fn cell(&self, [column, row]: [i64; 2]) -> usize {
        self.first_cell
            + (row as usize & (self.rows - 1)) * self.columns
            + (column as usize & (self.columns - 1))
    }

    /// Visits each run of cells that may hold a circle that meets `circle`. With `onward`, it
    /// leaves out the rows above the circle's own, and says which runs are in that one.
    #[inline(always)]
    fn runs(&self, circle: &Circle, onward: bool, mut visit: impl FnMut(Range<usize>, bool)) {
        let reach = circle.radius + self.largest;
        let top = if onward { circle.center.y } else { circle.center.y - reach };
        let (first, last) = (
            self.place(DVec2::new(circle.center.x - reach, top)),
            self.place(circle.center + reach),
        );
        let width = (last[0].abs_diff(first[0]).min(self.columns as u64 - 1) + 1) as usize;
        let unwrapped = width.min(self.columns - (first[0] as usize & (self.columns - 1)));
        for step in 0..last[1].abs_diff(first[1]).min(self.rows as u64 - 1) as i64 + 1 {
            let row = first[1].wrapping_add(step);
            let start = self.cell([first[0], row]);
            visit(start..start + unwrapped, onward && step == 0);
            if unwrapped < width {
                let start = self.cell([0, row]);
                visit(start..start + width - unwrapped, onward && step == 0);
            }
        }
    }
}

#[derive(Default)]
pub struct Grid {
    levels: Vec<Level>,
    /// Sorted by level, row and column.
    entries: Vec<Entry>,
    /// The first entry of each cell, and then the count.
    starts: Vec<u32>,
    cells: Vec<u32>,
    /// Circles that took the place of others, in a linked list for each cell.
    late: Vec<Entry>,
    late_heads: Vec<u32>,
    /// Whether some cell held more circles than are looked at.
    pub is_overcrowded: bool,
}

impl Grid {
    pub fn build(&mut self, circles: &[Circle]) {
        let smallest = circles.iter().fold(f64::MAX, |least, circle| {
            if circle.radius < least { circle.radius } else { least }
        });
        let class_of = |circle: &Circle| {
            (((circle.radius.to_bits() - smallest.to_bits()) >> 52) as usize).min(SIZE_CLASSES - 1)
        };
        let mut classes = [const { None::<Level> }; SIZE_CLASSES];
        for circle in circles {
            let level = classes[class_of(circle)].get_or_insert_with(|| Level {
                least: circle.center,
                most: circle.center,
                ..Level::default()
            });
            level.count += 1;
            level.largest =
                if circle.radius > level.largest { circle.radius } else { level.largest };
            (level.least, level.most) =
                (level.least.min(circle.center), level.most.max(circle.center));
        }
        let mut cell_count = 0;
        for level in classes.iter_mut().flatten() {
            level.lay_out(cell_count);
            cell_count += level.columns * level.rows;
        }
        self.cells.clear();
        self.cells.extend(circles.iter().map(|circle| {
            classes[class_of(circle)]
                .as_ref()
                .map_or(0, |level| level.cell(level.place(circle.center)) as u32)
        }));
        self.levels.clear();
        self.levels.extend(classes.into_iter().flatten());
        self.sort(circles, cell_count);
        self.late.clear();
        self.late_heads.clear();
        self.late_heads.resize(cell_count, NONE);
        self.is_overcrowded = false;
    }

    fn sort(&mut self, circles: &[Circle], cell_count: usize) {
        self.starts.clear();
        self.starts.resize(cell_count + 1, 0);
        self.cells.iter().for_each(|&cell| self.starts[cell as usize] += 1);
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.entries.resize(circles.len(), Entry::default());
        for (index, (&circle, &cell)) in circles.iter().zip(&self.cells).enumerate().rev() {
            self.starts[cell as usize] -= 1;
            self.entries[self.starts[cell as usize] as usize] =
                Entry { circle, index: index as u32, link: NONE };
        }
    }

    /// Lists each pair that overlaps once, until there are `limit`.
    pub fn pairs(&mut self, pairs: &mut Vec<[u32; 2]>, limit: usize) {
        let mut finder = Finder { grid: self, pairs, count: 0, limit, is_cut_short: false };
        for (rank, level) in self.levels.iter().enumerate() {
            finder.search::<true>(level, level);
            for larger in &self.levels[rank + 1..] {
                // A few large circles look for the small ones, and otherwise the other way round.
                let span = larger.largest / level.largest + 2.0;
                if (larger.count as f64) * span * span < 9.0 * level.count as f64 {
                    finder.search::<false>(larger, level);
                } else {
                    finder.search::<false>(level, larger);
                }
            }
        }
        let Finder { count, is_cut_short, .. } = finder;
        pairs.truncate(count);
        self.is_overcrowded |= is_cut_short;
    }

    pub fn late_count(&self) -> usize {
        self.late.len()
    }

    /// Takes in the new `circles[index]`, and visits the others that it overlaps. Returns how many
    /// cells and circles it looked at.
    pub fn replace(&mut self, circles: &[Circle], index: u32, mut visit: impl FnMut(u32)) -> usize {
        let (circle, mut work) = (circles[index as usize], 0);
        let is_current =
            |entry: &Entry| circles[entry.index as usize] == entry.circle && entry.index != index;
        for level in &self.levels {
            level.runs(&circle, false, |cells, _| {
                let early = &self.entries
                    [self.starts[cells.start] as usize..self.starts[cells.end] as usize];
                work += cells.len() + early.len();
                early
                    .iter()
                    .filter(|entry| entry.circle.overlaps(&circle) && is_current(entry))
                    .for_each(|entry| visit(entry.index));
                for mut next in self.late_heads[cells].iter().copied() {
                    while let Some(entry) = self.late.get(next as usize) {
                        if entry.circle.overlaps(&circle) && is_current(entry) {
                            visit(entry.index);
                        }
                        (next, work) = (entry.link, work + 1);
                    }
                }
            });
        }
        let last = self.levels.len() - 1;
        let rank = self
            .levels
            .iter()
            .position(|level| circle.radius * level.cells_a_pixel <= 1.0)
            .unwrap_or(last);
        let level = &mut self.levels[rank];
        level.largest = level.largest.max(circle.radius);
        let link = std::mem::replace(
            &mut self.late_heads[level.cell(level.place(circle.center))],
            self.late.len() as u32,
        );
        self.late.push(Entry { circle, index, link });
        work
    }
}

struct Finder<'a> {
    grid: &'a Grid,
    /// Only the first `count` are pairs.
    pairs: &'a mut Vec<[u32; 2]>,
    count: usize,
    limit: usize,
    is_cut_short: bool,
}

impl Finder<'_> {
    fn search<const SAME: bool>(&mut self, seekers: &Level, sought: &Level) {
        let Grid { entries, starts, .. } = self.grid;
        let first = starts[seekers.first_cell] as usize;
        for (slot, seeker) in (first..).zip(&entries[first..first + seekers.count]) {
            if self.count >= self.limit {
                self.is_cut_short = true;
                return;
            }
            sought.runs(
                &seeker.circle,
                SAME,
                #[inline(always)]
                |cells, is_own_row| {
                    let (start, end) = (starts[cells.start] as usize, starts[cells.end] as usize);
                    let start = if is_own_row { start.max(slot + 1).min(end) } else { start };
                    let others = &entries[start..end.min(start + MOST_IN_A_CELL * cells.len())];
                    self.is_cut_short |= others.len() < end - start;
                    if self.pairs.len() < self.count + others.len() {
                        self.pairs.resize(2 * self.count + others.len(), [0; 2]);
                    }
                    // Writing every pair and counting only the true ones avoids a branch that cannot be predicted.
                    let (out, mut found) = (&mut self.pairs[self.count..], 0);
                    for other in others {
                        out[found] = [seeker.index, other.index];
                        found += usize::from(other.circle.overlaps(&seeker.circle));
                    }
                    self.count += found;
                },
            );
        }
    }
}
