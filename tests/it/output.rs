//! Output to links, streams and devices, and output that is interrupted.

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::support::{Folder, command};

#[test]
fn a_link_stays_a_link() {
    let folder = Folder::with(&[("real.maze", "2R\n")]);
    symlink("real.maze", folder.path("link.maze")).unwrap();
    folder.mazec("check --fix link.maze").ok();
    assert!(folder.path("link.maze").is_symlink());
    assert_eq!(folder.read("real.maze"), "R2\n");
}

#[test]
fn a_dangling_link_gets_an_ordinary_target() {
    let folder = Folder::with(&[("a.maze", "S.G"), ("out/plain", "")]);
    symlink("new.txt", folder.path("out/link.txt")).unwrap();
    folder.mazec("convert a.maze --to text -o out/link.txt").ok();
    assert!(folder.path("out/link.txt").is_symlink());
    assert_eq!(folder.read("out/new.txt"), "S.G\n");
    let mode = |name| fs::metadata(folder.path(name)).unwrap().permissions().mode();
    assert_eq!(mode("out/new.txt"), mode("out/plain"));
}

#[test]
fn links_in_a_circle_are_refused() {
    let folder = Folder::with(&[("a.maze", "S.G")]);
    symlink("loop", folder.path("loop")).unwrap();
    folder.mazec("convert a.maze --to text -o loop").fails(2, "circle");
}

#[test]
fn standard_output_by_name_adds_to_a_redirected_log() {
    for name in ["/dev/stdout", "/dev/fd/1"] {
        let folder = Folder::with(&[("a.maze", "S.G")]);
        let mut log = File::create(folder.path("log")).unwrap();
        log.write_all(b"before\n").unwrap();
        let mut convert = command(&format!("convert a.maze --to text -o {name}"));
        assert!(
            convert.current_dir(folder.path("")).stdout(log.try_clone().unwrap()).status().unwrap().success()
        );
        log.write_all(b"after\n").unwrap();
        assert_eq!(folder.read("log"), "before\nS.G\nafter\n");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupted_picture_leaves_nothing_behind() {
    let folder = Folder::with(&[("a.maze", "R2000 D2000")]);
    let mut render =
        command("render a.maze --cell 20 -o a.png").current_dir(folder.path("")).spawn().unwrap();
    let is_writing = || {
        let open = fs::read_dir(format!("/proc/{}/fd", render.id())).unwrap();
        let mut files = open.filter_map(|entry| fs::read_link(entry.ok()?.path()).ok());
        files.any(|file| file.parent() == Some(&folder.path("")) && !file.ends_with("a.maze"))
    };
    crate::support::eventually(is_writing);
    render.kill().unwrap();
    render.wait().unwrap();
    assert_eq!(folder.list(""), ["a.maze"]);
}

#[test]
fn no_output_replaces_an_input() {
    let files =
        [("two.maze", "puzzle a { grid { SG } }\npuzzle b { grid { S.G } }"), ("with.maze", "origin 1")];
    let folder = Folder::with(&files);
    symlink("two.maze", folder.path("link.maze")).unwrap();
    folder.write("font.ttf", dejavu::sans::regular());
    for command in [
        "convert two.maze --to maze -o two.maze",
        "convert two.maze --to maze -o ./link.maze",
        "convert two.maze --to maze --with with.maze -o with.maze",
        "render two.maze --format svg --with with.maze -o with.maze",
        "render two.maze --format svg --font font.ttf -o font.ttf",
    ] {
        folder.mazec(&format!("{command} --puzzle a")).fails(2, "it is also an input");
    }
    let mut redirected = command("convert - --puzzle a --to maze -o two.maze");
    redirected.current_dir(folder.path("")).stdin(File::open(folder.path("two.maze")).unwrap());
    if cfg!(target_os = "linux") {
        assert_eq!(redirected.output().unwrap().status.code(), Some(2));
    }
    assert!(files.iter().all(|(name, content)| folder.read(name) == *content));
}

#[test]
fn a_stale_answer_is_named_and_never_deleted() {
    let folder = Folder::with(&[("a.in", "S.G"), ("b.in", "S.G"), ("with.maze", "diagonals")]);
    let run = || folder.mazec("run a.in b.in --out-dir out --print steps --with with.maze");
    run().ok();
    folder.write("with.maze", "daigonals");
    assert!(run().fails(1, "`out/a.out` is stale").err.contains("`out/b.out` is stale"));
    assert_eq!([folder.read("out/a.out"), folder.read("out/b.out")], ["2\n", "2\n"]);
}

#[test]
fn no_answer_replaces_a_file_that_any_input_uses() {
    let folder =
        Folder::with(&[("a.in", "S.G"), ("b.maze", "use \"a.out\"\ngrid { SG }"), ("a.out", "diagonals")]);
    folder.mazec("run a.in b.maze --out-dir .").fails(2, "also an input");
    assert_eq!(folder.read("a.out"), "diagonals");
}

#[test]
fn control_characters_in_names_and_titles_stay_text() {
    let folder = Folder::with(&[("a\nerror: b.maze", "title \"\x1b[2J\"\nGRID{SG}")]);
    let diff = folder.mazec("fmt --check .").out;
    assert!(diff.starts_with("--- ./a␊error: b.maze\n"), "{diff}");
    let converted = crate::support::mazec("convert - --to maze", folder.read("a\nerror: b.maze")).ok();
    assert!(converted.out.starts_with("title \"␛[2J\"") && converted.err.contains("control characters"));
}

/// util-linux's `script` gives the command a terminal.
#[cfg(target_os = "linux")]
#[test]
fn a_terminal_gets_no_control_characters_from_a_document() {
    let folder = Folder::with(&[("a.maze", "// \x1b[2J\nS.G\n")]);
    for arguments in ["fmt - < a.maze", "markdown a.maze"] {
        let mut script = std::process::Command::new("script");
        script.args(["-qec", &format!("'{}' {arguments}", env!("CARGO_BIN_EXE_mazec")), "/dev/null"]);
        let shown = script.current_dir(folder.path("")).output().unwrap().stdout;
        assert!(String::from_utf8_lossy(&shown).contains("// ␛[2J"));
    }
}
