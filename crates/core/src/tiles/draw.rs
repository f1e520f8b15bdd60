//! Tiles are put together at their own size and then scaled as one picture. That leaves no seams,
//! and scales each pixel once however many layers there are.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::ops::RangeBounds;

use super::layer::{Layer, Picture, Source};
use super::{Tile, TileKind, TileMap};
use crate::error::Result;
use crate::geometry::{Bounds, Camera, IVec2, Rect, Vec2, pixel_at, vec2};
use crate::graphics::raster::{Filter, Paint, Stretch};
use crate::graphics::{Color, Look, Surface};

/// Whole pixels of the map are put together this far beyond the view, for the scaling to read.
const MARGIN: f32 = 2.0;

thread_local! {
    /// Kept from frame to frame, since fresh memory takes longer than the drawing.
    static SHEET: Cell<Surface> = Cell::default();
}

/// A part of the map, and the surface that it is put together on.
struct Sheet<'a> {
    surface: &'a mut Surface,
    /// The point of the map at the surface's corner.
    corner: Vec2,
    /// Pixels of the surface for each of the map: 1, or less where the camera is far out.
    detail: f32,
    /// The pictures that took work to prepare.
    prepared: BTreeMap<Tile, Surface>,
}

impl TileMap {
    /// Draws the map as the screen's camera sees it, over its background colour if it has one.
    pub fn draw(&self, screen: &mut Surface) {
        self.draw_layers(screen, ..);
    }

    /// Draws some layers, so that sprites can go between: `..front`, and later `front..`.
    pub fn draw_layers(&self, screen: &mut Surface, range: impl RangeBounds<usize>) {
        let layers = self.layers.iter().enumerate().filter(|(index, _)| range.contains(index));
        let shown: Vec<&Layer> =
            layers.map(|(_, layer)| layer).filter(|layer| layer.is_visible).collect();
        if let Some(color) = self.background.filter(|_| range.contains(&0)) {
            screen.unviewed(|screen| screen.fill_rect(screen.rect(), color));
        }
        for together in shown.chunk_by(|a, b| a.parallax == b.parallax) {
            let mut camera = screen.camera();
            camera.center -= (camera.center - self.parallax_origin) * (1.0 - together[0].parallax);
            // Not borrowed: while this thread waits for its bands, it may be given another map to draw.
            let mut sheet = SHEET.take();
            self.draw_scaled(screen, camera, together, &mut sheet);
            SHEET.set(sheet);
        }
    }

    /// The whole map at its own size, as Tiled exports it: with no parallax or background colour.
    pub fn picture(&self) -> Result<Surface> {
        let size = self.bounds.size.as_uvec2();
        crate::graphics::decode::check_size(size)?;
        let mut picture = Surface::new(size.x, size.y);
        let mut sheet = Sheet::new(&mut picture, self.bounds.position, 1.0);
        for layer in self.layers.iter().filter(|layer| layer.is_visible) {
            self.draw_layer(&mut sheet, layer);
        }
        Ok(picture)
    }

    fn draw_scaled(
        &self,
        screen: &mut Surface,
        camera: Camera,
        layers: &[&Layer],
        surface: &mut Surface,
    ) {
        let view = camera.view();
        if view.is_empty() || !(view.position + view.size).is_finite() {
            return;
        }
        if camera.zoom == 1.0 {
            let corner = -pixel_at(camera.to_screen(Vec2::ZERO)).as_vec2();
            return screen.unviewed(|screen| {
                let mut sheet = Sheet::new(screen, corner, 1.0);
                layers.iter().for_each(|layer| self.draw_layer(&mut sheet, layer));
            });
        }
        let mut detail = 1.0;
        while detail / 2.0 >= camera.zoom {
            detail /= 2.0;
        }
        let corner = ((view.position * detail).floor() - MARGIN) / detail;
        let size = ((view.size * detail).ceil() + 2.0 * MARGIN + 1.0).as_uvec2();
        if surface.bounds().size() != size {
            *surface = Surface::new(size.x, size.y);
        }
        surface.fill(Color::TRANSPARENT);
        let mut sheet = Sheet::new(surface, corner, detail);
        layers.iter().for_each(|layer| self.draw_layer(&mut sheet, layer));

        let scale = camera.zoom / detail;
        let onto = Rect { position: camera.to_screen(corner), size: surface.size() * scale };
        let filter =
            if screen.is_antialiased || scale < 1.0 { Filter::Sharp } else { Filter::Nearest };
        let stretch = Stretch { image: surface, onto, filter, paint: Paint::PLAIN };
        let all = screen.bounds();
        // A layer of hills leaves most rows clear.
        for rows in surface.backdrop().unlike(0).runs(surface.height()) {
            let (top, bottom) = ((rows.start - 1) as f32 * scale, (rows.end + 1) as f32 * scale);
            let reach = Rect::new(0.0, onto.top() + top, 1.0, bottom - top + 1.0);
            let mut canvas = screen.canvas_over(Bounds::of(reach).rows());
            canvas.share(Stretch::EFFORT * canvas.clip.area(), |band| stretch.draw(band, all));
        }
    }

