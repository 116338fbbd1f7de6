import csv from "fast-csv";
import {
  byteStream,
  collect,
  encodings,
  flag,
  given,
  isUtf8,
  iterate,
  library,
  objects,
  table,
  Unsupported,
} from "./support.mjs";

// The writer has a branch for each shape of row.
const shapes = {
  arrays: (_, rows) => rows,
  objects,
  "hash-arrays": (columns, rows) => rows.map((row) => row.map((value, i) => [columns[i], value])),
};

// Each is given a function that starts a parser, with more settings.
const readers = {
  events: (open) => collect(open()),
  iterator: (open) => iterate(open()),
  skipRows: async (open) =>
    (await collect(open({ maxRows: 1 }))).concat(await collect(open({ skipRows: 1 }))),
};

export const hello = {
  name: "fast-csv",
  can: ["write", "read", "chunks", "settings", "script"],
  escapes: "quoted",
  options: {
    delimiter: { default: ",", takes: "char" },
    newline: { default: "\n", takes: ["\n", "\r\n", "\r"], native: "rowDelimiter" },
    quote: { default: '"', takes: "char" },
    escape: { default: null, takes: "char" },
    header: flag({ native: "headers" }),
    quoting: { default: "minimal", takes: ["minimal", "all", "none"], native: "quoteColumns" },
    encoding: { default: "utf-8", takes: Object.keys(encodings) }, // No side: the writer must decline it.
    comment: { default: null, takes: "char", side: "reader" },
    trim: flag({ side: "reader" }),
    ltrim: flag({ side: "reader" }),
    rtrim: flag({ side: "reader" }),
    strictColumnHandling: flag({ side: "reader" }),
    includeEndRowDelimiter: flag({ side: "writer" }),
    alwaysWriteHeaders: flag({ side: "writer" }),
    writeBOM: flag({ side: "writer" }),
  },
  ways: { write: Object.keys(shapes), read: Object.keys(readers) },
  untested: [
    "transform and validate",
    "ignoreEmpty",
    "discardUnmappedColumns",
    "skipLines",
    "quoting of chosen columns",
  ],
};

function dialect(options) {
  return { delimiter: options.delimiter, quote: options.quote, escape: options.escape ?? options.quote };
}

export function writerConfig({ options, way }, columns) {
  if (!isUtf8(options)) throw new Unsupported("the writer takes no encoding");
  const { includeEndRowDelimiter, alwaysWriteHeaders, writeBOM } = options;
  return given({
    ...dialect(options),
    ...(options.quoting === "none" && { quote: false }),
    rowDelimiter: options.newline,
    ...(options.header && { headers: columns, alwaysWriteHeaders }),
    ...(!options.header && way === "objects" && { headers: columns, writeHeaders: false }), // Keys have no fixed order.
    ...(options.quoting === "all" && { quoteColumns: true }),
    includeEndRowDelimiter,
    writeBOM,
  });
}

export async function write({ options, columns, rows, way = "arrays" }) {
  const config = writerConfig({ options, way }, columns);
  const input = shapes[way](columns, rows);
  const pieces = await library(() => collect(csv.write(input, config)));
  return { file: Buffer.concat(pieces).toString() };
}

export function readerConfig(options, keepNames) {
  const { header, comment, trim, ltrim, rtrim, strictColumnHandling } = options;
  return given({
    ...dialect(options),
    ...(options.quoting === "none" && { quote: null }),
    headers: header ? keepNames : undefined,
    encoding: encodings[options.encoding],
    comment,
    trim,
    ltrim,
    rtrim,
    strictColumnHandling,
  });
}

export async function read({ options, file, chunks, way = "events" }) {
  let names;
  const config = readerConfig(options, (header) => {
    names = header;
    return header;
  });
  const warnings = [];
  const open = (more) => {
    const settings = { ...config, ...more };
    const parser = chunks
      ? csv.parseStream(byteStream(file, chunks), settings)
      : csv.parseString(file, settings);
    return parser.on("data-invalid", (_, number) => warnings.push(`data-invalid: row ${number}`));
  };
  const records = await library(() => readers[way](open));
  return { ...table(names, records), ...(warnings.length && { warnings }) };
}
