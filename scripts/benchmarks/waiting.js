// How long a first visit waits on a phone's slow line.
import { serveSlowly, timeUntil } from "./slow-line.js";
import { POST, PYTHON_LINK } from "./weight.js";

/** @type {import("./run.js").Benchmark} */
export async function waiting(page) {
  const site = await serveSlowly("dist");
  site.pages.set(`${new URL(site.url).pathname}post.html`, { body: POST });
  const responds = await timeUntil(
    page,
    `${site.url}post.html`,
    `document.querySelector("hanoi-tower")?.shadowRoot?.querySelector(".transport button")`,
  );
  const verdict = await timeUntil(
    page,
    site.url + PYTHON_LINK,
    `document.getElementById("app")?.shadowRoot?.querySelector(".verdict")?.textContent.includes("right")`,
  );
  site.close();
  const detail = "from a cold start, on a slow line";
  return [
    { name: "until a post's figure responds, in seconds", value: responds / 1000, most: 1.6, detail },
    {
      name: "until the first verdict on a Python program, in seconds",
      value: verdict / 1000,
      most: 5,
      detail,
    },
  ];
}
