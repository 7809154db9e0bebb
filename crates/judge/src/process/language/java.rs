use std::ffi::OsString;
use std::path::Path;
use std::{fs, io};

use slide2048_source::{Module, Source, dotted_names, java_package};

use crate::process::blame::own_lines;
use crate::process::installation::Installation;
use crate::process::launch::{Launch, words};
use crate::process::scratch::{Scratch, renamed};
use crate::process::tools::{Search, Tool, Tools};
use crate::{Build, NotBuilt, Note};

const JAVAC: Search = Search {
    names: &["javac"],
    // With `-J-version` the virtual machine ends before it loads the compiler.
    arguments: &["-J-XshowSettings:properties", "-J-version"],
    locate,
};
const JAVA: Search =
    Search { names: &["java"], arguments: &["-XshowSettings:properties", "-version"], locate };
/// Left to itself, the first heap grows with the computer's memory, and Windows counts it as used.
const FIRST_HEAP_MIB: u64 = 16;
/// The class that makes warm runs. It is compiled together with the source.
const HOST: &str = "slide2048.Warm";
/// The quicker of the two just-in-time compilers, alone, suits a short job.
const QUICK_COMPILER: &str = "-XX:TieredStopAtLevel=1";

fn locate(name: &'static str, said: &str, _: &Tools<'_>) -> Installation {
    let home = said.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
    // That of Java 8 is a folder in the JDK.
    let home = Path::new(home.unwrap_or_default());
    let home = home
        .parent()
        .filter(|jdk| home.ends_with("jre") && jdk.join("bin").is_dir())
        .unwrap_or(home);
    let mut installation = Installation::in_toolchain(name, home);
    // That of conda uses the libraries around it.
    installation
        .readable
        .extend(home.parent().filter(|_| home.ends_with("lib/jvm")).map(Into::into));
    installation
}

pub fn build(build: &Build<'_>, scratch: &Scratch<'_>) -> Result<Launch, NotBuilt> {
    let source = build.source;
    let (javac, java) = (scratch.find(&JAVAC)?, scratch.find(&JAVA)?);
    let name = source.facts.public_class.clone().unwrap_or_else(|| "Main".to_owned());
    let (file, classes) = (source.java_file(), scratch.path().join("classes"));
    fs::create_dir(&classes)?;
    let mut arguments =
        words(["-J-Dfile.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8", "-J-XX:-UsePerfData"]);
    arguments.push("-J-XX:+UseSerialGC".into());
    arguments.extend(words([
        "-J-Duser.language=en",
        "-encoding",
        "UTF-8",
        "-nowarn",
        "-d",
        "classes",
    ]));
    arguments.push(format!("-J{QUICK_COMPILER}").into());
    if !build.is_probed() {
        let host = include_bytes!("../../support/warm/Warm.java");
        arguments.push(scratch.write("slide2048/Warm.java", host)?.into());
    }
    arguments.push(scratch.write(&file, build.text)?.into());
    compile(&javac, arguments, source, scratch)?;

    let mut mains = main_classes(&classes, "", &file)?;
    mains.retain(|class| class != HOST);
    mains.sort_by_key(|class| (class.rsplit('.').next() != Some(&name), class.clone()));
    // Without a main method, the virtual machine's own complaint is the clearest.
    let main = mains.into_iter().next().unwrap_or(name);
    let (package, class) = main.rsplit_once('.').unwrap_or(("", &main));
    let mut notes = Vec::from_iter((class != "Main").then(|| Note::NotMain(class.to_owned())));
    notes.extend((!package.is_empty()).then(|| Note::Package(package.to_owned())));

    let most = (build.limits.memory >> 20).max(8);
    let [first, most] = [format!("-Xms{}m", FIRST_HEAP_MIB.min(most)), format!("-Xmx{most}m")];
    let mut launch = words(["-Xss64m", &first, &most, "-XX:+UseSerialGC", "-Djava.io.tmpdir=."]);
    launch.extend(words(["-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1", "-cp"]));
    launch.push(classes.clone().into());
    // Each warm run compiles its code anew, and inlining would cost more than it saves.
    let mut host = [words([QUICK_COMPILER, "-XX:-Inline"]), launch.clone(), words([HOST])].concat();
    host.extend([classes.into(), main.clone().into()]);
    launch.push(main.into());
    let host = (!build.is_probed()).then_some(host);
    Ok(Launch { notes, host, ..Launch::by(&java, launch).or_deeper("-Xss512m") })
}

/// Compiles the source alone, and with its modules only if it misses one. Someone else's
/// Queue.java must not take the place of `java.util.Queue`.
fn compile(
    javac: &Tool,
    arguments: Vec<OsString>,
    source: &Source,
    scratch: &Scratch<'_>,
) -> Result<(), NotBuilt> {
    let refusal = match scratch.run(javac, &arguments) {
        Err(NotBuilt::Refused(refusal)) => refusal,
        result => return result.map(drop),
    };
    // javac says `class Helper`, `variable Helper` or `package util`.
    let said = refusal.text();
    let own_words = own_lines(&said, &source.text);
    let missed = Vec::from_iter(own_words.flat_map(dotted_names).flat_map(|name| name.split('.')));
    let mut is_needed = false;
    for Module { path, text } in &source.modules {
        let copy = java_package(text).join(path.file_name().unwrap_or_default());
        let class = copy.with_extension("");
        is_needed |= class.iter().any(|part| missed.iter().any(|&name| part == name));
        scratch.write(Path::new("modules").join(copy), text)?;
    }
    if !is_needed {
        return Err(NotBuilt::Refused(refusal));
    }
    let result = scratch.run(javac, [words(["-sourcepath", "modules"]), arguments].concat());
    let folder = format!("modules{}", std::path::MAIN_SEPARATOR);
    renamed(result, &folder, "").map(drop)
}

/// The full names of the classes that were compiled from `file` and have a `main` method.
fn main_classes(folder: &Path, package: &str, file: &str) -> io::Result<Vec<String>> {
    // How a class file's constant pool spells a name: a tag, a length, the letters.
    let holds = |class: &[u8], name: &str| {
        let constant = [&[1][..], &(name.len() as u16).to_be_bytes(), name.as_bytes()].concat();
        class.windows(constant.len()).any(|bytes| bytes == constant)
    };
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let (path, kind) = entry.and_then(|entry| Ok((entry.path(), entry.file_type()?)))?;
        let name = format!("{package}{}", path.file_stem().unwrap_or_default().to_string_lossy());
        if kind.is_dir() {
            found.extend(main_classes(&path, &format!("{name}."), file)?);
        } else if kind.is_file() {
            let class = fs::read(&path)?;
            found.extend((holds(&class, "main") && holds(&class, file)).then_some(name));
        }
    }
    Ok(found)
}
