//! Limits that were set on us, as by `ulimit`, and so hold for every program that we start.

/// The soft limit and the hard one. Each is `None` if there is none.
#[allow(clippy::unnecessary_cast, reason = "the types differ between systems")]
fn caps(resource: libc::c_int) -> [Option<u64>; 2] {
    let mut limit = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: libc::RLIM_INFINITY };
    // SAFETY: the call only writes to `limit`.
    unsafe { libc::getrlimit(resource as _, &raw mut limit) };
    [limit.rlim_cur, limit.rlim_max].map(|cap| (cap != libc::RLIM_INFINITY).then_some(cap as u64))
}

/// The most bytes that a process can map, if that is capped. Most map far more than they use.
pub fn memory_cap() -> Option<u64> {
    let ([all, _], [data, _]) = (caps(libc::RLIMIT_AS as _), caps(libc::RLIMIT_DATA as _));
    all.into_iter().chain(data).min()
}

/// The most bytes of stack that a process can be given, if that is capped.
pub fn stack_cap() -> Option<u64> {
    let [_, hard] = caps(libc::RLIMIT_STACK as _);
    hard
}

/// The seconds of CPU time after which the system kills a process, if that is capped.
pub fn cpu_cap() -> Option<u64> {
    let [_, hard] = caps(libc::RLIMIT_CPU as _);
    hard
}
