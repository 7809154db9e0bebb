// Drives WebKitGTK, which has the engine of Safari. Puppeteer cannot, so this speaks WebDriver itself.
// It needs a display, such as xvfb-run gives.
const { spawn } = require("node:child_process");
const { once } = require("node:events");
const net = require("node:net");
const { setTimeout: pause } = require("node:timers/promises");

const KEYS = { Enter: "\ue007", End: "\ue010", Backspace: "\ue003" };

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A page with as many of Puppeteer's methods as the helpers in driver.cjs use. */
async function openWebKit() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore", detached: true });
  const send = async (route, body, method = "POST") => {
    const { value } = await (await fetch(`http://127.0.0.1:${port}${route}`, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${route}: ${value.error} ${value.message}`);
    return value;
  };
  while (!(await send("/status", undefined, "GET").catch(() => false)) && driver.exitCode === null) await pause(100);
  const { sessionId } = await send("/session", { capabilities: {} });
  const order = (route, ...rest) => send(`/session/${sessionId}${route}`, ...rest);
  const run = (call, args) => order("/execute/sync", { script: `const [first, ...rest] = arguments; return ${call}`, args });
  const strokes = (values) => order("/actions", { actions: [{ type: "key", id: "keys", actions: values.flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }]) }] });
  const page = {
    goto: (url) => order("/url", { url }),
    reload: () => order("/refresh", {}),
    evaluate: (action, ...values) => run(`(${action})(...arguments)`, values),
    $eval: (selector, action, ...values) => run(`(${action})(document.querySelector(first), ...rest)`, [selector, ...values]),
    $$eval: (selector, action, ...values) => run(`(${action})([...document.querySelectorAll(first)], ...rest)`, [selector, ...values]),
    select: (selector, value) => page.$eval(selector, (menu, value) => Object.assign(menu, { value }).dispatchEvent(new Event("change")), value),
    async click(value) {
      const [id] = Object.values(await order("/element", { using: "css selector", value }));
      await order(`/element/${id}/click`, {});
    },
    async waitForFunction(condition, { timeout }, ...values) {
      for (const end = Date.now() + timeout; !(await run(`Boolean((${condition})(...arguments))`, values)); await pause(100)) {
        if (Date.now() > end) throw new Error(`never true: ${condition}`);
      }
    },
    keyboard: { press: (key) => strokes([KEYS[key]]), type: (text) => strokes([...text]) },
    screenshot: async () => Buffer.from(await order("/screenshot", undefined, "GET"), "base64"),
    async close() {
      await order("", undefined, "DELETE").finally(() => process.kill(-driver.pid));
    },
  };
  return page;
}

module.exports = { openWebKit };
