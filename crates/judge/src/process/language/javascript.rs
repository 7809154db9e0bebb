use crate::process::launch::Launch;
use crate::process::scratch::Scratch;
use crate::{Build, NotBuilt};

/// Before Node.js 22, a `.js` file can `import` only beside this file.
const AS_MODULE: (&str, &str) = ("package.json", r#"{"type": "module"}"#);

pub fn build(build: &Build<'_>, scratch: &Scratch<'_>) -> Result<Launch, NotBuilt> {
    let source = build.source;
    let node = scratch.find(&["node", "nodejs"], "--version")?;
    let modules = source.modules.iter().map(|one| (one.path.clone(), one.text.clone().into()));
    let mut files = Vec::from_iter(modules);
    let check = ["--check".into(), scratch.write(&source.name, build.text)?];
    match scratch.run(node, &check) {
        Err(NotBuilt::Refused(refusal)) if refusal.text().contains("outside a module") => {
            scratch.write(AS_MODULE.0, AS_MODULE.1)?;
            files.push((AS_MODULE.0.into(), AS_MODULE.1.into()));
            scratch.run(node, &check)
        }
        checked => checked,
    }?;
    files.push((source.name.clone().into(), build.text.into()));

    let shim = scratch.write("support/stdin.cjs", include_bytes!("../../support/stdin.cjs"))?;
    let mut launch = vec![node.into(), "--require".into(), scratch.path().join(shim).into()];
    if build.is_probed() {
        launch.extend(["--require".into(), scratch.path().join("probe/probe.cjs").into()]);
    }
    Ok(Launch::script(node, launch, &source.name, files))
}
