use super::{Built, Language, NotBuilt, Purpose, Scratch, Source};
use crate::Limits;
use crate::sources::JAVASCRIPT_LIMITS;

pub const JAVASCRIPT: Language = Language {
    endings: &["js", "cjs", "mjs"],
    syntax: Some(slide2048_watch::Language::JavaScript),
    interpreters: &["node"],
    limits: JAVASCRIPT_LIMITS,
    is_quick: false,
    empty_program: "",
    build,
};

fn build(source: &Source, scratch: &Scratch, _: Limits) -> Result<Built, NotBuilt> {
    let node = scratch.find(&["node", "nodejs"], "--version")?;
    scratch.run(node, ["--check".into(), scratch.write(&source.name, &source.text)?])?;
    let shim = scratch.write("support/stdin.cjs", include_bytes!("../support/stdin.cjs"))?;
    let mut launch = vec![node.name.into(), "--require".into(), scratch.path().join(shim).into()];
    if source.purpose != Purpose::Judging {
        launch.extend(["--require".into(), scratch.path().join("probe/probe.cjs").into()]);
    }
    Ok(Built {
        script: Some((source.name.clone(), source.text.clone().into_bytes())),
        ..Built::new(node, launch)
    })
}
