// Usage: node search_manual.mjs HTML_DIRECTORY QUERY...
// Runs a Sphinx build's own search scripts, and prints each query's result pages, best first.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createContext, runInContext } from "node:vm";

const [htmlDirectory, ...queries] = process.argv.slice(2);
// The browser globals that the scripts use, none of which affects the ranking.
const context = createContext({
  _: (text) => text,
  _ready() {},
  document: { getElementById: () => null },
  SPHINX_HIGHLIGHT_ENABLED: false,
});
context.window = context;
for (const script of ["_static/language_data.js", "_static/searchtools.js", "searchindex.js"]) {
  runInContext(readFileSync(join(htmlDirectory, script), "utf8"), context);
}
const search = runInContext("Search", context);
const findPages = (query) =>
  search
    ._performSearch(...search._parseQuery(query))
    .map(([page]) => page)
    .reverse();
console.log(JSON.stringify(Object.fromEntries(queries.map((query) => [query, findPages(query)]))));
