use super::{Built, Language, NotBuilt, Scratch, Source, allowing};
use crate::Limits;

pub const JAVASCRIPT: Language = Language {
    endings: &["js", "cjs", "mjs"],
    interpreters: &["node"],
    limits: allowing(5, 1024),
    is_quick: false,
    empty_program: "",
    build,
};

fn build(source: &Source, scratch: &Scratch, _: Limits) -> Result<Built, NotBuilt> {
    let node = scratch.find(&["node", "nodejs"], "--version")?;
    scratch.run(node, ["--check".into(), scratch.write(&source.name, &source.text)?])?;
    let shim = scratch.write("support/stdin.cjs", include_bytes!("../support/stdin.cjs"))?;
    let launch = vec![node.name.into(), "--require".into(), scratch.path().join(shim).into()];
    Ok(Built {
        script: Some((source.name.clone(), source.text.clone().into_bytes())),
        ..Built::new(node, launch)
    })
}
