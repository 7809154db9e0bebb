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
  installRust: ["Install Rust:", "Rust를 설치합니다:"],
  installFromGit: ["Install the command:", "명령을 설치합니다:"],
  installFromFolder: ["In the folder with the source code of slide2048, install the command:", "slide2048 소스 코드가 있는 폴더에서 명령을 설치합니다:"],
  runCommand: ["Check your file:", "내 파일을 채점합니다:"],
};
