//! What every confined process may read: the system's programs and libraries, and nothing that a
//! user has written. So it is not all of /usr or /etc, which may hold /usr/src/app or a key.

use std::fs;
use std::path::{Path, PathBuf};

const PREFIXES: [&str; 3] = ["/", "/usr", "/usr/local"];
const IN_A_PREFIX: [&str; 7] = ["bin", "lib", "lib32", "lib64", "libexec", "include", "share"];
/// Landlock itself keeps the memory and the environment of other processes out of /proc.
const OTHERS: [&str; 10] = [
    "/proc",
    "/sys",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
    "/nix/store",
    "/snap",
    "/home/linuxbrew/.linuxbrew",
    "/etc/ld.so.cache",
    "/etc/localtime",
];
/// Distributions move parts of these toolchains to /etc, under names that start like this.
const IN_ETC: [&str; 5] = ["java", "python", "pypy", "clang", "ld-musl"];

/// Those that exist, each once.
pub fn all() -> impl Iterator<Item = PathBuf> {
    let usual = PREFIXES.iter().flat_map(|top| IN_A_PREFIX.map(|name| Path::new(top).join(name)));
    let settings = fs::read_dir("/etc").into_iter().flatten().flatten().filter(|entry| {
        IN_ETC
            .iter()
            .any(|start| entry.file_name().as_encoded_bytes().starts_with(start.as_bytes()))
    });
    let all = usual.chain(OTHERS.map(PathBuf::from)).chain(settings.map(|entry| entry.path()));
    std::collections::BTreeSet::from_iter(all.filter_map(|path| path.canonicalize().ok()))
        .into_iter()
}
