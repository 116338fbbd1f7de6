// Istanbul's counters in the library, for `csvtrip fuzz`. V8's own take a millisecond to read.
import Module from "node:module";
import { isMainThread } from "node:worker_threads";

const { createInstrumenter } = Module.createRequire(new URL("istanbul/", import.meta.url))(
  "istanbul-lib-instrument",
);

function instrument(code, path, esModules) {
  if (!path.includes("/node_modules/") || path.includes("/istanbul/node_modules/")) return code;
  return createInstrumenter({ esModules, autoWrap: true }).instrumentSync(code, path);
}

/** Node calls this for each import, in a thread of its own. */
export async function load(url, context, nextLoad) {
  const loaded = await nextLoad(url, context);
  if (loaded.format !== "module") return loaded;
  return { ...loaded, source: instrument(String(loaded.source), url, true) };
}

if (isMainThread) {
  if (!Module.register)
    throw new Error("Coverage needs Node 18.19 or 20.6: update it, or add --without coverage");
  Module.register(import.meta.url);
  const compile = Module.prototype._compile;
  Module.prototype._compile = function (code, path, ...rest) {
    return compile.call(this, instrument(code, path, false), path, ...rest);
  };
}

const files = new Set();
let unreached = [];

function watch({ path, s: statements, b: branches }) {
  files.add(path);
  for (const [name, counts] of [["s", statements], ...Object.entries(branches)]) {
    for (const key of Object.keys(counts))
      unreached.push({ counts, key: Number(key), feature: `${path}:${name}.${key}` });
  }
}

/** The statements and branches that were reached since the last call, and never before. */
export function newFeatures() {
  for (const file of Object.values(globalThis.__coverage__ ?? {})) if (!files.has(file.path)) watch(file);
  const reached = unreached.filter(({ counts, key }) => counts[key]);
  if (reached.length) unreached = unreached.filter(({ counts, key }) => !counts[key]);
  return reached.map(({ feature }) => feature);
}
