#![expect(unsafe_code, reason = "OpenGL is a C interface")]

use glow::{HasContext, PixelUnpackData};

use crate::{Color, Error, Rect, Result, Surface, UVec2, Vec2, Viewport};
use follet_core::run::Layers;

const VERTEX_SHADER: &str = "
out vec2 place;
void main() {
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(place.x * 2.0 - 1.0, 1.0 - place.y * 2.0, 0.0, 1.0);
}";

/// The GPU's twin of `Filter::Sharp`; with a sharpness of 1 it is `Filter::Smooth`.
const FRAGMENT_SHADER: &str = "
precision highp float;
uniform sampler2D layer;
uniform vec2 sharpness;
in vec2 place;
out vec4 color;
void main() {
    vec2 size = vec2(textureSize(layer, 0));
    vec2 seam = floor(place * size + 0.5);
    color = texture(layer, (seam + clamp((place * size - seam) * sharpness, -0.5, 0.5)) / size);
}";

/// Draws the layers as textures, in the subset that OpenGL 3.3 and OpenGL ES 3 share.
pub struct GlPainter {
    gl: glow::Context,
    sharpness: Option<glow::UniformLocation>,
    /// The screen's and the overlay's, each with its present size.
    textures: [(glow::Texture, UVec2); 2],
}

impl GlPainter {
    /// # Safety
    ///
    /// The context must be current on this thread for as long as the painter is used.
    pub unsafe fn new(gl: glow::Context) -> Result<Self> {
        let version = shader_version(gl.version())?;
        // SAFETY: the caller keeps the context current, and each object is made before it is used.
        unsafe {
            let program = gl.create_program().map_err(Error::new)?;
            for (kind, source) in
                [(glow::VERTEX_SHADER, VERTEX_SHADER), (glow::FRAGMENT_SHADER, FRAGMENT_SHADER)]
            {
                let shader = gl.create_shader(kind).map_err(Error::new)?;
                gl.shader_source(shader, &format!("{version}{source}"));
                gl.compile_shader(shader);
                gl.attach_shader(program, shader);
            }
            gl.link_program(program);
            if !gl.get_program_link_status(program) {
                return Err(Error::new(gl.get_program_info_log(program)));
            }
            gl.use_program(Some(program));
            gl.bind_vertex_array(Some(gl.create_vertex_array().map_err(Error::new)?));
            gl.blend_func(glow::ONE, glow::ONE_MINUS_SRC_ALPHA);
            let texture = || {
                let texture = gl.create_texture().map_err(Error::new)?;
                gl.bind_texture(glow::TEXTURE_2D, Some(texture));
                gl.tex_parameter_i32(
                    glow::TEXTURE_2D,
                    glow::TEXTURE_MIN_FILTER,
                    glow::LINEAR as i32,
                );
                gl.tex_parameter_i32(
                    glow::TEXTURE_2D,
                    glow::TEXTURE_WRAP_S,
                    glow::CLAMP_TO_EDGE as i32,
                );
                gl.tex_parameter_i32(
                    glow::TEXTURE_2D,
                    glow::TEXTURE_WRAP_T,
                    glow::CLAMP_TO_EDGE as i32,
                );
                Ok::<_, Error>((texture, UVec2::ZERO))
            };
            let textures = [texture()?, texture()?];
            let sharpness = gl.get_uniform_location(program, "sharpness");
            Ok(Self { gl, sharpness, textures })
        }
    }

    pub fn paint(&mut self, layers: &Layers, viewport: &Viewport) {
        let Color { r, g, b, .. } = viewport.field.border;
        let [r, g, b] = [r, g, b].map(|channel| f32::from(channel) / 255.0);
        // SAFETY: the context is current, as `new` requires.
        unsafe {
            self.gl.color_mask(true, true, true, true);
            self.gl.clear_color(r, g, b, 1.0);
            self.gl.clear(glow::COLOR_BUFFER_BIT);
            // A clear pixel of the screen shows black, never the desktop.
            self.gl.color_mask(true, true, true, false);
            self.gl.disable(glow::BLEND);
        }
        self.draw(0, &layers.screen, viewport.field_rect(), !viewport.field.is_smooth, viewport);
        if layers.shows_overlay {
            // SAFETY: as above.
            unsafe { self.gl.enable(glow::BLEND) };
            self.draw(1, &layers.overlay, viewport.overlay_area(), true, viewport);
        }
    }

    fn draw(
        &mut self,
        layer: usize,
        image: &Surface,
        onto: Rect,
        is_sharp: bool,
        viewport: &Viewport,
    ) {
        let (gl, (texture, held_size)) = (&self.gl, &mut self.textures[layer]);
        let size = image.size().as_uvec2();
        let (width, height) = (size.x as i32, size.y as i32);
        let pixels = PixelUnpackData::Slice(Some(bytemuck::cast_slice(image.pixels())));
        let sharpness =
            if is_sharp { (onto.size / image.size()).max(Vec2::ONE) } else { Vec2::ONE };
        let bottom = viewport.window.y as i32 - onto.bottom() as i32;
        // SAFETY: the context is current, and `pixels` holds exactly `width` × `height` RGBA pixels.
        unsafe {
            gl.bind_texture(glow::TEXTURE_2D, Some(*texture));
            if std::mem::replace(held_size, size) == size {
                gl.tex_sub_image_2d(
                    glow::TEXTURE_2D,
                    0,
                    0,
                    0,
                    width,
                    height,
                    glow::RGBA,
                    glow::UNSIGNED_BYTE,
                    pixels,
                );
            } else {
                gl.tex_image_2d(
                    glow::TEXTURE_2D,
                    0,
                    glow::RGBA8 as i32,
                    width,
                    height,
                    0,
                    glow::RGBA,
                    glow::UNSIGNED_BYTE,
                    pixels,
                );
            }
            gl.uniform_2_f32(self.sharpness.as_ref(), sharpness.x, sharpness.y);
            gl.viewport(onto.left() as i32, bottom, onto.size.x as i32, onto.size.y as i32);
            gl.draw_arrays(glow::TRIANGLE_STRIP, 0, 4);
        }
    }
}

/// The first line of a shader. Windows with no graphics driver answers any request with OpenGL 1.1,
/// where the very call that makes a shader is missing.
fn shader_version(version: &glow::Version) -> Result<&'static str> {
    match (version.major, version.minor) {
        (3.., _) if version.is_embedded => Ok("#version 300 es"),
        (3, 3..) | (4.., _) => Ok("#version 330 core"),
        (major, minor) => {
            Err(Error::new(format!("the driver has OpenGL {major}.{minor}, not 3.3")))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_old_context_is_refused_before_it_is_called() {
        let is_used = |major, minor, is_embedded| {
            let (revision, vendor_info) = Default::default();
            shader_version(&glow::Version { major, minor, is_embedded, revision, vendor_info })
                .is_ok()
        };
        assert!(!is_used(1, 1, false) && !is_used(3, 2, false) && !is_used(2, 0, true));
        assert!(is_used(3, 3, false) && is_used(4, 1, false) && is_used(3, 0, true));
    }
}
