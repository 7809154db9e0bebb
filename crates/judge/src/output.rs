//! Finding the answer in what a program printed.

/// Which number is the answer of a program that prints other things too: the last or the first, of
/// all or of those alone on a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    Last,
    LastAlone,
    FirstAlone,
    First,
}

impl Spot {
    /// The likeliest first.
    pub const ALL: [Self; 4] = [Self::Last, Self::LastAlone, Self::FirstAlone, Self::First];

    pub fn read(self, output: &str) -> Option<i64> {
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
        }
    }
}

/// Whether the output is one number in its plain form, white space aside.
pub(crate) fn is_one_number(output: &str) -> bool {
    let output = output.trim_ascii();
    output.parse::<i64>().is_ok_and(|number| number.to_string() == output)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_spot_finds_its_number() {
        let output = "n=3\n-1\n[2, 4]\n16\ntook 0.25 s, 8.0 boards...\n";
        assert_eq!(Spot::ALL.map(|spot| spot.read(output)), [8, 16, -1, 3].map(Some));
        assert_eq!(Spot::Last.read("-inf"), None);
    }

    #[test]
    fn only_a_plain_number_is_clean() {
        assert!(["16", " 16 \r\n\n", "-1"].into_iter().all(is_one_number));
        assert!(!["", "16 16", "016", "+16", "16.0", "ans: 16"].into_iter().any(is_one_number));
    }
}
