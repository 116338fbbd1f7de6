import { Readable } from "node:stream";
import { promisify } from "node:util";
import { Parser, parse as parser } from "csv-parse";
import { parse } from "csv-parse/sync";
import {
  byteStream,
  collect,
  encodings,
  flag,
  given,
  iterate,
  library,
  onlySmall,
  ownSettings,
  table,
  Unsupported,
} from "./support.mjs";

const web = await import("csv-parse/stream").catch((error) => {
  if (error.code !== "ERR_PACKAGE_PATH_NOT_EXPORTED") throw error;
});

const wholeFile = (call) => (file, config, chunks) => {
  if (chunks) throw new Unsupported("this way takes the whole file");
  return call(file, config);
};

const readers = {
  sync: (file, config, chunks) =>
    chunks ? collect(byteStream(file, chunks).pipe(parser(config))) : parse(file, config),
  stream: (file, config, chunks) => iterate(byteStream(file, chunks).pipe(parser(config))),
  callback: wholeFile(promisify(parser)),
  from: wholeFile((file, config) =>
    parse(file, { ...config, to: 1 }).concat(parse(file, { ...config, from: 2 })),
  ),
  ...(web && {
    "web-stream": (file, config, chunks) =>
      iterate(Readable.toWeb(byteStream(onlySmall(file), chunks)).pipeThrough(web.parse(config))),
  }),
};

const installed = new Parser({}).options;

export const hello = {
  name: "csv-parse",
  can: ["read", "chunks", "infer", "settings", "script"],
  escapes: "quoted",
  options: {
    delimiter: { default: ",", takes: "string" },
    newline: { default: "\n", takes: "string", native: "record_delimiter" }, // Left out, it is guessed.
    quote: { default: '"', takes: "char" },
    escape: { default: null, takes: "char" },
    header: flag({ native: "columns" }),
    quoting: { default: "minimal", takes: ["minimal", "none"], native: "quote" },
    encoding: { default: "utf-8", takes: [...Object.keys(encodings), "utf-16"] },
    comment: { default: null, takes: "char" },
    ...("comment_no_infix" in installed && { comment_no_infix: flag() }),
    bom: flag(),
    trim: flag(),
    ltrim: flag(),
    rtrim: flag(),
    relax_quotes: flag(),
    relax_column_count: flag(),
    skip_empty_lines: flag(),
    max_record_size: { default: 0, takes: [0, 128000] },
    cast: flag({ typed: true }),
    cast_date: flag({ typed: true }),
    ...("delimiter_auto" in installed && { delimiter_auto: flag({ typed: true }) }),
  },
  ways: { read: Object.keys(readers) },
  untested: [
    "record filters and callbacks",
    "lists of delimiters",
    "from_line and to_line",
    "ignore_last_delimiters",
    "group_columns_by_name",
    "web streams above 256 KiB",
  ],
};

export function readerConfig({ options, infer }, keepNames) {
  const { cast, cast_date, delimiter_auto, bom, ...settings } = ownSettings(options);
  return given({
    delimiter: options.delimiter,
    record_delimiter: options.newline,
    quote: options.quoting === "none" ? false : options.quote,
    escape: options.escape ?? options.quote,
    columns: options.header ? keepNames : undefined,
    comment: options.comment,
    encoding: encodings[options.encoding],
    bom: options.encoding === "utf-16" || bom, // The library then takes the encoding from the mark.
    ...settings,
    ...(infer && { cast, cast_date, delimiter_auto }),
  });
}

export async function read({ options, file, chunks, infer, way = "sync" }) {
  let names;
  const config = readerConfig({ options, infer }, (header) => {
    names = header;
    return header;
  });
  const records = await library(() => readers[way](file, config, chunks));
  return table(names, records);
}
