use std::collections::HashSet;
use std::path::Path;

use slide2048_source::Source;

use crate::process::installation::Installation;
use crate::process::launch::{Launch, words};
use crate::process::scratch::Scratch;
use crate::process::tools::{Search, Tools};
use crate::{Build, NotBuilt};

const PYTHON: Search = Search {
    names: &["python3", "python", "py"],
    arguments: &["-X", "utf8", "-c", DESCRIBE],
    locate,
};
/// Each line is a key and a value. `user` is where `pip install --user` puts modules.
const DESCRIBE: &str = "import site, sys; \
    print('', 'program=' + sys.executable, 'kind=' + sys.implementation.name, \
    'top=' + sys.prefix, 'top=' + sys.base_prefix, 'top=' + sys.base_exec_prefix, \
    *['user=' + site.getuserbase()] * bool(site.ENABLE_USER_SITE), \
    *['path=' + path for path in sys.path if path], sep='\\n')";
/// Checks the syntax. Printing an error imports modules, which the source must not stand in for.
const CHECK: &str = "import sys; sys.path = [path for path in sys.path if path]; \
    sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
/// The name that a source runs under if its own is that of a module, such as `copy.py`.
const OTHER_NAME: &str = "slide2048_source.py";

fn values<'a>(said: &'a str, key: &'a str) -> impl Iterator<Item = &'a str> {
    said.lines().filter_map(move |line| line.strip_prefix(key)?.strip_prefix('='))
}

fn locate(name: &'static str, said: &str, _: &Tools<'_>) -> Installation {
    let mut installation = Installation::new(name, values(said, "program").next().map(Into::into));
    values(said, "top").for_each(|top| installation.add_toolchain(top.as_ref()));
    installation.readable.extend(values(said, "path").map(Into::into));
    installation
        .environment
        .extend(values(said, "user").map(|base| ("PYTHONUSERBASE", base.into())));
    installation
}

/// The name that imports a file or a folder.
fn module_name(path: &Path) -> String {
    let first = path.iter().next().unwrap_or_default().to_string_lossy();
    first.split('.').next().unwrap_or_default().to_owned()
}

/// Nothing imports Python's own `test`, and many learners have a file of that name.
fn modules_in(folders: Vec<&str>) -> HashSet<String> {
    let entries = folders.into_iter().flat_map(std::fs::read_dir).flatten().flatten();
    let names = entries.map(|entry| module_name(entry.file_name().as_ref()));
    names.filter(|name| name != "test").collect()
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

/// The text, with any encoding that it declares changed to UTF-8.
fn as_utf8(text: &str) -> Vec<u8> {
    let Some(name) = declared_encoding(text) else { return text.into() };
    let start = name.as_ptr().addr() - text.as_ptr().addr();
    [&text[..start], "utf-8", &text[start + name.len()..]].concat().into()
}

/// A file that declares another encoding than UTF-8 must stay in it, or else declare UTF-8.
fn script(source: &Source, text: &str) -> Vec<u8> {
    match declared_encoding(text).filter(|name| !name.to_ascii_lowercase().starts_with("utf")) {
        None => text.into(),
        Some(_) if text == source.text => source.saved.clone(),
        Some(_) => as_utf8(text),
    }
}

pub fn build(build: &Build<'_>, scratch: &Scratch<'_>) -> Result<Launch, NotBuilt> {
    let source = build.source;
    let python = &*scratch.find(&PYTHON)?;
    let script = script(source, build.text);
    let mut arguments = words(["-B", "-X", "utf8", "-c", CHECK]);
    arguments.push(scratch.write(&source.name, &script)?.into());
    scratch.run(python, arguments)?;

    // Python looks beside a script first. So nothing there may have the name of a standard module:
    // neither someone else's copy.py, nor the script itself.
    let (installed, standard): (Vec<_>, Vec<_>) =
        values(&python.said, "path").partition(|folder| folder.ends_with("-packages"));
    let [installed, standard] = [installed, standard].map(modules_in);
    let modules = source.modules.iter().filter(|one| !standard.contains(&module_name(&one.path)));
    let mut files = Vec::from_iter(modules.map(|one| (one.path.clone(), as_utf8(&one.text))));
    let own_name = module_name(source.name.as_ref());
    let is_taken = standard.contains(&own_name) || installed.contains(&own_name);
    let name = if is_taken { OTHER_NAME } else { &source.name };
    files.push((name.into(), script));

    let mut launch = words(["-B", "-X", "utf8"]);
    launch.extend(build.is_probed().then(|| scratch.path().join("probe/probe.py").into()));
    let host = scratch.write("slide2048/warm.py", include_bytes!("../../support/warm/warm.py"))?;
    let host = [scratch.path().join(host), Path::new(".").join(name)].map(Into::into);
    Ok(Launch {
        host: (!build.is_probed()).then(|| [&launch[..], &host].concat()),
        is_cpython: values(&python.said, "kind").eq(["cpython"]),
        renamed: is_taken.then(|| (name.to_owned(), source.name.clone())),
        ..Launch::script(python, launch, name, files)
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
