// The adapter's calls, as source.
import { writerConfig } from "./adapter.mjs";
import { call, columnsVariable, rowsAsObjects } from "./phrases.mjs";

export const definitions = {
  stringify: 'import { stringify } from "csv-stringify/sync";',
  stringifier: 'import { stringify as stringifier } from "csv-stringify";',
};

const writers = {
  sync: (config) => call("stringify", "rows", config),
  stream: (config) =>
    `Buffer.concat(await Readable.from(rows).pipe(${call("stringifier", config)}).toArray()).toString()`,
  callback: (config) => `await ${call("promisify(stringifier)", "rows", config)}`,
  objects: (config) => call("stringify", rowsAsObjects, { ...config, columns: columnsVariable }),
};

export const write = ({ options, way = "sync" }) => writers[way](writerConfig(options, columnsVariable));
