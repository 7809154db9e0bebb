//! The system calls that could reach outside, and that Landlock does not see. Each fails with
//! "Operation not permitted".

use std::collections::BTreeMap;
use std::io;
use std::mem::offset_of;

use landlock::ABI;
use libc::c_long;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule, sock_filter,
};

const ALWAYS: &[c_long] = &[
    // The network, and local services. A ring could make these calls unseen.
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    // The modes, owners, times and attributes of files.
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    // The names of files that are in use, and the user's keys.
    libc::SYS_inotify_add_watch,
    libc::SYS_fanotify_mark,
    libc::SYS_keyctl,
    libc::SYS_add_key,
    libc::SYS_request_key,
    // The memory, queues and semaphores that other processes share.
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_msgget,
    libc::SYS_msgsnd,
    libc::SYS_msgrcv,
    libc::SYS_msgctl,
    libc::SYS_semget,
    libc::SYS_semop,
    libc::SYS_semtimedop,
    libc::SYS_semctl,
    libc::SYS_mq_open,
    libc::SYS_mq_unlink,
    // The priority of other processes.
    libc::SYS_setpriority,
    // Leaving the group, which is how all its processes are ended.
    libc::SYS_setsid,
    libc::SYS_setpgid,
];

/// Older forms of the calls above.
#[cfg(target_arch = "x86_64")]
const OLDER: &[c_long] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER: &[c_long] = &[];

/// The calls that open a file, each with the place of its flags.
const OPENS: &[(c_long, u8)] = &[
    (libc::SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_open, 1),
];

/// The requests that change the flags of a file. libc lacks the second, FS_IOC_FSSETXATTR.
#[allow(clippy::unnecessary_cast, reason = "it has another type with musl")]
const FILE_IOCTLS: [u64; 2] = [libc::FS_IOC_SETFLAGS as u64, 0x401C_5820];
/// Those that type into a terminal, and FIOSETOWN and SIOCSPGRP, which choose whom a socket signals.
#[allow(clippy::unnecessary_cast, reason = "they have another type with musl")]
const SIGNAL_IOCTLS: [u64; 4] = [libc::TIOCSTI as u64, libc::TIOCLINUX as u64, 0x8901, 0x8902];
const F_SETOWN_EX: u64 = 15;

/// The last call of Linux 6.4. Any later one seems not to exist, so libraries use an older one, and
/// no new call can open a gap. That also covers the calls of x32, whose numbers are all higher.
const LAST_KNOWN_CALL: u32 = 450;
/// It stands for the id of the process, which is known only after the fork.
const OWN_ID: u32 = 0x7FFF_2048;

#[derive(Clone)]
pub struct Filter(BpfProgram);

/// An argument's place, a comparison, and a value.
type Condition = (u8, SeccompCmpOp, u64);

/// The other calls to refuse. One that is listed twice is refused when either's conditions all hold.
fn refused(version: ABI) -> Vec<(c_long, Vec<Condition>)> {
    let ioctl = |request| (libc::SYS_ioctl, vec![(1, Eq, request)]);
    let mut refused = Vec::from(FILE_IOCTLS.map(ioctl));
    refused.extend([
        // Unlike a stream, a datagram can be sent past its pair. The mask takes SOCK_RAW for one.
        (libc::SYS_socketpair, vec![(1, MaskedEq(0xE), libc::SOCK_DGRAM as u64)]),
        // The limits of any process but the caller.
        (libc::SYS_prlimit64, vec![(0, Ne, 0)]),
    ]);
    if version < ABI::V3 {
        let emptying = MaskedEq((libc::O_ACCMODE | libc::O_TRUNC) as u64);
        // Landlock takes neither mode for writing.
        for mode in [libc::O_RDONLY, libc::O_ACCMODE] {
            let flags = (mode | libc::O_TRUNC) as u64;
            refused.extend(
                OPENS.iter().map(|&(call, at)| (call, vec![(at, emptying.clone(), flags)])),
            );
        }
        refused.extend([(libc::SYS_truncate, vec![]), (libc::SYS_openat2, vec![])]);
    }
    if version < ABI::V6 {
        // A filter cannot tell whose child a process is, so only the first can get a signal.
        let calls = [
            libc::SYS_kill,
            libc::SYS_tkill,
            libc::SYS_tgkill,
            libc::SYS_rt_sigqueueinfo,
            libc::SYS_rt_tgsigqueueinfo,
        ];
        refused.extend(calls.map(|call| (call, vec![(0, Ne, OWN_ID.into())])));
        refused.extend(SIGNAL_IOCTLS.map(ioctl));
        refused.extend([
            (libc::SYS_pidfd_send_signal, vec![]),
            (libc::SYS_fcntl, vec![(1, Eq, libc::F_SETOWN as u64)]),
            (libc::SYS_fcntl, vec![(1, Eq, F_SETOWN_EX)]),
        ]);
    }
    refused
}

