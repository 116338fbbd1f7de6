// What the Node adapters share.
import { Readable } from "node:stream";

export class Refusal extends Error {}

/** Calls the library. Only what is thrown in here is reported as the library's error. */
export async function library(call) {
  try {
    return await call();
  } catch (error) {
    throw new Refusal(String(error));
  }
}

/** Drops the settings that were not given: some libraries let `undefined` replace a default. */
export function given(settings) {
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}

/** The file as a stream of buffers with these sizes, repeating. */
export function byteStream(file, sizes) {
  if (!sizes.length || !sizes.every((size) => size > 0)) throw new RangeError("chunks must be positive");
  const bytes = Buffer.from(file);
  const pieces = [];
  for (let start = 0; start < bytes.length; start += pieces.at(-1).length) {
    pieces.push(bytes.subarray(start, start + sizes[pieces.length % sizes.length]));
  }
  return Readable.from(pieces);
}

/** Everything that a stream emits, or its error. */
export function collect(stream) {
  return new Promise((resolve, reject) => {
    const items = [];
    stream.on("data", (item) => items.push(item));
    stream.on("error", reject).on("end", () => resolve(items));
  });
}

/** The reply to a read. If the library took names from the file, its records are keyed by them. */
export function table(columns, records) {
  if (!columns) return { rows: records };
  const row = (record) => columns.flatMap((name) => (Object.hasOwn(record, name) ? record[name] : null));
  return { columns, rows: records.map(row) };
}
