import Papa from "papaparse";
import { byteStream, given, library, Refusal, table } from "./support.mjs";

console.warn = () => {}; // Papa warns at every repeated name.

export const hello = {
  name: "papaparse",
  can: ["write", "read", "chunks"],
  escapes: "quoted",
  options: {
    delimiter: { default: ",", takes: "string" },
    newline: { default: "\r\n", takes: ["\r\n", "\n", "\r"] },
    quote: { default: '"', takes: "char" },
    escape: { default: null, takes: "char" },
    header: { default: false, takes: [false, true] },
    quoting: { default: "minimal", takes: ["minimal", "all"] },
    comment: { default: null, takes: "char" },
    skipEmptyLines: { default: false, takes: [false, true] },
  },
};

const guessing = { unsupported: "an empty delimiter asks the library to guess one" };

// The delimiter and newline are always given, or the reader would guess them.
function dialect({ delimiter = ",", newline = "\r\n", quote, escape: escapeChar, skipEmptyLines }) {
  // Old writers keep " as the escape when only the quote is changed.
  return given({ delimiter, newline, quoteChar: quote, escapeChar: escapeChar ?? quote, skipEmptyLines });
}

export async function write({ options, columns, rows }) {
  if (options.delimiter === "") return guessing;
  const config = { ...dialect(options), quotes: options.quoting === "all" };
  const input = options.header ? { fields: columns, data: rows } : rows;
  return { file: await library(() => Papa.unparse(input, config)) };
}

export async function read({ options, file, chunks }) {
  if (options.delimiter === "") return guessing;
  const config = { ...dialect(options), header: options.header ?? false, comments: options.comment ?? false };
  // Given a stream of bytes, Papa does the decoding.
  const stream = chunks && byteStream(file, chunks);
  const parseStream = (complete, error) => Papa.parse(stream, { ...config, complete, error });
  const { data, errors, meta } = await library(() =>
    stream ? new Promise(parseStream) : Papa.parse(file, config),
  );
  if (errors.length) throw new Refusal(`${errors[0].code}: ${errors[0].message}`);
  return table(meta.fields?.length ? meta.fields : undefined, data);
}
