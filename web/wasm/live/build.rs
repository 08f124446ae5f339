//! Makes the fonts small enough for a first load. The browser draws the text of an SVG, so this module
//! needs every glyph's width, but no outline.

use std::path::PathBuf;

use skrifa::FontRef;
use skrifa::raw::types::Tag;

fn main() {
    let folder = PathBuf::from(std::env::var_os("OUT_DIR").expect("cargo sets it"));
    for (name, data) in [("regular.ttf", dejavu::sans::regular()), ("bold.ttf", dejavu::sans::bold())] {
        std::fs::write(folder.join(name), slimmed(data).expect("the font is sound"))
            .expect("the folder can be written");
    }
}

/// Zeros compress to nearly nothing, and an outline of zeros is an empty one.
fn slimmed(data: &[u8]) -> Option<Vec<u8>> {
    let (font, mut slim) = (FontRef::new(data).ok()?, data.to_vec());
    for tag in [b"glyf", b"loca", b"post", b"kern", b"name"] {
        let table = font.table_directory.table_records().iter().find(|table| table.tag() == Tag::new(tag))?;
        slim[table.offset() as usize..][..table.length() as usize].fill(0);
    }
    Some(slim)
}
