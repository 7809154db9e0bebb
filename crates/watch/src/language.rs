//! The languages that can be watched, and their probes.

/// A language that has a probe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// C.
    C,
    /// C++.
    Cpp,
    /// Java.
    Java,
    /// JavaScript, in Node.js.
    JavaScript,
    /// Python 3.
    Python,
}

impl Language {
    /// The files of the probe, each with its name, for the folder where the probed copy is built.
    ///
    /// C and C++ are built with `-include probe.h` and `probe.c`. Node.js is given
    /// `--require probe.cjs`. Python runs `probe.py`, with the copy as its argument. Java's probe is
    /// in the copy.
    pub fn probe(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::C | Self::Cpp => &[
                ("probe.h", include_str!("../probes/probe.h")),
                ("probe.c", include_str!("../probes/probe.c")),
            ],
            Self::Java => &[],
            Self::JavaScript => &[("probe.cjs", include_str!("../probes/probe.cjs"))],
            Self::Python => &[("probe.py", include_str!("../probes/probe.py"))],
        }
    }
}
