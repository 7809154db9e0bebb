/** @type {(script: BlobPart) => string} An address from which a worker can load a script that is in memory. */
export const addressOf = (script) => URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
