// Solutions split their input at os.EOL, and every line of ours ends as on the judge.
Object.defineProperty(require("os"), "EOL", { value: "\n" });

// They read "/dev/stdin", which Windows does not have.
/** @type {any} */
const fs = require("fs");
const { readFileSync, createReadStream } = fs;
/** @type {(file: any, options?: any) => any} */
fs.readFileSync = (file, options) => readFileSync(file === "/dev/stdin" ? 0 : file, options);
/** @type {(file: any, options?: any) => any} */
fs.createReadStream = (file, options) =>
  file === "/dev/stdin" ? createReadStream("", typeof options === "string" ? { encoding: options, fd: 0 } : { ...options, fd: 0 }) : createReadStream(file, options);
