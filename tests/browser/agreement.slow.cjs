// The site gives the verdict, the board and the lines that the command gives.
// Files start in the order of their names, and this one takes longest, so its name puts it first.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { BROWSERS, changed, check, inBrowsers, press, run, text } = require("./driver.cjs");

const file = (name) => [path.basename(name), fs.readFileSync(name, "utf8")];
const slip = (name, old, replacement) => [name, changed(name, old, replacement)];

/** A wrong program that keeps modules in variables, and reads by events. */
const BY_LINES = changed("flat.js", "filled++)] *=", "filled)] *=")
  .replace(/const \[n, .*/, 'const fs = require("fs"), lines = [];\nconst reader = require("readline").createInterface({ input: process.stdin });\nlet n, start;')
  .replace(/console\.log.*/, 'reader.on("line", (line) => lines.push(line)).on("close", () => {\n[n, ...start] = lines.join(" ").split(" ").map(Number);\n$&\n});');

const PROGRAMS = {
  Python: [
    file("examples/wrong.py"),
    file("examples/typo.py"),
    slip("flags.py", "row[:] for", "row for"),
    slip("flags.py", "c + across < size", "c + across <= size"),
    slip("flags.py", "print(best)", "print(best"),
    slip("flags.py", "print(best)", "print(\u00a0best)"),
    ["beside.py", 'import os\nprint(open(os.path.dirname(__file__) + "/input.txt").read().split()[-1])'],
  ],
  JavaScript: [
    file("tests/programs/right/flat.js"),
    slip("flat.js", "filled++)] *=", "filled)] *="),
    slip("flat.js", "way < 4", "way < 3"),
    ["lines.js", BY_LINES],
    slip("flat.js", "way < 4", "way < 5"),
    slip("flat.js", "left - 1", "left"),
    slip("flat.js", "let best", "let 1best"),
  ],
  C: [
    ["blank-lines.c", `${file("tests/programs/right/restore.c")[1]}\n__attribute__((destructor)) void blank(void) { for (int at = 0; at < 9000; at++) putchar(10); }`],
    slip("restore.c", "*= 2", "+= 2"),
    ["large-array.c", "int large[50000000];\nint main(int count, char **words) { return ++large[count]; }"],
    slip("restore.c", "search(depth + 1)", "search(depth)"),
    slip("restore.c", "search(0);", "search(0)"),
    // The cleaned copy needs a header that the page lacks, which must not cost the verdict.
    ["numbered.c", "1 #include <signal.h>\n2\n3 int main() {}"],
  ],
  "C++": [
    slip("sequences.cpp", "!(may_merge &&", "!(!line.empty() &&"),
    slip("sequences.cpp", "may_merge && line", "line"),
    ["twenty.cpp", "#include <algorithm>\n#include <cstdio>\nint main() { printf(\"%d\", std::ranges::max({1, 2})); }"],
    // Only the library of GCC leaves these names free, and neither does once their header is included.
    ["names.cpp", "#include <iostream>\nusing namespace std;\nint array[2], queue, y1;\nint main() { cout << array[queue] + y1; }"],
    ["names.cpp", "#include <queue>\nusing namespace std;\nint queue;\nint main() { return queue; }"],
  ],
};

const byTheCommand = new Map();

function expected(name, source, moves) {
  if (!byTheCommand.has(source)) {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "slide2048-"));
    fs.writeFileSync(path.join(folder, name), source);
    byTheCommand.set(source, JSON.parse(run(["check", path.join(folder, name), "-k", moves, "--json", "--no-save", "--show=cause"])));
    fs.rmSync(folder, { recursive: true });
  }
  const { verdict, counterexample, observed, pasted } = byTheCommand.get(source);
  const rows = counterexample?.board.map((row) => `${row.join(" ")}\n`);
  return { verdict, board: rows && `${rows.length}\n${rows.join("")}`, marked: [...new Set(observed?.marked_lines ?? pasted.map(({ lines }) => lines[0]))].sort((a, b) => a - b) };
}

async function compare(page, [name, source], moves = "5") {
  const { verdict, board, marked, inEditor, text } = await check(page, name, source);
  assert.deepEqual({ verdict, board, marked }, expected(name, source, moves), text);
  if (verdict === "CE") assert.equal(inEditor.length, 1, text);
  else assert.deepEqual(inEditor, marked, text);
}

inBrowsers(BROWSERS, (test) => {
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

inBrowsers(["chrome"], (test) => {
  test("another format and the other K are named", async (page, site) => {
    const said = async (name, source) => (await check(page, name, source)).text;
    await page.goto(site.address);
    assert.match(await said("a.py", "def solution(board):\n    return 2\n"), /Nothing calls a function/);
    assert.match(await said("a.c", "int solution(int size) { return size; }"), /has no main/);
    assert.match(await said(...slip("flat.js", "[n, ...start]", "[count, n, ...start]")), /a count of boards/);
    await press(page, "10 moves · 12094");
    assert.match(await said(...file("tests/programs/right/flat.js")), /choose 5 moves/);
  });
});
