import Papa from "papaparse";
import { readers } from "./readers.mjs";
import { encodings, flag, given, isUtf8, library, objects, Refusal, table, Unsupported } from "./support.mjs";

console.warn = () => {}; // Papa warns at every repeated name.

const writers = {
  arrays: (fields, data, config) => Papa.unparse(config.header ? { fields, data } : data, config),
  objects: (columns, rows, config) => Papa.unparse(objects(columns, rows), { ...config, columns }),
};

export const hello = {
  name: "papaparse",
  can: ["write", "read", "chunks", "infer", "settings", "script"],
  escapes: "quoted",
  options: {
    delimiter: { default: ",", takes: "string" },
    newline: { default: "\r\n", takes: ["\r\n", "\n", "\r"] }, // Left out, the reader guesses it.
    quote: { default: '"', takes: "char", native: "quoteChar" },
    escape: { default: null, takes: "char", native: "escapeChar" },
    header: flag(),
    quoting: { default: "minimal", takes: ["minimal", "all", "none"], native: "quotes" },
    encoding: { default: "utf-8", takes: Object.keys(encodings) }, // No side: the writer must decline it.
    comment: { default: null, takes: "char", native: "comments", side: "reader" },
    skipEmptyLines: { default: false, takes: [false, true, "greedy"] },
    dynamicTyping: flag({ typed: true, side: "reader" }),
  },
  ways: { write: Object.keys(writers), read: Object.keys(readers) },
  untested: [
    "functions as options, such as transform",
    "abort, and a pause in a chunk callback",
    "JSON text, dates and numbers as the writer's input",
    "escapeFormulae",
    "preview and skipFirstNLines",
    "browser files, downloads and workers",
    "the duplex stream above 256 KiB",
  ],
};

function dialect({ delimiter, newline, quote, escape: escapeChar, header, skipEmptyLines }) {
  if (delimiter === "") throw new Unsupported("an empty delimiter asks the library to guess one");
  // Old writers keep " as the escape when only the quote is changed.
  return given({
    delimiter,
    newline,
    quoteChar: quote,
    escapeChar: escapeChar ?? quote,
    header,
    skipEmptyLines,
  });
}

export function writerConfig({ options, way }) {
  if (!isUtf8(options)) throw new Unsupported("the writer takes no encoding");
  if (options.quoting === "none") throw new Unsupported("the writer cannot turn quotes off");
  return {
    ...(way === "objects" && { header: false }), // Only objects get a header unasked.
    ...dialect(options),
    ...(options.quoting === "all" && { quotes: true }),
  };
}

export function readerConfig({ options, infer }) {
  return given({
    ...(infer ? { dynamicTyping: options.dynamicTyping } : { delimiter: "," }),
    ...dialect(options),
    ...(options.quoting === "none" && { fastMode: true }),
    encoding: encodings[options.encoding],
    comments: options.comment ?? undefined,
  });
}

export async function write({ options, columns, rows, way = "arrays" }) {
  const config = writerConfig({ options, way });
  return { file: await library(() => writers[way](columns, rows, config)) };
}

const describe = ({ code, message }) => `${code}: ${message}`;

export async function read({ options, file, chunks, infer, way = "string" }) {
  const config = readerConfig({ options, infer });
  const { data, errors, meta } = await library(() => readers[way](file, config, chunks));
  // If its guess fails, Papa says so and takes a comma. It does that for any file of one column.
  const failure = errors.find(({ code }) => code !== "UndetectableDelimiter");
  if (failure) throw new Refusal(describe(failure));
  // A way that gives rows alone leaves the names, and their order, to a second call.
  const { fields } =
    config.header && !meta.fields ? (await library(() => readers.string(file, config, chunks))).meta : meta;
  const reply = table(fields?.length ? fields : undefined, data);
  return errors.length ? { ...reply, warnings: errors.map(describe) } : reply;
}
