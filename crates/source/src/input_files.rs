//! Programs that read the board from a file, and not from standard input.

use std::collections::HashSet;
use std::path::{Component, Path};

use crate::{Facts, MAX_PARENTS};

/// Each is written before every run.
const MOST_FILES: usize = 32;
const ENDINGS: [&str; 3] = [".txt", ".in", ".inp"];
/// On the judge this was standard input, even as a relative path.
const STDIN: &str = "dev/stdin";

/// The files that a program may read the board from.
#[derive(Debug, Default)]
pub struct InputFiles {
    /// From the folder that it runs in, which is also that of a script. None leaves the scratch
    /// folder.
    pub names: Vec<String>,
    /// Whether it names standard input too. One that chooses by platform is fine on a judge.
    pub has_a_choice: bool,
}

impl InputFiles {
    /// Adds those of one source of the program, which runs under the name `file`.
    pub(crate) fn add(&mut self, file: &str, text: &str, facts: &Facts) {
        let (strings, in_a_row) = (&facts.strings, strings_in_a_row(text));
        for (index, string) in strings.iter().enumerate() {
            self.has_a_choice |= string.ends_with(STDIN);
            if string == "/dev/stdin" && !text.contains("__dirname") {
                continue;
            }
            let mut name = after_folder(string).replace("\\\\", "\\");
            if ENDINGS.contains(&&name[..]) && text.contains("__file") {
                name.insert_str(0, file.rsplit_once('.').map_or(file, |(stem, _)| stem));
            }
            // A path may be given in pieces, as in `join(folder, "..", "data", "input.txt")`.
            for pair in strings[..=index].windows(2).rev().take(MAX_PARENTS + 1) {
                if !is_folder(&pair[0]) || !in_a_row.contains(&(pair[0].clone(), pair[1].clone())) {
                    break;
                }
                let longer = format!("{}/{name}", pair[0].trim_end_matches('/'));
                self.offer(std::mem::replace(&mut name, longer));
            }
            self.offer(name);
        }
        self.has_a_choice |= text.contains("process.platform");
        // "input" is a folder if a file is in it.
        let all = self.names.clone();
        self.names.retain(|name| !all.iter().any(|other| other.starts_with(&format!("{name}/"))));
        self.names.sort();
    }

    fn offer(&mut self, name: String) {
        if is_input_file(&name) && self.names.len() < MOST_FILES && !self.names.contains(&name) {
            self.names.push(name);
        }
    }

    /// The names, without those that are only the last pieces of another.
    pub fn whole_names(&self) -> Vec<&str> {
        let is_a_piece = |name| self.names.iter().any(|all| all.ends_with(&format!("/{name}")));
        self.names.iter().map(String::as_str).filter(|&name| !is_a_piece(name)).collect()
    }
}

/// A string without the start that stands for the script's folder, as in `f"{folder}/input.txt"`
/// and `folder + "/input.txt"`.
fn after_folder(string: &str) -> &str {
    let rest = string.rsplit('}').next().unwrap_or(string);
    rest.trim_start_matches("%s").trim_start_matches(['/', '\\'])
}

/// Each two strings that have only a comma or a slash between them.
fn strings_in_a_row(text: &str) -> HashSet<(String, String)> {
    let pieces = Vec::from_iter(text.split(['"', '\'']));
    let rows = pieces.windows(3).filter(|three| matches!(three[1].trim(), "," | "/"));
    rows.map(|three| (three[0].to_owned(), three[2].to_owned())).collect()
}

fn is_folder(string: &str) -> bool {
    let is_plain = |c: char| c.is_alphanumeric() || "_-./".contains(c);
    !string.is_empty() && string.chars().all(is_plain) && !string.starts_with('/') && {
        !ENDINGS.iter().any(|ending| string.ends_with(ending))
    }
}

fn is_input_file(name: &str) -> bool {
    let path = Path::new(name);
    let file = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let parents = path.components().filter(|&part| part == Component::ParentDir).count();
    (ENDINGS.iter().any(|ending| file.ends_with(ending))
        || file == "input"
        || name.ends_with(STDIN))
        && !file.contains("out")
        && !name.contains('\n')
        && parents <= MAX_PARENTS
        && !path.components().any(|part| matches!(part, Component::RootDir | Component::Prefix(_)))
}

#[cfg(test)]
mod tests {
    use crate::{Language, Source};

    fn names(language: Language, text: &str) -> Vec<String> {
        Source::new(language, "boj.py", text).input_files.names
    }

    #[test]
    fn input_files_stay_in_the_scratch_folder() {
        let text = r#"open("res/input.txt"); '../a.in'; "output.txt"; "//etc/a.txt"; "../../../../a.txt"; "x/../../../../b.txt""#;
        assert_eq!(names(Language::Python, text), ["../a.in", "etc/a.txt", "res/input.txt"]);
        let text = "join('..', '..', '..', '..', 'a.in')";
        assert_eq!(names(Language::Python, text)[0], "../../../a.in");
    }

    #[test]
    fn a_path_may_start_from_the_folder_of_the_script() {
        for (text, name) in [
            ("open(here + '/input.txt')", "input.txt"),
            ("open(f'{here}/input.txt', 'r')", "input.txt"),
            ("open('%s/input.txt' % here)", "input.txt"),
            ("open(join(here, '..', 'data', 'in.txt'))", "../data/in.txt"),
            ("open(here / 'input' / 'in.txt')", "in.txt input/in.txt"),
            ("open(Path(__file__).with_suffix('.txt'))", "boj.txt"),
        ] {
            let found = names(Language::Python, text).join(" ");
            assert!(found.starts_with(name), "{text}: {found}");
        }
        assert_eq!(names(Language::JavaScript, "read(`${__dirname}/a.txt`)"), ["a.txt"]);
    }

    #[test]
    fn a_relative_path_to_standard_input_is_a_file() {
        assert_eq!(names(Language::JavaScript, "read('./dev/stdin')"), ["./dev/stdin"]);
        assert_eq!(names(Language::JavaScript, "read(__dirname + '/dev/stdin')"), ["dev/stdin"]);
        assert!(names(Language::JavaScript, "read('/dev/stdin')").is_empty());
    }
}
