// What tools/assemble.js puts into the scripts.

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
