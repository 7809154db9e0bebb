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

/// The label and then the sentences, each in English and in Korean. They may use names in scope.
macro_rules! lesson {
    ($label:literal, $label_korean:literal; $why:literal, $why_korean:literal $(,)?) => {
        $crate::Lesson {
            label: $crate::Words { english: format!($label), korean: format!($label_korean) },
            why: $crate::Words { english: format!($why), korean: format!($why_korean) },
        }
    };
}
pub(crate) use lesson;
