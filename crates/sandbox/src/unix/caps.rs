//! Limits that were set on us, as by `ulimit`, and so hold for every program that we start.

fn finite(limit: libc::rlim_t) -> Option<u64> {
    #[allow(clippy::unnecessary_cast, reason = "it has another type on some systems")]
    (limit != libc::RLIM_INFINITY).then_some(limit as u64)
}

/// The most bytes that a process can map, if that is capped. Most map far more than they use.
pub fn memory_cap() -> Option<u64> {
    let caps = [libc::RLIMIT_AS, libc::RLIMIT_DATA].map(|resource| {
        let mut limit = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: 0 };
        // SAFETY: the call only writes to `limit`.
        unsafe { libc::getrlimit(resource, &raw mut limit) };
        finite(limit.rlim_cur)
    });
    caps.into_iter().flatten().min()
}

/// The most bytes of stack that a process can be given, if that is capped.
pub fn stack_cap() -> Option<u64> {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: libc::RLIM_INFINITY };
    // SAFETY: the call only writes to `limit`.
    unsafe { libc::getrlimit(libc::RLIMIT_STACK, &raw mut limit) };
    finite(limit.rlim_max)
}

/// The seconds of CPU time after which the system kills a process, if that is capped.
pub fn cpu_cap() -> Option<u64> {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: libc::RLIM_INFINITY };
    // SAFETY: the call only writes to `limit`.
    unsafe { libc::getrlimit(libc::RLIMIT_CPU, &raw mut limit) };
    finite(limit.rlim_max)
}
