use std::env;
use std::path::PathBuf;

use slide2048_source::Source;

use crate::process::launch::{Launch, words};
use crate::process::scratch::Scratch;
use crate::{Build, NotBuilt};

/// Checks the syntax. Printing the interpreter's path lets runs skip a version manager's slow
/// wrapper. Its kind, and the folders where it looks for modules, follow.
const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); \
    print(sys.executable, sys.implementation.name, *filter(None, sys.path), sep='\\n')";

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

/// A file that declares another encoding than UTF-8 must stay in it, or else declare UTF-8.
fn script(source: &Source, text: &str) -> Vec<u8> {
    match declared_encoding(text).filter(|name| !name.to_ascii_lowercase().starts_with("utf")) {
        None => text.into(),
        Some(_) if text == source.text => source.saved.clone(),
        Some(name) => {
            let start = name.as_ptr().addr() - text.as_ptr().addr();
            [&text[..start], "utf-8", &text[start + name.len()..]].concat().into()
        }
    }
}

pub fn build(build: &Build<'_>, scratch: &Scratch<'_>) -> Result<Launch, NotBuilt> {
    let source = build.source;
    let python = scratch.find(&["python3", "python", "py"], "--version")?;
    let script = script(source, build.text);
    let mut arguments = words(["-X", "utf8", "-c", CHECK]);
    arguments.push(scratch.write(&source.name, &script)?.into());
    let run = scratch.run(python, arguments)?;
    let mut lines = run.stdout.lines();
    let mut launch = words([lines.next().unwrap_or(python), "-B", "-X", "utf8"]);
    let is_cpython = lines.next() == Some("cpython");
    launch.extend(build.is_probed().then(|| scratch.path().join("probe/probe.py").into()));

    // The user's own modules are beside the source. They come after the standard library, so that
    // someone else's copy.py does not take the place of that module.
    let standard = lines.filter(|folder| !folder.ends_with("-packages"));
    let paths = standard.map(PathBuf::from).chain([source.folder.clone()]);
    let files = vec![(source.name.clone().into(), script)];
    Ok(Launch {
        environment: Vec::from_iter(env::join_paths(paths).map(|paths| ("PYTHONPATH", paths))),
        is_cpython,
        ..Launch::script(python, launch, &source.name, files)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_changed_text_runs_in_the_place_of_a_file_in_cp949() {
        let saved = b"# cp949, coding: cp949\nprint('\xB0\xA1')".to_vec();
        let text = slide2048_engine::decode(&saved).into_owned();
        let source =
            Source { saved, ..Source::new(slide2048_source::Language::Python, "a.py", &text) };
        assert_eq!(script(&source, &text), source.saved);
        let changed = script(&source, &text.replace('가', "나"));
        assert_eq!(changed, "# cp949, coding: utf-8\nprint('나')".as_bytes());
    }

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
