// The site gives the verdict, the board and the lines that the command gives.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { BOTH, changed, check, inBrowsers, press, run, text } = require("./driver.cjs");

const file = (name) => [path.basename(name), fs.readFileSync(name, "utf8")];
const slip = (name, old, replacement) => [name, changed(name, old, replacement)];

const PROGRAMS = {
  Python: [
    file("examples/wrong.py"),
    file("examples/typo.py"),
    slip("flags.py", "row[:] for", "row for"),
    slip("flags.py", "c + across < size", "c + across <= size"),
    slip("flags.py", "print(best)", "print(best"),
  ],
  JavaScript: [
    file("tests/programs/right/flat.js"),
    slip("flat.js", "filled++)] *=", "filled)] *="),
    slip("flat.js", "way < 4", "way < 3"),
    slip("flat.js", "way < 4", "way < 5"),
    slip("flat.js", "left - 1", "left"),
    slip("flat.js", "let best", "let 1best"),
  ],
  C: [
    file("tests/programs/right/restore.c"),
    slip("restore.c", "*= 2", "+= 2"),
    slip("restore.c", "search(depth + 1)", "search(depth)"),
    slip("restore.c", "search(0);", "search(0)"),
  ],
  "C++": [
    slip("sequences.cpp", "!(may_merge &&", "!(!line.empty() &&"),
    slip("sequences.cpp", "may_merge && line", "line"),
  ],
};

const byTheCommand = new Map();

function expected(name, source, moves) {
  if (!byTheCommand.has(source)) {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "slide2048-"));
    fs.writeFileSync(path.join(folder, name), source);
    byTheCommand.set(source, JSON.parse(run(["check", path.join(folder, name), "-k", moves, "--json", "--no-save"])));
    fs.rmSync(folder, { recursive: true });
  }
  const { verdict, counterexample, observed } = byTheCommand.get(source);
  const rows = counterexample?.board.map((row) => `${row.join(" ")}\n`);
  return { verdict, board: rows && `${rows.length}\n${rows.join("")}`, marked: [...new Set(observed?.marked_lines)].sort((a, b) => a - b) };
}

async function compare(page, [name, source], moves = "5") {
  const { verdict, board, marked, inEditor, text } = await check(page, name, source);
  assert.deepEqual({ verdict, board, marked }, expected(name, source, moves), text);
  if (verdict === "CE") assert.equal(inEditor.length, 1, text);
  else assert.deepEqual(inEditor, marked, text);
}

inBrowsers(BOTH, (test) => {
  for (const [language, programs] of Object.entries(PROGRAMS)) {
    test(language, async (page, site) => {
      await page.goto(site.address);
      for (const program of programs) await compare(page, program);
    });
  }

  test("ten moves, and the way from a report to the solver", async (page, site) => {
    await page.goto(site.address);
    await press(page, "10 moves · 12094");
    await compare(page, slip("flat.js", "search(start, 5)", "search(start, 6)"), "10");
    const right = (await text(page, "#report .facts dd")).match(/\d+/)[0];
    await press(page, "Open in the solver");
    await page.waitForSelector("#answer .figures");
    assert.deepEqual((await text(page, "#answer dd")).split("\n").slice(0, 2), [right, "10"]);
  });
});
