// The words that the site adds to a report.

/** @satisfies {Record<string, [string, string]>} */
export const OUTCOME = {
  stopped: ["Stopped before the first test.", "첫 테스트를 실행하기 전에 중단했습니다."],
  showLines: ["Show in the editor", "편집기에서 보기"],
  openInSolver: ["Open in the solver", "보드 풀기에서 열기"],
  noVerdict: ["Not judged", "채점하지 못했습니다"],
  orTheCommand: ["Or judge it on your computer, with the slide2048 command", "slide2048 명령으로 내 컴퓨터에서 채점할 수도 있습니다"],
  onLine: ["Line {}", "{}번째 줄"],
  lacksArray: [
    "This page cannot give these first values to an array whose size is a variable. Use a fixed size, as in int a[20].",
    "이 페이지에서는 크기가 변수인 배열을 이런 값으로 초기화할 수 없습니다. int a[20]처럼 크기를 상수로 적으세요.",
  ],
  lacksMain: ["This page's compiler does not take these parameters. Write int main().", "이 페이지의 컴파일러는 이런 매개변수를 받지 않습니다. int main()이라고 쓰세요."],
  lacksDeclaration: [
    "{} is called here before it is declared, which this page's compiler does not allow. Declare it above, or include its header.",
    "{} 함수를 선언하기 전에 호출하고 있는데, 이 페이지의 컴파일러는 이를 허용하지 않습니다. 위쪽에 선언하거나 헤더를 포함하세요.",
  ],
  lacksHeader: [
    "This page does not have the header {}. Delete this line, and use only the standard library.",
    "이 페이지에는 {} 헤더가 없습니다. 이 줄을 지우고 표준 라이브러리만 쓰세요.",
  ],
  lacksName: [
    "This page's library does not have {}. If that is an extra of GCC, use the standard library instead.",
    "이 페이지의 라이브러리에 없는 이름({})입니다. GCC 전용 기능이라면 표준 라이브러리로 바꾸세요.",
  ],
  lacksMemory: [
    "Your global arrays take more than 512 MiB, which is more than this page can give. Make them smaller: a board has at most 20×20 cells.",
    "전역 배열이 512 MiB를 넘어서 이 페이지에서는 실행할 수 없습니다. 보드는 최대 20×20이니 배열을 줄이세요.",
  ],
  lacksCatch: [
    "Your program threw an exception, and this page cannot catch one. Test for that case with if, or return a value instead.",
    "예외가 발생했는데, 이 페이지에서는 예외를 잡을(catch) 수 없습니다. if로 미리 확인하거나 값을 반환하도록 바꾸세요.",
  ],
  lacksModule: ["This page's Python does not have the module {}. Do without it.", "이 페이지의 Python에는 {} 모듈이 없습니다. 이 모듈 없이 작성해 보세요."],
  lacksOfNode: [
    'This page does not have {}. If it is spelt rightly, do without it: read with require("fs").readFileSync(0), and print with console.log.',
    '이 페이지에 없는 기능({})입니다. 오타가 아니라면 이 기능 없이, 입력은 require("fs").readFileSync(0), 출력은 console.log로 해 보세요.',
  ],
  missingFunction: ["There is no function {} with a body. Check how it is spelt.", "{} 함수의 정의가 없습니다. 철자를 확인하세요."],

  inDoubt: ["AC?  Right here, but a judge may differ", "AC?  여기서는 맞았지만 실제 채점은 다를 수 있습니다"],
  smallPointers: [
    "This makes room for pointers, but does not count it with the size of a pointer. A pointer has 4 bytes here and 8 on a judge, where the room may be too small. For an int **, write sizeof(int *).",
    "포인터를 담을 공간인데 크기를 포인터의 크기로 계산하지 않았습니다. 포인터는 여기서 4바이트, 채점 서버에서는 8바이트라서 공간이 모자랄 수 있습니다. int **라면 sizeof(int *)라고 쓰세요.",
  ],
  missingHeader: [
    "This line needs #include <{}>. The library of this page works without it, but a judge's may give a compile error.",
    "이 줄에는 #include <{}> 선언이 필요합니다. 이 페이지의 라이브러리에서는 없어도 되지만, 실제 채점에서는 컴파일 에러가 날 수 있습니다.",
  ],
  voidMain: [
    "With void main, a judge's program may end with any exit status, and all but 0 are a runtime error. We ran it as int main. Write that, and end with return 0.",
    "void main은 종료 코드가 정해지지 않는데, 0이 아니면 런타임 에러가 됩니다. 여기서는 int main으로 바꿔 실행했습니다. int main으로 고치고 return 0으로 끝내세요.",
  ],
  narrowLong: [
    "In this program, long has only 32 bits here. It has 64 on a judge. Write long long, which has 64 on both.",
    "이 코드의 long은 여기서 32비트로 실행되었지만 채점 서버에서는 64비트입니다. 어디서나 64비트인 long long을 쓰세요.",
  ],
  slowestTest: ["The slowest test took {} s in this browser. BOJ allowed {} s.", "가장 느린 테스트는 이 브라우저에서 {}초 걸렸습니다. 백준의 제한은 {}초였습니다."],
  notMeasured: ["A judge's time may differ, and memory was not measured.", "실제 채점에서 걸리는 시간은 다를 수 있고, 메모리는 재지 않았습니다."],
  tooSlowTitle: ["It is probably too slow for the real limit", "실제 채점에서는 시간 초과일 가능성이 큽니다"],
  tooSlow: [
    "We ran that test again and allowed for the speed of this device and of a browser. It was still over the limit.",
    "이 기기와 브라우저의 속도를 감안해서 그 테스트를 다시 실행했는데도 제한을 넘었습니다.",
  ],
  tryPyPy: ["This is for Python 3. PyPy 3 is often much faster.", "Python 3 기준입니다. PyPy 3에서는 훨씬 빠를 수 있습니다."],

  compilerStuck: [
    "The compiler in this page had not finished after five minutes, and we cannot tell why.",
    "이 페이지의 컴파일러가 5분이 지나도 끝나지 않았습니다. 이유는 알 수 없습니다.",
  ],
  broken: [
    "The page failed, which says nothing about your code. Try again, or use a newer browser or the slide2048 command. The browser said:",
    "페이지에 문제가 생겼습니다. 코드가 틀렸다는 뜻은 아닙니다. 다시 시도하거나, 최신 브라우저나 slide2048 명령을 써 보세요. 브라우저의 메시지:",
  ],
  ifOtherLanguage: ["If you wrote this in {}, choose that language above the editor.", "{} 코드로 작성했다면 편집기 위에서 그 언어를 고르세요."],
  otherCompiler: [
    "This page compiles with clang, and a judge usually with GCC. If GCC takes your code, a missing #include is a common cause. You can also use the slide2048 command.",
    "이 페이지는 clang으로 컴파일하지만 실제 채점은 보통 GCC를 씁니다. GCC에서는 컴파일되는 코드라면 #include를 빠뜨리지 않았는지 확인해 보세요. slide2048 명령으로 채점할 수도 있습니다.",
  ],

  differences: ["How this page differs from a judge", "실제 채점과 다른 점"],
  noTime: [
    "A browser cannot measure CPU time or memory. We stop a program that goes far past the limit, and say when one is clearly too slow. One that is near the limit may pass here and fail on a judge.",
    "브라우저에서는 CPU 시간과 메모리를 잴 수 없습니다. 제한을 크게 넘는 프로그램은 멈추고, 분명히 느린 프로그램은 알려 드립니다. 제한에 가까운 프로그램은 여기서 통과해도 실제 채점에서는 실패할 수 있습니다.",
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
    "The compiler is clang {} with libc++, not GCC. An exception cannot be caught, and rare GCC extras are missing. Pointers and size_t have 32 bits.",
    "컴파일러는 GCC가 아니라 clang {}와 libc++입니다. 예외를 잡을 수 없고, 드물게 쓰는 GCC 전용 기능은 없습니다. 포인터와 size_t는 32비트입니다.",
  ],
  memoryDiffers: [
    "Code that reads a variable before it is set, or uses a wrong index or a null pointer, may act differently here than on a judge.",
    "초기화하지 않은 변수, 범위를 벗어난 인덱스, 널 포인터를 쓰는 코드는 여기서 실제 채점과 다르게 동작할 수 있습니다.",
  ],
};
