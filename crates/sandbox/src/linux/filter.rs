//! The system calls that could reach outside, and that Landlock does not see. Each fails with
//! "Operation not permitted".

use std::collections::BTreeMap;
use std::io;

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

/// Typing into the terminal, changing a file's flags, and choosing whom a socket signals. libc
/// lacks the last three: FS_IOC_FSSETXATTR, FIOSETOWN and SIOCSPGRP.
#[allow(clippy::unnecessary_cast, reason = "they have another type with musl")]
const IOCTLS: [u64; 6] = [
    libc::TIOCSTI as u64,
    libc::TIOCLINUX as u64,
    libc::FS_IOC_SETFLAGS as u64,
    0x401C_5820,
    0x8901,
    0x8902,
];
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

/// The calls to refuse. One that is listed twice is refused when either's conditions all hold.
fn refused(version: ABI) -> Vec<(c_long, Vec<Condition>)> {
    let mut refused = Vec::from_iter(ALWAYS.iter().chain(OLDER).map(|&call| (call, vec![])));
    refused.extend(IOCTLS.map(|request| (libc::SYS_ioctl, vec![(1, Eq, request)])));
    // Unlike a stream, a datagram can be sent to a socket other than its pair.
    for kind in [libc::SOCK_DGRAM, libc::SOCK_RAW] {
        refused.push((libc::SYS_socketpair, vec![(1, MaskedEq(0xF), kind as u64)]));
    }
    // The limits and the priority of any process but the caller.
    refused.extend([
        (libc::SYS_prlimit64, vec![(0, Ne, 0)]),
        (libc::SYS_setpriority, vec![(0, Ne, 0)]),
        (libc::SYS_setpriority, vec![(1, Ne, 0)]),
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
        refused.extend([
            (libc::SYS_pidfd_send_signal, vec![]),
            (libc::SYS_fcntl, vec![(1, Eq, libc::F_SETOWN as u64)]),
            (libc::SYS_fcntl, vec![(1, Eq, F_SETOWN_EX)]),
        ]);
    }
    refused
}

/// seccompiler has no ranges, so these three instructions go before its own.
fn hiding_later_calls() -> [sock_filter; 3] {
    use libc::{BPF_ABS, BPF_JGT, BPF_JMP, BPF_K, BPF_LD, BPF_RET, BPF_W};
    let instruction = |code: u32, jf, k| sock_filter { code: code as u16, jt: 0, jf, k };
    [
        instruction(
            BPF_LD | BPF_W | BPF_ABS,
            0,
            std::mem::offset_of!(libc::seccomp_data, nr) as u32,
        ),
        instruction(BPF_JMP | BPF_JGT | BPF_K, 1, LAST_KNOWN_CALL),
        instruction(BPF_RET | BPF_K, 0, libc::SECCOMP_RET_ERRNO | libc::ENOSYS as u32),
    ]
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
        Ok(Self(hiding_later_calls().into_iter().chain(listed).collect()))
    }

    /// Holds the calling process to it. This allocates nothing.
    pub fn apply(&mut self) -> io::Result<()> {
        self.0.iter_mut().filter(|one| one.k == OWN_ID).for_each(|one| one.k = std::process::id());
        seccompiler::apply_filter(&self.0).map_err(|_| io::Error::last_os_error())
    }
}
