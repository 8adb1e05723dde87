// Writes the lesson's two pages from their Markdown, into a site's folder. The release then bakes them.
import MarkdownIt from "markdown-it";
import { cp, readFile, writeFile } from "node:fs/promises";

const WORDS = {
  en: {
    description: "Why three lines solve the Tower of Hanoi, and how they carry over to other recursion.",
    tagline: "The Tower of Hanoi, and why its recursion works",
    tabs: { learn: "Learn", watch: "Watch", play: "Play", practice: "Practice", check: "Check" },
    other: '<a href="ko.html" lang="ko">한국어</a>',
    buttons: {
      present: "Present",
      back: "Back",
      forward: "Forward",
      scene: "Scene",
      stop: "Stop presenting",
    },
  },
  ko: {
    description: "세 줄이 하노이 탑을 푸는 이유와, 그 세 줄이 다른 재귀로 이어지는 과정.",
    tagline: "하노이 탑으로 보는 재귀가 통하는 이유",
    tabs: { learn: "배우기", watch: "보기", play: "직접 풀기", practice: "연습", check: "검사" },
    other: '<a href="en.html" lang="en">English</a>',
    buttons: {
      present: "수업용 화면",
      back: "이전",
      forward: "다음",
      scene: "장면",
      stop: "수업용 화면 끝내기",
    },
  },
};

/** @param {keyof typeof WORDS} lang */
async function page(lang) {
  const { description, tagline, tabs, other, buttons } = WORDS[lang];
  const markdown = await readFile(`docs/lesson/${lang}.md`, "utf8");
  const title = markdown.match(/^# (.*)/)?.[1];
  // With `resume`, the page opens with its tabs as the reader left them.
  const links = Object.entries(tabs).map(([mode, name]) =>
    mode === "learn"
      ? `<a href="#" aria-current="page">${name}</a>`
      : `<a href="../index.html?mode=${mode}&amp;lang=${lang}&amp;resume">${name}</a>`,
  );
  return `<!doctype html>
<html lang="${lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<meta name="description" content="${description}">
<meta property="og:type" content="article">
<meta property="og:title" content="${title}">
<meta property="og:description" content="${description}">
<meta property="og:image" content="../preview-${lang}.png">
<meta name="twitter:card" content="summary_large_image">
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="tutorial.css">
<link rel="stylesheet" href="lesson.css">
<script type="module" src="tutorial.js" blocking="render"></script>
<script type="module" src="../embed.js"></script>
</head>
<body>
<header>
<p><span lang="en" translate="no">Hanoi In Order</span> <small>${tagline}</small></p>
<nav>${links.join("")}</nav>
${other} <button id="present">${buttons.present}</button>
</header>
<main>
${new MarkdownIt({ html: true }).render(markdown)}<div id="presenter">
<button id="back" aria-label="${buttons.back}">←</button><button id="forward" aria-label="${buttons.forward}">→</button>
<select aria-label="${buttons.scene}"></select><button id="stop" aria-label="${buttons.stop}">✕</button>
</div>
</main>
</body>
</html>
`;
}

/**
 * @param {string} site
 * @param {(html: string) => string} [finish] What the release adds to a page.
 */
export async function writeLesson(site, finish = (html) => html) {
  await cp("docs/lesson", `${site}/tutorial`, { recursive: true, filter: (path) => !path.endsWith(".md") });
  for (const lang of /** @type {const} */ (["en", "ko"]))
    await writeFile(`${site}/tutorial/${lang}.html`, finish(await page(lang)));
}

if (process.env.TRUNK_STAGING_DIR) await writeLesson(process.env.TRUNK_STAGING_DIR);
