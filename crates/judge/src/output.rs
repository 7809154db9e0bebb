//! Finding the answer in what a program printed.

use crate::{Ending, Run};

/// Which number is the answer of a program that prints other things too: the last or the first, of
/// all or of those alone on a line, or one near either end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    Last,
    LastAlone,
    FirstAlone,
    First,
    /// So many numbers follow it, as in "16 in 5 moves".
    BeforeLast(usize),
    AfterFirst(usize),
}

impl Spot {
    /// The likeliest first.
    const USUAL: [Self; 4] = [Self::Last, Self::LastAlone, Self::FirstAlone, Self::First];

    /// Where the answer is, judged from outputs and their right answers: the spot that is right
    /// three times in four, or else the likeliest usual one that is as often one merge away at most.
    /// A number that is right only now and then is more likely a cell of a printed board.
    pub fn locate(outputs: &[(&str, u64)]) -> Option<Self> {
        let hits = |spot: &Self, factor: u64| {
            let is_near = |&&(text, right): &&(&str, u64)| {
                let near = [right / factor, right, right * factor].map(|tile| Some(tile as i64));
                near.contains(&spot.read(text))
            };
            outputs.iter().filter(is_near).count()
        };
        let usually = |spot: &Self, factor| 4 * hits(spot, factor) >= 3 * outputs.len();
        let inner = (1..=3).flat_map(|count| [Self::BeforeLast(count), Self::AfterFirst(count)]);
        let right = Self::USUAL.into_iter().chain(inner).rev().filter(|spot| usually(spot, 1));
        let near = || Self::USUAL.into_iter().find(|spot| usually(spot, 2));
        right.max_by_key(|spot| hits(spot, 1)).or_else(near)
    }

    /// The answer of a run that ended well.
    pub fn answer_of(self, run: &Run) -> Option<i64> {
        self.read(&run.stdout).filter(|_| run.ending == Ending::Exited(0))
    }

    pub fn read(self, output: &str) -> Option<i64> {
        if let Some(value) = lone_number(output) {
            // Past this a float no longer holds every whole number.
            let whole = (value.fract() == 0.0 && value.abs() < 9e15).then_some(value as i64);
            return output.trim_ascii().parse().ok().or(whole);
        }
        let words = output.split(|c: char| !c.is_ascii_digit() && c != '-' && c != '.');
        let mut numbers = words.filter_map(|word| {
            let word = word.trim_matches('.');
            word.strip_suffix(".0").unwrap_or(word).parse().ok()
        });
        let mut lone = output.lines().filter_map(|line| line.trim().parse().ok());
        match self {
            Self::Last => numbers.next_back(),
            Self::LastAlone => lone.next_back(),
            Self::FirstAlone => lone.next(),
            Self::First => numbers.next(),
            Self::BeforeLast(count) => numbers.nth_back(count),
            Self::AfterFirst(count) => numbers.nth(count),
        }
    }
}

fn lone_number(output: &str) -> Option<f64> {
    output.trim_ascii().parse().ok()
}

/// Whether the output is one number in any form, such as `2.0` or `-inf`, white space aside.
pub(crate) fn is_one_number(output: &str) -> bool {
    lone_number(output).is_some()
}

/// Whether the output is one whole number as a judge wants it, white space aside.
pub(crate) fn is_plain_number(output: &str) -> bool {
    let output = output.trim_ascii();
    output.parse::<i64>().is_ok_and(|number| number.to_string() == output)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_spot_finds_its_number() {
        let output = "n=3\n-1\n[2, 4]\n16\ntook 0.25 s, 8.0 boards...\n";
        assert_eq!(Spot::USUAL.map(|spot| spot.read(output)), [8, 16, -1, 3].map(Some));
        assert_eq!(Spot::Last.read("-inf"), None);
    }

    #[test]
    fn an_answer_between_other_numbers_is_found() {
        for form in ["size (1~20): row 1: best {} in 5 moves", "#1 {}\n2 2\n2 2\n2 2"] {
            let texts = [4, 16, 64, 8].map(|right| (form.replace("{}", &right.to_string()), right));
            let outputs = Vec::from_iter(texts.iter().map(|(text, right)| (&text[..], *right)));
            assert_eq!(Spot::locate(&outputs).unwrap().read(outputs[1].0), Some(16), "{form}");
        }
    }

    #[test]
    fn only_a_plain_number_is_clean() {
        assert!(["16", " 16 \r\n\n", "-1"].into_iter().all(is_plain_number));
        assert!(!["", "16 16", "016", "+16", "16.0", "ans: 16"].into_iter().any(is_plain_number));
    }

    #[test]
    fn a_number_in_another_form_is_still_one_number() {
        for form in ["1024.0\n", "1024.000000", "1.024e+03", "+1024", "01024"] {
            assert!(is_one_number(form) && Spot::Last.read(form) == Some(1024), "{form}");
        }
        assert_eq!(["2.5", "1e30", "nan"].map(|form| Spot::Last.read(form)), [None; 3]);
    }
}
