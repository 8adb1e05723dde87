// The package's command.
import { parseArgs } from "node:util";
import { picture } from "../shim/embed.js";
import { bake } from "./bake.js";

const HELP = `Usage:
  hanoi-in-order bake FOLDER
      Works on a built site, in place. It gives each <hanoi-tower> a picture, adds
      the script, and copies the files that the figures need to FOLDER/hanoi-baked.
      If a setting is wrong, it names the page and changes nothing.

  hanoi-in-order picture QUERY
      Prints a figure as SVG. Put the query in quotes:
      hanoi-in-order picture "n=3&step=4&highlight=disk:3" > hanoi.svg
      Add &animate for an SVG that plays, or &width=360 for a phone.

The settings are listed in the package's README.md.`;

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {Record<string, { argument: string, run: (argument: string) => Promise<void> }>} */
const COMMANDS = {
  bake: {
    argument: "FOLDER",
    async run(folder) {
      const { figures, pages, changed } = await bake(folder);
      const baked = `Baked ${counted(figures, "figure")} in ${counted(pages, "page")} of ${folder}`;
      const none = `No page in ${folder} has a <hanoi-tower>. Is that the built site, and does its generator keep raw HTML?`;
      console.log(figures ? `${baked}; ${changed ? counted(changed, "file") : "nothing"} changed.` : none);
    },
  },
  picture: { argument: "QUERY", run: async (query) => console.log((await picture(query)).svg) },
};

try {
  const options = /** @type {const} */ ({ help: { type: "boolean", short: "h" } });
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const [name, ...given] = positionals;
  if (values.help || name === "help") console.log(HELP);
  else if (!name) throw new Error(`Name a command.\n\n${HELP}`);
  else if (!Object.hasOwn(COMMANDS, name))
    throw new Error(`“${name}” is not a command. There are bake and picture; see --help.`);
  else if (given.length !== 1) throw new Error(`${name} takes one ${COMMANDS[name].argument}; see --help.`);
  else await COMMANDS[name].run(given[0]);
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exitCode = 1;
}
