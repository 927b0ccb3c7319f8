//! The pictures among faces. Each is decoded once and scaled by the graphics card, so zooming costs nothing.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::io::Cursor;
use std::sync::Arc;

use egui::mutex::Mutex;
use egui::{Color32, ColorImage, Context, Id, Mesh, Painter, Rect, TextureFilter, TextureHandle, TextureOptions};
use egui::{Vec2, pos2, vec2};
use image::imageops::FilterType;
use image::metadata::Orientation;
use image::{DynamicImage, GenericImageView, ImageDecoder, ImageReader, RgbaImage};
use llk_core::Face;

/// Where on its tile a picture lies, in shares of the side. It is not quite square.
const PLACE: Rect = Rect::from_min_max(pos2(0.055, 0.045), pos2(0.945, 0.879));
/// As a share of the picture's width.
const CORNER_RADIUS: f32 = 0.145;
/// Around a picture that is shown whole, in the same measure. It keeps its corners within the round ones.
const MARGIN: f32 = 0.045;
const LEAST_PIXELS_A_SIDE: u32 = 128;
const MOST_PIXELS_A_SIDE: u32 = 256;
/// Decoding is spread over frames: six ordinary photos each.
const PIXELS_A_FRAME: u64 = 200_000;
/// Beyond so many textures, those out of sight are dropped.
const MOST_KEPT: usize = 400;

pub fn place_on(tile: Rect) -> Rect {
    let tile = Rect::from_center_size(tile.center(), Vec2::splat(tile.height()));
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

fn height_for(width: u32) -> u32 {
    ((width as f32 / PLACE.aspect_ratio()).round() as u32).max(1)
}

fn scaled(picture: &DynamicImage, width: u32, height: u32) -> RgbaImage {
    match width.cmp(&picture.width()) {
        Ordering::Less => picture.thumbnail_exact(width, height).into_rgba8(),
        Ordering::Equal => picture.to_rgba8(),
        Ordering::Greater => picture.resize_exact(width, height, FilterType::CatmullRom).into_rgba8(),
    }
}

/// A square picture over all of a tile's face.
fn filling(picture: &DynamicImage, width: u32) -> RgbaImage {
    let own_height = height_for(picture.width());
    let middle = picture.crop_imm(0, (picture.height() - own_height) / 2, picture.width(), own_height);
    scaled(&middle, width, height_for(width))
}

/// All of a picture, in the middle of a tile's face.
fn whole(picture: &DynamicImage, width: u32) -> RgbaImage {
    let mut face = RgbaImage::new(width, height_for(width));
    let room = vec2(face.width() as f32, face.height() as f32) - Vec2::splat(2.0 * MARGIN * width as f32);
    let own_size = vec2(picture.width() as f32, picture.height() as f32);
    let size = (own_size * (room / own_size).min_elem()).round().max(Vec2::ONE);
    let fitted = scaled(picture, size.x as u32, size.y as u32);
    let left = (i64::from(face.width()) - i64::from(fitted.width())) / 2;
    let top = (i64::from(face.height()) - i64::from(fitted.height())) / 2;
    image::imageops::replace(&mut face, &fitted, left, top);
    face
}

/// A picture in the shape of a tile's face, with premultiplied alpha. `width` is in pixels.
///
/// A square one fills the face. Any other is shown whole, and so is a cut-out.
pub fn shaped(picture: &DynamicImage, width: Option<u32>) -> RgbaImage {
    let longer_side = picture.width().max(picture.height());
    let width = width.unwrap_or(longer_side.clamp(LEAST_PIXELS_A_SIDE, MOST_PIXELS_A_SIDE)).max(1);
    let is_cut_out = picture.color().has_alpha() && picture.pixels().any(|(_, _, pixel)| pixel[3] < u8::MAX);
    let fills = picture.width() == picture.height() && !is_cut_out;
    let mut pixels = if fills { filling(picture, width) } else { whole(picture, width) };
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
