// Solutions read "/dev/stdin", which Windows does not have.
const fs = require("fs");
const readFileSync = fs.readFileSync;
/** @type {(file: any, options?: any) => any} */
const readBoard = (file, options) => readFileSync(file === "/dev/stdin" ? 0 : file, options);
fs.readFileSync = readBoard;
