// The words that are shown while a check runs.

/** @satisfies {Record<string, [string, string]>} */
export const PROGRESS = {
  downloading: ["Downloading the tools", "필요한 도구를 내려받는 중"],
  megabytes: ["{} of {} MB, only the first time", "{} / {} MB, 처음 한 번만 받습니다"],
  starting: ["Starting {}", "{} 실행을 준비하는 중"],
  building: ["Compiling", "컴파일 중"],
  testing: ["Testing", "채점 중"],
  running: ["Running", "실행 중"],
  testsDone: ["{} of {} tests", "테스트 {} / {}"],
  shrinking: ["Looking for a smaller board", "더 작은 반례를 찾는 중"],
  explaining: ["Looking for a smaller board and the cause", "더 작은 반례와 원인을 찾는 중"],
  repairing: ["Looking for the line to change", "고칠 줄을 찾는 중"],
  rechecking: ["Running it again with the compiler's checks", "컴파일러의 검사 기능을 켜고 다시 실행하는 중"],
  watching: ["Watching the moves", "이동을 살펴보는 중"],
  timing: ["Timing the slowest test", "가장 느린 테스트의 시간을 재는 중"],
  runsDone: ["Runs so far: {}", "지금까지 {}번 실행"],
  slowStep: ["This step has taken {} s", "이 단계에서 {}초째"],
  notFetched: [
    "The tools for this language could not be downloaded, or the download went silent. They need the network once. Check your connection and press Check again. If that does not help, reload the page.",
    "이 언어에 필요한 도구를 내려받지 못했거나 내려받기가 멈췄습니다. 처음 한 번은 인터넷이 필요합니다. 연결을 확인하고 채점하기를 다시 눌러 보세요. 그래도 안 되면 페이지를 새로 고치세요.",
  ],
};
