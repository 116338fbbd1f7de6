import { Readable } from "node:stream";
import { promisify } from "node:util";
import { Stringifier, stringify as stringifier } from "csv-stringify";
import { stringify } from "csv-stringify/sync";
import { flag, given, iterate, library, objects, ownSettings, Unsupported } from "./support.mjs";

const writers = {
  sync: (rows, config) => stringify(rows, config),
  stream: async (rows, config) =>
    Buffer.concat(await iterate(Readable.from(rows).pipe(stringifier(config)))).toString(),
  callback: (rows, config) => promisify(stringifier)(rows, config),
  objects: (rows, config, columns) => stringify(objects(columns, rows), { ...config, columns }),
};

const installed = new Stringifier({}).options;

export const hello = {
  name: "csv-stringify",
  can: ["write", "settings", "script"],
  escapes: "quoted",
  options: {
    delimiter: { default: ",", takes: "string" },
    newline: { default: "\n", takes: "string", native: "record_delimiter" },
    quote: { default: '"', takes: "char" },
    escape: { default: null, takes: "char" },
    header: flag(),
    quoting: { default: "minimal", takes: ["minimal", "all", "none"], native: "quoted" },
    quoted_empty: flag(),
    quoted_string: flag(),
    // Left out, it is on unless the line end is named.
    ...("quote_record_delimiter" in installed && {
      quote_record_delimiter: { default: null, takes: [null, false, true] },
    }),
    eof: flag({ default: true }),
    bom: flag(),
  },
  ways: { write: Object.keys(writers) },
  untested: ["cast functions", "quoted_match", "escape_formulas", "header_as_comment"],
};

export function writerConfig(options, columns) {
  if (options.bom && !/^[\r\n]+$/.test(options.newline ?? "\n")) {
    throw new Unsupported("under another line end, the reference takes a byte order mark for text");
  }
  return given({
    delimiter: options.delimiter,
    record_delimiter: options.newline,
    quote: options.quoting === "none" ? false : options.quote,
    escape: options.escape ?? options.quote,
    ...(options.quoting === "all" && { quoted: true }),
    ...(options.header && { header: true, columns }),
    ...ownSettings(options),
  });
}

export async function write({ options, columns, rows, way = "sync" }) {
  const config = writerConfig(options, columns);
  return { file: await library(() => writers[way](rows, config, columns)) };
}
