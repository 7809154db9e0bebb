//! The ways of cmd.exe, the shell that runs a command on Windows.

use std::path::Path;

use crate::{Ending, program_of};

/// The line with backslashes in the path of its program. For cmd.exe, `./a.exe` is the command `.`
/// with the option `/a.exe`.
pub fn spelled(line: &str) -> String {
    let program = program_of(line);
    line.replacen(program, &program.replace('/', "\\"), 1)
}

/// Whether the shell could not find the command.
///
/// `cmd /C` may then end with plain status 1. In every language its message starts with the
/// command's name in quotes, unless it is a folder that is missing.
pub fn is_shell_failure(line: &str, ending: Ending, stderr: &str) -> bool {
    let quoted = stderr.strip_prefix('\'').and_then(|rest| rest.split_once('\''));
    let is_named = quoted.is_some_and(|(name, _)| !name.is_empty() && spelled(line).contains(name));
    // The shell fills in a `%NAME%`, so we cannot look for that folder.
    let folder = program_of(line).rsplit_once(['/', '\\']).map_or("", |(folder, _)| folder);
    let is_lost = !folder.is_empty() && !folder.contains('%') && !Path::new(folder).exists();
    ending == Ending::Exited(9009) || (ending == Ending::Exited(1) && (is_named || is_lost))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_bad(line: &str, stderr: &str) -> bool {
        is_shell_failure(line, Ending::Exited(1), stderr)
    }

    #[test]
    fn only_the_path_of_the_program_is_changed() {
        assert_eq!(spelled("./a.exe /x b/c"), r".\a.exe /x b/c");
        assert_eq!(spelled(r#""my work/a" b/c"#), r#""my work\a" b/c"#);
        assert_eq!(spelled("python src/a.py"), "python src/a.py");
    }

    #[test]
    fn a_missing_program_is_not_a_crash() {
        assert!(is_bad("./a.exe", r"'.\a.exe' is not recognized as an internal or external"));
        assert!(is_bad("cd src && pyton a.py", "'pyton'은(는) 내부 또는 외부 명령"));
        assert!(is_bad("no-such-folder/a.exe", "지정된 경로를 찾을 수 없습니다."));
        assert!(!is_bad("./a.exe", "'tiles' is empty"));
    }
}
