//! Does the wrong thing that its first argument names. The tests compile it with rustc.

use std::hint::black_box;
use std::time::Duration;
use std::{env, fs, process, thread};

/// It does not sleep, since a judge stops a sleeper after a few seconds.
fn wait_for_go() {
    while fs::metadata("go").is_err() {
        thread::yield_now();
    }
}

fn main() {
    let arguments: Vec<String> = env::args().collect();
    match arguments[1].as_str() {
        "spin" => loop {
            black_box(());
        },
        "sleep" => thread::sleep(Duration::from_secs(600)),
        "hoard" => println!("{}", black_box(vec![1u8; 300 << 20]).len()),
        "flood" => loop {
            println!("{}", "2".repeat(1 << 16));
        },
        "crash" => panic!("\x1b[31mboom"),
        "escape" => println!("\x1b]0;title\x07\u{9b}2J</script><img src=x onerror=alert(1)>"),
        // Hangs once, and leaves the file that the second argument names. Then it prints 2.
        "slow-start" => {
            if fs::File::create_new(&arguments[2]).is_ok() {
                thread::sleep(Duration::from_secs(600));
            }
            println!("2");
        }
        // Leaves a file named "started" in its temporary folder, and prints 2 once there is one named "go".
        "wait" => {
            fs::write(env::temp_dir().join("started"), "").unwrap();
            wait_for_go();
            println!("2");
        }
        // Starts a child that lingers, and spins.
        "fork" => {
            process::Command::new(&arguments[0]).arg("linger").spawn().unwrap();
            wait_for_go();
        }
        // Leaves its process id in "started". If nothing ends it, it says so at last.
        "linger" => {
            fs::write(env::temp_dir().join("id"), process::id().to_string()).unwrap();
            fs::rename(env::temp_dir().join("id"), env::temp_dir().join("started")).unwrap();
            thread::sleep(Duration::from_secs(60));
            let _ = fs::write("survived", "");
            let _ = fs::write(env::temp_dir().join("survived"), "");
        }
        other => panic!("unknown mode {other}"),
    }
}
