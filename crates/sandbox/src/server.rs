//! A process that stays, and answers each line of its input with a line of its output.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Instant;

use crate::platform::{Guardian, Tree};
use crate::process::LOOK_EVERY;
use crate::sleep::Sleep;
use crate::{Ending, Limits, Task};

/// In bytes.
const LONGEST_REPLY: u64 = 8 << 20;

/// A process that waits for requests. When it is dropped, it and its children are gone.
pub struct Server<'a> {
    tree: Tree<'a>,
    requests: Sender<String>,
    replies: Receiver<String>,
}

/// Why a request got no reply. The server is then of no more use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Silence {
    /// The reply was no longer needed.
    Abandoned,
    /// The process ended, or wrote something that is not a line of text.
    Gone,
    /// It broke a limit in this way.
    Stopped(Ending),
}

impl<'a> Server<'a> {
    pub(crate) fn start(
        mut command: Command,
        task: &Task<'_>,
        guardian: &'a Guardian,
    ) -> io::Result<Self> {
        let ((stdin, mut to), (from, stdout)) = (io::pipe()?, io::pipe()?);
        command.stdin(stdin).stdout(stdout).stderr(Stdio::null());
        let tree = Tree::spawn(&mut command, task, guardian)?;
        let ((requests, asked), (answered, replies)) = (channel::<String>(), channel());
        // A pipe can block either side for ever. This thread waits in our place, until the process dies.
        std::thread::Builder::new().spawn(move || {
            let mut from = BufReader::new(from);
            for request in asked {
                let mut reply = String::new();
                to.write_all(request.as_bytes()).ok()?;
                from.by_ref().take(LONGEST_REPLY).read_line(&mut reply).ok()?;
                answered.send(reply.strip_suffix('\n')?.to_owned()).ok()?;
            }
            Some(())
        })?;
        Ok(Self { tree, requests, replies })
    }

    /// Sends one line, and waits for the reply. CPU time counts from the first look at the process,
    /// a few milliseconds later.
    ///
    /// # Errors
    /// When no reply comes within the limits.
    pub fn ask(
        &mut self,
        request: &str,
        limits: Limits,
        abandon: &dyn Fn() -> bool,
    ) -> Result<String, Silence> {
        self.requests.send(format!("{request}\n")).or(Err(Silence::Gone))?;
        let (mut sleep, mut cpu_before) = (Sleep::new(limits.cpu, limits.cpu), None);
        loop {
            let looked = Instant::now();
            match self.replies.recv_timeout(LOOK_EVERY) {
                Ok(reply) => return Ok(reply),
                Err(RecvTimeoutError::Disconnected) => return Err(Silence::Gone),
                Err(RecvTimeoutError::Timeout) if abandon() => return Err(Silence::Abandoned),
                Err(RecvTimeoutError::Timeout) => {}
            }
            let mut usage = self.tree.usage();
            usage.cpu = usage.cpu.saturating_sub(*cpu_before.get_or_insert(usage.cpu));
            let asleep = sleep.is_too_long(looked.elapsed(), usage).then_some(Ending::Asleep);
            if let Some(ending) = usage.breach(limits).or(asleep) {
                return Err(Silence::Stopped(ending));
            }
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::{Program, Rights, Sandbox};

    const LIMITS: Limits = Limits { cpu: Duration::from_millis(100), memory: 1 << 30 };

    fn replies<const N: usize>(requests: [&str; N]) -> [Result<String, Silence>; N] {
        let sandbox = Sandbox::new().unwrap();
        let folder = sandbox.folder().unwrap();
        let task = Task {
            program: Program::Line(r#"while read -r line; do eval "$line"; done"#),
            folder: folder.path(),
            start_in: None,
            rights: Rights::All,
            environment: &[],
            input: "",
            limits: Limits { cpu: Duration::from_secs(60), ..LIMITS },
            sleep: Duration::ZERO,
        };
        let mut server = sandbox.serve(&task).unwrap();
        requests.map(|request| server.ask(request, LIMITS, &|| request == "sleep 60"))
    }

    #[test]
    fn one_process_answers_every_request() {
        assert_eq!(replies(["n=4; echo a", "echo $n"]), [Ok("a".into()), Ok("4".into())]);
    }

    #[test]
    fn each_way_of_giving_no_reply_is_told() {
        for (request, silence) in [
            ("exit", Silence::Gone),
            ("printf half; exit", Silence::Gone),
            ("cat /dev/zero", Silence::Gone),
            ("while :; do :; done", Silence::Stopped(Ending::OutOfTime)),
            ("sleep 30", Silence::Stopped(Ending::Asleep)),
            ("sleep 60", Silence::Abandoned),
        ] {
            assert_eq!(replies([request]), [Err(silence)], "{request}");
        }
    }
}
