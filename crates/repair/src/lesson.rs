//! What a change teaches.

/// One text in both languages. It may quote the learner's code, so it is not yet safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words {
    /// In English.
    pub english: String,
    /// In Korean.
    pub korean: String,
}

/// Why a piece of code is to be changed. It does not give the change away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// A few words beside the marked code.
    pub label: Words,
    /// One or two sentences below it.
    pub why: Words,
}
