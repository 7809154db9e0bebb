// The statements and the starters. Their module runs here, and the page gets only what it says.
import fs from "node:fs";

/**
 * @param {string} folder Where the module and its script are.
 * @returns {Promise<typeof BUILT.problem>}
 */
export async function problemTexts(folder) {
  // No package.json beside the script says that it is a module, so Node.js 20 cannot import it by its path.
  const script = fs.readFileSync(`${folder}/statement.js`, "base64");
  const bound = await import(`data:text/javascript;base64,${script}`);
  bound.initSync({ module: fs.readFileSync(`${folder}/statement_bg.wasm`) });
  return { en: JSON.parse(bound.problemTexts("en")), ko: JSON.parse(bound.problemTexts("ko")) };
}
