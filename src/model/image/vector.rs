//! Images that are SVG. Only their shapes are kept, so none can run a script or fetch a file.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use resvg::usvg::{self, ImageHrefResolver, ImageKind, fontdb, roxmltree};
use tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};

use super::{Artwork, Image, bitmap, messages};
use crate::base::limits;

/// The renderer holds the whole tile of a pattern, however little of it shows. An image is painted coarser than asked
/// if its tiles would have more pixels than this.
const TILE_PIXELS: f32 = 64e6;

struct Shapes {
    tree: usvg::Tree,
    /// The area that the tiles of its patterns take at once, in its own units.
    tile_area: f32,
    lacking_file: Option<String>,
    /// Only if it uses `currentColor`, and leaves that to its surroundings.
    tintable: Option<Tintable>,
}

struct Tintable {
    file: Vec<u8>,
    tinted: Mutex<HashMap<[u8; 3], Option<Image>>>,
}

/// Any text in it is set in the embedded font.
pub fn read(file: &[u8]) -> Result<Image, String> {
    let mut shapes = Shapes::of(file, embedded_fonts(), None)?;
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let text = str::from_utf8(file).unwrap_or_default();
    if let Ok(document) = roxmltree::Document::parse_with_options(text, options) {
        let uses = document.descendants().filter(|node| node.tag_name().name() == "use");
        let links = uses.flat_map(|node| node.attributes()).filter(|attribute| attribute.name() == "href");
        shapes.lacking_file =
            links.map(|link| link.value()).find(|link| !link.starts_with('#')).map(str::to_owned);
        if text.to_ascii_lowercase().contains("currentcolor")
            && !document.root_element().has_attribute("color")
        {
            shapes.tintable = Some(Tintable { file: file.to_vec(), tinted: Mutex::default() });
        }
    }
    Ok(Image::of(shapes))
}

fn embedded_fonts() -> fontdb::Database {
    let mut fonts = fontdb::Database::new();
    for data in [dejavu::sans::regular(), dejavu::sans::bold()] {
        fonts.load_font_source(fontdb::Source::Binary(Arc::new(data)));
    }
    fonts
}

impl Image {
    /// Text that names a family which is not among `fonts` is set in the first of them.
    pub fn of_svg(file: &[u8], fonts: fontdb::Database) -> Result<Self, String> {
        Shapes::of(file, fonts, None).map(Self::of)
    }
}

impl Shapes {
    /// `ink` is the value of `currentColor`.
    fn of(file: &[u8], mut fonts: fontdb::Database, ink: Option<[u8; 3]>) -> Result<Self, String> {
        let family = fonts.faces().find_map(|face| Some(face.families.first()?.0.clone()));
        fonts.set_serif_family(family.unwrap_or_default());
        let font = usvg::FontdbResolver::new(move || fonts.clone());
        let (fault, pixels) = (OnceLock::new(), AtomicU64::new(0));
        let resolve_string: usvg::ImageHrefStringResolverFn = Box::new(|name, _, _| {
            fault.get_or_init(|| messages::svg_links_to(name));
            None
        });
        let resolve_data: usvg::ImageHrefDataResolverFn = Box::new(|_, data, options, resolvers| {
            if !crate::model::image::file::is_picture(&data) {
                return ImageHrefResolver::default_data_resolver()("image/svg+xml", data, options, resolvers);
            }
            let kept = fault.get().is_none().then(|| kept_bitmap(&data, &pixels))?;
            kept.map_err(|why| fault.get_or_init(|| why)).ok()
        });
        let resolvers =
            usvg::Resolvers { image_href: ImageHrefResolver { resolve_data, resolve_string }, font: &font };
        let style_sheet =
            ink.map(|[red, green, blue]| format!("svg {{ color: rgb({red}, {green}, {blue}) }}"));
        let tree =
            usvg::Tree::from_data(file, &usvg::Options { style_sheet, ..Default::default() }, &resolvers);
        if let Some(fault) = fault.get() {
            return Err(fault.clone());
        }
        let tree = tree.map_err(|_| messages::NOT_AN_IMAGE.to_owned())?;
        Ok(Self { tile_area: tile_area(tree.root()), tree, lacking_file: None, tintable: None })
    }
}

