import { stringify } from "csv-stringify/sync";
import { given, library } from "./support.mjs";

export const hello = {
  name: "csv-stringify",
  can: ["write"],
  escapes: "quoted",
  options: {
    delimiter: { default: ",", takes: "string" },
    newline: { default: "\n", takes: "string" },
    quote: { default: '"', takes: "char" },
    escape: { default: null, takes: "char" },
    header: { default: false, takes: [false, true] },
    quoting: { default: "minimal", takes: ["minimal", "all"] },
    quoted_empty: { default: false, takes: [false, true] },
  },
};

export async function write({ options, columns, rows }) {
  const config = given({
    delimiter: options.delimiter,
    // Naming even the default line end would stop the library from quoting a CR.
    record_delimiter: options.newline === "\n" ? undefined : options.newline,
    quote: options.quote,
    escape: options.escape ?? options.quote,
    quoted_empty: options.quoted_empty,
    ...(options.quoting === "all" && { quoted: true, quoted_empty: true }),
    ...(options.header && { header: true, columns }),
  });
  return { file: await library(() => stringify(rows, config)) };
}