/// The instructions that go before those of seccompiler, which has no ranges. The kernel compiles
/// the filter for every run, so it must be short.
fn by_ranges() -> Vec<sock_filter> {
    use libc::{BPF_ABS, BPF_JGE, BPF_JGT, BPF_JMP, BPF_K, BPF_LD, BPF_RET, BPF_W};
    let plain = |code: u32, k| sock_filter { code: code as u16, jt: 0, jf: 0, k };
    // It skips `yes` instructions if the number of the call passes the test, and else `no`.
    let jump = |test: u32, k, yes: usize, no: usize| sock_filter {
        jt: yes as u8,
        jf: no as u8,
        ..plain(BPF_JMP | test | BPF_K, k)
    };
    let fail = |error: i32| plain(BPF_RET | BPF_K, libc::SECCOMP_RET_ERRNO | error as u32);

    let mut calls = Vec::from_iter(ALWAYS.iter().chain(OLDER).map(|&call| call as u32));
    calls.sort_unstable();
    let ranges = Vec::from_iter(calls.chunk_by(|call, next| call + 1 == *next));
    // Unless a filter starts by reading an argument, the kernel works out its answer to every call
    // in advance. That takes longer than a short run saves.
    let fields = [offset_of!(libc::seccomp_data, args), offset_of!(libc::seccomp_data, nr)];
    let mut program = Vec::from(fields.map(|at| plain(BPF_LD | BPF_W | BPF_ABS, at as u32)));
    for (index, range) in ranges.iter().enumerate() {
        // Past the later ranges, and the two instructions for later calls.
        let to_refusal = 2 * (ranges.len() - 1 - index) + 2;
        program.push(jump(BPF_JGT, range[range.len() - 1], 1, 0));
        program.push(jump(BPF_JGE, range[0], to_refusal, to_refusal + 1));
    }
    program.extend([jump(BPF_JGT, LAST_KNOWN_CALL, 0, 2), fail(libc::ENOSYS), fail(libc::EPERM)]);
    program
}

impl Filter {
    pub fn new(version: ABI) -> Result<Self, BackendError> {
        let mut rules = BTreeMap::<i64, Vec<SeccompRule>>::new();
        for (call, conditions) in refused(version) {
            #[allow(clippy::useless_conversion, reason = "it has 32 bits on some systems")]
            let of_call = rules.entry(call.into()).or_default();
            // The kernel reads only the low half of each of these arguments.
            let compare =
                |(at, how, value)| SeccompCondition::new(at, SeccompCmpArgLen::Dword, how, value);
            if !conditions.is_empty() {
                of_call.push(SeccompRule::new(
                    conditions.into_iter().map(compare).collect::<Result<_, _>>()?,
                )?);
            }
        }
        let (refuse, cpu) =
            (SeccompAction::Errno(libc::EPERM as u32), std::env::consts::ARCH.try_into()?);
        let listed =
            BpfProgram::try_from(SeccompFilter::new(rules, SeccompAction::Allow, refuse, cpu)?)?;
        Ok(Self([by_ranges(), listed].concat()))
    }

    /// Holds the calling process to it. This allocates nothing.
    pub fn apply(&mut self) -> io::Result<()> {
        self.0.iter_mut().filter(|one| one.k == OWN_ID).for_each(|one| one.k = std::process::id());
        seccompiler::apply_filter(&self.0).map_err(|_| io::Error::last_os_error())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The error that the first instructions give for a call, if they do not pass it on.
    fn error_of(call: u32) -> Option<i32> {
        let (program, mut at) = (by_ranges(), 2);
        while let Some(&sock_filter { code, jt, jf, k }) = program.get(at) {
            let holds = match u32::from(code) & !libc::BPF_JMP {
                libc::BPF_JGT => call > k,
                libc::BPF_JGE => call >= k,
                _ => return Some((k & libc::SECCOMP_RET_DATA) as i32),
            };
            at += 1 + usize::from(if holds { jt } else { jf });
        }
        assert_eq!(at, program.len());
        None
    }

    #[test]
    fn the_ranges_hold_the_listed_calls_and_no_others() {
        for call in 0..=LAST_KNOWN_CALL {
            let is_listed = ALWAYS.iter().chain(OLDER).any(|&listed| listed as u32 == call);
            assert_eq!(error_of(call), is_listed.then_some(libc::EPERM), "{call}");
        }
        assert_eq!([LAST_KNOWN_CALL + 1, 1 << 30].map(error_of), [Some(libc::ENOSYS); 2]);
    }
}
