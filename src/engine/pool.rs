//! The memory that searches on several threads share.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, RwLock};

#[derive(Debug, Default)]
pub struct Pool {
    held: AtomicU64,
    /// Searches read it to run side by side, and one writes it to run alone.
    turn: RwLock<()>,
    /// The states that all the searches have expanded, for a display of progress.
    pub states: AtomicU64,
}

/// What one search holds of a pool, until it is dropped.
#[derive(Debug)]
pub struct Share {
    pool: Arc<Pool>,
    held: AtomicU64,
    is_crowded_out: AtomicBool,
}

impl Pool {
    /// Runs a search beside the others, and again alone if they crowd it out. So no result depends on timing.
    ///
    /// `search` must not wait for rayon, whose threads would start other searches while this one has its turn.
    pub fn run<T>(self: &Arc<Self>, mut search: impl FnMut(Arc<Share>) -> T) -> T {
        let share = || Arc::new(Share { pool: self.clone(), held: 0.into(), is_crowded_out: false.into() });
        {
            let (_turn, share) = (self.turn.read(), share());
            let found = search(share.clone());
            if !share.is_crowded_out.load(Ordering::Relaxed) {
                return found;
            }
        }
        let _turn = self.turn.write();
        search(share())
    }
}

impl Share {
    /// Notes what the search holds, and says whether it may go on beside the others.
    pub fn hold(&self, bytes: u64, limit: u64) -> bool {
        let more = bytes.saturating_sub(self.held.fetch_max(bytes, Ordering::Relaxed));
        let all = self.pool.held.fetch_add(more, Ordering::Relaxed) + more;
        // Only growth crowds, so a small search is not stopped by one that has just become large.
        if more > 0 && all > limit && all > bytes {
            self.is_crowded_out.store(true, Ordering::Relaxed);
        }
        !self.is_crowded_out.load(Ordering::Relaxed)
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        self.pool.held.fetch_sub(*self.held.get_mut(), Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn a_search_that_is_crowded_out_runs_again_alone() {
        let (pool, meeting) = (Arc::new(Pool::default()), Barrier::new(2));
        let mut tries = Vec::new();
        std::thread::scope(|scope| {
            scope.spawn(|| {
                pool.run(|share| {
                    assert!(share.hold(60, 100));
                    meeting.wait();
                    meeting.wait();
                });
            });
            meeting.wait();
            pool.run(|share| {
                tries.push([share.hold(30, 100), share.hold(60, 100)]);
                if tries.len() == 1 {
                    meeting.wait();
                }
            });
        });
        assert_eq!(tries, [[true, false], [true, true]]);
        assert_eq!(pool.held.load(Ordering::Relaxed), 0);
    }
}
