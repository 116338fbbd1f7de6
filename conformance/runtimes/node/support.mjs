// What the Node adapters share.
import { Readable } from "node:stream";

const standard = "delimiter newline quote escape null header quoting encoding comment".split(" ");

export class Refusal extends Error {}

/** The library's API cannot express the request. */
export class Unsupported extends Refusal {}

/** The entry in `hello` of a setting that is on or off. */
export const flag = (more) => ({ default: false, takes: [false, true], ...more });

/** Node's names for the protocol's encodings. */
export const encodings = { "utf-8": "utf8", "utf-16le": "utf16le", "latin-1": "latin1" };

export const isUtf8 = ({ encoding = "utf-8" }) => encoding === "utf-8";

/** Calls the library. Only what is thrown in here is reported as the library's error. */
export async function library(call) {
  try {
    return await call();
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(String(error));
  }
}

/** Drops the settings that were not given: some libraries let `undefined` replace a default. */
export function given(settings) {
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}

/** The library's own settings among the options: those that no standard option stands for. */
export function ownSettings(options) {
  return Object.fromEntries(Object.entries(options).filter(([name]) => !standard.includes(name)));
}

/** A request's file: a string, or a Buffer if its encoding is not UTF-8. */
export function fileOf({ file = "", options }) {
  if (typeof file !== "string") return Buffer.from(file.base64, "base64");
  return isUtf8(options) ? file : Buffer.from(file);
}

/** The sizes in which Node reads a file on disk. */
export const diskChunks = [65536];

export function* pieces(bytes, sizes) {
  for (let i = 0, at = 0; at < bytes.length; at += sizes[i++ % sizes.length]) {
    yield bytes.subarray(at, at + sizes[i % sizes.length]);
  }
}

/** The file as a stream of buffers with these sizes, repeating. */
export function byteStream(file, sizes = diskChunks) {
  if (!sizes.length || !sizes.every((size) => size > 0)) throw new RangeError("chunks must be positive");
  return Readable.from(pieces(Buffer.from(file), sizes));
}

/** Guards a way that takes minutes for a million rows. */
export function onlySmall(file) {
  if (Buffer.byteLength(file) > 256 * 1024) throw new Unsupported("this way is too slow above 256 KiB");
  return file;
}

/** Everything that a stream emits, or its error. */
export function collect(stream) {
  return new Promise((resolve, reject) => {
    const items = [];
    stream.on("data", (item) => items.push(item));
    stream.on("error", reject).on("end", () => resolve(items));
  });
}

/** The same, taken one by one, so that the stream has to wait for its consumer. */
export async function iterate(stream) {
  const items = [];
  for await (const item of stream) items.push(item);
  return items;
}

/** The rows as objects, keyed by the names of their columns. */
export function objects(columns, rows) {
  if (new Set(columns).size < columns.length) throw new Unsupported("an object cannot repeat a name");
  return rows.map((row) => Object.fromEntries(columns.map((name, i) => [name, row[i]])));
}

/** The reply to a read. If the library took names from the file, its records are keyed by them. */
export function table(columns, records) {
  if (!columns) return { rows: records };
  const row = (record) => columns.flatMap((name) => (Object.hasOwn(record, name) ? record[name] : null));
  return { columns, rows: records.map(row) };
}
