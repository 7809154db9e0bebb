// The words of "Run on one board".

/** @satisfies {Record<string, [string, string]>} */
export const ONE_BOARD = {
  oneBoard: ["Run on one board", "보드 하나로 실행하기"],
  oneBoardLead: [
    "See all that your program prints. Add moves to see the boards that your own code makes, beside the rules.",
    "프로그램의 출력을 모두 보여 줍니다. 이동을 적으면 내 코드가 만드는 보드를 규칙과 나란히 볼 수 있습니다.",
  ],
  board: ["Board", "보드"],
  ownMoves: ["Moves", "이동"],
  runOnce: ["Run", "실행하기"],
  runOnThis: ["Run my code on it", "내 코드로 실행"],
  oneStale: ["The result below is from before you changed the code, the board or the moves.", "아래 결과는 코드나 보드, 이동을 바꾸기 전의 것입니다."],
  runStopped: ["Stopped.", "중단했습니다."],
  boardReplaced: ["The board was replaced.", "보드를 바꿨습니다."],
  giveOneBoard: ["Give one board, with each row on a line of its own.", "한 줄에 한 행씩 적어서 보드 하나를 입력하세요."],
  notOfTheProblem: [
    "The problem's boards are squares up to 20×20, with at least one tile, and tiles from 2 to 1024.",
    "문제의 보드는 20×20 이하의 정사각형이고, 2~1024의 타일이 하나 이상 있어야 합니다.",
  ],
  notAMove: ["\"{}\" is not a move. Use U, D, L and R, or the arrow buttons.", "이동으로 읽을 수 없는 글자입니다: \"{}\". U, D, L, R이나 상하좌우를 적거나 화살표 버튼을 누르세요."],
  tooManyMoves: ["Give at most {} moves.", "이동은 {}번까지만 적을 수 있습니다."],
  readerNotLoaded: ["The page has not loaded yet. Try again, or reload it.", "페이지를 아직 다 불러오지 못했습니다. 다시 눌러 보거나 페이지를 새로 고치세요."],
};
