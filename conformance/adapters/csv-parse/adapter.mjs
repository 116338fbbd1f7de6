import { parse as parser } from "csv-parse";
import { parse } from "csv-parse/sync";
import { byteStream, collect, given, library, table } from "./support.mjs";

export const hello = {
  name: "csv-parse",
  can: ["read", "chunks", "infer"],
  escapes: "quoted",
  options: {
    delimiter: { default: ",", takes: "string" },
    newline: { default: "\n", takes: "string" },
    quote: { default: '"', takes: "char" },
    escape: { default: null, takes: "char" },
    header: { default: false, takes: [false, true] },
    comment: { default: null, takes: "char" },
    trim: { default: false, takes: [false, true] },
    relax_quotes: { default: false, takes: [false, true] },
    cast: { default: false, takes: [false, true], typed: true },
    cast_date: { default: false, takes: [false, true], typed: true },
  },
};

export async function read({ options, file, chunks, infer }) {
  let names;
  const keepNames = (header) => {
    names = header;
    return header;
  };
  const config = given({
    delimiter: options.delimiter,
    record_delimiter: options.newline ?? (infer ? undefined : "\n"), // Left out, it is guessed.
    quote: options.quote,
    escape: options.escape ?? options.quote,
    columns: options.header ? keepNames : undefined,
    // The standard option marks whole lines; the library's also cuts a line short.
    ...(options.comment && { comment: options.comment, comment_no_infix: true }),
    trim: options.trim,
    relax_quotes: options.relax_quotes,
    ...(infer && { cast: options.cast, cast_date: options.cast_date }),
  });
  const stream = chunks && byteStream(file, chunks);
  const records = await library(() => (stream ? collect(stream.pipe(parser(config))) : parse(file, config)));
  return table(names, records);
}
