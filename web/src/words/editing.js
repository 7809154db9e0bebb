// The words that stand round the editor.

/** @satisfies {Record<string, [string, string]>} */
export const EDITING = {
  checkTitle: ["Find where your 2048 solution goes wrong", "내 2048 풀이, 어디서 틀렸을까?"],
  checkLead: [
    "Paste your code for BOJ 12100 or 12094. There is nothing to install, and nothing is sent anywhere.",
    "백준 12100번이나 12094번 코드를 붙여 넣으세요. 설치할 것도 없고, 코드를 어디로 보내지도 않습니다.",
  ],
  language: ["Programming language", "프로그래밍 언어"],
  starter: ["Starter code", "시작 코드"],
  openFile: ["Open a file", "파일 열기"],
  example: ["Try an example", "예제 넣기"],
  code: ["Your code. Tab indents; to leave, press Escape and then Tab.", "내 코드. Tab은 들여쓰기이고, 편집기를 벗어나려면 Escape를 누른 뒤 Tab을 누르세요."],
  placeholder: ["Paste your whole program here.", "여기에 코드 전체를 붙여 넣으세요."],
  problem: ["Problem", "문제"],
  statementTitle: ["Problem: {}", "문제: {}"],
  limitsHere: [
    "This page measures time only roughly, and does not measure memory.",
    "이 페이지에서는 시간을 대략만 재고, 메모리는 재지 않습니다.",
  ],
  fiveMoves: ["5 moves · 12100", "5번 이동 · 12100"],
  tenMoves: ["10 moves · 12094", "10번 이동 · 12094"],
  hints: ["Show me", "힌트 단계"],
  showVerdict: ["Only the verdict", "채점 결과만"],
  showBoard: ["A failing board too", "반례까지"],
  showCause: ["The cause too", "원인까지"],
  showLine: ["The line to change too", "고칠 줄까지"],
  showFix: ["The change itself too", "고친 코드까지"],
  apply: ["Apply", "내 코드에 적용"],
  notToApply: ["Your code has changed since this check. Check it again.", "채점한 뒤에 코드가 바뀌었습니다. 다시 채점해 보세요."],
  applied: ["The change is now in your code.", "고친 내용을 코드에 적용했습니다."],
  check: ["Check", "채점하기"],
  noCode: ["Paste your code first, or try the example.", "먼저 코드를 붙여 넣거나 예제를 넣어 보세요."],
  replaced: ["This took the place of your code.", "기존 코드를 덮어썼습니다."],
  undo: ["Undo", "되돌리기"],
  guessed: ["This looks like {}, so we chose that language.", "{} 코드로 보여서 언어를 바꿨습니다."],
  tooLong: ["A source file is at most 1 MiB, so that was not put in.", "소스 코드는 1 MiB까지만 받을 수 있어서 넣지 않았습니다."],
  unknownFile: [
    "{} was not opened. The ending must be .py, .cpp, .c, .java, .js or .txt.",
    "{} 파일을 열지 않았습니다. 확장자는 .py, .cpp, .c, .java, .js, .txt 중 하나여야 합니다.",
  ],
  unreadable: ["{} could not be read.", "{} 파일을 읽을 수 없습니다."],
  notOpenedOffline: [
    "{} was not opened, since opening files needs the network once. You can paste the code instead.",
    "{} 파일을 열지 못했습니다. 파일을 열려면 처음 한 번은 인터넷이 필요합니다. 코드를 붙여 넣어도 됩니다.",
  ],
  notSaved: [
    "This browser does not let the page save your code, so a reload will lose it.",
    "이 브라우저에서는 코드를 저장할 수 없어서, 새로 고치면 사라집니다.",
  ],
  javaElsewhere: [
    "This page cannot run Java. Check shows how to judge it on your computer.",
    "이 페이지에서는 Java를 실행할 수 없습니다. 채점하기를 누르면 내 컴퓨터에서 채점하는 방법을 알려 드립니다.",
  ],
  compilerSize: [
    "C and C++ need a compiler. Check downloads it once: {} MB.",
    "C와 C++는 컴파일러가 필요합니다. 채점하기를 누르면 처음 한 번만 {} MB를 내려받습니다.",
  ],

  stale: ["This report is for the code and the settings as they were before your last change.", "아래 결과는 코드나 설정을 바꾸기 전의 것입니다."],
  editorKeys: ["{}+Enter checks. Tab indents. Escape, then Tab, leaves the editor.", "{}+Enter: 채점, Tab: 들여쓰기, Escape 다음 Tab: 편집기에서 나가기"],
  earlier: ["Earlier code", "이전 코드"],
  lineCount: ["lines: {}", "{}줄"],
  forgetEarlier: ["Delete all earlier code…", "이전 코드 모두 지우기…"],
  reallyForget: ["Delete all earlier code from this browser? The code in the editor stays.", "이 브라우저에서 이전 코드를 모두 지울까요? 편집기에 있는 코드는 그대로 둡니다."],
  compiledAsOther: ["It did not compile in the language that we first tried, so we judged it as {}.", "처음 시도한 언어로는 컴파일되지 않아서 {} 코드로 채점했습니다."],
};
