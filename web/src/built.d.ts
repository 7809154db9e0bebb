// What tools/assemble.js puts into the scripts.

type Passage = { heading: string; text: string };

type Statement = {
  title: string;
  rules: string[];
  input: Passage;
  output: Passage;
  limits: Passage;
  limitTable: string[][];
  /** An input and its output. */
  samples: [Passage, Passage][];
};

/** A statement for each number of moves, and a starter for each language. */
type ProblemTexts = { statements: Record<number, Statement>; starters: Record<string, string> };

declare const BUILT: {
  runtimes: Record<"decoder" | "judge" | "runners" | "python" | "clang", { name: string; address: string; bytes: number }[]>;
  cache: string;
  frameScript: string;
  solverWorker: string;
  solverModule: string;
  pythonVersion: string;
  clangVersion: string;
  /** The address of the project's source code, or an empty string if it is not known. */
  repository: string;
  sourceArchive: string;
  problem: Record<"en" | "ko", ProblemTexts>;
};

type SiteFile = { address: string; integrity: string };

declare const SHELL: { cache: string; page: string; files: SiteFile[]; runtimes: Record<string, SiteFile[]> };

declare function importScripts(address: string): void;

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*.c" {
  const text: string;
  export default text;
}

declare module "*.h" {
  const text: string;
  export default text;
}
