use std::env;

use super::{Built, Language, NotBuilt, Purpose, Scratch, Source, words};
use crate::Limits;
use crate::sources::PYTHON_LIMITS;

pub const PYTHON: Language = Language {
    endings: &["py"],
    syntax: Some(slide2048_watch::Language::Python),
    interpreters: &["python", "pypy", "py"],
    limits: PYTHON_LIMITS,
    is_quick: false,
    empty_program: "",
    build,
};

/// Checks the syntax. Printing the interpreter's path lets runs skip a version manager's slow
/// wrapper.
const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";

fn build(source: &Source, scratch: &Scratch, _: Limits) -> Result<Built, NotBuilt> {
    let python = scratch.find(&["python3", "python", "py"], "--version")?;
    let is_probed = source.purpose != Purpose::Judging;
    // A file that declares its encoding must stay in it.
    let declares = |line: &str| line.contains("coding:") || line.contains("coding=");
    let declared = source.text.lines().take(2).any(declares);
    let bytes = if declared { &source.bytes } else { source.text.as_bytes() };
    let mut arguments = words(["-X", "utf8", "-c", CHECK]);
    arguments.push(scratch.write(&source.name, bytes)?.into());
    let run = scratch.run(python, arguments)?;
    let mut launch = words([run.stdout.trim(), "-B", "-X", "utf8"]);
    launch.extend(is_probed.then(|| scratch.path().join("probe/probe.py").into()));

    // The user's own modules are beside the source.
    let inherited = env::var_os("PYTHONPATH").unwrap_or_default();
    let paths = [source.folder.clone()].into_iter().chain(env::split_paths(&inherited));
    Ok(Built {
        environment: Vec::from_iter(env::join_paths(paths).map(|paths| ("PYTHONPATH", paths))),
        // The probe reads its script as UTF-8, whatever that declares.
        script: Some((
            source.name.clone(),
            if is_probed { source.text.as_bytes() } else { bytes }.to_vec(),
        )),
        ..Built::new(python, launch)
    })
}
