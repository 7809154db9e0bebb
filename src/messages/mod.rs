//! What the command says apart from a report, in English and Korean side by side.
//!
//! Each message is a method of [`Say`], or of [`Help`].

mod general;
mod help;
mod judge;
mod problem;
mod run;

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use slide2048_engine::Direction;
use slide2048_report::{Locale, printable};

/// Speaks the language that was chosen.
#[derive(Clone, Copy)]
pub struct Say;

/// Likewise, for help and for errors in usage.
#[derive(Clone, Copy)]
pub struct Help;

impl From<Say> for Locale {
    fn from(_: Say) -> Self {
        locale()
    }
}

impl From<Help> for Locale {
    fn from(_: Help) -> Self {
        locale()
    }
}

static IS_KOREAN: AtomicBool = AtomicBool::new(false);

pub fn choose_language(tag: Option<&str>) {
    let tag = tag.map(str::to_owned).or_else(sys_locale::get_locale).unwrap_or_default();
    IS_KOREAN.store(Locale::from_tag(&tag) == Locale::Korean, Relaxed);
}

pub fn locale() -> Locale {
    if IS_KOREAN.load(Relaxed) { Locale::Korean } else { Locale::English }
}

impl Say {
    pub fn io_error(self, error: &io::Error) -> String {
        match error.kind() {
            io::ErrorKind::NotFound => self.not_found(),
            io::ErrorKind::PermissionDenied => self.denied(),
            io::ErrorKind::IsADirectory => self.is_a_folder(),
            io::ErrorKind::NotADirectory | io::ErrorKind::AlreadyExists => self.not_a_folder(),
            io::ErrorKind::StorageFull => self.disk_full(),
            io::ErrorKind::QuotaExceeded => self.over_quota(),
            io::ErrorKind::FileTooLarge => self.file_too_large(),
            _ => printable(&error.to_string()),
        }
    }

    /// `L U`, or a word for no moves at all.
    pub fn move_letters(self, moves: &[Direction]) -> String {
        let letters: Vec<_> = moves.iter().map(Direction::to_string).collect();
        if moves.is_empty() { self.no_moves() } else { letters.join(" ") }
    }
}
