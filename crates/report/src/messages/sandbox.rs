//! What the sandbox kept a program from.

messages! {
    for crate::Locale;
    all_but_reads() = "the sandbox kept the command from writing your files and from the network, but it could read your files",
        "샌드박스가 파일 쓰기와 네트워크는 막았지만, 이 명령은 내 파일을 읽을 수 있었습니다";
    only_writes() = "on this system the sandbox stops only writing: a program can read your files and use the network",
        "이 운영체제에서는 샌드박스가 파일 쓰기만 막습니다. 프로그램이 내 파일을 읽거나 네트워크를 쓸 수 있습니다";
    unconfined() = "no sandbox was used, so the code had all of your rights",
        "샌드박스를 쓰지 않아서 코드가 내 권한을 모두 가진 채 실행되었습니다";

    refused() = "The sandbox blocked something", "샌드박스가 막은 동작이 있습니다";
    refused_seen() = "It failed with this message:", "다음 메시지를 남기고 실패했습니다.";
    rules_full() = "Your program and its compiler run in a sandbox. They can write only in their own temporary folder. They cannot read your other files, use the network, change a file's permissions or signal another program.",
        "프로그램과 컴파일러는 샌드박스 안에서 실행됩니다. 자기 임시 폴더에만 쓸 수 있고, 내 다른 파일을 읽거나 네트워크를 쓰거나 파일 권한을 바꾸거나 다른 프로그램에 시그널을 보낼 수 없습니다.";
    rules_of_a_command() = "The command runs in a sandbox. It can write only in its own temporary folder, so build your program first. It cannot use the network, change a file's permissions or signal another program.",
        "명령은 샌드박스 안에서 실행됩니다. 자기 임시 폴더에만 쓸 수 있으니 빌드는 미리 해 두세요. 네트워크를 쓰거나 파일 권한을 바꾸거나 다른 프로그램에 시그널을 보낼 수도 없습니다.";
    rules_of_writes() = "Your program runs in a sandbox, where it can write only in its own temporary folder.",
        "프로그램은 샌드박스 안에서 실행되며, 자기 임시 폴더에만 쓸 수 있습니다.";
    what_is_needed() = "A solution needs only standard input and output. If you trust this code and it needs more, add --no-sandbox.",
        "풀이에는 표준 입력과 표준 출력만 있으면 됩니다. 믿을 수 있는 코드인데 그 이상이 필요하다면 --no-sandbox 옵션을 붙이세요.";

    not_copied() = "It was not given one of your files", "프로그램에 전달되지 않은 파일이 있습니다";
    not_copied_seen(name) = "It did not find {name}. You have that file, but we check a copy of your source in a temporary folder. With it go only the modules that it imports straight from its own folder, and headers with a usual ending such as .h.",
        "{name} 파일을 찾지 못했습니다. 파일은 있지만, 채점은 소스를 임시 폴더에 복사해서 합니다. 이때 소스가 있는 폴더를 기준으로 바로 불러 쓰는 모듈과, 확장자가 .h 등인 헤더만 함께 복사합니다.";
    one_file() = "A judge takes one source file, and gives the board on standard input.",
        "실제 채점에서는 소스 파일 하나만 제출하고, 보드는 표준 입력으로 주어집니다.";

    paths_seen(paths) = "Your source names a file outside its own temporary folder: {paths}. The sandbox keeps a program from such files. We tried a copy that uses its own folder in that place, and it gave another result on this board.",
        "소스에 자기 임시 폴더 밖의 파일({paths})이 적혀 있는데, 샌드박스는 이런 파일에 접근하지 못하게 막습니다. 그 자리에 자기 폴더의 파일을 쓰는 사본을 실행해 보니 이 보드에서 결과가 달라졌습니다.";
    paths_fix() = "A judge is not your computer, so do not rely on that path. Remove it, or use a name with no folder, such as input.txt. Then check again.",
        "채점 서버는 내 컴퓨터가 아니니 그 경로에 기대면 안 됩니다. 경로를 지우거나 input.txt처럼 폴더 없는 이름으로 바꾼 뒤 다시 채점하세요.";

    brief_refused() = "blocked by the sandbox", "샌드박스에 막힘";
    brief_not_copied(name) = "needs the file {name}", "{name} 파일이 필요함";
}
