use std::path::Path;

/// Seconds of CPU and MiB of memory.
pub const JUDGE_LIMITS: (u64, u64) = (1, 512);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    C,
    Cpp,
    Java,
    Rust,
    JavaScript,
}

impl Language {
    pub fn of_file(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "py" => Self::Python,
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "rs" => Self::Rust,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            _ => return None,
        })
    }

    /// The language whose interpreter a command starts with, for the sake of its allowance.
    pub fn of_command(line: &str) -> Option<Self> {
        let first = Path::new(line.split_whitespace().next()?.trim_matches(['"', '\'']));
        let name = first.file_stem()?.to_str()?.trim_end_matches(|c: char| c.is_ascii_digit());
        match name {
            "python" | "pypy" | "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            "node" => Some(Self::JavaScript),
            _ => None,
        }
    }

    /// The judge's limits, with an allowance for languages that start or run slowly.
    pub fn limits(self) -> (u64, u64) {
        match self {
            Self::C | Self::Cpp | Self::Rust => JUDGE_LIMITS,
            Self::Java => (3, 1024),
            Self::JavaScript => (5, 1024),
            Self::Python => (10, 1024),
        }
    }
}
