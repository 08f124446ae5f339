//! Work on all cores.

use rayon::prelude::*;

/// The results, in order. One item is worked on in place, since starting threads takes longer than a small puzzle.
pub fn map<T: Sync, U: Send>(items: &[T], work: impl Fn(&T) -> U + Sync) -> Vec<U> {
    match items {
        [] | [_] => items.iter().map(work).collect(),
        // One item can take a thousand times as long as the next, so none waits in another's share.
        _ => items.par_iter().with_max_len(1).map(&work).collect(),
    }
}
