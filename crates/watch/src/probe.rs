//! The probe of each language.

use crate::Language;

/// The files of a probe, each with its path from the folder where the probed copy is built.
///
/// C and C++ are built with `-include probe.h` and `probe.c`. Node.js is given
/// `--require probe.cjs`. Python runs `probe.py`, with the copy as its argument. Java's probe is
/// in the copy.
pub fn probe_files(language: Language) -> &'static [(&'static str, &'static str)] {
    match language {
        Language::C | Language::Cpp => &[
            ("probe/probe.h", include_str!("../probes/probe.h")),
            ("probe/probe.c", include_str!("../probes/probe.c")),
        ],
        Language::Java | Language::Rust => &[],
        Language::JavaScript => &[("probe/probe.cjs", include_str!("../probes/probe.cjs"))],
        Language::Python => &[("probe/probe.py", include_str!("../probes/probe.py"))],
    }
}
