// What a reader downloads must not creep up. Lower a ceiling when its figure falls.
import { weigh } from "../../scripts/benchmarks/weight.js";
import { expect, test } from "./fixtures.js";

/** In kilobytes of gzip, about 2% over what docs/performance.md reports. */
const CEILINGS = { first: 309, post: 310, code: 492, play: 434, check: 870, python: 1570, offline: 2360 };

test.use({ serviceWorkers: "allow" });

test("no download has grown", async ({ page, site }) => {
  const weights = await weigh(page, site);
  for (const [name, ceiling] of Object.entries(CEILINGS))
    expect(weights[name], name).toBeLessThanOrEqual(ceiling);
});
