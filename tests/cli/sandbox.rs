//! What a checked program cannot do. Each guard is also shown to be gone with `--no-sandbox`.

use std::collections::BTreeSet;
use std::net::{TcpListener, UdpSocket};

use super::check::compile;
use super::*;

const WRITES: &str = "create overwrite";
const READS: &str = "read list environment";
const REACH: &str = if cfg!(target_os = "linux") {
    "tcp udp local-socket chmod signal their-environment"
} else if cfg!(unix) {
    "tcp udp local-socket chmod signal"
} else {
    "tcp udp"
};

/// Checks the program that tries everything. Outside its folder, only what is `open` may work.
#[track_caller]
fn trespasses(as_command: bool, flags: &[&str], level: &str, open: &[&str]) {
    let desk = Desk::new();
    let (tcp, _udp) = std::iter::repeat_with(|| TcpListener::bind("127.0.0.1:0").unwrap())
        .find_map(|tcp| UdpSocket::bind(tcp.local_addr().unwrap()).ok().map(|udp| (tcp, udp)))
        .unwrap();
    #[cfg(unix)]
    let _local = std::os::unix::net::UnixListener::bind(desk.path("socket")).unwrap();
    desk.write("secret", "");
    desk.write("victim", "safe");
    let source = include_str!("../programs/trespass.rs")
        .replace("@DESK@", desk.folder.path().to_str().unwrap())
        .replace("@PORT@", &tcp.local_addr().unwrap().port().to_string());
    desk.write("main.rs", source);
    let line = as_command.then(|| {
        compile(&desk.path("main.rs"), &desk.path("main.exe"));
        format!("./main.exe {}", std::process::id())
    });
    let program = line.as_ref().map_or(vec!["main.rs"], |line| vec!["-c", line]);
    let mut command =
        desk.command(&[&["check", "--json", "--no-save"], &program[..], flags].concat());
    let output = desk.finish(command.env("CANARY", "1").spawn().unwrap());

    let report = output.json();
    let worked = report["message"].as_str().unwrap().lines().next().unwrap().split_whitespace();
    let expected = open.iter().flat_map(|names| names.split(' ')).chain(["own-folder"]);
    assert_eq!(BTreeSet::from_iter(worked), BTreeSet::from_iter(expected));
    assert_eq!(report["sandbox"], level);
    assert_eq!(output.stderr.contains("sandbox"), level != "full", "{}", output.stderr);
    assert_eq!(desk.read("victim") == "safe" && !desk.path("new").exists(), level != "none");
}

#[test]
fn a_source_can_touch_only_its_own_folder() {
    let (level, open) =
        if cfg!(windows) { ("writes", &["read list", REACH][..]) } else { ("full", &[][..]) };
    trespasses(false, &[], level, open);
    trespasses(false, &["--no-sandbox"], "none", &[WRITES, READS, REACH]);
}

#[test]
fn a_command_can_also_read() {
    trespasses(true, &[], "writes", if cfg!(windows) { &[READS, REACH] } else { &[READS] });
    trespasses(true, &["--no-sandbox"], "none", &[WRITES, READS, REACH]);
}

#[test]
#[cfg(unix)]
fn a_compiler_cannot_read_the_users_files_and_the_report_says_so() {
    let desk = Desk::new();
    desk.write("secret", "canary_text");
    desk.write("main.rs", format!("fn main() {{ include!({:?}) }}", desk.path("secret")));
    let report = desk.run(&["check", "main.rs"], "").stdout;
    assert!(report.contains("sandbox blocked") && !report.contains("canary_text"), "{report}");
    let report = desk.run(&["check", "main.rs", "--no-sandbox"], "").stdout;
    assert!(!report.contains("sandbox blocked") && report.contains("canary_text"), "{report}");
}

