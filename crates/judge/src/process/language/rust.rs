use std::path::{MAIN_SEPARATOR, Path};

use super::linking::add_linker;
use super::target::Target;
use crate::process::installation::Installation;
use crate::process::launch::{Launch, words};
use crate::process::scratch::{Scratch, renamed};
use crate::process::tools::{Search, Tools};
use crate::{Build, NotBuilt};

const RUSTC: Search = Search { names: &["rustc"], arguments: &["--print", "sysroot"], locate };

fn locate(name: &'static str, said: &str, tools: &Tools<'_>) -> Installation {
    let sysroot = Path::new(said.lines().next().unwrap_or_default());
    let mut installation = Installation::in_toolchain(name, sysroot);
    installation.add_toolchain(sysroot);
    add_linker(&mut installation, tools);
    installation
}

pub fn build(build: &Build<'_>, scratch: &Scratch<'_>) -> Result<Launch, NotBuilt> {
    let rustc = &*scratch.find(&RUSTC)?;
    let folder = scratch.write_modules()?;
    let mut arguments = words(["-O", "--edition=2021", "--crate-name=main", "-Awarnings"]);
    arguments.extend(["-o".into(), Scratch::executable().into()]);
    arguments
        .push(format!("--remap-path-prefix={}=.", Path::new(".").join(&folder).display()).into());
    arguments.extend(Target::of(rustc, &["-vV"], scratch)?.rust_flag(build.limits).map(Into::into));
    arguments.push(scratch.write(folder.join(&build.source.name), build.text)?.into());
    renamed(scratch.run(rustc, arguments), &format!("{}{MAIN_SEPARATOR}", folder.display()), "")?;
    Ok(Launch::compiled(rustc, scratch)?)
}
