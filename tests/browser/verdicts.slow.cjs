// Where the page is not like a judge, in C++, in Python and in time. Each of these takes many seconds.
const assert = require("node:assert/strict");
const { BROWSERS, changed, gets, inBrowsers } = require("./driver.cjs");

/** A right program in C++ that first does something, on its line 3. */
const first = (statements, globals = "") =>
  `#include <bits/stdc++.h>\nusing namespace std; ${globals}\nint first(int one) { ${statements} return 0; }\nint done = first(!getenv("A"));\n${changed("sequences.cpp", "", "")}`;

inBrowsers(BROWSERS, (test) => {
  test("C++ that only GCC takes is judged", async (page, site) => {
    await page.goto(site.address);
    const extras = "int a[one + 1][2] = {{0}}, b[one] = {}; if (a[1][1] || b[0] || __gcd(12, 18) != 6 || std::__lg(8) != 3) abort();";
    await gets(page, "a.cpp", first(`${extras} try { if (!one) throw runtime_error("no"); } catch (const exception &) { throw; }`).replace("int main", "main"), "AC");
  });

  test("C++ that cannot be judged has its line, and what to write instead", async (page, site) => {
    await page.goto(site.address);
    const lacking = [
      ["int main(int n, char **) {\nint a[n] = {1};\n}", /fixed size/],
      ["int main() { try { throw 1; }\ncatch (int) {} }", /cannot catch/],
      ["#include <string>\nint main() { try { return std::stoi(\"\"); } catch (...) {} }", /cannot catch/],
      ["#include <cstdio>\n#include <ext/rope>\nint main() {}", /ext\/rope/],
    ];
    for (const [source, words] of lacking) assert.deepEqual((await gets(page, "a.cpp", source, "Not judged", words)).inEditor, [2]);
    await gets(page, "a.cpp", "int main() { throw 1; }", "RTE");
    await gets(page, "a.cpp", "void main() {}", "CE");
    await gets(page, "a.cpp", "int f(long) { return 1; }\nint f(long long) { return 1; }\nint main() { return f(1L); }", "RTE", /only 32 bits/);
    assert.deepEqual((await gets(page, "a.py", "print(\n)\nimport tkinter", "Not judged", /tkinter/)).inEditor, [3]);
  });

  test("C++ that passes only by luck gets no plain AC", async (page, site) => {
    await page.goto(site.address);
    assert.deepEqual((await gets(page, "a.cpp", first("row = new int[2]; row[one + 1] = 1;", "int *row;").replace(/int done.*/, "").replace(/int main.*\{/, '$& first(!getenv("A"));'), "RTE", /WRITE/)).inEditor, [3]);
    const source = changed("restore.c", "#include <string.h>", "#include <iostream>");
    assert.equal((await gets(page, "a.cpp", source, "AC?", /needs #include <cstring>/)).warned.length, 1);
  });

  test("a program that is clearly too slow gets no plain AC", async (page, site) => {
    await page.goto(site.address);
    // It waits for the clock, and so is as slow on every computer. A slow pacer could only make it pass.
    const waits = "if (n == 20) for (clock_t end = clock() + 2.8 * CLOCKS_PER_SEC; clock() < end;);";
    await gets(page, "a.c", `#include <time.h>\n${changed("restore.c", "search(0);", `${waits} search(0);`)}`, "AC?", /too slow for the real limit/);
  });

  test("the moves of a Python program are counted as in the command", async (page, site) => {
    await page.goto(site.address);
    await gets(page, "a.py", changed("flags.py", "", ""), "AC", /Your program\s+1,300\s/);
  });
});