    fn draw_layer(&self, sheet: &mut Sheet, layer: &Layer) {
        let view = Rect {
            position: sheet.corner - layer.offset,
            size: sheet.surface.size() / sheet.detail,
        };
        let milliseconds = (self.seconds * 1000.0) as u64;
        let look = Look::new().tint(layer.tint);
        let mut draw = |cell: IVec2, tile: Tile, kind: &TileKind| {
            let image = kind.pictures.frame(milliseconds);
            let height = if tile.is_turned { image.size().x } else { image.size().y };
            let foot = (cell + IVec2::Y).as_vec2() * self.tile_size + kind.offset;
            sheet.draw_tile(image, tile, foot - vec2(0.0, height) - view.position, look);
        };
        if self.is_reversed == [false; 2] || self.overhang == 0.0 {
            self.visit(layer, view, draw);
        } else {
            let mut tiles = Vec::new();
            self.visit(layer, view, |cell, tile, kind| tiles.push((cell, tile, kind)));
            let [across, down] =
                self.is_reversed.map(|is_reversed| if is_reversed { -1 } else { 1 });
            tiles.sort_by_key(|(cell, ..)| (cell.y * down, cell.x * across));
            tiles.into_iter().for_each(|(cell, tile, kind)| draw(cell, tile, kind));
        }
        for picture in layer.pictures.iter() {
            let image = match &picture.source {
                Source::Image(image) => image,
                Source::Kind(kind) => self.kinds[*kind].pictures.frame(milliseconds),
            };
            sheet.draw_picture(image, picture, view);
        }
    }
}

impl<'a> Sheet<'a> {
    fn new(surface: &'a mut Surface, corner: Vec2, detail: f32) -> Self {
        Self { surface, corner, detail, prepared: BTreeMap::new() }
    }

    fn draw_tile(&mut self, image: &Surface, tile: Tile, position: Vec2, look: Look) {
        let [across, down] = tile.is_flipped;
        if self.detail == 1.0 && !tile.is_turned {
            return self.surface.blit_with(
                image.mirrored(tile.is_flipped.into()),
                position + 0.5,
                look,
            );
        }
        let image = self.prepared.entry(tile).or_insert_with(|| {
            // Rounding up lets neighbours overlap, where rounding down would leave gaps.
            let size = (image.size() * self.detail).ceil();
            let image = image.reduced_for(size).scaled(size.x as u32, size.y as u32);
            let image =
                if tile.is_turned { image.rotated(90.0).flipped(true, false) } else { image };
            image.flipped(across, down)
        });
        self.surface.blit_with(image, position * self.detail + 0.5, look);
    }

    fn draw_picture(&mut self, image: &Surface, picture: &Picture, view: Rect) {
        let Picture { position, look, reach, repeats, .. } = *picture;
        // Copies closer than a pixel would only hide each other.
        let period = reach.size.max(Vec2::splat(1.0 / self.detail));
        let first = Vec2::select(
            repeats.into(),
            ((view.position - reach.position) / period).floor(),
            Vec2::ZERO,
        );
        let count = Vec2::select(repeats.into(), (view.size / period).ceil() + 1.0, Vec2::ONE);
        for y in 0..count.y as u32 {
            for x in 0..count.x as u32 {
                let shift = (first + vec2(x as f32, y as f32)) * period;
                if reach.moved(shift).overlaps(view) {
                    let position = ((position + shift - view.position) * self.detail).round();
                    self.surface.blit_with(image, position, look.scale(self.detail));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::*;

    #[test]
    fn large_views_can_be_drawn_on_the_threads_that_share_their_bands() {
        let tile = TileKind::new(&Surface::filled(64, 64, Color::GOLD));
        let map = TileMap::from_text("#.\n.#", &[('#', tile)]).unwrap();
        let draw = || {
            let mut screen = Surface::new(1000, 800);
            screen.set_camera(Some(Camera {
                center: vec2(64.0, 64.0),
                zoom: 9.0,
                size: screen.size(),
            }));
            map.draw(&mut screen);
            screen
        };
        let (alone, pool) =
            (draw(), rayon::ThreadPoolBuilder::new().num_threads(8).build().unwrap());
        assert!(pool.install(|| (0..40).into_par_iter().all(|_| draw() == alone)));
    }
}
