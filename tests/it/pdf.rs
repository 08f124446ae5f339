//! PDF files, as another library reads them.

use lopdf::Document;

use crate::support::mazec;

fn pdf(flags: &str, source: &str) -> Document {
    Document::load_mem(&mazec(&format!("render - -o - --format pdf {flags}"), source).ok().bytes).unwrap()
}

#[test]
fn its_one_page_is_cropped_to_the_picture() {
    let points = |flags| {
        let document = pdf(flags, "S..G");
        let [page] = document.page_iter().collect::<Vec<_>>()[..] else { panic!("not one page") };
        let corners = document.get_dictionary(page).unwrap().get(b"MediaBox").unwrap().as_array().unwrap();
        corners.iter().map(|side| side.as_float().unwrap().round() as u32).collect::<Vec<_>>()
    };
    assert_eq!(points("--cell 20 --margin 0"), [0, 0, 60, 15]);
    assert_eq!(points("--width 4in --margin 0"), [0, 0, 288, 72]);
}

#[test]
fn text_is_text_in_an_embedded_font() {
    let title = r"Δρόμος) Tj (%";
    let document = pdf("--width 600 --hide marks", &format!("title \"{title}\"\ngrid {{ S.G }}"));
    // The reader takes kerning for blanks.
    assert_eq!(document.extract_text(&[1]).unwrap().replace([' ', '\n'], ""), title.replace(' ', ""));
    let has = |key: &[u8]| document.objects.values().filter_map(|it| it.as_dict().ok()).any(|it| it.has(key));
    assert!(has(b"FontFile2"));
}

#[test]
fn a_page_past_the_formats_limit_is_refused_with_the_dpi_that_fits() {
    mazec("render - -o - --format pdf --cell 4000 --margin 0", "S....G").fails(1, "`dpi` to 120");
    pdf("--cell 4000 --margin 0 --dpi 120", "S....G");
}
