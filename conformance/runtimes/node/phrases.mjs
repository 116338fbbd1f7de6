// Source that the adapters' calls share.
import { Code, literal } from "./literals.mjs";
import { diskChunks } from "./support.mjs";

/** A call whose last argument is an object of settings, which is left out if it is empty. */
export function call(name, ...operands) {
  const settings = operands.pop();
  return `${name}(${[...operands, ...(Object.keys(settings).length ? [literal(settings)] : [])].join(", ")})`;
}

/** `byteStream` of the variable `file`. */
export const streamOfFile = (sizes = diskChunks) =>
  `Readable.from(pieces(Buffer.from(file), ${literal(sizes)}))`;

/** `objects` of the variables `columns` and `rows`. */
export const rowsAsObjects =
  "rows.map((row) => Object.fromEntries(columns.map((name, i) => [name, row[i]])))";

export const columnsVariable = new Code("columns");

/** For a library that tells a file's names only to a callback. The script declares `names`. */
export const keepNames = new Code("(header) => (names = header)");

/** `collect` of a stream, into the variable `records`. */
export const collected = (stream) =>
  `await once(${stream}.on("data", (record) => records.push(record)), "end");`;
