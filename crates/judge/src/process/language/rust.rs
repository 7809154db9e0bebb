use std::path::Path;

use slide2048_source::MAX_PARENTS;

use super::target::Target;
use crate::process::launch::{Launch, words};
use crate::process::scratch::Scratch;
use crate::{Build, NotBuilt};

pub fn build(build: &Build<'_>, scratch: &Scratch<'_>) -> Result<Launch, NotBuilt> {
    let source = build.source;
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
    arguments.extend(Target::of(rustc, &["-vV"], scratch)?.rust_flag(build.limits).map(Into::into));
    arguments.push(scratch.write(folder.join(&source.name), build.text)?.into());
    scratch.run(rustc, arguments)?;
    Ok(Launch::compiled(rustc, scratch))
}
