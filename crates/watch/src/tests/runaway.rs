//! Loops and recursions that a probe gave up on.

use super::*;
use crate::{Fault, Language, runaway};

/// Its sites: 1 is the function, 2 its `if`, 5 its call, 6 the loop, and 7 the loop's body.
const SOURCE: &str = "\
def go(depth):
    if depth == 5:
        return
    go(depth)
while j < n:
    i = 0
";

/// The kind and the steady names, given the trace of a run with little patience and one with much.
fn seen(traces: [Option<String>; 2]) -> Option<(&'static str, Vec<String>)> {
    let (code, mut traces) = (&Code::new(Language::Python, SOURCE), traces.into_iter());
    let seen = runaway(code, &board("2"), &mut |_| traces.next()?)?;
    let Fault::Runaway(one) = &seen.fault else { panic!("{seen:?}") };
    Some((seen.fault.id(), one.steady.iter().map(|(name, _)| name.clone()).collect()))
}

fn looping(j: fn(usize) -> usize) -> Option<String> {
    let turn = |turn| format!("7 1\n: 1 7 j {}\n: 1 7 n 9\n8 1\n", j(turn));
    Some(format!("@ 7\n{}", String::from_iter((0..9).map(turn))))
}

fn recursing(depth: fn(usize) -> usize) -> Option<String> {
    let call = |call| format!("2 {call}\n: 1 2 depth {}\n5 {call}\n", depth(call));
    Some(format!("^ 1\n{}", String::from_iter((10..20).map(call))))
}

#[test]
fn a_loop_is_endless_only_if_its_test_sees_the_same_values() {
    assert_eq!(seen([looping(|_| 0), None]), Some(("endless-loop", vec!["j".into(), "n".into()])));
    assert_eq!(seen([looping(|turn| turn), None]), None);
    assert_eq!(seen([looping(|turn| turn), looping(|turn| turn)]), Some(("long-loop", vec![])));
}

#[test]
fn a_recursion_whose_depth_grows_gets_more_patience() {
    let growing = || recursing(|call| call);
    assert_eq!(seen([recursing(|_| 0), None]), Some(("endless-recursion", vec!["depth".into()])));
    assert_eq!(seen([growing(), growing()]), Some(("endless-recursion", vec![])));
    assert_eq!(seen([growing(), None]), Some(("deep-recursion", vec![])));
    assert_eq!(seen([growing(), Some("\n".into())]), None);
    assert_eq!(seen([growing(), looping(|_| 0)]).unwrap().0, "endless-loop");
}
