use clap_complete::Shell;

use crate::status::{Failure, Status};
use crate::{args, terminal};

pub fn run(shell: Shell) -> Result<Status, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut args::command(), "slide2048", &mut script);
    terminal::print(&String::from_utf8_lossy(&script))?;
    Ok(Status::Fine)
}
