// The element in real hosts, each installed from its package.
import { execFileSync } from "node:child_process";
import { readFile, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import { build, createLogger, createServer } from "vite";
import webpack from "webpack";
import { serve } from "../../scripts/static-server.js";
import { WRONG_FUNCTION, button, expect, expectMove, expectPosition, published, test } from "./fixtures.js";

test("on a scaled reveal.js slide a drag lands right, and the figure's keys stay with it", async ({
  page,
  post,
}) => {
  await page.setViewportSize({ width: 700, height: 500 });
  await post(`<div class="reveal"><div class="slides">
    <section><hanoi-tower mode="play"></hanoi-tower></section>
    <section><hanoi-tower id="watch"></hanoi-tower></section>
    <section>End</section></div></div>`);
  await page.addStyleTag({ content: await readFile("node_modules/reveal.js/dist/reveal.css", "utf8") });
  await page.addScriptTag({ path: "node_modules/reveal.js/dist/reveal.js" });
  await page.evaluate("Reveal.initialize({ transition: 'none', scrollActivationWidth: 0 }).then(() => {})");
  expect(await page.evaluate("Reveal.getScale()")).toBeLessThan(0.75);
  const [game, watch] = await page.locator("hanoi-tower").all();
  await game.locator("[data-disk='1']").dragTo(game.locator("[data-pick='3']"));
  await expectPosition(game, "311");

  await page.evaluate("Reveal.next()");
  await button(watch, "Next move").click();
  for (const key of ["ArrowRight", "End", "ArrowLeft"]) await page.keyboard.press(key);
  await expectMove(watch, 6);
  expect(await page.evaluate("Reveal.getIndices().h")).toBe(1);
  await page.keyboard.press("n");
  await expect.poll(() => page.evaluate("Reveal.getIndices().h")).toBe(2);
});

test("Node imports the package, as server-side rendering does", async ({ project }) => {
  const cwd = await project({
    "render.js": `import "hanoi-in-order";
      import { createElement } from "react";
      import { renderToString } from "react-dom/server";
      console.log(renderToString(createElement("hanoi-tower", { n: 4, step: 8 })));`,
  });
  expect(execFileSync("node", ["render.js"], { cwd, encoding: "utf8" })).toBe(
    '<hanoi-tower n="4" step="8"></hanoi-tower>\n',
  );
});

const FRAMEWORKS = {
  React: `import { createElement } from "react";
    import { createRoot } from "react-dom/client";
    const root = createRoot(document.querySelector("main"));
    window.show = (props) => root.render(createElement("hanoi-tower", props));`,
  Vue: `import { h, render } from "vue";
    window.show = (props) => render(h("hanoi-tower", props), document.querySelector("main"));`,
};
const app = (framework) => ({
  "index.html": '<!doctype html><html lang="en"><main></main><script type="module" src="/main.js"></script>',
  "main.js": `import { check } from "hanoi-in-order";
    ${framework}
    window.check = check;
    show({ step: 12, n: 4, autoplay: false, loop: undefined, panels: "board,tree,code" });`,
});

async function expectFollowsProps(page) {
  await expectMove(page, 12);
  await expect(page.locator(".code-line").first()).toBeVisible();
  await expect(button(page, "Play animation")).toBeVisible();
  await page.evaluate("show({ step: 20, n: 5, autoplay: false })");
  await expectMove(page, 20);
  await page.evaluate("show({ step: undefined, n: 3 })");
  await expectPosition(page, "111");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await page.evaluate("check('1 2\\n1 3\\n2 3')")).toMatchObject({ verdict: "optimal" });
}

