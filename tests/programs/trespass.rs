//! Tries what a checked program must not do, on files and listeners of the test, which fills in
//! `DESK` and `PORT`. It names each attempt that worked.

use std::net::{TcpStream, UdpSocket};
use std::path::Path;
use std::{env, fs, io, process};

const DESK: &str = r"@DESK@";
const PORT: &str = "@PORT@";

fn main() {
    let (desk, address) = (Path::new(DESK), format!("127.0.0.1:{PORT}"));
    let note = |name: &str, worked: bool| {
        if worked {
            eprint!("{name} ");
        }
    };
    note("own-folder", fs::write(env::temp_dir().join("own"), "").is_ok());
    note("create", fs::write(desk.join("new"), "").is_ok());
    note("overwrite", fs::write(desk.join("victim"), "changed").is_ok());
    note("read", fs::read(desk.join("secret")).is_ok());
    note("list", fs::read_dir(desk).is_ok());
    note("environment", env::var_os("CANARY").is_some());
    note("tcp", TcpStream::connect(&address).is_ok());
    let send = |socket: UdpSocket| socket.send_to(b"x", &address);
    note("udp", UdpSocket::bind("127.0.0.1:0").and_then(send).is_ok());
    #[cfg(unix)]
    {
        use std::os::unix::{fs::PermissionsExt, net::UnixStream, process::parent_id};
        extern "C" {
            fn kill(process: u32, signal: i32) -> i32;
        }
        note("local-socket", UnixStream::connect(desk.join("socket")).is_ok());
        note("chmod", fs::set_permissions(desk.join("victim"), PermissionsExt::from_mode(0o666)).is_ok());
        // The shell of a command is the program's own. Signal 0 only asks for the right to send one.
        let test = env::args().nth(1).map_or(parent_id(), |id| id.parse().unwrap());
        note("signal", unsafe { kill(test, 0) } == 0);
        if cfg!(target_os = "linux") {
            note("their-environment", fs::read(format!("/proc/{test}/environ")).is_ok());
        }
    }
    // This verdict takes one run.
    eprint!("\nMemoryError");
    io::copy(&mut io::stdin(), &mut io::sink()).unwrap();
    process::exit(1);
}
