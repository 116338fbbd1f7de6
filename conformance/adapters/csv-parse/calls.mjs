// The adapter's calls, as source.
import { readerConfig } from "./adapter.mjs";
import { literal } from "./literals.mjs";
import { call, collected, keepNames, streamOfFile } from "./phrases.mjs";
import { iterate } from "./support.mjs";

export const definitions = {
  parse: 'import { parse } from "csv-parse/sync";',
  parser: 'import { parse as parser } from "csv-parse";',
  webParser: 'import { parse as webParser } from "csv-parse/stream";',
  iterate,
};

const piped = (config, chunks) => `${streamOfFile(chunks)}.pipe(${call("parser", config)})`;

const readers = {
  sync: (config, chunks) =>
    chunks
      ? ["const records = [];", collected(piped(config, chunks))]
      : [`const records = ${call("parse", "file", config)};`],
  stream: (config, chunks) => [`const records = await ${piped(config, chunks)}.toArray();`],
  callback: (config) => [`const records = await ${call("promisify(parser)", "file", config)};`],
  from: (config) => [
    `const first = ${call("parse", "file", { ...config, to: 1 })};`,
    `const records = first.concat(${call("parse", "file", { ...config, from: 2 })});`,
  ],
  "web-stream": (config, chunks) => [
    `const stream = Readable.toWeb(${streamOfFile(chunks)});`,
    `const records = await iterate(stream.pipeThrough(webParser(${literal(config)})));`,
  ],
};

export function read(step) {
  const config = readerConfig(step, keepNames);
  return {
    statements: readers[step.way ?? "sync"](config, step.chunks),
    names: step.options.header && "names",
    guesses: config.cast || config.cast_date,
  };
}
