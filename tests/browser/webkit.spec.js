// Playwright drives only its own WebKit, so this speaks WebDriver to the system's.
import { spawn } from "node:child_process";
import { createServer } from "node:net";
import { WRONG_FUNCTION, enterText, expect, positionAfter, test } from "./fixtures.js";

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

async function startWebKit() {
  const port = await freePort();
  const [command, ...options] =
    process.platform === "darwin"
      ? ["safaridriver", "--port", String(port)]
      : ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`, "--host=127.0.0.1"];
  const driver = spawn(command, options, { detached: true, stdio: "ignore" });
  const send = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  };
  const stop = () => process.kill(-driver.pid);
  try {
    await expect(() => send("/status", undefined, "GET")).toPass({ timeout: 30_000 });
    const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    return {
      send: (path, body) => send(session + path, body),
      close: () => send(session, undefined, "DELETE").finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

test("WebKit steps, plays, checks, shares and embeds @hosts", async ({ site }) => {
  const { send, close } = await startWebKit();
  const within = (expression) =>
    send("/execute/sync", {
      script: `const roots = [...document.querySelectorAll("#app, hanoi-tower")].map((host) => host.shadowRoot);
        const all = (selector) => roots.flatMap((root) => [...(root?.querySelectorAll(selector) ?? [])]);
        return ${expression};`,
      args: [],
    });
  const find = (selector) =>
    expect.poll(() => within(`all(\`${selector}\`).length`), { message: selector }).toBeGreaterThan(0);
  const click = async (selector) => (await find(selector), within(`all(\`${selector}\`)[0].click()`));
  const type = (keys) => {
    const actions = [...keys].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    return send("/actions", { actions: [{ type: "key", id: "keys", actions }] });
  };
  const open = async (link) => {
    await send("/url", { url: site.url + link });
    // Safari has this only from 17.4.
    await within("delete Element.prototype.checkVisibility");
  };
  try {
    await send("/window/rect", { width: 1280, height: 800 });
    await open(`?n=64&step=${2n ** 63n - 1n}`);
    await click("[aria-label='Next move']");
    await type("\uE014");
    await find(`[data-move="${2n ** 63n + 1n}"][aria-current]`);
    expect(await within("all('[data-disk]').map((disk) => disk.dataset.peg).reverse().join('')")).toBe(
      positionAfter(64, 2n ** 63n + 1n),
    );
    await click(".tabs button");
    await find(".frame-row[aria-current]");
    await click("[popovertarget=options]");
    await find(".options:popover-open select");
    await click(".share-button");
    await find("dialog[open] textarea");

    await open("?mode=play&n=2");
    await find("[data-pick]");
    await type("121323");
    await find("[data-moves-left='0']");

    await open("tutorial/ko.html");
    await within("document.querySelector('[mode=check]').scrollIntoView()");
    await find(".cm-content");
    await within(`(${enterText})(all(".cm-content")[0], ${JSON.stringify(WRONG_FUNCTION)})`);
    await find(".cause");
    expect(await within("all('.cause')[0].textContent")).toMatch(/^5번 줄/);
  } finally {
    await close();
  }
});
