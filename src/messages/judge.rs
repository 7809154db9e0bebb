//! What `check` says, apart from the report.

slide2048_report::messages! {
    for super::Say;
    unknown_language(path) = "cannot tell the language of {path}: the ending must be .py, .c, .cpp, .java, .rs or .js. For anything else, give a command with -c",
        "{path}의 언어를 알 수 없습니다. 확장자는 .py, .c, .cpp, .java, .rs, .js 중 하나여야 합니다. 다른 언어는 -c로 실행 명령을 주세요";
    not_installed(tools) = "this source needs a program that is not installed or not on PATH: {tools}",
        "이 소스를 실행하는 데 필요한 프로그램이 설치되어 있지 않거나 PATH에 없습니다: {tools}";
    get_from(address) = "Install it from {address}, and open a new terminal", "{address} 에서 설치한 뒤 터미널을 새로 여세요";
    get_jdk() = "Install a JDK, such as the one from https://adoptium.net, and open a new terminal",
        "JDK를 설치한 뒤 터미널을 새로 여세요. https://adoptium.net 에서 받을 수 있습니다";
    get_c_on_windows() = "Install GCC from https://www.msys2.org, and add its bin folder to PATH. Or build your program in Visual Studio, as Release, and give its path: slide2048 check -c x64/Release/Project1.exe",
        "https://www.msys2.org 에서 GCC를 설치하고 bin 폴더를 PATH에 추가하세요. Visual Studio를 쓴다면 Release로 빌드한 실행 파일의 경로를 줘도 됩니다: slide2048 check -c x64/Release/Project1.exe";
    get_c_on_macos() = "To install it, run: xcode-select --install", "다음 명령으로 설치할 수 있습니다: xcode-select --install";
    get_c_on_linux() = "On Debian or Ubuntu, run: sudo apt install g++", "Debian이나 Ubuntu에서는 다음 명령으로 설치할 수 있습니다: sudo apt install g++";
    bad_command() = "the command could not be started", "명령을 실행하지 못했습니다";
    cannot_run(folder, cause) = "cannot set up the run in the temporary folder {folder}: {cause}", "임시 폴더({folder})에서 실행을 준비하지 못했습니다: {cause}";
    tool_broken(tool) = "{tool} failed, and we found no sign that your source is to blame, so your program was not judged",
        "{tool} 명령이 실패했지만 소스 때문이라는 근거가 없어 채점하지 못했습니다";
    tool_idle(tool) = "{tool} waited for a long time without working and was stopped, so your program was not judged. Try again",
        "{tool} 명령이 오랫동안 응답하지 않아 중단했고, 채점하지 못했습니다. 다시 시도해 보세요";
    tool_too_heavy(tool) = "{tool} needed too much time, memory or output and was stopped, so your program was not judged",
        "{tool} 명령이 시간이나 메모리를 너무 많이 쓰거나 출력이 너무 많아 중단했고, 채점하지 못했습니다";
    tool_killed(tool, signal) = "{tool} was ended by signal {signal}, so your program was not judged",
        "{tool} 명령이 시그널 {signal}번으로 종료되어 채점하지 못했습니다";
    not_judged(cause) = "your program was not judged: {cause}", "채점하지 못했습니다: {cause}";
    full_disk(folder) = "the disk that holds the temporary folder {folder} is full. Free some space and try again, unless it is your program that writes so much",
        "임시 폴더({folder})가 있는 디스크가 가득 찼습니다. 프로그램이 파일을 끝없이 쓰는 것이 아니라면, 공간을 확보한 뒤 다시 시도하세요";
    file_size_cap() = "this computer limits the size of a file (ulimit -f), and a temporary file reached that limit",
        "이 컴퓨터에 파일 크기 제한(ulimit -f)이 걸려 있고, 임시 파일이 그 제한에 닿았습니다";
    no_memory() = "the compiler ran out of memory", "컴파일러가 쓸 메모리가 부족했습니다";
    memory_cap(mebibytes) = "this computer limits the memory of each process to {mebibytes} MiB (ulimit -v or -d), and that may be why your program or its compiler failed. Try again without that limit",
        "이 컴퓨터는 프로세스마다 메모리를 {mebibytes} MiB로 제한하고 있어서(ulimit -v 또는 -d), 그 때문에 실패했을 수 있습니다. 제한을 풀고 다시 시도하세요";
    stack_cap(mebibytes) = "this computer limits the stack to {mebibytes} MiB (ulimit -s), and that may be why it crashed. Try again without that limit",
        "이 컴퓨터는 스택을 {mebibytes} MiB로 제한하고 있어서(ulimit -s), 그 때문에 비정상 종료했을 수 있습니다. 제한을 풀고 다시 시도하세요";
    cpu_cap(seconds) = "this computer limits each process to {seconds} s of CPU time (ulimit -t), and that may be why it was killed. Try again without that limit",
        "이 컴퓨터는 프로세스마다 CPU 시간을 {seconds}초로 제한하고 있어서(ulimit -t), 그 때문에 강제 종료되었을 수 있습니다. 제한을 풀고 다시 시도하세요";
    killed() = "it or its compiler was killed (signal 9), and not by us. The system can do that when memory runs out",
        "프로그램이나 컴파일러가 강제 종료되었습니다(시그널 9번). slide2048이 종료한 것은 아닙니다. 메모리가 부족하면 운영체제가 프로그램을 강제 종료하기도 합니다";
    blocked_by_windows() = "Windows refused to start a program. Smart App Control, or a rule of your school or company, does that to programs that are not signed, such as one that was just compiled",
        "Windows가 프로그램 실행을 막았습니다. 스마트 앱 컨트롤이나 학교·회사의 정책은 방금 컴파일한 프로그램처럼 서명이 없는 프로그램을 차단합니다";
    brief_hindered() = "stopped by this computer", "이 컴퓨터의 문제로 중단됨";
    try_the_site() = "The slide2048 site runs code inside your browser, but someone must build it first (see the README). It takes Python, C, C++ and JavaScript.",
        "slide2048 사이트를 빌드해 띄우면 브라우저 안에서 채점할 수 있습니다(README 참고). Python, C, C++, JavaScript를 지원합니다.";

    no_sandbox() = "the sandbox cannot be set up on this computer", "이 컴퓨터에서는 샌드박스를 준비할 수 없습니다";
    sandbox_leaks() = "the sandbox does not hold on this computer: it did not stop our test",
        "이 컴퓨터에서는 샌드박스가 제대로 동작하지 않습니다. 시험해 보니 막아야 할 동작을 막지 못했습니다";
    tool_unconfinable() = "your compiler or interpreter works, but not in the sandbox", "컴파일러나 인터프리터가 샌드박스 밖에서는 동작하지만 안에서는 동작하지 않습니다";
    command_refused() = "the sandbox blocked the command. It can write only in its own temporary folder, so build your program first, and give -c only the command that runs it",
        "샌드박스가 명령을 막았습니다. 명령은 자기 임시 폴더에만 쓸 수 있으니, 빌드는 미리 해 두고 -c에는 실행 명령만 주세요";
    or_no_sandbox() = "If you trust the code, add --no-sandbox to run it with all of your rights.",
        "믿을 수 있는 코드라면 --no-sandbox 옵션을 붙여 내 권한으로 실행할 수 있습니다.";
    brief_no_sandbox() = "cannot run in the sandbox", "샌드박스에서 실행할 수 없음";
    what_unconfined_means() = "Without the sandbox, a program can read, change and delete your files. Your answer holds for every program of this check that cannot run in it.",
        "샌드박스가 없으면 프로그램이 내 파일을 읽거나 바꾸거나 지울 수 있습니다. 이 답은 이번 채점에서 샌드박스를 쓸 수 없는 모든 프로그램에 적용됩니다.";
    run_unconfined() = "Run without the sandbox? [y/N]", "샌드박스 없이 실행할까요? [y/N]";

    holds_for_every_save() = "It also holds for the check after each save, until you press Ctrl-C.",
        "Ctrl-C로 끝낼 때까지, 저장할 때마다 하는 채점에도 적용됩니다.";
    on_save_needs_one_file(count) = "--on-save takes one source file, but {count} were given", "--on-save에는 소스 파일을 하나만 줄 수 있는데 {count}개를 받았습니다";
    on_save_needs_a_file(folder) = "--on-save takes one source file, but {folder} is a folder", "--on-save에는 폴더({folder})가 아니라 소스 파일 하나를 주세요";
    // examples/vscode/tasks.json reads these three.
    checking(path) = "Checking {path}", "채점을 시작합니다: {path}";
    superseded() = "Stopped, since the file has changed.", "파일이 바뀌어 이번 채점을 중단했습니다.";
    waiting_for_a_save() = "Waiting for a save. To quit: Ctrl-C", "파일을 저장하면 다시 채점합니다. 끝내기: Ctrl-C";

    interrupted_early() = "Interrupted before the first test.", "첫 테스트를 실행하기 전에 중단했습니다.";
    building() = "Compiling", "컴파일 중";
    testing() = "Testing", "채점 중";
    explaining() = "Seeking a smaller board and the cause", "더 작은 반례와 원인을 찾는 중";
    shrinking() = "Seeking a smaller board", "더 작은 반례를 찾는 중";
    repairing() = "Seeking the line to change", "고칠 줄을 찾는 중";
    seed(rounds, seed) = "{rounds} fresh boards from --seed {seed}", "새 보드 {rounds}개의 시드: --seed {seed}";
    stored_answer_wrong(stored, moves, answer) = "the stored answer {stored} is wrong: at K = {moves} the answer is {answer}. The program is judged by the right one",
        "저장된 답({stored})이 틀렸습니다. K = {moves}일 때 정답은 {answer}이고, 채점은 이 정답으로 합니다";
    outside_limits() = "skipped, since the judge's boards are squares up to 20×20 with tiles from 2 to 1024",
        "문제의 조건(20×20 이하의 정사각형, 타일은 2~1024)에 맞지 않아 건너뜁니다";
    case_skipped(cause) = "a case is skipped: {cause}", "테스트 케이스 하나를 건너뜁니다: {cause}";
    saved(path) = "saved as {path}, to be tried first next time", "반례를 {path}에 저장했습니다. 다음 채점 때 가장 먼저 실행합니다";
    check_command() = "no board is saved, since all failed alike. Check that the command starts your program",
        "모든 보드에서 똑같이 실패해서 반례를 저장하지 않았습니다. 명령이 프로그램을 제대로 실행하는지 확인하세요";
}

impl super::Say {
    /// Says that none of the `tools` is there, and what to do.
    pub fn missing_toolchain(self, tools: &[&str]) -> String {
        let missing = self.not_installed(tools.join(" / "));
        let next_step = match tools {
            ["gcc" | "g++", ..] if cfg!(windows) => self.get_c_on_windows(),
            ["gcc" | "g++", ..] if cfg!(target_os = "macos") => self.get_c_on_macos(),
            ["gcc" | "g++", ..] => self.get_c_on_linux(),
            ["javac" | "java", ..] => self.get_jdk(),
            ["node", ..] => self.get_from("https://nodejs.org"),
            ["python3", ..] => self.get_from("https://www.python.org"),
            ["rustc", ..] => self.get_from("https://rustup.rs"),
            _ => return missing,
        };
        format!("{missing}. {next_step}")
    }
}
