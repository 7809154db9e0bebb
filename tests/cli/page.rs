//! `--html`. The page itself is tested in a browser by `tests/browser`.

use super::*;

#[test]
fn the_programs_output_cannot_become_markup() {
    let desk = Desk::new();
    desk.run(&["check", "-c", &check::misbehave("escape"), "--html", "page.html"], "");
    let page = desk.read("page.html");
    assert!(
        page.contains("onerror")
            && !page.contains("<img")
            && page.matches("</script>").count() == 2
    );
}

#[test]
fn only_a_page_is_overwritten() {
    let desk = Desk::new();
    desk.write("main.py", "mine");
    desk.write("board.html", SAMPLE);
    desk.run(&["--html", "main.py"], SAMPLE).is(2, "");
    desk.run(&["board.html", "--html", "./board.html"], "").is(2, "");
    desk.run(&["--html", "nowhere/page.html"], SAMPLE).is(2, "").says("nowhere");
    desk.run(&["--html", "nowhere/"], SAMPLE).is(2, "").says("folder");
    assert_eq!([desk.read("main.py"), desk.read("board.html")], ["mine", SAMPLE]);
    desk.run(&["play", "L", "--html", "board.html"], "2 2").is(0, "4 0\n");
    assert!(desk.read("board.html").starts_with("<!doctype html>"));
}

#[test]
fn the_cases_are_not_overwritten() {
    let desk = Desk::new();
    desk.write("a.html", SAMPLE);
    desk.run(&["check", "-c", "echo 2", "--cases", "a.html", "--html", "a.html"], "").is(2, "");
    assert_eq!(desk.read("a.html"), SAMPLE);
}

#[test]
fn the_page_is_written_though_nobody_reads_the_output() {
    for args in [&["--steps"][..], &["play", "L"]] {
        let desk = Desk::new();
        let mut child = desk.command(&[args, &["--html", "page.html"]].concat()).spawn().unwrap();
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(SAMPLE.repeat(3).as_bytes()).unwrap();
        desk.finish(child).is(0, "");
        assert_eq!(desk.read("page.html").matches("The board on line").count(), 3);
    }
}

#[test]
fn a_page_gives_k_and_wrong_claims_and_says_where_it_stops() {
    let desk = Desk::new();
    desk.run(&["-k", "7", "--html", "page.html"], "2 2/0 0 => 8\n\n".repeat(51));
    let page = desk.read("page.html");
    assert!(page.contains("only the first 50 boards"));
    for words in [r#"["Moves allowed (K)","7"]"#, r#"{"warning":"#] {
        assert_eq!(page.matches(words).count(), 50, "{words}");
    }
}

#[test]
fn a_read_only_page_is_kept() {
    let desk = Desk::new();
    desk.write("page.html", "old");
    let mut permissions = desk.path("page.html").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(desk.path("page.html"), permissions).unwrap();
    desk.run(&["--html", "page.html"], SAMPLE).is(2, "16\n").says("permission denied");
    assert_eq!(desk.read("page.html"), "old");
}

#[cfg(unix)]
mod unix {
    use std::fs::{self, File, Permissions};
    use std::io::{Seek, read_to_string};
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::generate::{names_in, run_after};
    use super::*;

    const SOLVE: [&str; 3] = ["board", "--html", "page.html"];

    fn desk_with_board() -> Desk {
        let desk = Desk::new();
        desk.write("board", SAMPLE);
        desk
    }

    fn is_whole(page: &str) -> bool {
        page.contains("<!doctype html>") && page.ends_with("</html>\n")
    }

    #[test]
    fn a_page_that_does_not_fit_changes_nothing() {
        let desk = desk_with_board();
        run_after("ulimit -f 1", &desk, &SOLVE).is(2, "16\n").says("page.html").says("ulimit -f");
        assert_eq!(names_in(&desk.folder), ["board"]);
        desk.write("page.html", "old");
        run_after("ulimit -f 1", &desk, &SOLVE).is(2, "16\n");
        assert_eq!(names_in(&desk.folder), ["board", "page.html"]);
        assert_eq!(desk.read("page.html"), "old");
    }

    #[test]
    fn a_new_page_follows_the_umask_and_an_old_one_keeps_its_permissions() {
        let desk = desk_with_board();
        let mode = || desk.path("page.html").metadata().unwrap().permissions().mode() & 0o777;
        run_after("umask 027", &desk, &SOLVE).is(0, "16\n");
        assert_eq!(mode(), 0o640);
        fs::set_permissions(desk.path("page.html"), Permissions::from_mode(0o606)).unwrap();
        run_after("umask 027", &desk, &SOLVE).is(0, "16\n");
        assert_eq!(mode(), 0o606);
    }

    #[test]
    fn links_are_kept_and_their_file_is_written_whole() {
        let desk = desk_with_board();
        fs::create_dir(desk.path("site")).unwrap();
        symlink("site/latest.html", desk.path("page.html")).unwrap();
        symlink("real.html", desk.path("site/latest.html")).unwrap();
        desk.run(&SOLVE, "").is(0, "16\n");
        assert!(is_whole(&desk.read("site/real.html")));
        desk.write("site/real.html", "old");
        run_after("ulimit -f 1", &desk, &SOLVE).is(2, "16\n");
        assert_eq!(desk.read("site/real.html"), "old");
        desk.run(&SOLVE, "").is(0, "16\n");
        assert!(is_whole(&desk.read("site/real.html")));
        assert!(desk.path("page.html").is_symlink() && desk.path("site/latest.html").is_symlink());
    }

    #[test]
    fn a_page_can_go_to_standard_output() {
        let (desk, args) = (desk_with_board(), ["board", "--html", "/dev/stdout"]);
        assert!(is_whole(&desk.run(&args, "").stdout));
        let mut held = File::create_new(desk.path("printed.html")).unwrap();
        let child = desk.command(&args).stdout(held.try_clone().unwrap()).spawn().unwrap();
        desk.finish(child).is(0, "");
        held.rewind().unwrap();
        assert!(is_whole(&read_to_string(held).unwrap()));
    }

    #[test]
    fn a_page_can_go_to_a_named_pipe() {
        let (desk, pipe) = (desk_with_board(), "page.html");
        assert!(Command::new("mkfifo").arg(desk.path(pipe)).status().unwrap().success());
        let path = desk.path(pipe);
        let reader = std::thread::spawn(|| fs::read_to_string(path).unwrap());
        desk.run(&SOLVE, "").is(0, "16\n");
        assert!(!desk.path(pipe).is_file());
        assert!(is_whole(&reader.join().unwrap()));
    }
}
