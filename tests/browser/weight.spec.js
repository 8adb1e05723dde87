// What a reader downloads must not creep up. Lower a ceiling when its figure falls.
import { weigh } from "../../scripts/benchmarks/weight.js";
import { expect, test } from "./fixtures.js";

/** In kilobytes of gzip, about 2% over what docs/performance.md reports. */
const CEILINGS = { first: 327, post: 329, code: 508, play: 447, check: 1210, python: 1600, offline: 2290 };

test.use({ serviceWorkers: "allow" });

test("no download has grown", async ({ page, site }) => {
  const weights = await weigh(page, site);
  for (const [name, ceiling] of Object.entries(CEILINGS))
    expect(weights[name], name).toBeLessThanOrEqual(ceiling);
});
