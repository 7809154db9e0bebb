//! Changing a program's names where they clash with this compiler's library and not with the
//! judge's, as `int array[21]` does with clang and with GCC 14.
//!
//! Macros change them, so the text and its lines stay as they are.

mod hiding;
mod names;

use crate::{Build, Built, NotBuilt, Toolchain};
pub use names::Renamed;

pub(crate) const HEADER: &str = "support/slide2048_names.h";
const SUFFIX: &str = "_slide2048";

/// Builds a text, with as many names changed as that takes. It also gives how it was built.
pub(crate) fn build_freeing_names<'a>(
    toolchain: &'a dyn Toolchain,
    mut build: Build<'a>,
) -> Result<(Build<'a>, Built<'a>), NotBuilt> {
    let mut first_refusal = None;
    loop {
        let refusal = match build_renamed(toolchain, &build) {
            Err(NotBuilt::Refused(refusal)) => refusal,
            result => return Ok((build, result?)),
        };
        let said = refusal.text().replace(['‘', '’'], "'");
        // A macro also changes `tiles.count(2)`. The clash is then the error to show.
        let breaks_a_member = |name| {
            let by_clang = format!("no member named '{name}' in 'std::");
            let by_gcc =
                [format!("has no member named '{name}'"), format!("'{name}' is not a member")];
            said.contains(&by_clang) || by_gcc.iter().any(|words| said.contains(words))
        };
        if build.renamed.names().any(breaks_a_member) {
            return Err(NotBuilt::Refused(first_refusal.unwrap_or(refusal)));
        }
        // Clang stops after 20 errors, so each build may show more names.
        let renamed = build.renamed.and(Renamed::clashing_in(&said, build.source));
        if renamed == build.renamed {
            return Err(NotBuilt::Refused(refusal));
        }
        build.renamed = renamed;
        first_refusal.get_or_insert(refusal);
    }
}

/// Builds a text. Neither the compiler's words nor the program's show a changed name.
pub(crate) fn build_renamed<'a>(
    toolchain: &'a dyn Toolchain,
    build: &Build<'a>,
) -> Result<Built<'a>, NotBuilt> {
    let result = toolchain.build(build);
    if build.renamed.is_empty() { result } else { hiding::with_own_names(result) }
}

/// What [`HEADER`] holds. The library is read first, so that it keeps its own names.
pub(crate) fn header(build: &Build<'_>) -> String {
    let include = |header| format!("#if __has_include(<{header}>)\n#include <{header}>\n#endif\n");
    let defines = build.renamed.names().map(|name| format!("#define {name} {name}{SUFFIX}\n"));
    names::headers(build.source).into_iter().map(include).chain(defines).collect()
}
