//! The one place that knows whether there are threads.

#[cfg(feature = "threads")]
use rayon::prelude::*;

/// How many tasks can run at once.
pub(crate) fn threads() -> usize {
    #[cfg(feature = "threads")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "threads"))]
    1
}

/// The result of `work` on each task, in order. A lone task starts no thread.
pub(crate) fn map<T: Send, R: Send>(tasks: Vec<T>, work: impl Fn(T) -> R + Sync + Send) -> Vec<R> {
    #[cfg(feature = "threads")]
    if tasks.len() > 1 {
        return tasks.into_par_iter().with_max_len(1).map(work).collect();
    }
    tasks.into_iter().map(work).collect()
}
