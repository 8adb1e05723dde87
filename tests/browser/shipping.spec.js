import { execFileSync } from "node:child_process";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { serve } from "../../scripts/static-server.js";
import { WRONG_FUNCTION, button, expect, expectMove, test } from "./fixtures.js";

test("a sandboxed iframe of 320 by 400 fills its frame and links to the page", async ({
  page,
  post,
  site,
}) => {
  await post(
    `<iframe sandbox="allow-scripts" src="${site.url}?embed=1&n=4&step=7" width="320" height="400"></iframe>`,
    { script: false },
  );
  const frame = page.frameLocator("iframe");
  await button(frame, "Next move").click();
  await expectMove(frame, 8);
  await expect(frame.locator("header")).toHaveCount(0);
  await expect(frame.getByRole("link")).toHaveAttribute("href", "?n=4&step=8");
  const scrolled = (elements) => elements.map((element) => [element.scrollWidth, element.scrollHeight]);
  expect(await frame.locator("html, .body").evaluateAll(scrolled)).toEqual([
    [320, 400],
    [320, 400],
  ]);
});

test("standalone.html has every part, from disk and in a sandbox", async ({ page, post }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(`${pathToFileURL("dist/standalone.html")}?step=3`);
  await button(page, "Code and stack").click();
  await expect(page.locator(".frame-row")).toHaveCount(3);
  expect(requests.filter((url) => !/^(data|blob):/.test(url))).toHaveLength(1);

  await post('<iframe sandbox="allow-scripts" width="1000" height="700"></iframe>', { script: false });
  await page
    .locator("iframe")
    .evaluate((frame, html) => (frame.srcdoc = html), await readFile("dist/standalone.html", "utf8"));
  await button(page.frameLocator("iframe"), "Next move").click();
  await expectMove(page.frameLocator("iframe"), 1);
});

test("the packed archive installs elsewhere, type-checks and runs", async ({ page }) => {
  const folder = await mkdtemp(join(tmpdir(), "hanoi-package-"));
  const run = (...command) =>
    execFileSync(command[0], command.slice(1), { cwd: folder, encoding: "utf8" }).trim();
  await writeFile(join(folder, "package.json"), '{ "type": "module" }');
  run("npm", "install", "--offline", `./${run("npm", "pack", "--silent", resolve("dist"))}`);
  await writeFile(
    join(folder, "use.ts"),
    `import { moveAt } from "hanoi-in-order";
     const disk: number = (await moveAt(3, 4n)).disk;
     document.createElement("hanoi-tower").step = disk;
     // @ts-expect-error
     moveAt([]);`,
  );
  run(
    resolve("node_modules/.bin/tsc"),
    "--noEmit",
    "--strict",
    "--target",
    "es2022",
    "--module",
    "nodenext",
    "use.ts",
  );
  await writeFile(
    join(folder, "index.html"),
    `<hanoi-tower></hanoi-tower><script type="module">
       import { moveAt } from "./node_modules/hanoi-in-order/embed.js";
       document.querySelector("hanoi-tower").step = (await moveAt(3, 4)).disk;
     </script>`,
  );
  const site = await serve(folder);
  await page.goto(site.url);
  await expectMove(page, 3);
  site.close();
  await rm(folder, { recursive: true });
});

const IN_NODE = `import { check, moveAt, output, run, trace } from "hanoi-in-order";
const results = [
  (await moveAt(64, 2n ** 63n)).disk,
  (await check(await output(3))).verdict,
  (await run("print(6 * 7)")).stdout,
  (await trace(${JSON.stringify(WRONG_FUNCTION)})).faultyLines,
];
console.log(JSON.stringify(results));`;

for (const route of ["archive", "git URL"]) {
  test(`installed from its ${route}, the functions work in Node and the notices are there`, async () => {
    const folder = await mkdtemp(join(tmpdir(), "hanoi-package-"));
    const run = (cwd, ...command) =>
      execFileSync(command[0], command.slice(1), { cwd, encoding: "utf8" }).trim();
    let source = join(folder, "source");
    if (route === "archive") {
      source = `./${run(folder, "npm", "pack", "--silent", resolve("dist"))}`;
    } else {
      // The release that was just built stands in for the build that `prepare` would run.
      const manifest = JSON.parse(await readFile("package.json", "utf8"));
      await cp("dist", join(source, "dist"), { recursive: true });
      await writeFile(
        join(source, "package.json"),
        JSON.stringify({ ...manifest, scripts: {}, devDependencies: {} }),
      );
      run(
        source,
        "sh",
        "-c",
        "git init -q && git add . && git -c user.name=test -c user.email=test@example.org commit -qm release",
      );
      source = `git+${pathToFileURL(source)}`;
    }
    await writeFile(join(folder, "package.json"), '{ "type": "module" }');
    await writeFile(join(folder, "use.js"), IN_NODE);
    // npm 12 takes nothing from git unless it is told to.
    await writeFile(join(folder, ".npmrc"), "allow-git=root\n");
    run(folder, "npm", "install", "--offline", source);
    // This bundle runs on its own, so it shows that `exports` lead esbuild to the files as modules.
    const esbuild = resolve("node_modules/.bin/esbuild");
    run(
      folder,
      esbuild,
      "use.js",
      "--bundle",
      "--platform=node",
      "--format=esm",
      "--outfile=out/use.js",
      "--log-level=warning",
    );
    for (const script of ["use.js", "out/use.js"])
      expect(JSON.parse(run(folder, "node", script))).toEqual([64, "optimal", "42\n", [5]]);
    const path = run(
      folder,
      "node",
      "--input-type=commonjs",
      "-p",
      'require.resolve("hanoi-in-order/THIRD-PARTY-NOTICES.txt")',
    );
    const notices = await readFile(path, "utf8");
    for (const name of ["leptos", "@codemirror/view", "web-tree-sitter", "tree-sitter-swift"])
      expect(notices).toContain(`\n${name} `);
    await rm(folder, { recursive: true });
  });
}
