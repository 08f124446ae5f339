use std::io::IsTerminal;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use crate::engine::budget::Budget;

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Work that is done sooner shows no bar.
const PATIENCE: Duration = Duration::from_millis(400);

/// Runs `work`, which ticks the bar once for each of `total` things. It shows only on a terminal.
pub fn with_progress<T>(doing: &'static str, total: usize, work: impl FnOnce(&ProgressBar) -> T) -> T {
    let style = ProgressStyle::with_template("{spinner} {msg} {bar:30} {pos}/{len} {elapsed}")
        .expect("the template is valid");
    let bar = ProgressBar::with_draw_target(Some(total as u64), ProgressDrawTarget::hidden())
        .with_style(style)
        .with_message(doing);
    let (working, finished) = mpsc::channel::<()>();
    let result = std::thread::scope(|scope| {
        let bar = &bar;
        scope.spawn(move || {
            if finished.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.enable_steady_tick(Duration::from_millis(100));
            }
        });
        let _working = working;
        work(bar)
    });
    bar.finish_and_clear();
    result
}

/// Runs `work`, and from its first second on shows on a terminal how many states have been searched under a budget.
pub fn while_searching<T>(budget: &Budget, work: impl FnOnce() -> T) -> T {
    const TICK: Duration = Duration::from_millis(100);
    if !std::io::stderr().is_terminal() {
        return work();
    }
    let ((working, finished), before) = (mpsc::channel::<()>(), budget.pool.states.load(Ordering::Relaxed));
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let (spinner, mut wait) = (ProgressBar::new_spinner(), Duration::from_secs(1));
            while finished.recv_timeout(std::mem::replace(&mut wait, TICK)) == Err(RecvTimeoutError::Timeout)
            {
                let states = budget.pool.states.load(Ordering::Relaxed) - before;
                spinner.set_message(if states > 0 {
                    format!("searched {} states", HumanCount(states))
                } else {
                    "working".to_owned()
                });
                spinner.tick();
            }
            spinner.finish_and_clear();
        });
        let _working = working;
        work()
    })
}
