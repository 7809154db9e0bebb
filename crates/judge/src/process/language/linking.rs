//! The assembler and the linker, which the compilers of C, C++ and Rust start by themselves.

use std::env;
use std::path::{Path, PathBuf};

use crate::process::installation::{Installation, on_path};
use crate::process::tools::Tools;

/// Where macOS keeps stand-ins for its tools. They look for Xcode, and write a cache.
pub const STAND_INS: &str = "/usr/bin";

pub fn add_linker(installation: &mut Installation, tools: &Tools<'_>) {
    for path in ["cc", "as", "ld"].into_iter().filter_map(on_path) {
        installation.add_program(&path);
    }
    // It may stand in for a compiler, and keeps its files in the user's folder.
    installation.environment.push(("CCACHE_DISABLE", "1".into()));
    if cfg!(target_os = "macos") {
        go_past_the_stand_ins(installation, tools);
    }
}

fn go_past_the_stand_ins(installation: &mut Installation, tools: &Tools<'_>) -> Option<()> {
    let ask =
        |flags: &[&str]| Some(PathBuf::from(tools.ask("xcrun", flags).ok()??.lines().next()?));
    let (linker, sdk) = (ask(&["--find", "ld"])?, ask(&["--show-sdk-path"])?);
    installation.add_program(&linker);
    let mut folders = Vec::from_iter(env::split_paths(&env::var_os("PATH")?));
    let place = folders.iter().position(|folder| folder == Path::new(STAND_INS));
    folders.insert(place.unwrap_or(folders.len()), linker.parent()?.into());
    installation.environment.push(("PATH", env::join_paths(folders).ok()?));
    installation.environment.push(("SDKROOT", sdk.clone().into()));
    installation.readable.push(sdk);
    Some(())
}
