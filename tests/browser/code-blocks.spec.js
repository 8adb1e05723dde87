// A post's own code block as a figure's source, as the real highlighters leave it.
import hljs from "highlight.js";
import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { codeToHtml } from "shiki";
import { expect, expectMove, test } from "./fixtures.js";

const PROGRAM = `def carry(k, a, b, c):
    if k < 1 and "<b>&amp;":
        return

    carry(k - 1, a, c, b)
    print(a, c)
    carry(k - 1, b, a, c)

carry(3, 1, 2, 3)`;
const plain = (text, language = "python") =>
  `<pre><code class="language-${language}">${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}\n</code></pre>`;
const pygments = (options) =>
  execFileSync(
    join(dirname(process.env.MKDOCS), "pygmentize"),
    ["-l", "python", "-f", "html", "-O", options],
    { input: PROGRAM, encoding: "utf8" },
  );
const FIGURE = 'step="4" panels="tree,code"';

async function expectProgram(figure) {
  await expect(figure.locator("[aria-current=step]")).toHaveAttribute("data-call", "carry(3, 1, 2, 3)");
  expect((await figure.locator(".code-line code").allTextContents()).join("\n")).toBe(PROGRAM);
}

const BLOCKS = {
  Shiki: async () =>
    `<div class="language-py"><button>Copy</button><span class="lang">py</span>${await codeToHtml(PROGRAM, { lang: "python", theme: "nord" })}</div>`,
  "Pygments with a table of numbers": () => pygments("linenos=table"),
  "Pygments with numbers in line": () => pygments("linenos=inline"),
  "Pygments with numbers in line and no classes": () => pygments("linenos=inline,noclasses,linenostart=98"),
  "highlight.js": () =>
    `<pre><code class="hljs">${hljs.highlight(PROGRAM, { language: "python" }).value}</code><button>Copy</button></pre>`,
  "an element for each line": () =>
    `<pre><code>${PROGRAM.split("\n")
      .map(
        (line) =>
          `<div>${line.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(" ", "&nbsp;")}</div>`,
      )
      .join("")}</code></pre>`,
};

for (const [name, block] of Object.entries(BLOCKS)) {
  test(`a block from ${name} is read between the tags, before the figure and by a selector${name.startsWith("Pygments") ? " @hosts" : ""}`, async ({
    page,
    post,
  }) => {
    await page.setViewportSize({ width: 700, height: 3000 });
    await post(`${plain("print(1)")}<hanoi-tower ${FIGURE} source-from="#late"></hanoi-tower>
      <hanoi-tower ${FIGURE}>${await block()}</hanoi-tower>
      <div id="late">${await block()}</div><p>Words.</p><p><hanoi-tower ${FIGURE} source-from="previous"></hanoi-tower></p>`);
    for (const figure of await page.locator("hanoi-tower").all()) await expectProgram(figure);
  });
}

test("Prism can number a block and add its Copy button while the figure is on show", async ({
  page,
  post,
}) => {
  await post(
    `<div class="line-numbers">${plain(PROGRAM)}</div><hanoi-tower ${FIGURE} source-from="previous"></hanoi-tower>`,
  );
  await expectProgram(page);
  await page.locator("hanoi-tower").evaluate((figure) => figure.next());
  for (const file of [
    "prism.js",
    "components/prism-python.js",
    ...["toolbar", "line-numbers", "copy-to-clipboard"].map((name) => `plugins/${name}/prism-${name}.js`),
  ])
    await page.addScriptTag({ path: `node_modules/prismjs/${file}` });
  await page.evaluate("Prism.highlightAll()");
  await expect(page.locator(".line-numbers-rows, .copy-to-clipboard-button")).toHaveCount(2);
  await expectMove(page, 5);
  expect((await page.locator(".code-line code").allTextContents()).join("\n")).toBe(PROGRAM);
});

test("the block's class names the language", async ({ page, post }) => {
  await post(`<hanoi-tower>${plain(PROGRAM, "java")}</hanoi-tower>`);
  await expect(page.locator(".check-input select")).toHaveValue("java");
});

test("a figure that finds no code says so, shows no other program, and takes a block that comes later", async ({
  page,
  post,
}) => {
  await page.setViewportSize({ width: 700, height: 4000 });
  await post(`<hanoi-tower source-from="previous"></hanoi-tower><hanoi-tower source-from="[["></hanoi-tower>
    <hanoi-tower>\`\`\`python x = 1 \`\`\`</hanoi-tower><hanoi-tower><pre slot="source"> </pre></hanoi-tower>
    <hanoi-tower ${FIGURE} source-from="#late" lang="ko"></hanoi-tower>`);
  await expect(page.getByRole("alert")).toHaveText([...Array(4).fill(/found none/), /찾지 못했습니다/]);
  await expect(page.locator("[data-disk], [data-call]")).toHaveCount(0);
  await page.evaluate(
    (html) => document.body.insertAdjacentHTML("beforeend", html),
    `<div id="late">${plain(PROGRAM)}</div>`,
  );
  await expectProgram(page.locator("hanoi-tower").last());
});
