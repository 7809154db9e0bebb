use clap_complete::Shell;

use crate::status::{Failure, Status};
use crate::{args, messages, terminal};

pub fn run(shell: Shell) -> Result<Status, Failure> {
    // PowerShell reads a program's output in the console's code page. Korean in UTF-8 would take
    // the quote after it along, and the script would not parse.
    if shell == Shell::PowerShell {
        messages::choose_language(Some("en"));
    }
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut args::command(), "slide2048", &mut script);
    terminal::print(&String::from_utf8_lossy(&script))?;
    Ok(Status::Fine)
}
