use std::env;
use std::path::PathBuf;

use super::{Built, Language, NotBuilt, Purpose, Scratch, Source, words};
use crate::Limits;
use crate::program::modules::{Module, dotted_names};
use crate::sources::PYTHON_LIMITS;

pub const PYTHON: Language = Language {
    endings: &["py"],
    syntax: Some(slide2048_watch::Language::Python),
    interpreters: &["python", "pypy", "py"],
    limits: PYTHON_LIMITS,
    is_quick: false,
    empty_program: "",
    modules,
    build,
};

/// Checks the syntax. Printing the interpreter's path lets runs skip a version manager's slow
/// wrapper. Its kind, and the folders where it looks for modules, follow.
const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); \
    print(sys.executable, sys.implementation.name, *filter(None, sys.path), sep='\\n')";

/// Python finds them by itself. They are read here for the input files that they name.
fn modules(module: &Module) -> Vec<PathBuf> {
    let imports = module.text.lines().filter(|line| line.contains("import "));
    imports.flat_map(dotted_names).map(|name| (name.replace('.', "/") + ".py").into()).collect()
}

/// The encoding that a comment in the first two lines names, by the rules of PEP 263.
fn declared_encoding(text: &str) -> Option<&str> {
    let lines = text.lines().take(2).map(str::trim_start);
    lines.take_while(|line| line.is_empty() || line.starts_with('#')).find_map(|comment| {
        let rest =
            comment.split("coding").skip(1).find_map(|rest| rest.strip_prefix([':', '=']))?;
        let mut names = rest.trim_start().split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
        names.next().filter(|name| !name.is_empty())
    })
}

fn build(source: &Source, scratch: &Scratch, _: Limits) -> Result<Built, NotBuilt> {
    let python = scratch.find(&["python3", "python", "py"], "--version")?;
    let is_probed = source.purpose != Purpose::Judging;
    // A file that declares another encoding must stay in it.
    let is_other = |name: &str| !name.to_ascii_lowercase().starts_with("utf");
    let stays = declared_encoding(&source.text).is_some_and(is_other);
    let bytes = if stays { &source.bytes } else { source.text.as_bytes() };
    let mut arguments = words(["-X", "utf8", "-c", CHECK]);
    arguments.push(scratch.write(&source.name, bytes)?.into());
    let run = scratch.run(python, arguments)?;
    let mut lines = run.stdout.lines();
    let mut launch = words([lines.next().unwrap_or(python.name), "-B", "-X", "utf8"]);
    let is_cpython = lines.next() == Some("cpython");
    launch.extend(is_probed.then(|| scratch.path().join("probe/probe.py").into()));

    // The user's own modules are beside the source. They come after the standard library, so that
    // someone else's copy.py does not take the place of that module.
    let standard = lines.filter(|folder| !folder.ends_with("-packages"));
    let paths = standard.map(PathBuf::from).chain([source.folder.clone()]);
    // The probe reads its script as UTF-8, whatever that declares.
    let script = if is_probed { source.text.as_bytes() } else { bytes };
    let files = vec![(source.name.clone().into(), script.to_vec())];
    Ok(Built {
        environment: Vec::from_iter(env::join_paths(paths).map(|paths| ("PYTHONPATH", paths))),
        is_cpython,
        ..Built::script(python, launch, &source.name, files)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_comment_at_the_top_declares_an_encoding() {
        for (text, declared) in [
            ("# -*- coding: cp949 -*-\n", Some("cp949")),
            ("#!/usr/bin/python\r\n# coding test, fileencoding=euc-kr\r\n", Some("euc-kr")),
            ("import sys\nsys.stdin = open('input.txt', encoding='cp949')\n", None),
            ("import sys\n# coding: cp949\n", None),
            ("\n\n# coding: cp949\n", None),
            ("# coding: 연습\n", None),
        ] {
            assert_eq!(declared_encoding(text), declared, "{text}");
        }
    }
}
