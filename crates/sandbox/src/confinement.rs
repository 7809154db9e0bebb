//! How much a process is kept from, and why it may not be.

/// What a process was kept from doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confinement {
    /// Writing outside its folder, reading the user's files and environment, using the network, and
    /// sending signals to others.
    Full,
    /// The same, but it could read what the user can.
    AllButReads,
    /// Only writing outside its folder.
    Writes,
    /// Nothing.
    None,
}

impl Confinement {
    /// Its name in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::AllButReads | Self::Writes => "writes",
            Self::None => "none",
        }
    }
}

/// Why this computer cannot confine a process.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoSandbox {
    /// The system does not take the rules. These are its own words.
    Refused(String),
    /// It takes them, but a test did what they forbid.
    Leaks,
}
