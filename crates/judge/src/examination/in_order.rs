//! Parallel work whose result does not depend on the number of workers.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

/// Does tasks `0..count` on up to `jobs` threads, and gives their results in order, up to and
/// including the first that `is_last`.
///
/// `task` gets its number, its worker's number, and a function that tells when its result is no
/// longer needed. If it gives `None`, the results end before it.
pub(crate) fn in_order<T: Send>(
    count: usize,
    jobs: usize,
    task: impl Fn(usize, usize, &dyn Fn() -> bool) -> Option<T> + Sync,
    is_last: impl Fn(&T) -> bool + Sync,
) -> Vec<T> {
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(count));
    let work = |worker| {
        let mut done = Vec::new();
        while let index = next.fetch_add(1, Relaxed)
            && index < end.load(Relaxed)
        {
            let Some(result) = task(index, worker, &|| index >= end.load(Relaxed)) else {
                end.fetch_min(index, Relaxed);
                break;
            };
            if is_last(&result) {
                end.fetch_min(index + 1, Relaxed);
            }
            done.push((index, result));
        }
        done
    };
    let mut done = thread::scope(|scope| {
        // Where no thread can be started, as in a browser, this one does all the work.
        let start = |worker| thread::Builder::new().spawn_scoped(scope, move || work(worker)).ok();
        let helpers = Vec::from_iter((1..jobs.min(count)).map_while(start));
        let mut done = work(0);
        for helper in helpers {
            done.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        done
    });
    done.sort_by_key(|&(index, _)| index);
    done.into_iter().take(end.into_inner()).map(|(_, result)| result).collect()
}
