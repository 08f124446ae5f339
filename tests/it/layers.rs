//! The modules of `src/` depend on each other in one direction, and only the hosts touch the machine.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::project;

/// A folder, and its modules from the lowest on. Each may use only those before it.
const ORDERS: [(&str, &str); 5] = [
    ("", "base model engine language render driver disk editor api plugin lsp cli"),
    ("base", "flood limits parallel span text supplement diagnostic"),
    ("model", "board rules walk image problem puzzle palette words"),
    ("engine", "mixtures pool budget messages pages space machine solve session measure"),
    ("language", "host sets glossary sources syntax legend import options compile verify rewrite convert"),
];
const HOSTS: [&str; 4] = ["disk", "lsp", "cli", "main"];
const MACHINE: [&str; 10] = [
    "fs::",
    "env::",
    "process::",
    "Instant",
    "SystemTime",
    "load_system_fonts",
    "println!",
    "stdin()",
    "stdout()",
    "stderr()",
];

/// Each module's path, with its code apart from comments and unit tests.
fn modules() -> Vec<(Vec<String>, String)> {
    fn files(folder: &Path) -> Vec<PathBuf> {
        let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
    }
    let root = project().join("src");
    let module = |file: PathBuf| {
        let name = file.strip_prefix(&root).unwrap().to_str()?.strip_suffix(".rs")?.replace('\\', "/");
        let path = name.split('/').filter(|&part| part != "mod").map(str::to_owned).collect();
        let text = fs::read_to_string(&file).unwrap();
        let lines = text.lines().take_while(|&line| line != "mod tests {");
        let code: Vec<_> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
        (!name.ends_with("tests")).then(|| (path, code.join("\n")))
    };
    files(&root).into_iter().filter_map(module).collect()
}

/// The whole path of each thing that the code names by `crate::` or `super::`.
fn named_paths(module: &[String], code: &str) -> Vec<Vec<String>> {
    let words = |text: &str| -> Vec<String> {
        let path =
            text.split(|symbol: char| !symbol.is_alphanumeric() && !"_:".contains(symbol)).next().unwrap();
        path.split("::").filter(|word| !word.is_empty()).map(str::to_owned).collect()
    };
    let mut paths = Vec::new();
    for (at, _) in code.match_indices("crate::").chain(code.match_indices("super::")) {
        let (rest, mut stem) = (&code[at..], module.to_vec());
        for word in words(rest) {
            match &*word {
                "crate" => stem.clear(),
                "super" => stem.truncate(stem.len().saturating_sub(1)),
                _ => stem.push(word),
            }
        }
        match rest[words(rest).join("::").len()..].strip_prefix("::{") {
            Some(group) => {
                let members = group.split(';').next().unwrap().split(',');
                paths.extend(members.map(|member| [stem.clone(), words(member.trim())].concat()));
            }
            None => paths.push(stem),
        }
    }
    paths
}

#[test]
fn no_import_points_upwards() {
    let mut wrong = Vec::new();
    for (module, code) in modules().into_iter().filter(|(module, _)| !["lib", "main"].contains(&&*module[0]))
    {
        for (folder, order) in ORDERS {
            let depth = usize::from(!folder.is_empty());
            let member =
                |path: &[String]| path.get(depth).filter(|_| depth == 0 || path[0] == folder).cloned();
            let rank = |name: &str| order.split(' ').position(|known| known == name);
            let Some(own) = member(&module) else { continue };
            let own = rank(&own).unwrap_or_else(|| panic!("`{own}` has no place in the order of `{folder}`"));
            // What `lib.rs` defines is part of `api`.
            let is_above =
                |path: &Vec<String>| member(path).is_some_and(|used| rank(&used).or(rank("api")) > Some(own));
            let upwards = named_paths(&module, &code).into_iter().filter(is_above);
            wrong.extend(upwards.map(|path| format!("{} uses {}", module.join("::"), path.join("::"))));
        }
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn only_the_hosts_touch_files_the_terminal_or_the_clock() {
    for (module, code) in modules().into_iter().filter(|(module, _)| !HOSTS.contains(&&*module[0])) {
        assert_eq!(MACHINE.iter().find(|&call| code.contains(call)), None, "{}", module.join("::"));
    }
}
