#[cfg(feature = "fonts")]
use super::font::FontText;
use super::pixel_text::PixelText;
use super::text_style::Layout;
use super::{Surface, TextStyle};
use crate::geometry::{Rect, Vec2};

/// Each text that was drawn on a surface.
#[derive(Clone, Debug, Default)]
pub struct Written(pub Vec<Lettering>);

#[derive(Clone, Debug)]
pub struct Lettering {
    pub text: String,
    pub area: Rect,
    /// The part of the surface that could be drawn on.
    pub clip: Rect,
    pub line_height: f32,
}

impl TextStyle {
    /// The width and height that `text` takes in this style.
    pub fn measure(&self, text: &str) -> Vec2 {
        self.lay_out(text).size()
    }

    /// `text` on a transparent surface, which can be scaled, turned or faded like any picture.
    /// It has the size that [`measure`](Self::measure) gives, grown to hold an outline and any
    /// letter that overhangs.
    #[must_use]
    pub fn render(&self, text: &str) -> Surface {
        let layout = self.lay_out(text);
        let reach = layout.reach();
        let mut surface = Surface::new(reach.size().x, reach.size().y);
        layout.draw(&mut surface, -reach.min.as_vec2());
        surface
    }

    fn lay_out<'a>(&'a self, text: &'a str) -> Box<dyn Layout + 'a> {
        #[cfg(feature = "fonts")]
        if let Some(font) = &self.font {
            return Box::new(FontText::new(text, self, font));
        }
        Box::new(PixelText::new(text, self))
    }
}

impl Surface {
    /// Draws `text` at `position` and returns the area that it takes.
    pub fn draw_text(
        &mut self,
        text: impl AsRef<str>,
        position: Vec2,
        style: impl Into<TextStyle>,
    ) -> Rect {
        self.draw_styled(text.as_ref(), position, &style.into())
    }

    fn draw_styled(&mut self, text: &str, position: Vec2, style: &TextStyle) -> Rect {
        if let Some(camera) = self.camera.as_deref().copied() {
            let style = style.clone().size(style.size * camera.zoom).wrap(style.wrap * camera.zoom);
            let area = self
                .unviewed(|screen| screen.draw_styled(text, camera.to_screen(position), &style));
            return Rect {
                position: camera.to_world(area.position),
                size: area.size / camera.zoom,
            };
        }
        let layout = style.lay_out(text);
        let area = Rect::anchored(style.anchor, position, layout.size());
        layout.draw(self, area.position);
        let clip = self.clip.to_rect();
        if let Some(written) = self.written.as_mut().filter(|_| !text.trim().is_empty()) {
            written.0.push(Lettering { text: text.into(), area, clip, line_height: style.size });
        }
        area
    }
}
