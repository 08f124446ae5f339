//! Images that are SVG. Only their shapes are kept, so none can run a script or fetch a file.

use std::sync::OnceLock;

use resvg::usvg::{self, fontdb};
use tiny_skia::{Pixmap, Transform};

use super::{Artwork, Image};

struct Shapes(usvg::Tree);

/// Any text in it is set in the embedded font.
pub fn read(file: &[u8]) -> Result<Image, String> {
    let mut fonts = fontdb::Database::new();
    for data in [dejavu::sans::regular(), dejavu::sans::bold()] {
        fonts.load_font_source(fontdb::Source::Binary(std::sync::Arc::new(data)));
    }
    Image::of_svg(file, fonts)
}

impl Image {
    /// Text that names a family which is not among `fonts` is set in the first of them.
    pub fn of_svg(file: &[u8], mut fonts: fontdb::Database) -> Result<Self, String> {
        let family = fonts.faces().find_map(|face| Some(face.families.first()?.0.clone()));
        fonts.set_serif_family(family.unwrap_or_default());
        let (linked, font) = (OnceLock::new(), usvg::FontdbResolver::new(move || fonts.clone()));
        let resolve_string: usvg::ImageHrefStringResolverFn = Box::new(|name, _, _| {
            linked.get_or_init(|| name.to_owned());
            None
        });
        let resolvers = usvg::Resolvers {
            image_href: usvg::ImageHrefResolver { resolve_string, ..Default::default() },
            font: &font,
        };
        let tree = usvg::Tree::from_data(file, &usvg::Options::default(), &resolvers);
        match (tree, linked.get()) {
            (_, Some(name)) => Err(crate::diagnostic::catalog::svg_links_to(name)),
            (Ok(tree), None) => Ok(Self::of(Shapes(tree))),
            (Err(_), None) => Err(crate::diagnostic::catalog::NOT_AN_IMAGE.to_owned()),
        }
    }
}

impl Artwork for Shapes {
    fn size(&self) -> [f32; 2] {
        [self.0.size().width(), self.0.size().height()]
    }

    fn paint(&self, pixmap: &mut Pixmap) {
        let [width, height] = self.size();
        let scale = Transform::from_scale(pixmap.width() as f32 / width, pixmap.height() as f32 / height);
        resvg::render(&self.0, scale, &mut pixmap.as_mut());
    }

    /// Without a `viewBox`, a browser would crop the image and not scale it.
    fn file(&self) -> (&'static str, Vec<u8>) {
        let ([width, height], svg) = (self.size(), self.0.to_string(&usvg::WriteOptions::default()));
        (
            "image/svg+xml",
            svg.replacen("<svg ", &format!(r#"<svg viewBox="0 0 {width} {height}" "#), 1).into_bytes(),
        )
    }
}
