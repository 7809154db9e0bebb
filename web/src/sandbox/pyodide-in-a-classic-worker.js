// Pyodide refuses a worker that has this function, since it could not import its own module there.
// Here that module is in the same bundle.
Object.assign(globalThis, { importScripts: undefined });
