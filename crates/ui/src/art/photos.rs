//! The pictures among faces. Each is decoded once and scaled by the graphics card, so zooming costs nothing.

use std::collections::HashMap;
use std::io::Cursor;
use std::sync::Arc;

use egui::mutex::Mutex;
use egui::{Color32, ColorImage, Context, Id, Mesh, Painter, Rect, TextureFilter, TextureHandle, TextureOptions, pos2};
use image::imageops::FilterType;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageReader, RgbaImage};
use llk_core::Face;

/// Where on its tile a picture lies, in shares of the side. It is not quite square, and is cropped to suit.
const PLACE: Rect = Rect::from_min_max(pos2(0.055, 0.045), pos2(0.945, 0.879));
/// As a share of the picture's width.
const CORNER_RADIUS: f32 = 0.145;
const LEAST_PIXELS_A_SIDE: u32 = 128;
const MOST_PIXELS_A_SIDE: u32 = 256;
/// Decoding is spread over frames: six ordinary photos each.
const PIXELS_A_FRAME: u64 = 200_000;
/// Beyond so many textures, those out of sight are dropped.
const MOST_KEPT: usize = 400;

pub fn place_on(tile: Rect) -> Rect {
    Rect::from_min_max(tile.lerp_inside(PLACE.min.to_vec2()), tile.lerp_inside(PLACE.max.to_vec2()))
}

/// Upright.
pub fn decode(face: &Face) -> Option<DynamicImage> {
    let mut decoder = ImageReader::new(Cursor::new(face.picture()?)).with_guessed_format().ok()?.into_decoder().ok()?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from_decoder(decoder).ok()?;
    picture.apply_orientation(orientation);
    Some(picture)
}

/// The middle of a picture in the shape of a tile's face, with premultiplied alpha. `width` is in pixels.
pub fn shaped(picture: &DynamicImage, width: Option<u32>) -> RgbaImage {
    let height_for = |width: u32| ((width as f32 / PLACE.aspect_ratio()).round() as u32).max(1);
    let own_width = picture.width().min((picture.height() as f32 * PLACE.aspect_ratio()) as u32).max(1);
    let own_height = height_for(own_width).min(picture.height());
    let (left, top) = ((picture.width() - own_width) / 2, (picture.height() - own_height) / 2);
    let mut middle = picture.crop_imm(left, top, own_width, own_height);
    let width = width.unwrap_or(own_width.clamp(LEAST_PIXELS_A_SIDE, MOST_PIXELS_A_SIDE));
    if width < own_width {
        middle = middle.thumbnail_exact(width, height_for(width));
    } else if width > own_width {
        middle = middle.resize_exact(width, height_for(width), FilterType::CatmullRom);
    }
    let mut pixels = middle.into_rgba8();
    let (width, height) = (pixels.width() as usize, pixels.height() as usize);
    let radius = width as f32 * CORNER_RADIUS;
    let past_straight = |at: usize, side: usize| (radius - at.min(side - 1 - at) as f32 - 0.5).max(0.0);
    for (y, row) in pixels.chunks_exact_mut(4 * width).enumerate() {
        let down = past_straight(y, height);
        for (x, pixel) in row.as_chunks_mut::<4>().0.iter_mut().enumerate() {
            if down > 0.0 || pixel[3] < u8::MAX {
                let cover = (radius + 0.5 - past_straight(x, width).hypot(down)).clamp(0.0, 1.0);
                let alpha = (f32::from(pixel[3]) * cover) as u8;
                *pixel = Color32::from_rgba_unmultiplied(pixel[0], pixel[1], pixel[2], alpha).to_array();
            }
        }
    }
    pixels
}

#[derive(Default)]
struct Album {
    /// With the pass that last used each.
    textures: HashMap<Face, (TextureHandle, u64)>,
    pass: u64,
    pixels_decoded: u64,
}

impl Album {
    fn begin(&mut self, pass: u64) {
        if std::mem::replace(&mut self.pass, pass) != pass {
            self.pixels_decoded = 0;
            if self.textures.len() > MOST_KEPT {
                self.textures.retain(|_, (_, last_used)| *last_used + 2 >= pass);
            }
        }
    }

    /// `None` while the picture waits for a later frame.
    fn texture(&mut self, ctx: &Context, face: &Face) -> Option<egui::TextureId> {
        if let Some((texture, last_used)) = self.textures.get_mut(face) {
            *last_used = self.pass;
            return Some(texture.id());
        }
        if self.pixels_decoded >= PIXELS_A_FRAME {
            ctx.request_repaint();
            return None;
        }
        let picture = decode(face)?;
        self.pixels_decoded += u64::from(picture.width() * picture.height()).max(u64::from(LEAST_PIXELS_A_SIDE.pow(2)));
        let pixels = shaped(&picture, None);
        let image = ColorImage::from_rgba_premultiplied([pixels.width() as usize, pixels.height() as usize], &pixels);
        let texture =
            ctx.load_texture("face", image, TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear)));
        let id = texture.id();
        self.textures.insert(face.clone(), (texture, self.pass));
        Some(id)
    }
}

/// Paints each picture on the tile of its rectangle.
pub fn paint<'a>(painter: &Painter, photos: impl Iterator<Item = (&'a Face, Rect, Color32)>) {
    let ctx = painter.ctx();
    let album: Arc<Mutex<Album>> = ctx.data_mut(|data| Arc::clone(data.get_temp_mut_or_default(Id::NULL)));
    let mut album = album.lock();
    album.begin(ctx.cumulative_pass_nr());
    let mut meshes = std::collections::BTreeMap::new();
    for (face, tile, tint) in photos {
        if let Some(texture) = album.texture(ctx, face) {
            let mesh = meshes.entry(texture).or_insert_with(|| Mesh::with_texture(texture));
            mesh.add_rect_with_uv(place_on(tile), Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), tint);
        }
    }
    painter.extend(meshes.into_values().map(Into::into));
}
