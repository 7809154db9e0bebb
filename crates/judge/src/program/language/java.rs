use std::path::Path;
use std::{fs, io};

use super::{Built, Language, NotBuilt, Scratch, Source, allowing, words};
use crate::{Limits, Note};

pub const JAVA: Language = Language {
    endings: &["java"],
    interpreters: &["java"],
    limits: allowing(3, 1024),
    is_quick: false,
    empty_program: "public class Main { public static void main(String[] words) {} }\n",
    build,
};

fn build(source: &Source, scratch: &Scratch, limits: Limits) -> Result<Built, NotBuilt> {
    let javac = scratch.find(&["javac"], "-version")?;
    let java = scratch.find(&["java"], "-version")?;
    let name = public_class(&source.text).unwrap_or_else(|| "Main".to_owned());
    let classes = scratch.path().join("classes");
    fs::create_dir(&classes)?;
    let mut arguments =
        words(["-J-Dfile.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8", "-J-XX:-UsePerfData"]);
    arguments.extend(words(["-encoding", "UTF-8", "-nowarn", "-d", "classes"]));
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

/// The name of a Java file's public top-level class, which the file must bear.
fn public_class(text: &str) -> Option<String> {
    let code = top_level_code(text);
    let words = code.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '$');
    let mut words = words.filter(|word| !word.is_empty()).skip_while(|&word| word != "public");
    words.find(|word| ["class", "interface", "enum", "record"].contains(word))?;
    words.next().map(str::to_owned)
}

/// Java source without comments, literals or anything inside braces.
fn top_level_code(text: &str) -> String {
    let (mut code, mut depth, mut rest) = (String::new(), 0usize, text);
    while let Some(first) = rest.chars().next() {
        let skipped = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
        if let Some((open, close)) = skipped.into_iter().find(|(open, _)| rest.starts_with(open)) {
            rest = &rest[open.len()..];
            while !rest.is_empty() && !rest.starts_with(close) {
                let mut chars = rest.chars();
                if chars.next() == Some('\\') && !open.starts_with('/') {
                    chars.next();
                }
                rest = chars.as_str();
            }
            rest = rest.strip_prefix(close).unwrap_or(rest);
            code.push(' ');
            continue;
        }
        if depth == 0 {
            code.push(first);
        }
        depth = (depth + usize::from(first == '{')).saturating_sub(usize::from(first == '}'));
        rest = &rest[first.len_utf8()..];
    }
    code
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_public_class_is_the_one_at_the_top_level() {
        let text = "// public class A\n/* public class B { */ class C { char c = '}'; String s = \"\\\"}\"; public class D {} }\npublic final class E{}";
        assert_eq!(public_class(text).as_deref(), Some("E"));
        assert_eq!(public_class("class Main { public class Inner {} }"), None);
    }
}
