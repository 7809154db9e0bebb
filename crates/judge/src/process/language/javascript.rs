use std::path::Path;

use slide2048_sandbox::stack_cap;

use crate::process::installation::Installation;
use crate::process::launch::{Launch, words};
use crate::process::scratch::Scratch;
use crate::process::tools::{Search, Tools};
use crate::{Build, Limits, NotBuilt};

const NODE: Search =
    Search { names: &["node", "nodejs"], arguments: &["--print", "process.execPath"], locate };
/// In KiB. Node.js gives about this much by itself.
const USUAL_STACK: &str = "--stack-size=984";
/// Before Node.js 22, a `.js` file can `import` only beside this file.
const AS_MODULE: (&str, &str) = ("package.json", r#"{"type": "module"}"#);

fn locate(name: &'static str, said: &str, _: &Tools<'_>) -> Installation {
    let mut installation = Installation::new(name, said.lines().next().map(Into::into));
    // It does not start if it is refused the settings of OpenSSL, wherever those are.
    installation.environment.extend(cfg!(unix).then(|| ("OPENSSL_CONF", "/dev/null".into())));
    installation
}

/// The judge's 64 MiB, as far as the real stack holds them. That of node.exe is fixed.
fn stack_kib(limits: Limits) -> u64 {
    let real =
        if cfg!(windows) { 8 << 20 } else { limits.stack().min(stack_cap().unwrap_or(u64::MAX)) };
    (real - real / 8).min(64 << 20) >> 10
}

pub fn build(build: &Build<'_>, scratch: &Scratch<'_>) -> Result<Launch, NotBuilt> {
    let source = build.source;
    let node = &*scratch.find(&NODE)?;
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

    let shim =
        scratch.write("support/like_linux.cjs", include_bytes!("../../support/like_linux.cjs"))?;
    let mut launch = vec![USUAL_STACK.into(), "--require".into(), scratch.path().join(shim).into()];
    if build.is_probed() {
        launch.extend(["--require".into(), scratch.path().join("probe/probe.cjs").into()]);
    }
    let deeper = format!("--stack-size={}", stack_kib(build.limits));
    let host = scratch.write("support/warm.cjs", include_bytes!("../../support/warm/warm.cjs"))?;
    let host = [scratch.path().join(host), Path::new(".").join(&source.name)].map(Into::into);
    let host = [&words([USUAL_STACK, "--experimental-vm-modules"])[..], &host].concat();
    let launch = Launch::script(node, launch, &source.name, files).or_deeper(&deeper);
    Ok(Launch { host: (!build.is_probed()).then_some(host), ..launch })
}
