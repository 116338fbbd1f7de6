import csv from "fast-csv";
import { byteStream, collect, given, library, table } from "./support.mjs";

export const hello = {
  name: "fast-csv",
  can: ["write", "read", "chunks"],
  escapes: "quoted",
  options: {
    delimiter: { default: ",", takes: "char" },
    newline: { default: "\n", takes: ["\n", "\r\n", "\r"] },
    quote: { default: '"', takes: "char" },
    escape: { default: null, takes: "char" },
    header: { default: false, takes: [false, true] },
    quoting: { default: "minimal", takes: ["minimal", "all"] },
    comment: { default: null, takes: "char" },
    trim: { default: false, takes: [false, true] },
    includeEndRowDelimiter: { default: false, takes: [false, true] },
  },
};

function dialect(options) {
  return { delimiter: options.delimiter, quote: options.quote, escape: options.escape ?? options.quote };
}

export async function write({ options, columns, rows }) {
  const config = given({
    ...dialect(options),
    rowDelimiter: options.newline,
    headers: options.header ? columns : undefined,
    quoteColumns: options.quoting === "all",
    includeEndRowDelimiter: options.includeEndRowDelimiter,
  });
  const pieces = await library(() => collect(csv.write(rows, config)));
  return { file: Buffer.concat(pieces).toString() };
}

export async function read({ options, file, chunks }) {
  let names;
  const keepNames = (header) => {
    names = header;
    return header;
  };
  const { header, comment, trim } = options;
  const config = given({ ...dialect(options), headers: header ? keepNames : undefined, comment, trim });
  const stream = chunks && byteStream(file, chunks);
  const records = await library(() =>
    collect(stream ? csv.parseStream(stream, config) : csv.parseString(file, config)),
  );
  return table(names, records);
}
