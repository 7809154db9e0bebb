use slide2048_engine::Direction;

/// The language that a learner reads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Locale {
    /// English.
    #[default]
    English,
    /// Korean.
    Korean,
}

impl Locale {
    /// The language of a tag such as `ko`, `ko-KR` or `ko_KR.UTF-8`. Any other gives English.
    pub fn from_tag(tag: &str) -> Self {
        if tag.split(['-', '_']).next() == Some("ko") { Self::Korean } else { Self::English }
    }

    /// `en` or `ko`.
    pub fn tag(self) -> &'static str {
        if self == Self::Korean { "ko" } else { "en" }
    }

    /// The words for some moves, as a list in a sentence.
    pub(crate) fn directions(self, directions: &[Direction]) -> String {
        let names = Vec::from_iter(directions.iter().map(|&direction| self.direction(direction)));
        self.list(&names, "or")
    }

    /// "a, b and c".
    pub(crate) fn all_of(self, items: &[String]) -> String {
        self.list(items, "and")
    }

    fn list(self, items: &[String], english_word: &str) -> String {
        match (self, items.split_last()) {
            (Self::English, Some((last, others @ [_, ..]))) => {
                format!("{} {english_word} {last}", others.join(", "))
            }
            _ => items.join(", "),
        }
    }

    /// The word for a move.
    pub fn direction(self, direction: Direction) -> String {
        match direction {
            Direction::Up => self.up(),
            Direction::Down => self.down(),
            Direction::Left => self.left(),
            Direction::Right => self.right(),
        }
    }
}
