//! The folder of one build, and the tools that work there.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use slide2048_sandbox::Folder;
use slide2048_source::MAX_PARENTS;

use super::blame;
use super::tools::{Search, Tool, Tools};
use crate::{Build, Ending, NotBuilt, Run, ToolRun, Unfinished};

/// In bytes. Rust's programs are the largest.
const LARGEST_PROGRAM: usize = 8 << 20;

pub struct Scratch<'a> {
    folder: Folder,
    tools: &'a Tools<'a>,
    build: &'a Build<'a>,
}

impl<'a> Scratch<'a> {
    pub fn new(tools: &'a Tools<'a>, build: &'a Build<'a>) -> io::Result<Self> {
        Ok(Self { folder: tools.sandbox.folder()?, tools, build })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn into_folder(self) -> Folder {
        self.folder
    }

    /// Where a compiler is to put the program, from here.
    pub fn executable() -> PathBuf {
        Path::new("program").with_extension(std::env::consts::EXE_EXTENSION)
    }

    /// Writes a file here, and returns a path to it from here.
    pub fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> io::Result<PathBuf> {
        write(&self.path().join(&name), contents)?;
        // The dot keeps a name that starts with a dash from being taken for a flag.
        Ok(Path::new(".").join(name))
    }

    /// Copies the modules of the source here. Returns the folder that stands for the source's own,
    /// which is deep enough for a module in a parent folder.
    pub fn write_modules(&self) -> io::Result<PathBuf> {
        let folder = PathBuf::from_iter(["slide2048_own"; MAX_PARENTS]);
        fs::create_dir_all(self.path().join(&folder))?;
        for module in &self.build.source.modules {
            self.write(folder.join(&module.path), &module.text)?;
        }
        Ok(folder)
    }

    pub fn find(&self, search: &Search) -> Result<Arc<Tool>, Unfinished> {
        self.tools.find(search)
    }

    /// Runs a tool here. Its failure is a refusal only if what it says is about the source.
    pub fn run(
        &self,
        tool: &Tool,
        arguments: impl IntoIterator<Item = impl AsRef<OsStr>>,
    ) -> Result<Run, NotBuilt> {
        let installed = &tool.installation;
        let mut words = vec![OsString::from(&installed.program)];
        words.extend(arguments.into_iter().map(|word| word.as_ref().to_owned()));
        let rights = self.tools.rights(&installed.readable);
        let ran = self.tools.run(tool.name, &words, self.path(), rights, &installed.environment)?;
        if ran.run.ending == Ending::Exited(0) {
            return Ok(ran.run);
        }
        let failure = blame::the_source_or_the_tool(ran, self.build.text);
        if let NotBuilt::Unfinished(Unfinished::ToolFailed(_)) = failure {
            // A linker may crash on a full disk without saying why, and remove what filled it.
            self.write("room", vec![0; LARGEST_PROGRAM])?;
        }
        Err(failure)
    }

    /// A confined linker may not change the mode of what it has made.
    pub fn make_executable(&self) -> io::Result<PathBuf> {
        let path = self.path().join(Self::executable());
        if !path.symlink_metadata()?.is_file() {
            return Err(io::ErrorKind::InvalidData.into());
        }
        #[cfg(unix)]
        fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        Ok(path)
    }
}

/// Makes a file and its folders. One that is there is replaced, and never written through.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<File> {
    let create = || File::options().read(true).write(true).create_new(true).open(path);
    let mut file = create().or_else(|error| {
        match error.kind() {
            io::ErrorKind::AlreadyExists => fs::remove_file(path)?,
            _ => path.parent().map_or(Ok(()), fs::create_dir_all)?,
        }
        create()
    })?;
    file.write_all(contents.as_ref())?;
    Ok(file)
}

/// For a file that a tool knows by another name than the user does.
pub fn renamed(result: Result<Run, NotBuilt>, ours: &str, theirs: &str) -> Result<Run, NotBuilt> {
    let rename = |run: Run| Run { stderr: run.stderr.replace(ours, theirs), ..run };
    result.map(rename).map_err(|failure| match failure {
        NotBuilt::Refused(ToolRun { tool, run }) => {
            NotBuilt::Refused(ToolRun { tool, run: rename(run) })
        }
        unfinished => unfinished,
    })
}
