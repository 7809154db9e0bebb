//! The judge's large stack, for Java and Node.js.
//!
//! Filling it takes seconds, and endless recursion would do that on every board. So a program gets
//! it only once it has filled a smaller one, and keeps it only if it helps.

use std::ffi::OsString;
use std::sync::OnceLock;

use crate::{Ending, Outcome, Run};

const OVERFLOWS: [&str; 2] = ["StackOverflowError", "Maximum call stack size exceeded"];

pub struct DeepStack {
    /// The program's words, with the large stack.
    words: Vec<OsString>,
    helps: OnceLock<bool>,
}

fn has_overflowed(run: &Run) -> bool {
    OVERFLOWS.iter().any(|words| run.stderr.contains(words))
}

impl DeepStack {
    pub fn new(words: Vec<OsString>) -> Self {
        Self { words, helps: OnceLock::new() }
    }

    /// Makes one run, by the `usual` words or by ours.
    pub fn run<E>(
        &self,
        usual: &[OsString],
        run: impl Fn(&[OsString]) -> Result<Option<Outcome>, E>,
    ) -> Result<Option<Outcome>, E> {
        if self.helps.get() == Some(&true) {
            return run(&self.words);
        }
        let Some(shallow) = run(usual)? else { return Ok(None) };
        if !has_overflowed(&shallow.run) || self.helps.get() == Some(&false) {
            return Ok(Some(shallow));
        }
        let Some(deep) = run(&self.words)? else { return Ok(None) };
        // Endless recursion may use up the time or the heap before it fills this stack.
        let helps = matches!(deep.run.ending, Ending::Exited(_))
            && !has_overflowed(&deep.run)
            && !deep.run.stderr.contains("Java heap space");
        let _ = self.helps.set(helps);
        Ok(Some(if helps { deep } else { shallow }))
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    /// The stacks that two runs take, and how the second ends, if the large one ends like this.
    fn two_runs(ending: Ending, said: &str) -> (String, String) {
        let (stack, taken) = (DeepStack::new(vec!["L".into()]), RefCell::new(String::new()));
        let run = |words: &[OsString]| {
            taken.borrow_mut().push_str(words[0].to_str().unwrap());
            let (ending, said) =
                if words[0] == "L" { (ending, said) } else { (Ending::Exited(1), OVERFLOWS[0]) };
            let (stdout, cpu) = Default::default();
            Ok::<_, ()>(Some(Outcome {
                run: Run { ending, stdout, stderr: said.into(), cpu },
                trace: None,
            }))
        };
        let [_, last] = [(); 2].map(|()| stack.run(&["s".into()], run).unwrap().unwrap());
        (taken.take(), last.run.stderr)
    }

    #[test]
    fn it_is_tried_once_and_kept_if_it_helps() {
        assert_eq!(two_runs(Ending::Exited(0), ""), ("sLL".into(), "".into()));
        for (ending, said) in [(Ending::Exited(1), OVERFLOWS[0]), (Ending::OutOfTime, "")] {
            assert_eq!(two_runs(ending, said), ("sLs".into(), OVERFLOWS[0].into()));
        }
    }
}