/// An embedded bitmap as any other icon is kept: reduced, and without its camera's notes. It is wrapped in an
/// SVG of its first size, which the file's layout may rely on. `pixels` counts those of all the file's bitmaps.
fn kept_bitmap(file: &[u8], pixels: &AtomicU64) -> Result<ImageKind, String> {
    if pixels.load(Ordering::Relaxed) > limits::CELLS as u64 {
        return Err(messages::bitmap_too_large().message);
    }
    let (image, size @ [width, height]) = bitmap::read_with_size(file)?;
    pixels.fetch_add(u64::from(width) * u64::from(height), Ordering::Relaxed);
    let (media_type, file) = image.0.artwork.file();
    if image.0.artwork.size() == size.map(|side| side as f32) {
        return Ok(if media_type == "image/png" { ImageKind::PNG } else { ImageKind::JPEG }(file.into()));
    }
    let (size, link) = (format!(r#"width="{width}" height="{height}""#), &image.embedded().data_url);
    let wrapper = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" {size}><image {size} preserveAspectRatio="none" href="{link}"/></svg>"#
    );
    let font = usvg::FontdbResolver::new(fontdb::Database::new);
    let resolvers = usvg::Resolvers { image_href: ImageHrefResolver::default(), font: &font };
    let tree = usvg::Tree::from_str(&wrapper, &usvg::Options::default(), &resolvers);
    tree.map(ImageKind::SVG).map_err(|_| messages::NOT_AN_IMAGE.to_owned())
}

/// The largest area that the tile of a pattern takes, with the tiles that are painted inside it.
fn tile_area(group: &usvg::Group) -> f32 {
    let stretch = |transform: Transform| transform.get_scale().0.max(transform.get_scale().1).powi(2);
    let of_paint = |paint: &usvg::Paint| match paint {
        usvg::Paint::Pattern(pattern) => {
            let side = pattern.rect().width().max(pattern.rect().height());
            stretch(pattern.transform()) * (side * side + tile_area(pattern.root()))
        }
        _ => 0.0,
    };
    let of_node = |node: &usvg::Node| {
        let mut inside = 0.0_f32;
        if let usvg::Node::Path(path) = node {
            let paints =
                path.fill().map(usvg::Fill::paint).into_iter().chain(path.stroke().map(usvg::Stroke::paint));
            inside = paints.map(of_paint).fold(0.0, f32::max);
        } else {
            node.subroots(|root| inside = inside.max(tile_area(root)));
        }
        let of_children = if let usvg::Node::Group(group) = node { tile_area(group) } else { 0.0 };
        of_children.max(inside * stretch(node.abs_transform()))
    };
    group.children().iter().map(of_node).fold(0.0, f32::max)
}

impl Artwork for Shapes {
    fn size(&self) -> [f32; 2] {
        [self.tree.size().width(), self.tree.size().height()]
    }

    fn paint(&self, pixmap: &mut Pixmap) {
        let ([width, height], most) = (self.size(), (TILE_PIXELS / self.tile_area).sqrt());
        let fitting = |pixmap: &Pixmap| [pixmap.width() as f32 / width, pixmap.height() as f32 / height];
        let [across, down] = fitting(pixmap);
        if across.max(down) <= most {
            return resvg::render(&self.tree, Transform::from_scale(across, down), &mut pixmap.as_mut());
        }
        let Some(mut coarse) = Pixmap::new((width * most) as u32, (height * most) as u32) else { return };
        let [coarse_across, coarse_down] = fitting(&coarse);
        resvg::render(&self.tree, Transform::from_scale(coarse_across, coarse_down), &mut coarse.as_mut());
        let smooth = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        let enlarged = Transform::from_scale(across / coarse_across, down / coarse_down);
        pixmap.draw_pixmap(0, 0, coarse.as_ref(), &smooth, enlarged, None);
    }

    /// Without a `viewBox`, a browser would crop the image and not scale it.
    fn file(&self) -> (&'static str, Vec<u8>) {
        let ([width, height], svg) = (self.size(), self.tree.to_string(&usvg::WriteOptions::default()));
        (
            "image/svg+xml",
            svg.replacen("<svg ", &format!(r#"<svg viewBox="0 0 {width} {height}" "#), 1).into_bytes(),
        )
    }

    fn in_ink(&self, ink: [u8; 3]) -> Option<Image> {
        let Tintable { file, tinted } = self.tintable.as_ref()?;
        let mut tinted = tinted.lock().unwrap_or_else(PoisonError::into_inner);
        tinted
            .entry(ink)
            .or_insert_with(|| Self::of(file, embedded_fonts(), Some(ink)).ok().map(Image::of))
            .clone()
    }

    fn lacking_file(&self) -> Option<&str> {
        self.lacking_file.as_deref()
    }
}
