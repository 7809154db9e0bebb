use std::path::PathBuf;

use super::{Built, Language, NotBuilt, Purpose, Scratch, Source};
use crate::Limits;
use crate::program::modules::{Module, quoted};
use crate::sources::JAVASCRIPT_LIMITS;

pub const JAVASCRIPT: Language = Language {
    endings: &["js", "cjs", "mjs"],
    syntax: Some(slide2048_watch::Language::JavaScript),
    interpreters: &["node"],
    limits: JAVASCRIPT_LIMITS,
    is_quick: false,
    empty_program: "",
    modules,
    build,
};

/// Before Node.js 22, a `.js` file can `import` only beside this file.
const AS_MODULE: (&str, &str) = ("package.json", r#"{"type": "module"}"#);

/// Any string may be the path of a module, perhaps after the script's folder.
fn modules(module: &Module) -> Vec<PathBuf> {
    let names = quoted(&module.text)
        .map(|string| string.trim_start_matches("${__dirname}").trim_start_matches('/'))
        .filter(|name| !name.is_empty());
    let paths = names
        .flat_map(|name| ["", ".js", ".json", "/index.js"].map(|ending| format!("{name}{ending}")));
    let is_code =
        |path: &String| [".js", ".cjs", ".mjs", ".json"].iter().any(|e| path.ends_with(e));
    paths.filter(is_code).map(PathBuf::from).collect()
}

fn build(source: &Source, scratch: &Scratch, _: Limits) -> Result<Built, NotBuilt> {
    let node = scratch.find(&["node", "nodejs"], "--version")?;
    let modules = source.modules.iter().map(|one| (one.path.clone(), one.text.clone().into()));
    let mut files = Vec::from_iter(modules);
    let check = ["--check".into(), scratch.write(&source.name, &source.text)?];
    match scratch.run(node, &check) {
        Err(NotBuilt::Refused(refusal)) if refusal.text().contains("outside a module") => {
            scratch.write(AS_MODULE.0, AS_MODULE.1)?;
            files.push((AS_MODULE.0.into(), AS_MODULE.1.into()));
            scratch.run(node, &check)
        }
        checked => checked,
    }?;
    files.push((source.name.clone().into(), source.text.clone().into()));

    let shim = scratch.write("support/stdin.cjs", include_bytes!("../support/stdin.cjs"))?;
    let mut launch = vec![node.name.into(), "--require".into(), scratch.path().join(shim).into()];
    if source.purpose != Purpose::Judging {
        launch.extend(["--require".into(), scratch.path().join("probe/probe.cjs").into()]);
    }
    Ok(Built::script(node, launch, &source.name, files))
}
