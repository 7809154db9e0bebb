use std::path::{Path, PathBuf};

use super::target::Target;
use super::{Built, JUDGE_LIMITS, Language, NotBuilt, Scratch, Source, words};
use crate::Limits;
use crate::program::modules::{Module, dotted_names, quoted};
use crate::sources::input_files::MAX_PARENTS;

pub const RUST: Language = Language {
    endings: &["rs"],
    syntax: None,
    interpreters: &[],
    limits: JUDGE_LIMITS,
    is_quick: true,
    empty_program: "fn main() {}\n",
    modules,
    build,
};

/// The files of `mod name;`, `#[path]` and `include!`.
fn modules(module: &Module) -> Vec<PathBuf> {
    let names = Vec::from_iter(dotted_names(&module.text));
    let declared = names.windows(2).filter(|pair| pair[0] == "mod");
    let files = declared.flat_map(|pair| [".rs", "/mod.rs"].map(|end| format!("{}{end}", pair[1])));
    let own_folder = Path::new(module.path.file_stem().unwrap_or_default());
    let named = quoted(&module.text).filter(|path| path.ends_with(".rs")).map(PathBuf::from);
    files.flat_map(|file| [own_folder.join(&file), file.into()]).chain(named).collect()
}

fn build(source: &Source, scratch: &Scratch, limits: Limits) -> Result<Built, NotBuilt> {
    let rustc = scratch.find(&["rustc"], "--version")?;
    // It is deep enough for a module in a parent folder.
    let folder = Path::new(&"src/".repeat(MAX_PARENTS)).to_owned();
    for module in &source.modules {
        scratch.write(folder.join(&module.path), &module.text)?;
    }
    let mut arguments = words(["-O", "--edition=2021", "--crate-name=main", "-Awarnings"]);
    arguments.extend(["-o".into(), Scratch::executable().into()]);
    arguments
        .push(format!("--remap-path-prefix={}=.", Path::new(".").join(&folder).display()).into());
    arguments.extend(Target::of(rustc, &["-vV"], scratch)?.rust_flag(limits).map(Into::into));
    arguments.push(scratch.write(folder.join(&source.name), &source.text)?.into());
    scratch.run(rustc, arguments)?;
    Ok(Built::compiled(rustc, scratch))
}
