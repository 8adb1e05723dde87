// What release 1 offered, and how to observe it. recorded.json holds what commit 9e07fb4 answered.

const WRONG = "7%0A1+3%0A1+2%0A1+3%0A3+2%0A2+3%0A2+1%0A1+3";
const PROGRAM = "panels=code,stack&step=2";

/** Each serves as a link, and as an element's attributes. Together they use every setting. */
export const LINKS = [
  "",
  "n=4&step=8",
  "N=１２&amp;Step=1,000&utm_source=x",
  "n=64&step=18446744073709551615",
  "n=64&step=9007199254740993&tree=outline",
  "n=4&step=99&from=2",
  "from=3&step=3",
  "pegs=A,B,C&from=b&to=a&step=4",
  "panels=board&step=1",
  "panels=tree&step=5&tree=diagram",
  "n=4&fold=4,12&step=3",
  "n=9&unfold=384&step=1&tree=outline",
  "n=4&range=5-7",
  "n=4&range=5-7&step=6&loop&speed=0.5",
  "n=4&range=5-7&autoplay&speed=30",
  "solver=memo&n=4&step=13",
  "solver=iterative&n=4&step=12",
  "panels=code,stack&line=4",
  "panels=code,stack&step=3&line=2",
  "panels=code,stack&solver=memo&step=6&line=3",
  "panels=code,stack&solver=iterative&step=2&line=2",
  ...["python", "java", "cpp", "javascript", "rust"].map((code) => `${PROGRAM}&code=${code}`),
  ...["from,via,to", "from,to"].map((args) => `${PROGRAM}&line=1&args=${args}`),
  ...["pairs", "array", "disks", "count", "sentences"].map((to) => `panels=output&step=2&format=${to}`),
  "predict&step=2",
  "predict=call",
  "predict=off&step=2",
  "mode=play",
  "mode=play&position=2131",
  "mode=play&n=4&step=3&to=2",
  "mode=play&coach=0",
  "mode=countdown&n=5&step=16",
  "mode=countdown&n=2&step=9&print=after&code=java",
  `mode=check#text=${WRONG}`,
  `mode=check&step=1#text=${WRONG}`,
  "mode=check&step=3#text=A+B%0AA+C%0AB+C",
  "mode=check&step=3&judge=boj11729#text=1+2%0A1+3%0A2+3",
  "mode=check&step=3&given=3#text=1+2%0A1+3%0A2+3",
  "mode=check&step=1&start=2#text=1+2%0A1+3%0A2+3",
  "mode=check&step=1&reading=2#text=1+2%0A1+3%0A2+3",
  "lang=ko&step=1",
  "theme=dark",
  "theme=light",
];

export const PAGE_LINKS = [
  ...["code", "output", "count", "race", "none&panels=board,code"].map((open) => `step=3&open=${open}`),
  "embed=1&n=4&step=7",
];

/** Runs in the page. It leaves out wording and geometry, which may improve. */
export function observe(widget) {
  const all = (selector) => [...widget.querySelectorAll(selector)];
  const texts = (selector) => all(selector).map((element) => element.textContent.trim());
  const disks = all("[data-disk]").sort((a, b) => a.dataset.disk - b.dataset.disk);
  const parts = ["header", ".board", ".diagram", ".guides", ".predict", ".verdict.wrong", "[role=alert]"];
  const panels = ["code", "stack", "output", "count", "race", "cache", "counter"];
  const seen = {
    lang: widget.lang,
    background: getComputedStyle(widget).backgroundColor,
    parts: [...parts, ...panels.map((name) => `.${name}-panel`)].filter((part) => all(part).length).join(" "),
    pegs: disks.map((disk) => disk.dataset.peg).join(""),
    names: texts(".peg-name").join(),
    step: widget.querySelector(".move-field input")?.value,
    speed: widget.querySelector(".transport [aria-label=Speed]")?.value,
    current: all("[data-move][aria-current=step]")
      .map((node) => node.dataset.move)
      .join(),
    folded:
      disks.length < 5 &&
      all("[data-move][aria-expanded=false]")
        .map((node) => node.dataset.move)
        .join(),
    isFarCallOpen: all("[data-move='384'][aria-expanded=true]").length > 0,
    hidesPlan: texts("[data-move]").includes("?"),
    movesLeft: widget.querySelector("[data-moves-left]")?.dataset.movesLeft,
    line: texts(".code-line[aria-current] code").join(),
    stack: texts(".frame-row code").join(" "),
    output: texts(".output-head, .output-panel code").filter(Boolean).join("|"),
  };
  return Object.fromEntries(Object.entries(seen).filter(([, value]) => value));
}

/** Each is a function of embed.js and its arguments. */
export const CALLS = [
  ["moveAt", 3, 4],
  ["moveAt", 64, "9223372036854775808"],
  ["moveAt", "64", "18446744073709551615"],
  ["moveAt", 3, 8],
  ["moveAt", 65, 1],
  ["moveAt", 64, 2 ** 60],
  ["output", 2],
  ...["pairs", "array", "disks", "count"].flatMap((format) =>
    ["recursive", "memo", "iterative"].map((solver) => ["output", 3, { format, solver }]),
  ),
  ["output", 100, { format: "count" }],
  ["output", 23],
  ["output", 3, { format: "csv" }],
  ["check", "3\n1 2\n1 3\n2 3\n"],
  ["check", "1 2\n1 3\n2 3\n", { n: 3 }],
  ["check", "1 2\n2 3\n"],
  ["check", "7\n1 3\n1 2\n1 3\n3 2\n2 3\n2 1\n1 3"],
  ["check", "hello"],
  ["check", "1 3", { n: 0 }],
  ["check", 5],
];

/** Runs in the page. Of a sentence it keeps only that it is one. */
export async function call([url, name, ...args]) {
  const result = await (await import(`${url}embed.js`))[name](...args).catch((error) => error);
  if (result instanceof Error) return { rejected: result.message.length > 0 };
  if (result instanceof Uint8Array) return new TextDecoder().decode(result);
  if (name !== "check") return result;
  const { verdict, n, moves, firstIllegal, firstDifferent, message, notes } = result;
  return {
    verdict,
    n,
    moves,
    firstIllegal,
    firstDifferent,
    message: typeof message,
    notes: Array.isArray(notes),
  };
}
