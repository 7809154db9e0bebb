// Where the page is not like a judge, in C and JavaScript. `verdicts.slow.cjs` has C++ and time.
const assert = require("node:assert/strict");
const { BROWSERS, RIGHT_JS, changed, gets, inBrowsers, inspect, keys, language, paste, press, report, untilText } = require("./driver.cjs");

/** A right program in C that first does something, on its line 3. */
const first = (statements, globals = "") =>
  `#include <stdlib.h>\n${globals}\nvoid first(int one) { ${statements} }\n${changed("restore.c", "search(0);", "first(n > 0); search(0);")}`;

async function pasted(page, source) {
  await page.focus(".cm-content");
  await keys(page, "Control+a");
  await paste(page, source);
  await page.select("#show", "cause");
  await press(page, "Check");
  return report(page);
}

inBrowsers(BROWSERS, (test, browser) => {
  test("C that passes only by luck gets no plain AC, and its line is marked", async (page, site) => {
    await page.goto(site.address);
    const written = await gets(page, "a.c", first("int *row = rows[1 + one]; row[3] = one;", "int rows[2][20];"), "RTE", /not its own.*pass by luck/s);
    assert.deepEqual(written.inEditor, [3]);
    await inspect(page, `site-bad-write-${browser}`);
    const read = await gets(page, "a.c", first("int *row = calloc(1, 4); sum = row[one];", "int sum;"), "AC?", /heap-buffer-overflow, READ/);
    assert.deepEqual(read.inEditor, [3]);
    await gets(page, "a.c", changed("restore.c", "search(0);", "int unset; search(0); larger(&unset); best = unset;").replace("int main", "void larger(int *most) { if (best > *most) *most = best; }\n$&"), "AC?", /variable that has no value/);
    const small = await gets(page, "a.c", first("int **rows; rows = malloc(20 * sizeof(int)); free(rows);"), "AC?", /pointer has 4 bytes/);
    const local = await gets(page, "a.c", first("", "int *local(void) { int a[2]; return a; }"), "AC?", /address of stack memory/);
    assert.deepEqual([small.warned, local.warned], [[3], [2]]);
    await inspect(page, `site-doubt-${browser}`);
  });

  test("C is judged with the sizes of a judge, and what cannot be judged has its line", async (page, site) => {
    await page.goto(site.address);
    const wide = 'long big = 1L << 40, *row = malloc(sizeof(long *)); char text[20]; *row = big * one; sprintf(text, "%ld", *row); if (atol(text) >> 40 != 1) exit(1);';
    await gets(page, "a.c", first(`${wide} int **rows = malloc(sizeof(int *) * 4), sized[one + 1]; sized[one] = 0; rows[3] = sized; free(rows);`, "#include <stdio.h>"), "AC");
    await gets(page, "a.c", changed("restore.c", "int main", "void main").replace(/return 0;\s*}\s*$/, "}"), "AC?", /void main/);
    await gets(page, "a.c", first("long row[one] = {0};"), "CE", /\| void first\(int one\) \{ long row/);
    for (const [source, verdict, words] of [[first("absent(one);"), "CE", /no function absent/], [`${first("later();")}\nvoid later() {}`, "Not judged", /Declare it above/]]) {
      assert.deepEqual((await gets(page, "a.c", source, verdict, words)).inEditor, [3]);
    }
  });

  test("a JavaScript program finds nothing of its earlier runs, and a verdict comes before its cause", async (page, site) => {
    await page.goto(site.address);
    // If it found anything, it would be right, so that only a warm run could pass it.
    const owners = "[globalThis, Math, Array.prototype, Buffer, arguments.callee]";
    const marking = `const isWarm = ${owners}.some((one) => one.seen); ${owners}.forEach((one) => (one.seen = true));\n`;
    const wrongAtThree = changed("flat.js", "search(start, 5)", "isWarm || n !== 3 ? search(start, 5) : 0");
    await page.$eval("#report", (box) => {
      const look = () => (window.early ??= document.getElementById("progress").hidden ? undefined : box.querySelector(".title")?.textContent);
      new MutationObserver(look).observe(box, { childList: true });
    });
    const watchdog = "setTimeout(() => console.log(0), 60_000).unref();\n";
    await gets(page, "a.js", watchdog + marking + wrongAtThree, "WA", /test 13 of/);
    assert.match(await page.evaluate(() => window.early), /^WA/);
  });

  test("a guess between C and C++ that does not compile gives way to the other, but a choice does not", async (page, site) => {
    await page.goto(site.address);
    const onlyC = "#include <stdbool.h>\n#include <stdlib.h>\nint main() { int *row = malloc(4); bool is = row; return is; }";
    assert.deepEqual([(await pasted(page, onlyC)).verdict, await language(page)], ["RTE", "c"]);
    const onlyCpp = "#include <stdio.h>\nstruct Board { int a; };\nint main() { Board board = {1}; return board.a; }";
    assert.deepEqual([(await pasted(page, onlyCpp)).verdict, await language(page)], ["RTE", "cpp"]);
    await page.select("#language", "c");
    assert.deepEqual([(await pasted(page, `${onlyCpp}\n`)).verdict, await language(page)], ["CE", "c"]);
    await untilText(page, "#report", "If you wrote this in C++");
  });

  test("JavaScript is read as Node.js reads it, and its errors have their lines", async (page, site) => {
    await page.goto(site.address);
    await gets(page, "a.js", '/*\nimport fs from "fs"\n*/\nloose = 2;\nconsole.time();\nconsole.log(loose);', "WA");
    await gets(page, "a.js", `console.time("all");\n${RIGHT_JS}\nconsole.timeEnd("all");`, "WA", /all: [\d.]+ms/);
    for (const [source, line] of [["function f() {\n  return 1;\n}\n}\nf();\n\nf();", 4], ["if (0) return;\n}\nif (1) {\n1;", 2], ["if (0) return [];\nlet 1a;\n\n", 2], ["function f() {\n1;", 2]]) {
      const { inEditor, text } = await gets(page, "a.js", source, "CE");
      assert.deepEqual([inEditor, text.includes("importScripts")], [[line], false], text);
    }
    assert.deepEqual((await gets(page, "a.js", '\nrequire("child_process");', "Not judged", /child_process/)).inEditor, [2]);
    await inspect(page, `site-not-judged-${browser}`);
  });
});
