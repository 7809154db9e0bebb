// The text of a file, by the same call as in the command.
import initialize, { decode } from "#decoder";
import { unpack } from "./downloads.js";

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export async function textOf(file) {
  const [bytes, files] = await Promise.all([file.arrayBuffer(), unpack("decoder")]);
  await initialize({ module_or_path: files["decoder.wasm"] });
  return decode(new Uint8Array(bytes));
}
