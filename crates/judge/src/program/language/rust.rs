use super::{Built, JUDGE_LIMITS, Language, NotBuilt, Scratch, Source, words};
use crate::Limits;

pub const RUST: Language = Language {
    endings: &["rs"],
    syntax: None,
    interpreters: &[],
    limits: JUDGE_LIMITS,
    is_quick: true,
    empty_program: "fn main() {}\n",
    build,
};

fn build(source: &Source, scratch: &Scratch, _: Limits) -> Result<Built, NotBuilt> {
    let rustc = scratch.find(&["rustc"], "--version")?;
    let mut arguments = words(["-O", "--edition=2021", "--crate-name=main", "-Awarnings", "-o"]);
    arguments.push(scratch.executable().into());
    arguments.push(scratch.write(&source.name, &source.text)?.into());
    scratch.run(rustc, arguments)?;
    Ok(Built::new(rustc, vec![scratch.executable().into()]))
}
