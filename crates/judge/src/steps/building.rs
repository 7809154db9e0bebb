//! Building the user's source and its copies, and telling its faults from those of the tools.

use slide2048_source::{Language, Source};

use crate::boards::square;
use crate::output::Spot;
use crate::renaming::{build_freeing_names, build_renamed};
use crate::{
    Build, Built, Ending, Job, NotBuilt, Note, Purpose, Runner, Settings, ToolRun, Toolchain,
    Unfinished, c, settings,
};

/// A source that has been built.
pub(crate) struct Program<'a> {
    pub toolchain: &'a dyn Toolchain,
    /// How it was built, and so how its copies are.
    pub build: Build<'a>,
    pub built: Built<'a>,
}

impl<'a> Program<'a> {
    /// A refusal that comes from here is the source's own fault.
    pub fn build(
        toolchain: &'a dyn Toolchain,
        source: &'a Source,
        settings: &Settings,
    ) -> Result<Self, NotBuilt> {
        let build = Build::of(source, settings.limits(Some(source.language)));
        let refusal = match Self::build_somehow(toolchain, build) {
            Err(NotBuilt::Refused(refusal)) => refusal,
            result => return result,
        };
        with_empty_program(toolchain, source, |_| Ok(()))?;
        match refusal.text().trim() {
            "" => Err(Unfinished::ToolFailed(refusal).into()),
            _ => Err(NotBuilt::Refused(refusal)),
        }
    }

    /// Tries each way in which a judge might take a text.
    pub fn build_somehow(toolchain: &'a dyn Toolchain, build: Build<'a>) -> Result<Self, NotBuilt> {
        let as_standard = |is_cpp20| {
            let (build, built) = build_freeing_names(toolchain, Build { is_cpp20, ..build })?;
            Ok(Self { toolchain, build, built })
        };
        // C++17 comes first, since C++20 takes names that older programs use, such as `span`.
        let older = match as_standard(false) {
            Err(NotBuilt::Refused(older)) if build.source.language == Language::Cpp => older,
            result => return result,
        };
        match as_standard(true) {
            Err(NotBuilt::Refused(newer)) => {
                let is_newer =
                    c::has_fewer_errors(&newer.text(), &older.text(), &build.source.name);
                Err(NotBuilt::Refused(if is_newer { newer } else { older }))
            }
            result => result,
        }
    }

    pub fn runner(&self) -> &dyn Runner {
        &*self.built.runner
    }

    /// Builds another text in the place of the source.
    pub fn copy<'b>(&'b self, text: &'b str, purpose: Purpose) -> Result<Built<'b>, NotBuilt> {
        build_renamed(self.toolchain, &Build { text, purpose, ..self.build })
    }

    /// What a real judge would refuse. A file's name may sit behind an `#ifdef`, so only a run
    /// without the file tells whether it is read.
    pub fn notes(&self, settings: &Settings) -> Result<Vec<Note>, Unfinished> {
        let Source { name, facts, input_files: files, .. } = self.build.source;
        let result = |with_input_files| -> Result<_, Unfinished> {
            let usual = Job::usual(&square(&[0, 64, 64, 128]), self.build.limits);
            let job = &Job { with_input_files, ..usual };
            let ran = self.runner().run_job(job, 0, &|| settings.cancel.is_cancelled())?;
            let run = ran.ok_or(Unfinished::Cancelled)?.run.with_memory_errors();
            Ok((run.ending, Spot::LastAlone.read(&run.stdout)))
        };
        let mut notes = self.built.notes.clone();
        notes.extend(facts.calls_system_on_a_judge.then_some(Note::CallsSystem));
        notes.extend(c::special_space(&self.built.message, name).map(Note::SpecialSpace));
        if !files.names.is_empty() && !files.has_a_choice && result(false)? != result(true)? {
            notes.push(Note::ReadsFile(files.whole_names().join(", ")));
        }
        Ok(notes)
    }
}

/// If even an empty program fails, as when `java` is older than `javac`, no program is to blame for
/// a failure.
pub(crate) fn run_an_empty_program(
    toolchain: &dyn Toolchain,
    source: &Source,
    settings: &Settings,
) -> Result<(), Unfinished> {
    with_empty_program(toolchain, source, |Built { runner, tool, .. }| {
        let run = runner.run(&square(&[2]), 0, &|| settings.cancel.is_cancelled())?;
        // A cancelled check ends by itself.
        let crash = run.filter(|run| run.ending != Ending::Exited(0));
        crash.map_or(Ok(()), |run| Err(Unfinished::ToolFailed(ToolRun { tool, run })))
    })
}

/// Builds a program that does nothing. If that fails, it is the fault of the tools.
fn with_empty_program(
    toolchain: &dyn Toolchain,
    Source { language, name, .. }: &Source,
    then: impl FnOnce(Built<'_>) -> Result<(), Unfinished>,
) -> Result<(), Unfinished> {
    let text = match language {
        // A compiler that cannot find its own headers must not pass.
        Language::C => "#include <stdio.h>\nint main(void) { return 0; }\n",
        Language::Cpp => "#include <cstdio>\nint main(void) { return 0; }\n",
        Language::Java => "public class Main { public static void main(String[] words) {} }\n",
        Language::JavaScript | Language::Python => "",
        Language::Rust => "fn main() {}\n",
    };
    let source = &Source::new(*language, name, text);
    let built = toolchain.build(&Build::of(source, settings::usual_limits(Some(*language))));
    then(built.map_err(NotBuilt::blame_the_tool)?)
}
