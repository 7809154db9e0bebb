// The words that stand in the place of a report.

/** @satisfies {Record<string, [string, string]>} */
export const GUIDE = {
  guideTitle: ["What you get", "이런 것을 알려 드립니다"],
  guide1: ["A verdict", "채점 결과"],
  guide1Text: ["Your code runs on boards that were chosen to catch common mistakes.", "흔한 실수를 잡아내도록 고른 보드들로 코드를 실행합니다."],
  guide2: ["A small failing board", "작은 반례"],
  guide2Text: ["It is made as small as we can, so that you can follow it by hand.", "손으로 따라가 볼 수 있도록 최대한 작게 줄입니다."],
  guide3: ["The lines to look at", "살펴볼 줄"],
  guide3Text: [
    "We watch your program run, and mark where it leaves the rules. When we cannot tell, we say so.",
    "실행 과정을 지켜보고 규칙과 달라지는 곳을 표시합니다. 알 수 없을 때는 모른다고 말씀드립니다.",
  ],
  javaTitle: ["Java needs the slide2048 command", "Java는 slide2048 명령으로 채점하세요"],
  javaText: [
    "This page cannot run Java. The command gives the same report on your own computer, with your JDK.",
    "이 페이지에서는 Java를 실행할 수 없습니다. 명령을 설치하면 내 컴퓨터의 JDK로 같은 결과를 볼 수 있습니다.",
  ],
  commandTitle: ["How to get the command", "명령 설치 방법"],
  readyMadeTitle: ["Download the command", "명령 내려받기"],
  getReadyMade: [
    "Download the .zip for Windows, or the .tar.gz for your Mac or Linux, and unpack it:",
    "Windows는 .zip, Mac과 Linux는 내 컴퓨터에 맞는 .tar.gz 파일을 내려받아 압축을 풉니다:",
  ],
  releases: ["Releases", "릴리스 페이지"],
  putBeside: ["Save your code as {} in the folder that has the slide2048 program.", "slide2048 프로그램이 들어 있는 폴더에 내 코드를 {} 파일로 저장합니다."],
  runBeside: ["Open PowerShell or Terminal in that folder, and run:", "그 폴더에서 PowerShell이나 터미널을 열고 실행합니다:"],
  unsigned: [
    "The program is not signed. If macOS refuses it, choose Open Anyway in System Settings, Privacy & Security.",
    "서명되지 않은 프로그램입니다. macOS가 실행을 막으면 시스템 설정의 개인정보 보호 및 보안에서 '그래도 열기'를 누르세요.",
  ],
  orBuildTitle: ["If there is no download for your computer, build it", "내 컴퓨터에 맞는 파일이 없다면 직접 빌드하기"],
  installRust: ["Install Rust, with the build tools that its installer asks for:", "Rust와, 설치 프로그램이 요구하는 빌드 도구를 설치합니다:"],
  getSource: ["Download the source code of slide2048, and unpack it:", "slide2048 소스 코드를 내려받아 압축을 풉니다:"],
  installFromFolder: [
    "Open a new terminal in the unpacked folder, which has Cargo.toml. This installs the command, in a few minutes:",
    "압축을 푼 폴더(Cargo.toml이 있는 곳)에서 터미널을 새로 열고 명령을 설치합니다. 몇 분 걸립니다:",
  ],
  runCommand: ["Save your code as {}. In its folder, run:", "내 코드를 {} 파일로 저장하고, 그 폴더에서 실행합니다:"],
};
