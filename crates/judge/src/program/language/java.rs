use std::path::Path;
use std::{fs, io};

use super::{Built, Language, NotBuilt, Purpose, Scratch, Source, allowing, words};
use crate::{Limits, Note};

pub const JAVA: Language = Language {
    endings: &["java"],
    syntax: Some(slide2048_watch::Language::Java),
    interpreters: &["java"],
    limits: allowing(3, 1024),
    is_quick: false,
    empty_program: "public class Main { public static void main(String[] words) {} }\n",
    build,
};

fn build(source: &Source, scratch: &Scratch, limits: Limits) -> Result<Built, NotBuilt> {
    let javac = scratch.find(&["javac"], "-version")?;
    let java = scratch.find(&["java"], "-version")?;
    let name = source.facts.public_class.clone().unwrap_or_else(|| "Main".to_owned());
    let classes = scratch.path().join("classes");
    fs::create_dir(&classes)?;
    let mut arguments =
        words(["-J-Dfile.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8", "-J-XX:-UsePerfData"]);
    arguments.extend(words(["-encoding", "UTF-8", "-nowarn", "-d", "classes"]));
    if source.purpose != Purpose::Judging {
        // The quicker of the two just-in-time compilers suits so short a job.
        arguments.push("-J-XX:TieredStopAtLevel=1".into());
    }
    arguments.push(scratch.write(&format!("{name}.java"), &source.text)?.into());
    scratch.run(javac, arguments)?;

    let mut mains = main_classes(&classes, "")?;
    mains.sort_by_key(|class| (class.rsplit('.').next() != Some(&name), class.clone()));
    // Without a main method, the virtual machine's own complaint is the clearest.
    let main = mains.into_iter().next().unwrap_or(name);
    let (package, class) = main.rsplit_once('.').unwrap_or(("", &main));
    let mut notes = Vec::from_iter((class != "Main").then(|| Note::NotMain(class.to_owned())));
    notes.extend((!package.is_empty()).then(|| Note::Package(package.to_owned())));

    let heap = format!("-Xmx{}m", (limits.memory >> 20).max(8));
    let mut launch = words([java.name, &heap, "-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData"]);
    launch.extend(words(["-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1", "-cp"]));
    launch.extend([classes.into(), main.into()]);
    Ok(Built { notes, ..Built::new(java, launch) })
}

/// The full names of the compiled classes that have a `main` method.
fn main_classes(folder: &Path, package: &str) -> io::Result<Vec<String>> {
    // How a class file's constant pool spells the name: a tag, a length, the letters.
    const MAIN: &[u8] = b"\x01\x00\x04main";
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = format!("{package}{}", path.file_stem().unwrap_or_default().to_string_lossy());
        if path.is_dir() {
            found.extend(main_classes(&path, &format!("{name}."))?);
        } else if fs::read(&path)?.windows(MAIN.len()).any(|bytes| bytes == MAIN) {
            found.push(name);
        }
    }
    Ok(found)
}
