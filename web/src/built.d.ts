// What tools/assemble.js puts into the scripts.

declare const BUILT: {
  runtimes: Record<"decoder" | "judge" | "runners" | "python" | "clang", { name: string; address: string; bytes: number }[]>;
  runtimeCache: string;
  frameScript: string;
  judgeWorker: string;
  solverWorker: string;
  solverModule: string;
  pythonVersion: string;
  clangVersion: string;
  /** The address of the project's source code, or an empty string if it is not known. */
  repository: string;
};

declare const SHELL: { cache: string; files: string[]; runtimeCache: string; runtimes: string[] };

declare function importScripts(address: string): void;

declare module "*.py" {
  const text: string;
  export default text;
}
