//! Text in other scripts, fonts and languages.

use crate::support::{Run, mazec};

fn titled(title: &str, flags: &str) -> Run {
    mazec(&format!("render - -o - {flags}"), format!("title \"{title}\"\ngrid {{ S......G }}")).ok()
}

#[test]
fn hebrew_runs_to_the_left_and_arabic_letters_join() {
    // After a left-to-right mark, the same characters stand in the order in which they are written.
    assert!(titled("א 1", "").bytes == titled("\u{200e}1 א", "").bytes);
    assert!(titled("بب", "").bytes == titled("\u{fe91}\u{fe90}", "").bytes);
    assert!(titled("א!", "--format svg").out.contains(">&#x202b;א!&#x202c;<"));
}

#[test]
fn a_glyph_or_a_family_that_no_font_has_gets_a_warning() {
    assert!(titled("a\u{d7ff}", "").err.contains("no font here can draw `\u{d7ff}`"));
    assert!(titled("a", "--font Unheard").err.contains("`Unheard` is not installed"));
    let svg = titled("a\u{d7ff}", "--format svg --font Unheard");
    assert!(svg.err.is_empty() && svg.out.contains("'Unheard', 'DejaVu Sans'"));
    mazec("render - -o - --font lost.ttf", "SG").fails(2, "lost.ttf");
}

#[test]
fn han_characters_are_chinese_unless_something_says_otherwise() {
    let language = |title, flags| {
        titled(title, &format!("--format svg {flags}"))
            .out
            .split('"')
            .skip_while(|part| *part != " xml:lang=")
            .nth(1)
            .map(str::to_owned)
    };
    let found =
        [language("骨", ""), language("骨の", ""), language("骨", "--language ko"), language("bone", "")];
    assert_eq!(found.each_ref().map(Option::as_deref), [Some("zh"), Some("ja"), Some("ko"), None]);
}

#[test]
fn a_line_never_begins_with_closing_punctuation() {
    let svg = mazec(
        "render - -o - --format svg",
        format!("caption \"{}\"\ngrid {{ SG }}", "一二三四五六，".repeat(12)),
    )
    .ok()
    .out;
    assert!(svg.matches("一二三").count() > 8 && svg.matches("<text").count() > 5 && !svg.contains(">，"));
}

#[test]
#[ignore = "needs Noto Sans CJK and Noto Color Emoji installed"]
fn installed_fonts_supply_what_the_embedded_one_lacks() {
    let [plain, chinese, japanese] =
        ["", "--language zh", "--language ja"].map(|flags| titled("门骨直", flags));
    assert_eq!(plain.err, "");
    assert!(plain.bytes == chinese.bytes && chinese.bytes != japanese.bytes);
    let cheese = image::load_from_memory(&titled("🧀", "--theme print").bytes).unwrap().into_rgb8();
    assert!(cheese.pixels().any(|pixel| pixel[0] > 200 && pixel[2] < 100));
    let with_emoji_font =
        mazec("render - -o -", "title \"1 2\"\nstyle { font = Noto Color Emoji }\ngrid { S......G }");
    assert!(with_emoji_font.ok().bytes == titled("1 2", "").bytes);
}

#[test]
fn a_language_and_the_authors_words_replace_mazecs_own() {
    let source = "use sokoban\ngrid { #@$.# }\nstyle { language = de-AT, show = key summary queue }\nword target \"Lager\"\nword steps \"ein Hopser|{1} Hopser\"";
    for format in ["svg", "html"] {
        let page = mazec(&format!("render - -o - --format {format}"), source).ok().out;
        let expected: &[&str] = if format == "svg" {
            &[">Kiste<", ">Lager<", "ein Hopser", ">Schlange<"]
        } else {
            &["Neustart", "lang=\"de-at\""]
        };
        assert!(expected.iter().all(|word| page.contains(word)) && !page.contains(">wall<"), "{format}");
    }
    let book = lopdf::Document::load_mem(
        &mazec(
            "render - -o - --paper a5 --answers --language fr --stars 2",
            "caption \"Vite\"\ngrid { S.G }",
        )
        .ok()
        .bytes,
    )
    .unwrap();
    let [puzzle, answer] = [1, 2].map(|page| book.extract_text(&[page]).unwrap().replace([' ', '\n'], ""));
    assert!(
        puzzle.contains("★★☆☆☆Vite") && answer.contains("Solutions") && !answer.contains(['★', 'V']),
        "{puzzle} {answer}"
    );
}

#[test]
fn every_line_of_a_paragraph_keeps_its_direction() {
    let lines = |caption: &str| {
        let svg =
            mazec("render - -o - --format svg --width 120", format!("caption \"{caption}\"\ngrid {{ SG }}"))
                .ok()
                .out;
        let lines = svg.lines().filter(|line| line.contains("שלום") || line.contains("word"));
        lines.map(|line| line.contains("&#x202b;")).collect::<Vec<_>>()
    };
    let (hebrew, english) = ("שלום ".repeat(9), "word ".repeat(9));
    let (leftward, rightward) =
        (lines(&format!("{hebrew}{english}.")), lines(&format!("{english}{hebrew}.")));
    assert!(leftward.len() > 3 && leftward.iter().all(|&it| it), "{leftward:?}");
    assert!(rightward.len() > 3 && !rightward.iter().any(|&it| it), "{rightward:?}");
}

#[test]
fn a_generic_family_is_not_quoted() {
    assert!(titled("a", "--format svg --font serif").out.contains("font-family=\"serif, 'DejaVu Sans'"));
    assert_eq!(titled("a", "--font sans-serif").err, "");
}

#[test]
fn taiwan_and_hong_kong_get_traditional_characters() {
    let key = |language| titled("a", &format!("--format svg --show key --language {language}")).out;
    assert!(["zh-TW", "zh-HK", "zh-Hant"].map(key).iter().all(|svg| svg.contains("終點")));
    assert!(["zh", "zh-CN", "zh-Hans-HK"].map(key).iter().all(|svg| svg.contains("终点")));
}

#[test]
fn a_font_that_draws_nothing_gets_a_warning_and_a_stand_in() {
    let mut font = dejavu::serif::regular().to_vec();
    let table = font.windows(4).position(|tag| tag == b"glyf").unwrap();
    font[table + 3] = b'g';
    let folder = crate::support::Folder::with(&[("a.maze", "title \"a\"\ngrid { S......G }")]);
    folder.write("blank.ttf", font);
    let run = folder.mazec("render a.maze -o - --font blank.ttf").ok();
    assert!(run.err.contains("draws nothing") && run.bytes == titled("a", "").bytes, "{}", run.err);
}