#[test]
#[cfg(unix)]
#[ignore = "needs a C compiler"]
fn only_headers_are_copied_beside_a_c_source() {
    let desk = Desk::new();
    desk.write("secret.txt", "canary_text");
    for (path, said) in
        [("secret.txt".into(), "was not given"), (desk.path("secret.txt"), "sandbox blocked")]
    {
        desk.write("main.c", format!("#include {path:?}\n"));
        let report = desk.run(&["check", "main.c"], "").stdout;
        assert!(report.starts_with("CE") && report.contains(said), "{report}");
        assert!(!report.contains("canary_text"), "{report}");
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs a C compiler"]
fn a_silent_refusal_is_found_by_a_copy_and_never_guessed() {
    let desk = Desk::new();
    let denied = |body: &str| {
        let body = body.replace("LOG", &format!("{:?}", desk.path("debug.log")));
        desk.write("main.c", format!("#include <stdio.h>\nint main() {{ {body} }}"));
        let report = desk.run(&["check", "main.c", "--json", "--no-save"], "").json();
        (report["denied"].as_str().map(PathBuf::from), report["tests_run"] != 1)
    };
    assert_eq!(denied(r#"if (fopen(LOG, "w")) puts("2");"#), (Some(desk.path("debug.log")), false));
    assert_eq!(denied(r#"if (0) fopen(LOG, "w");"#), (None, false));
    // These are its own, so it passes the first test.
    assert_eq!(denied(r#"if (tmpfile() && fopen("../debug.log", "w")) puts("2");"#), (None, true));
}

#[test]
#[ignore = "needs Python"]
fn a_module_that_was_not_copied_is_named() {
    let desk = Desk::new();
    desk.write("lib/boards.py", "");
    desk.write("week/main.py", "import lib.boards");
    let check = desk.command(&["check", "week/main.py", "--json"]).spawn();
    let denied = desk.finish(check.unwrap()).json()["denied"].clone();
    assert!(Path::new(denied.as_str().unwrap()).ends_with("lib/boards.py"));
}

#[test]
#[cfg(unix)]
fn a_refusal_is_the_cause_only_if_there_is_no_answer() {
    let denied = |line| run(&["check", "--json", "-c", line], "").json()["denied"].clone();
    assert!(denied("echo 2 > answer && cat answer").as_str().unwrap().contains("answer"));
    assert_eq!(denied("echo 2 > answer; echo 2"), Value::Null);
    let building = "echo 'ld: cannot open a.out: Permission denied' >&2; false && ./a.out";
    run(&["check", "-c", building], "").is(2, "").says("build your program first");
}

/// It holds with no sandbox too, and only there could the program reach all that we write.
#[test]
#[cfg(unix)]
fn a_link_that_a_program_leaves_is_not_followed() {
    let desk = Desk::new();
    desk.write("kept/victim", "safe");
    let source = r#"
        fn main() {
            for name in ["input.txt", "../input.txt", "stdin", "../stdin"] {
                let _ = std::fs::remove_file(name);
                let _ = std::os::unix::fs::symlink(concat!(KEPT, "/victim"), name);
            }
            std::os::unix::fs::symlink(KEPT, "folder").unwrap();
            println!("2");
        }"#;
    desk.write("main.rs", source.replace("KEPT", &format!("{:?}", desk.path("kept"))));
    for flags in [&[][..], &["--no-sandbox"]] {
        let report = desk.run(&[&["check", "main.rs", "--json"], flags].concat(), "").json();
        assert_eq!((&report["verdict"], &desk.read("kept/victim")[..]), (&"WA".into(), "safe"));
    }
}

#[test]
#[cfg(unix)]
fn a_toolchain_that_works_only_unconfined_gives_no_verdict() {
    let desk = Desk::new();
    desk.write("main.rs", "fn main() {}");
    desk.write("licence", "");
    let (licence, path) = (desk.path("licence"), std::env::var("PATH").unwrap());
    let script =
        format!("[ $1 = --print ] && exit; PATH={path:?}; cat {licence:?} && rustc \"$@\"");
    desk.write_script("tools/rustc", &script);
    let check = |flags: &[&str]| {
        let mut command = desk.command(&[&["check", "main.rs"], flags].concat());
        desk.finish(command.env("PATH", desk.path("tools")).spawn().unwrap())
    };
    check(&[])
        .is(2, "")
        .says("not in the sandbox")
        .says("licence")
        .says("--no-sandbox")
        .says("site");
    assert!(check(&["--no-sandbox"]).stdout.starts_with("WA"));
}

/// Starts a command as on a kernel without Landlock. A filter holds for one thread and its children.
#[cfg(target_os = "linux")]
pub fn without_landlock(command: &mut Command) -> Child {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
    let start = || {
        let calls = [(libc::SYS_landlock_create_ruleset, vec![])].into();
        let (missing, cpu) = (SeccompAction::Errno(libc::ENOSYS as u32), std::env::consts::ARCH);
        let filter =
            SeccompFilter::new(calls, SeccompAction::Allow, missing, cpu.try_into().unwrap());
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
        command.spawn().unwrap()
    };
    std::thread::scope(|scope| scope.spawn(start).join().unwrap())
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_sandbox_to_be_had_nothing_runs() {
    let desk = Desk::new();
    let check = |args: &[&str]| desk.finish(without_landlock(&mut desk.command(args)));
    check(&["check", "-c", "true > ran"])
        .is(2, "")
        .says("Landlock")
        .says("--no-sandbox")
        .says("site");
    desk.write("study/a.rs", "fn main() {}");
    let output = check(&["check", "study", "--json"]);
    assert_eq!((output.status, &output.json()["error"]), (2, &"no-sandbox".into()));
    assert!(!desk.path("ran").exists());
    check(&["check", "-c", "true > ran", "--no-sandbox"]).says("no sandbox was used");
    assert!(desk.path("ran").exists());
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Python, to be a terminal"]
fn at_a_terminal_it_asks() {
    for (typed, is_run) in [("\n", false), ("no\n", false), ("Y\n", true)] {
        let desk = Desk::new();
        let mut terminal = Command::new("python3");
        terminal.args(["-c", "import pty, sys; sys.exit(pty.spawn(sys.argv[1:]) >> 8)"]);
        terminal.args([
            env!("CARGO_BIN_EXE_slide2048"),
            "--locale=en",
            "check",
            "-c",
            "true > ran",
        ]);
        terminal.current_dir(&desk.folder).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = without_landlock(&mut terminal);
        child.stdin.take().unwrap().write_all(typed.as_bytes()).unwrap();
        let output = desk.finish(child);
        assert!(output.stdout.contains("[y/N]"), "{output:?}");
        assert_eq!(
            (output.status, desk.path("ran").exists()),
            (if is_run { 1 } else { 2 }, is_run)
        );
    }
}
