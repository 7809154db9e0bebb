// Typing in the editor, by real keys. Each test compares all of the text.
const assert = require("node:assert/strict");
const { BROWSERS, PHONE, RIGHT_JS, changed, check, code, inBrowsers, inspect, keys, language, load, paste, press, report, text, texts, until } = require("./driver.cjs");

const FAULT = changed("flat.js", "filled++)] *=", "filled)] *=");
const CRASH = 'function first(rows) {\n  return rows[9][0];\n}\nconsole.log(first([]));\n';
const marked = (page) => texts(page, ".cm-fault");

async function openTab(page, site) {
  const tab = await page.browserContext().newPage();
  await tab.goto(site.address);
  return tab;
}

inBrowsers(BROWSERS, (test, browser) => {
  test("typing on a marked line changes only what is typed, and the mark stays with its code", async (page, site) => {
    await page.goto(site.address);
    assert.deepEqual((await check(page, "a.js", CRASH)).inEditor, [2]);
    await page.click(".cm-fault");
    await keys(page, "End", "Enter");
    await page.keyboard.type("a = 1;");
    await keys(page, "ArrowUp", "End", "Backspace", "Backspace", "Backspace");
    await page.keyboard.type("1];");
    await keys(page, "Home", "Enter", "ArrowUp");
    await page.keyboard.type("b = 2;");
    const wanted = CRASH.replace("  return rows[9][0];", "  b = 2;\n  return rows[9][1];\n  a = 1;");
    assert.deepEqual([await code(page), await marked(page)], [wanted, ["  return rows[9][1];"]]);

    await press(page, "Show in the editor");
    await keys(page, "Shift+End", "Delete");
    await page.keyboard.type("return 2;");
    assert.deepEqual(await marked(page), []);
    await page.reload();
    assert.equal(await code(page), wanted.replace("rows[9][1]", "2"));
  });

  test("a fix that is typed from the report is accepted", async (page, site) => {
    await page.goto(site.address);
    const line = FAULT.split("\n").findIndex((line, at) => line !== RIGHT_JS.split("\n")[at]);
    assert.ok((await check(page, "a.js", FAULT)).inEditor.includes(line + 1));
    await page.click(`.cm-fault[data-number="${line + 1}"]`);
    const rest = FAULT.split("\n")[line].split("filled)] *=")[1];
    await keys(page, "End", ...Array(rest.length + 5).fill("Backspace"));
    await page.keyboard.type(`++)] *=${rest}`);
    assert.equal(await code(page), RIGHT_JS);
    await keys(page, "Control+Enter");
    assert.equal((await report(page)).verdict, "AC");
    assert.match(await text(page, "#editor-keys"), /Ctrl\+Enter.*Escape/);
  });

  test("Enter and Tab indent as the code does", async (page, site) => {
    await page.goto(site.address);
    for (const step of ["\t", "  ", "   ", "        "]) {
      await load(page, "a.py", "def f(a):\n>if a:  # one\n>>a += 1".replaceAll(">", step));
      await page.focus(".cm-content");
      await keys(page, "Control+End");
      await page.keyboard.type("\nfor b in a:\nc = 1 // 2\n");
      await keys(page, "Backspace");
      await page.keyboard.type("else:\npass");
      await keys(page, "Tab", "Shift+Tab", "Control+Home", "ArrowDown", "End");
      await page.keyboard.type("\nd = 2");
      assert.equal(await code(page), "def f(a):\n>if a:  # one\n>>d = 2\n>>a += 1\n>>for b in a:\n>>>c = 1 // 2\n>>else:\n>>>pass".replaceAll(">", step));
    }
    await load(page, "a.cpp", "int main() {\n\tint a;");
    await keys(page, "Control+End");
    await page.keyboard.type("\nif (a) {\na++;\n}\n}");
    assert.equal(await code(page), "int main() {\n\tint a;\n\tif (a) {\n\t\ta++;\n\t}\n}");
  });

  test("each tab keeps its own code, and that of a closed tab can be opened", async (page, site) => {
    await page.goto(site.address);
    // As the first version of the site stored it.
    await page.evaluate(() => Object.assign(localStorage, { "slide2048.code": "int first;", "slide2048.language": "c", "slide2048.moves": "10" }));
    await page.reload();
    const second = await openTab(page, site);
    await second.click(".cm-content");
    await keys(second, "Control+a");
    await paste(second, "print('second')");
    await second.keyboard.type(" # more");
    await page.bringToFront();
    await page.reload();
    assert.deepEqual([await code(page), await language(page)], ["int first;", "c"]);
    await page.click(".cm-content");
    await keys(page, "Control+End");
    await page.keyboard.type(" // on");
    await second.bringToFront();
    await second.reload();
    assert.deepEqual([await code(second), await language(second)], ["print('second') # more", "python"]);
    await second.close();

    const third = await openTab(page, site);
    assert.equal(await code(third), "int first; // on");
    await third.select("#earlier", (await texts(third, "#earlier option")).find((title) => title.includes("Python")));
    assert.deepEqual([await code(third), await language(third)], ["print('second') # more", "python"]);
    third.on("dialog", (dialog) => dialog.accept());
    await third.select("#earlier", "Delete all earlier code…");
    assert.ok(await third.evaluate(() => document.getElementById("earlier").hidden && !JSON.stringify(localStorage).includes("first")));
  });

  test("a double click checks once", async (page, site) => {
    await page.goto(site.address);
    await load(page, "a.js", CRASH);
    await page.click("#run", { count: 2 });
    assert.equal((await report(page)).verdict, "RTE");
  });

  if (browser !== "chrome") return;
  test("Korean that is composed at the end of a marked line stays in that line", async (page, site) => {
    await page.goto(site.address);
    await check(page, "a.js", CRASH);
    await page.click(".cm-fault");
    await keys(page, "End");
    const session = await page.createCDPSession();
    for (const lead of [" // ", "\n// "]) {
      await page.keyboard.type(lead);
      for (const steps of ["ㅎ하한", "ㄱ그글"]) {
        for (const text of steps) await session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
        await session.send("Input.insertText", { text: steps.at(-1) });
      }
    }
    assert.equal(await code(page), CRASH.replace("[0];", "[0]; // 한글\n  // 한글"));
  });

  test("on a phone, a deep line and its label are in view", async (page, site) => {
    await page.setViewport(PHONE);
    await page.goto(site.address);
    await check(page, "a.js", CRASH.replace("  return", `${" ".repeat(60)}return`));
    await press(page, "Show in the editor");
    await until(page, () => {
      const { left, right, top } = document.querySelector(".cm-fault .tok-keyword").getBoundingClientRect();
      return left > 50 && right < innerWidth && top > 0 && top < innerHeight;
    });
    await inspect(page, "site-deep-line");
  });
});
