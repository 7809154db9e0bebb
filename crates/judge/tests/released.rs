//! Code written against the first release. It builds structs whole and matches enums without a
//! wildcard, so it stops compiling if a released type gains or loses anything.

use slide2048_judge::{
    Counterexample, Diagnosis, Ending, Error, Limits, Note, Problem, Report, Run, Settings, Stage,
    Submission, Symptoms, Verdict, check,
};

#[test]
fn a_check_through_the_first_api() {
    let Settings { problem, cpu_limit, memory_limit, jobs, cases, rounds, seed, cancel } =
        Settings::new(Problem::FiveMoves);
    let settings = Settings { problem, cpu_limit, memory_limit, jobs, cases, rounds, seed, cancel };
    let news = |(Stage::Building | Stage::Testing(_) | Stage::Explaining | Stage::Ran)| {};
    let echo = Submission::Command("echo 0".to_owned());

    let Report {
        verdict,
        tests_run,
        tests: _,
        limits: Limits { cpu: _, memory: _ },
        slowest: _,
        notes,
        compiler_message: _,
        counterexample,
        diagnosis,
        symptoms,
    } = check(&echo, &settings, &news).unwrap();
    let Counterexample { board: _, expected, moves: _, run, answer, noisy: _, minimal: _ } =
        counterexample.unwrap();
    let Run { ending, stdout: _, stderr: _, cpu: _ } = *run;
    assert_eq!((verdict, tests_run, ending), (Verdict::WrongAnswer, 1, Ending::Exited(0)));
    assert_eq!((expected, answer), (2, Some(0)));
    let Symptoms { boards, too_high, too_low, not_a_tile, smallest_size: _, smaller_boards: _ } =
        symptoms.unwrap();
    assert_eq!((too_high, too_low, not_a_tile), (0, boards, boards));
    if let Some(Diagnosis {
        mistakes,
        exact: _,
        alternatives: _,
        boards: _,
        failing: _,
        departure: _,
        culprit: _,
        other_example: _,
    }) = diagnosis
    {
        panic!("{mistakes:?} is named");
    }
    if let Some(
        note @ (Note::ReadsFile(_) | Note::NotMain(_) | Note::Package(_) | Note::CallsSystem),
    ) = notes.first()
    {
        panic!("{note:?} is noted");
    }

    settings.cancel.cancel();
    match check(&echo, &settings, &news).unwrap_err() {
        Error::Cancelled => {}
        error @ (Error::Unreadable(..)
        | Error::UnknownLanguage(_)
        | Error::MissingToolchain(_)
        | Error::BadCommand(_)
        | Error::Io(_)) => panic!("{error}"),
    }
}
