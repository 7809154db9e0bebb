// The words that all views share.

/** @satisfies {Record<string, [string, string]>} */
export const SITE = {
  otherLanguage: ["한국어", "English"],
  checkTab: ["Check my code", "내 코드 채점"],
  solveTab: ["Solve a board", "보드 풀기"],
  privacy: ["Your code never leaves this browser.", "코드는 이 브라우저 밖으로 나가지 않습니다."],
  offline: ["Ready for use offline: {}.", "오프라인 사용 가능: {}."],
  mayBeDeleted: [
    "A browser may delete these files and your saved code. Safari does so after a week with no visit.",
    "브라우저가 이 파일과 저장된 코드를 지울 수 있습니다. Safari는 일주일 동안 방문하지 않으면 지웁니다.",
  ],
  licences: ["Licences", "라이선스"],
  stop: ["Stop", "중단"],
  tooOld: [
    "This browser cannot run the page. It needs WebAssembly with SIMD, and DecompressionStream: try a newer Chrome, Edge, Firefox or Safari.",
    "이 브라우저에서는 페이지를 실행할 수 없습니다. WebAssembly SIMD와 DecompressionStream이 필요하니 최신 Chrome, Edge, Firefox, Safari에서 열어 주세요.",
  ],
};
