//! Work that is done again on each save.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use super::console::{Console, tell};
use super::listing::{Articles, Listing};
use super::{Failure, Status, files};

/// Polling, because an editor that saves by replacing the file would end a watch on it.
const INTERVAL: Duration = Duration::from_millis(100);

/// Returns only if the output is closed. Any other failure is told, and waits for the next save.
///
/// The work may add to the `paths`, as it finds which files are used.
pub fn watch(
    paths: impl Fn() -> Vec<PathBuf>,
    console: Console,
    mut work: impl FnMut() -> Result<(), Failure>,
) -> Result<(), Failure> {
    if paths().iter().any(|path| files::is_standard_stream(path)) {
        return Err(Failure::usage("`--watch` needs a file, not standard input"));
    }
    loop {
        let earlier = stamps(&paths());
        match work() {
            Err(closed) if closed.status == Status::Fine => return Ok(()),
            result => console.conclude(result),
        };
        let paths = &paths();
        let mut before = stamps(paths);
        before.extend(earlier);
        tell(&console.note("watching for changes; press Ctrl-C to stop"));
        // A file that is still changing is being written.
        let mut latest = before.clone();
        loop {
            std::thread::sleep(INTERVAL);
            let previous = std::mem::replace(&mut latest, stamps(paths));
            if latest != before && latest == previous {
                break;
            }
        }
    }
}

fn stamps(paths: &[PathBuf]) -> BTreeMap<PathBuf, Option<(SystemTime, u64)>> {
    let stamp =
        |file: &PathBuf| file.metadata().and_then(|metadata| Ok((metadata.modified()?, metadata.len()))).ok();
    Listing::of(paths, Articles::Ignore).files.into_iter().map(|file| (file.clone(), stamp(&file))).collect()
}
