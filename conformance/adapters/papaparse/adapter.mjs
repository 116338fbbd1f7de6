import Papa from "papaparse";
import { byteStream, given, library, Refusal, table } from "./support.mjs";

console.warn = () => {}; // Papa warns at every repeated name.

export const hello = {
  name: "papaparse",
  can: ["write", "read", "chunks", "infer"],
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
    dynamicTyping: { default: false, takes: [false, true], typed: true },
  },
};

const guessing = { unsupported: "an empty delimiter asks the library to guess one" };

// The reader guesses these unless they are given.
const pinned = { delimiter: ",", newline: "\r\n" };

function dialect({ delimiter, newline, quote, escape: escapeChar, skipEmptyLines }) {
  // Old writers keep " as the escape when only the quote is changed.
  return given({ delimiter, newline, quoteChar: quote, escapeChar: escapeChar ?? quote, skipEmptyLines });
}

export async function write({ options, columns, rows }) {
  if (options.delimiter === "") return guessing;
  const config = { ...pinned, ...dialect(options), quotes: options.quoting === "all" };
  const input = options.header ? { fields: columns, data: rows } : rows;
  return { file: await library(() => Papa.unparse(input, config)) };
}

// Papa parses a chunk's unfinished last row again with the next chunk. An error that lies in that row
// describes half a row, and is raised again if it is true of the whole one.
function parseStream(stream, config) {
  const all = { data: [], errors: [], meta: { cursor: 0 } };
  const chunk = ({ data, errors, meta }) => {
    const finished = meta.cursor - all.meta.cursor;
    for (const row of data) all.data.push(row);
    all.errors = all.errors.concat(errors.filter(({ index = 0 }) => index <= finished));
    all.meta = meta;
  };
  return new Promise((resolve, error) => {
    Papa.parse(stream, { ...config, chunk, complete: () => resolve(all), error });
  });
}

const describe = ({ code, message }) => `${code}: ${message}`;

export async function read({ options, file, chunks, infer }) {
  if (options.delimiter === "") return guessing;
  const config = {
    ...(infer ? given({ dynamicTyping: options.dynamicTyping }) : pinned),
    ...dialect(options),
    header: options.header ?? false,
    comments: options.comment ?? false,
  };
  // Given a stream of bytes, Papa does the decoding.
  const stream = chunks && byteStream(file, chunks);
  const { data, errors, meta } = await library(() =>
    stream ? parseStream(stream, config) : Papa.parse(file, config),
  );
  // If its guess fails, Papa says so and takes a comma. It does that for any file of one column.
  const failure = errors.find(({ code }) => code !== "UndetectableDelimiter");
  if (failure) throw new Refusal(describe(failure));
  const reply = table(meta.fields?.length ? meta.fields : undefined, data);
  return errors.length ? { ...reply, warnings: errors.map(describe) } : reply;
}
