//! Looking at a process while it runs, on Linux and macOS. Elsewhere, limits are applied when
//! it ends, and all its time counts as sleep.

use crate::limits::Usage;

/// A process and all below it.
pub fn descendants(root: libc::pid_t) -> Vec<libc::pid_t> {
    let (mut all, mut next) = (vec![root], 0);
    while let Some(&pid) = all.get(next) {
        all.extend(children(pid));
        next += 1;
    }
    all
}

#[cfg(not(target_vendor = "apple"))]
fn thread_files(pid: libc::pid_t, name: &str) -> impl Iterator<Item = String> {
    let threads = std::fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    threads.filter_map(move |thread| read(thread.path().join(name)))
}

/// A process may give itself a name that is not UTF-8.
#[cfg(not(target_vendor = "apple"))]
fn read(path: impl AsRef<std::path::Path>) -> Option<String> {
    Some(String::from_utf8_lossy(&std::fs::read(path).ok()?).into_owned())
}

#[cfg(not(target_vendor = "apple"))]
fn children(pid: libc::pid_t) -> Vec<libc::pid_t> {
    let lists: String = thread_files(pid, "children").collect();
    lists.split_whitespace().filter_map(|child| child.parse().ok()).collect()
}

/// From `/proc/PID/stat`; see proc_pid_stat(5) for the numbers of its fields.
#[cfg(not(target_vendor = "apple"))]
pub fn usage_of(pid: libc::pid_t) -> Option<Usage> {
    fn field(stat: &str, number: usize) -> Option<&str> {
        stat.rsplit_once(')')?.1.split_whitespace().nth(number - 3)
    }
    let stat = read(format!("/proc/{pid}/stat"))?;
    let number = |number| field(&stat, number)?.parse::<u64>().ok();
    // SAFETY: `sysconf` touches no memory.
    let [per_second, page] =
        [libc::_SC_CLK_TCK, libc::_SC_PAGESIZE].map(|name| unsafe { libc::sysconf(name) } as u64);
    let ticks: u64 = (14..=17).map(number).sum::<Option<_>>()?;
    Some(Usage {
        cpu: std::time::Duration::from_millis(ticks * 1000 / per_second),
        memory: number(24)? * page,
        runnable: thread_files(pid, "stat").any(|stat| matches!(field(&stat, 3), Some("R" | "D"))),
    })
}

/// The most resident memory since its program started. Unlike the peak that is given when it ends,
/// this leaves out what it had from its parent.
#[cfg(not(target_vendor = "apple"))]
pub fn peak_of(pid: libc::pid_t) -> Option<u64> {
    let status = read(format!("/proc/{pid}/status"))?;
    let kibibytes = status.split_once("\nVmHWM:")?.1.split_whitespace().next()?;
    Some(kibibytes.parse::<u64>().ok()? << 10)
}

/// None: the peak that is given when it ends is its own.
#[cfg(target_vendor = "apple")]
pub fn peak_of(_: libc::pid_t) -> Option<u64> {
    None
}

#[cfg(target_vendor = "apple")]
fn children(pid: libc::pid_t) -> Vec<libc::pid_t> {
    let mut pids = [0; 256];
    // SAFETY: the call writes at most the given number of bytes.
    unsafe {
        libc::proc_listchildpids(pid, pids.as_mut_ptr().cast(), size_of_val(&pids) as libc::c_int)
    };
    pids.into_iter().take_while(|&child| child > 0).collect()
}

#[cfg(target_vendor = "apple")]
#[allow(deprecated, reason = "libc defers to another crate for the time base, which still works")]
pub fn usage_of(pid: libc::pid_t) -> Option<Usage> {
    let size = size_of::<libc::proc_taskinfo>() as libc::c_int;
    let mut base = libc::mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: all zeros is a valid `proc_taskinfo`, and the calls only write to their arguments.
    let (written, info) = unsafe {
        let mut info: libc::proc_taskinfo = std::mem::zeroed();
        libc::mach_timebase_info(&raw mut base);
        (libc::proc_pidinfo(pid, libc::PROC_PIDTASKINFO, 0, (&raw mut info).cast(), size), info)
    };
    // Times are in ticks of the time base, which are not nanoseconds on Apple silicon.
    let nanos = (info.pti_total_user + info.pti_total_system) * u64::from(base.numer)
        / u64::from(base.denom);
    (written == size).then_some(Usage {
        cpu: std::time::Duration::from_nanos(nanos),
        memory: info.pti_resident_size,
        runnable: info.pti_numrunning > 0,
    })
}
