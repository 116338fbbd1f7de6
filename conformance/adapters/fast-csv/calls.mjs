// The adapter's calls, as source.
import { readerConfig, writerConfig } from "./adapter.mjs";
import { call, collected, columnsVariable, keepNames, rowsAsObjects, streamOfFile } from "./phrases.mjs";

export const definitions = { csv: 'import csv from "fast-csv";' };

const shapes = {
  arrays: "rows",
  objects: rowsAsObjects,
  "hash-arrays": "rows.map((row) => row.map((value, i) => [columns[i], value]))",
};

export const write = (step) =>
  `await ${call("csv.writeToString", shapes[step.way ?? "arrays"], writerConfig(step, columnsVariable))}`;

const readers = {
  events: (open) => ["const records = [];", collected(open())],
  iterator: (open) => [`const records = await ${open()}.toArray();`],
  skipRows: (open) => [
    "const records = [];",
    collected(open({ maxRows: 1 })),
    collected(open({ skipRows: 1 })),
  ],
};

export function read({ options, chunks, way = "events" }) {
  const config = readerConfig(options, keepNames);
  const [parse, input] = chunks ? ["csv.parseStream", streamOfFile(chunks)] : ["csv.parseString", "file"];
  const open = (more) => call(parse, input, { ...config, ...more });
  return {
    statements: readers[way](open),
    names: options.header && "names",
  };
}
