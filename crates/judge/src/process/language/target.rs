//! What a linker is told, which depends on the system that its compiler builds for.

use crate::process::scratch::Scratch;
use crate::process::tools::Tool;
use crate::{Limits, NotBuilt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Unix,
    /// Windows, with the GNU linker or one like it.
    Mingw,
    /// Windows, with Visual Studio's linker. LLVM's own clang uses it too.
    Msvc,
}

impl Target {
    /// `flags` make the compiler print the name of its target.
    pub fn of(compiler: &Tool, flags: &[&str], scratch: &Scratch<'_>) -> Result<Self, NotBuilt> {
        if !cfg!(windows) {
            return Ok(Self::Unix);
        }
        let is_msvc = scratch.run(compiler, flags)?.stdout.contains("-msvc");
        Ok(if is_msvc { Self::Msvc } else { Self::Mingw })
    }

    /// On Windows a stack's size is part of the executable. Elsewhere it is set when that starts.
    pub fn stack_option(self, limits: Limits) -> Option<String> {
        match self {
            Self::Unix => None,
            Self::Mingw => Some(format!("--stack,{}", limits.stack())),
            Self::Msvc => Some(format!("/STACK:{}", limits.stack())),
        }
    }

    /// For gcc and clang, when they link.
    pub fn c_flags(self, limits: Limits) -> Vec<String> {
        let libraries: &[&str] = match self {
            Self::Unix => &["-lm"],
            // Another program's libstdc++-6.dll may come first on PATH.
            Self::Mingw => &["-lm", "-static"],
            Self::Msvc => &[],
        };
        let stack = self.stack_option(limits).map(|option| format!("-Wl,{option}"));
        libraries.iter().map(|&flag| flag.to_owned()).chain(stack).collect()
    }

    pub fn rust_flag(self, limits: Limits) -> Option<String> {
        let through_gcc = if self == Self::Mingw { "-Wl," } else { "" };
        self.stack_option(limits).map(|option| format!("-Clink-arg={through_gcc}{option}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_linker_gets_only_flags_that_it_knows() {
        let flags = |target: Target| {
            let limits = Limits { cpu: Default::default(), memory: 16 << 20 };
            (target.c_flags(limits).join(" "), target.rust_flag(limits).unwrap_or_default())
        };
        let expected = [
            ("-lm", ""),
            ("-lm -static -Wl,--stack,8388608", "-Clink-arg=-Wl,--stack,8388608"),
            ("-Wl,/STACK:8388608", "-Clink-arg=/STACK:8388608"),
        ];
        assert_eq!(
            [Target::Unix, Target::Mingw, Target::Msvc].map(flags),
            expected.map(|(c, rust)| (c.to_owned(), rust.to_owned()))
        );
    }
}
