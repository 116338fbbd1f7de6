// The adapter's calls, as source.
import { readerConfig, writerConfig } from "./adapter.mjs";
import { Code, literal } from "./literals.mjs";
import { call, collected, columnsVariable, rowsAsObjects, streamOfFile } from "./phrases.mjs";
import { half, parseChunks, parseSteps } from "./readers.mjs";
import { isUtf8 } from "./support.mjs";

export const definitions = {
  Papa: 'import Papa from "papaparse";',
  parseChunks,
  parseSteps,
  half: `const half = ${half};`,
};

export function write(step) {
  const config = writerConfig(step);
  if (step.way === "objects")
    return call("Papa.unparse", rowsAsObjects, { ...config, columns: columnsVariable });
  return call("Papa.unparse", config.header ? "{ fields: columns, data: rows }" : "rows", config);
}

const stream = (config, { chunks }) => `await ${call("parseChunks", streamOfFile(chunks), config)}`;

const parsers = {
  string: (config, step) =>
    isUtf8(step.options) && !step.chunks ? call("Papa.parse", "file", config) : stream(config, step),
  stream,
  step: (config) => `await ${call("parseSteps", "file", config)}`,
  chunkSize: (config) =>
    `await ${call("parseChunks", "file", { ...config, chunkSize: new Code("half(file)") })}`,
  "no-fastMode": (config) => call("Papa.parse", "file", { ...config, fastMode: false }),
};

function duplex(config, step) {
  return [
    "const records = [];",
    `const parser = ${streamOfFile(step.chunks)}.pipe(Papa.parse(Papa.NODE_STREAM_INPUT, ${literal(config)}));`,
    collected("parser"),
    ...(config.header ? [`const { meta } = ${parsers.string(config, step)};`] : []),
  ];
}

function parse(config, step) {
  const faults = config.delimiter ? "" : ' if (error.code !== "UndetectableDelimiter")';
  return [
    `const { data: records, errors${config.header ? ", meta" : ""} } = ${parsers[step.way ?? "string"](config, step)};`,
    `for (const error of errors)${faults} throw new Error(error.code + ": " + error.message);`,
  ];
}

export function read(step) {
  const config = readerConfig(step);
  return {
    statements: (step.way === "duplex" ? duplex : parse)(config, step),
    names: config.header && "meta.fields",
    guesses: config.dynamicTyping,
  };
}
