//! From a source file to something that runs. The user's file is only read; a copy is built.

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

use slide2048_engine::Cancel;

use super::language::Language;
use super::process::{self, Ending, Limits, Run};
use super::source::Source;
use super::{Launch, Note};
use crate::Error;

const COMPILER_LIMITS: Limits = Limits { cpu: Duration::from_secs(60), memory: 4 << 30 };

/// What was built, or the compiler's message.
type Outcome<T> = Result<Result<T, String>, Error>;

pub struct Workshop<'a> {
    pub folder: &'a Path,
    pub source: &'a Source,
    pub limits: Limits,
    pub cancel: &'a Cancel,
}

impl Workshop<'_> {
    pub fn build(&self, language: Language, notes: &mut Vec<Note>) -> Outcome<Launch> {
        let mut script = None;
        let mut as_script =
            |bytes: &[u8]| script = Some((self.source.name.clone(), bytes.to_vec()));
        let text = self.source.text.as_bytes();
        let words = match language {
            Language::C => self.native(&["gcc", "clang", "cc"], "c", "-std=gnu11", notes)?,
            Language::Cpp => {
                self.native(&["g++", "clang++", "c++"], "c++", "-std=gnu++17", notes)?
            }
            Language::Rust => self.rust()?,
            Language::Java => self.java(notes)?,
            Language::Python => {
                // A file that declares its encoding must stay in it.
                let declared = self
                    .source
                    .text
                    .lines()
                    .take(2)
                    .any(|line| line.contains("coding:") || line.contains("coding="));
                let bytes = if declared { &self.source.bytes } else { text };
                as_script(bytes);
                self.python(bytes)?
            }
            Language::JavaScript => {
                as_script(text);
                self.javascript()?
            }
        };
        Ok(words.map(|words| Launch::Direct { words, script, home: self.source.folder.clone() }))
    }

    fn native(
        &self,
        compilers: &'static [&str],
        language: &str,
        standard: &str,
        notes: &mut Vec<Note>,
    ) -> Outcome<Vec<OsString>> {
        let mut command = Command::new(self.find(compilers, "--version")?);
        self.write("include/bits/stdc++.h", include_bytes!("support/stdc++.h"))?;
        command.args(["-O2", "-w", standard, "-DONLINE_JUDGE", "-DBOJ", "-idirafter", "include"]);
        command.arg("-iquote").arg(&self.source.folder).args(["-x", language]);
        command.arg(self.write(&self.source.name, self.source.text.as_bytes())?);
        if self.source.calls_system() {
            notes.push(Note::CallsSystem);
            command.arg(self.write("support/no_system.c", include_bytes!("support/no_system.c"))?);
        }
        command
            .arg("-o")
            .arg(self.executable())
            .arg("-lm")
            .args(process::linker_flags(self.limits));
        Ok(self.compile(&mut command)?.map(|_| vec![self.executable().into()]))
    }

    fn rust(&self) -> Outcome<Vec<OsString>> {
        let mut command = Command::new(self.find(&["rustc"], "--version")?);
        command
            .args(["-O", "--edition=2021", "--crate-name=main", "-Awarnings", "-o"])
            .arg(self.executable());
        command.arg(self.write(&self.source.name, self.source.text.as_bytes())?);
        Ok(self.compile(&mut command)?.map(|_| vec![self.executable().into()]))
    }

    fn python(&self, bytes: &[u8]) -> Outcome<Vec<OsString>> {
        // Printing the interpreter's path lets runs skip a version manager's slow wrapper.
        const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
            compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";
        let mut command = Command::new(self.find(&["python3", "python", "py"], "--version")?);
        command.args(["-X", "utf8", "-c", CHECK]).arg(self.write(&self.source.name, bytes)?);
        Ok(self
            .compile(&mut command)?
            .map(|run| [run.stdout.trim(), "-B", "-X", "utf8"].map(OsString::from).into()))
    }

    fn javascript(&self) -> Outcome<Vec<OsString>> {
        let node = self.find(&["node", "nodejs"], "--version")?;
        let copy = self.write(&self.source.name, self.source.text.as_bytes())?;
        let shim =
            self.folder.join(self.write("support/stdin.cjs", include_bytes!("support/stdin.cjs"))?);
        let checked = self.compile(Command::new(node).arg("--check").arg(copy))?;
        Ok(checked.map(|_| vec![node.into(), "--require".into(), shim.into()]))
    }

    fn java(&self, notes: &mut Vec<Note>) -> Outcome<Vec<OsString>> {
        let (javac, java) = (self.find(&["javac"], "-version")?, self.find(&["java"], "-version")?);
        let name = self.source.public_class().unwrap_or_else(|| "Main".to_owned());
        let classes = self.folder.join("classes");
        fs::create_dir(&classes)?;
        let mut command = Command::new(javac);
        command.args([
            "-J-Dfile.encoding=UTF-8",
            "-J-Dstderr.encoding=UTF-8",
            "-J-XX:-UsePerfData",
        ]);
        command.args(["-encoding", "UTF-8", "-nowarn", "-d", "classes"]);
        command.arg(self.write(&format!("{name}.java"), self.source.text.as_bytes())?);
        if let Err(message) = self.compile(&mut command)? {
            return Ok(Err(message));
        }

        let mut mains = main_classes(&classes, "")?;
        mains.sort_by_key(|class| (class.rsplit('.').next() != Some(&name), class.clone()));
        // Without a main method, the virtual machine's own complaint is the clearest.
        let main = mains.into_iter().next().unwrap_or(name);
        let (package, class) = main.rsplit_once('.').unwrap_or(("", &main));
        notes.extend((class != "Main").then(|| Note::NotMain(class.to_owned())));
        notes.extend((!package.is_empty()).then(|| Note::Package(package.to_owned())));
        let heap = format!("-Xmx{}m", (self.limits.memory >> 20).max(8));
        let flags = [
            java,
            &heap,
            "-Xss64m",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Dfile.encoding=UTF-8",
            "-DONLINE_JUDGE=1",
            "-cp",
        ];
        Ok(Ok(flags.map(OsString::from).into_iter().chain([classes.into(), main.into()]).collect()))
    }

    fn executable(&self) -> PathBuf {
        self.folder.join("program").with_extension(std::env::consts::EXE_EXTENSION)
    }

    /// Writes a file in the scratch folder, and returns a path to it from there.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(self.folder))?;
        fs::write(path, bytes)?;
        // The dot keeps a name that starts with a dash from being taken for a flag.
        Ok(Path::new(".").join(name))
    }

    /// The first of `tools` that works. Windows and macOS ship stand-ins that only fail.
    fn find(&self, tools: &'static [&str], version_flag: &str) -> Result<&'static str, Error> {
        for tool in tools {
            match self.compile(Command::new(tool).arg(version_flag)) {
                Ok(Ok(_)) => return Ok(tool),
                Err(Error::Cancelled) => return Err(Error::Cancelled),
                Ok(Err(_)) | Err(_) => {}
            }
        }
        Err(Error::MissingToolchain(tools))
    }

    fn compile(&self, command: &mut Command) -> Outcome<Run> {
        // A compiler that is killed leaves its temporary files where they will be removed.
        command.current_dir(self.folder).envs(["TMPDIR", "TMP"].map(|name| (name, self.folder)));
        let run = process::run(command, "", self.folder, COMPILER_LIMITS, &|| {
            self.cancel.is_cancelled()
        })?;
        let run = run.ok_or(Error::Cancelled)?;
        if run.ending == Ending::Exited(0) {
            return Ok(Ok(run));
        }
        Ok(Err(without_folder(&(run.stdout + &run.stderr), self.folder)))
    }
}

/// A tool's message with its scratch paths cut down to file names.
pub fn without_folder(message: &str, folder: &Path) -> String {
    let real = folder.canonicalize().unwrap_or_default();
    let prefixes = [&real, folder].map(|folder| format!("{}{MAIN_SEPARATOR}", folder.display()));
    let prefixes = prefixes.iter().filter(|prefix| prefix.len() > 1);
    prefixes.fold(message.to_owned(), |message, prefix| {
        message.replace(&format!("{prefix}.{MAIN_SEPARATOR}"), "").replace(prefix, "")
    })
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