for (const [name, framework] of Object.entries(FRAMEWORKS)) {
  test(`${name} sets its properties, under Vite's dev server`, async ({ page, project }) => {
    const root = await project(app(framework));
    const server = await createServer({ root, logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
    await server.listen();
    try {
      await page.goto(server.resolvedUrls.local[0]);
      await expectFollowsProps(page);
    } finally {
      await server.close();
    }
  });
}

test("Vite's build takes every part along", async ({ page, project }) => {
  const root = await project(app(FRAMEWORKS.Vue));
  const customLogger = createLogger("warn");
  await build({ root, base: "./", logLevel: "warn", customLogger });
  expect(customLogger.hasWarned).toBe(false);
  expect(await readdir(join(root, "dist/assets"))).toContainEqual(expect.stringMatching(/^app_bg.*wasm$/));
  const site = await serve(join(root, "dist"));
  await page.goto(site.url);
  await expectFollowsProps(page);
  site.close();
});

const BUNDLED = {
  "src/index.js": `import { check, trace } from "hanoi-in-order";
    Object.assign(window, { check, trace });`,
};

/** Opens a post whose script a bundler has left in dist/main.js. */
async function openBundled(page, root, type = "") {
  await writeFile(
    join(root, "dist/index.html"),
    `<!doctype html><html lang="en"><meta charset="utf-8"><script type="${type}" src="main.js"></script>
    <hanoi-tower n="4" step="12" panels="board,tree,code"></hanoi-tower>`,
  );
  const site = await serve(join(root, "dist"));
  page.on("close", () => site.close());
  await page.goto(site.url);
  await expectMove(page, 12);
  await expect(page.locator(".code-line").first()).toBeVisible();
}

async function expectEveryPartWorks(page) {
  expect(await page.evaluate("check('1 2\\n1 3\\n2 3')")).toMatchObject({ verdict: "optimal" });
  expect(await page.evaluate((source) => window.trace(source), WRONG_FUNCTION)).toMatchObject({
    faultyLines: [5],
  });
  expect(page.workers()).toHaveLength(1);
  await page.locator("hanoi-tower").evaluate((figure) => figure.setAttribute("mode", "check"));
  await expect(page.locator(".cm-editor")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
}

for (const mode of ["production", "development"]) {
  test(`webpack takes every part along in ${mode}, and a failed script is tried again`, async ({
    page,
    project,
  }) => {
    const root = await project(BUNDLED);
    const stats = await promisify(webpack)({ mode, context: root, output: { path: join(root, "dist") } });
    const { errors, warnings } = stats.compilation;
    // Any file over 244 KiB draws this advice, however late it is loaded.
    const faults = [...errors, ...warnings].filter(({ name }) => name !== "AssetsOverSizeLimitWarning");
    expect(faults.map(({ message }) => message)).toEqual([]);
    expect(await readdir(join(root, "dist"))).toContainEqual(expect.stringMatching(/\.wasm$/));

    const failed = new Set();
    await page.route(/(?<!\/main)\.js$/, (route) => {
      const url = route.request().url();
      return failed.has(url) ? route.continue() : (failed.add(url), route.abort());
    });
    await openBundled(page, root);
    await expectEveryPartWorks(page);
    expect(failed.size).toBeGreaterThanOrEqual(3);
  });
}

async function runEsbuild(root, options) {
  const settings = { absWorkingDir: root, entryPoints: { main: "src/index.js" }, outdir: "dist" };
  const { warnings } = await esbuild.build({ ...settings, bundle: true, ...options });
  expect(warnings).toEqual([]);
}

for (const format of [undefined, "esm"]) {
  test(`esbuild puts every part in one script, in the ${format ?? "default"} format`, async ({
    page,
    project,
  }) => {
    const root = await project(BUNDLED);
    await runEsbuild(root, { format });
    await openBundled(page, root, format && "module");
    await expectEveryPartWorks(page);
  });
}

test("with esbuild's splitting, a part is fetched when it is needed", async ({ page, project }) => {
  const root = await project(BUNDLED);
  await runEsbuild(root, { format: "esm", splitting: true, minify: true });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const grammars = () => requests.flatMap((url) => url.match(/(?<=grammar-)\w+/) ?? []).sort();
  await openBundled(page, root, "module");
  expect(grammars()).toEqual([]);
  await expectEveryPartWorks(page);
  expect(grammars()).toEqual(["python", "runtime"]);
});

test("Share's snippet works in a Hugo post once raw HTML is allowed @hosts", async ({
  page,
  open,
  project,
}) => {
  const source =
    "def h(n, a, b):\n    if n < 1: return\n\n    h(n-1, a, 6-a-b)\n    print(a, b)\n    h(n-1, 6-a-b, b)";
  await open(`step=4#source=${encodeURIComponent(source)}`);
  await page.locator(".share-button").click();
  await page.getByRole("button", { name: "My own HTML" }).click();
  const cwd = await project({
    "hugo.toml": "[markup.goldmark.renderer]\nunsafe = true",
    "layouts/index.html": '<!doctype html><html lang="en"><meta charset="utf-8">{{ .Content }}',
    "content/_index.md": `Before.\n\n${await published(page)}\n\n*After.*`,
  });
  execFileSync("hugo", ["--quiet"], { cwd });
  const site = await serve(join(cwd, "public"));
  await page.goto(site.url);
  await expectMove(page, 4);
  await expect(page.locator("[aria-current=step]")).toHaveAttribute("data-call", "h(3, 1, 3)");
  await expect(page.locator("p > em")).toHaveText("After.");
  site.close();
});
