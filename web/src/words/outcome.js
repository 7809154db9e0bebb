// The words that the site adds to a report.

/** @satisfies {Record<string, [string, string]>} */
export const OUTCOME = {
  stopped: ["Stopped before the first test.", "첫 테스트를 실행하기 전에 중단했습니다."],
  showLines: ["Show in the editor", "편집기에서 보기"],
  openInSolver: ["Open in the solver", "보드 풀기에서 열기"],
  noVerdict: ["Not judged", "채점하지 못했습니다"],
  lacking: [
    "Your program uses something that this page does not have. If it is spelt rightly, the slide2048 command can judge your program:",
    "이 페이지에서 지원하지 않는 기능을 쓰고 있습니다. 오타가 아니라면 slide2048 명령으로 채점할 수 있습니다:",
  ],
  compilerStuck: [
    "The compiler in this page had not finished after five minutes, and we cannot tell why.",
    "이 페이지의 컴파일러가 5분이 지나도 끝나지 않았습니다. 이유는 알 수 없습니다.",
  ],
  broken: [
    "The page failed, which says nothing about your code. Try again, or use a newer browser or the slide2048 command. The browser said:",
    "페이지에 문제가 생겼습니다. 코드가 틀렸다는 뜻은 아닙니다. 다시 시도하거나, 최신 브라우저나 slide2048 명령을 써 보세요. 브라우저의 메시지:",
  ],
  otherCompiler: [
    "This page compiles with clang, and a judge usually with GCC. If GCC takes your code, a missing #include is a common cause. You can also use the slide2048 command.",
    "이 페이지는 clang으로 컴파일하지만 실제 채점은 보통 GCC를 씁니다. GCC에서는 컴파일되는 코드라면 #include를 빠뜨리지 않았는지 확인해 보세요. slide2048 명령으로 채점할 수도 있습니다.",
  ],

  differences: ["How this page differs from a judge", "실제 채점과 다른 점"],
  noTime: [
    "A browser cannot measure CPU time or memory. We stop only a program that goes far past the limit, and we wait longer on a slow device. So a program that passes here may still be too slow or too large for a judge.",
    "브라우저에서는 CPU 시간과 메모리를 잴 수 없습니다. 제한을 크게 넘는 프로그램만 멈추고, 느린 기기에서는 그만큼 더 기다립니다. 여기서 통과해도 실제 채점에서는 시간 초과나 메모리 초과가 날 수 있습니다.",
  ],
  smallStack: [
    "Recursion can go only some thousands of calls deep. A right solution needs about as many as it has moves.",
    "재귀는 수천 단계까지만 들어갈 수 있습니다. 맞는 풀이라면 이동 횟수 정도의 깊이로 충분합니다.",
  ],
  pythonDiffers: [
    "Python is CPython {} (Pyodide), not PyPy, at about half its usual speed. A thread runs to its end when it is started.",
    "Python은 PyPy가 아니라 CPython {}(Pyodide)이고, 속도는 평소의 절반쯤입니다. 스레드는 시작하는 즉시 끝까지 실행됩니다.",
  ],
  javascriptDiffers: [
    "JavaScript runs in this browser, not in Node.js. It has the parts of fs, readline and process that solutions use.",
    "JavaScript는 Node.js가 아니라 이 브라우저에서 실행됩니다. fs, readline, process 중 풀이에 흔히 쓰는 기능만 지원합니다.",
  ],
  compilerDiffers: [
    "The compiler is clang {} with libc++, not GCC. There are no exceptions (try, catch), and no GCC extras such as __gcd. long and pointers have 32 bits.",
    "컴파일러는 GCC가 아니라 clang {}와 libc++입니다. 예외(try, catch)와 __gcd 같은 GCC 전용 기능은 쓸 수 없고, long과 포인터는 32비트입니다.",
  ],
  memoryDiffers: [
    "Code that reads a variable before it is set, or uses a wrong index or a null pointer, may act differently here. It may even pass.",
    "초기화하지 않은 변수, 범위를 벗어난 인덱스, 널 포인터를 쓰는 코드는 여기서 다르게 동작할 수 있고, 통과할 수도 있습니다.",
  ],
};
