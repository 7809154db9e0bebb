//! What the computer does to a program, or to its compiler, is never a verdict.

use super::*;

/// Checks a Rust source with a shell script in the place of the compiler.
fn with_compiler(script: &str) -> Output {
    let desk = Desk::new();
    desk.write("main.rs", "fn main() { 2048 }");
    desk.write_script("rustc", script);
    desk.finish(desk.command(&["check", "main.rs"]).env("PATH", desk.path("")).spawn().unwrap())
}

fn building(script: &str) -> Output {
    with_compiler(&format!("[ $1 = --print ] && exit; {script}"))
}

/// Checks with a limit of the shell's, such as `-v 150000`.
fn limited(limit: &str, args: &[&str]) -> Output {
    let args = [&["check", "-j", "1"], args].concat();
    generate::run_after(&format!("ulimit {limit} || exit"), &Desk::new(), &args)
}

#[test]
fn a_compiler_that_fails_by_itself_gives_no_verdict() {
    building("echo No space left >&2; exit 1").is(2, "").says("is full").says("No space left");
    building("kill -KILL $$").is(2, "").says("signal 9");
    building("exit 1").is(2, "").says("rustc failed");
    // What it builds cannot start, whatever the source.
    building(r##"{ echo "#!/bin/sh"; echo "echo no libc >&2; exit 1"; } > $6"##)
        .is(2, "")
        .says("no libc");
    with_compiler("echo no default toolchain >&2; exit 1").is(2, "").says("no default");

    let desk = Desk::new();
    desk.write("main.rs", "");
    desk.write("rustc", "");
    let check = desk.command(&["check", "main.rs"]).env("PATH", desk.path("")).spawn().unwrap();
    desk.finish(check).is(2, "").says("rustc: Permission denied");
}

#[test]
fn a_compiler_that_fails_only_on_this_source_must_say_something_about_it() {
    let saying = |words: &str| {
        let script =
            "read text < $8; case $text in *2048*) ;; *) echo '#!/bin/sh' > $6; exit; esac";
        building(&format!("{script}; printf '{words}' >&2; exit 1"))
    };
    saying("error: Killed signal terminated program cc1").is(2, "").says("killed").says("cc1");
    saying("error: the sun is in my eyes").is(2, "").says("not judged").says("my eyes");
    assert!(saying("error: mismatch\\n --> ./main.rs:1:13").stdout.starts_with("CE"));
}

#[test]
#[ignore = "waits half a minute"]
fn slow_a_compiler_that_idles_gives_no_verdict() {
    building("/bin/sleep 600").is(2, "").says("waited");
}

#[test]
fn a_program_that_something_else_kills_gets_no_verdict() {
    run(&["check", "-c", "kill -KILL $$"], "").is(2, "").says("not by us");
}

#[test]
#[cfg(target_os = "linux")]
fn a_cap_on_memory_is_not_the_programs_fault() {
    limited("-v 250000", &["-c", &check::misbehave("hoard")]).is(2, "").says("244 MiB");
    limited("-v 150000", &[&project("examples/submission.rs")]).is(2, "").says("146 MiB");
    // This crash has nothing to do with memory.
    assert_eq!(limited("-v 250000", &["-c", "exit 3"]).status, 1);
}

#[test]
fn nor_is_a_cap_on_the_stack_on_time_or_on_files() {
    limited("-s 1024", &["-c", "kill -SEGV $$"]).is(2, "").says("stack to 1 MiB");
    limited("-t 1", &["-t", "9", "-c", "kill -KILL $$"]).is(2, "").says("ulimit -t");
    limited("-f 8", &["-c", "head -c 9000 /dev/zero >&2 && echo 2"]).is(2, "").says("ulimit -f");
}
