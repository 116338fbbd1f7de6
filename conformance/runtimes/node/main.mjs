// The protocol loop. An adapter exports `hello`, and `write` or `read` or both.
// The file of a read is a string, or a Buffer if its encoding is not UTF-8.
import { readFileSync } from "node:fs";
import { isUtf8, Refusal, Unsupported } from "./support.mjs";
import { withTypes } from "./types.mjs";

process.env.TZ = "UTC"; // A guessed date must be the same on every machine.
globalThis.console = new console.Console(process.stderr); // Only replies may reach stdout.
const adapter = await import("./adapter.mjs");
const manifest = new URL(`node_modules/${process.argv[2]}/package.json`, import.meta.url);
const { version } = JSON.parse(readFileSync(manifest, "utf8"));

const isText = (value) => typeof value === "string";
const bytesOf = (value) => (isText(value) ? Buffer.from(value) : Buffer.from(value.base64, "base64"));

async function answer(request) {
  const { op, options = {}, columns = [], rows = [], file = "", way } = request;
  if (op === "hello") return { protocol: 1, version, values: "text", nulls: false, ...adapter.hello };
  if (!["write", "read"].includes(op) || !adapter[op]) return { unsupported: `no operation ${op}` };
  if (way && !adapter.hello.ways[op].includes(way)) return { unsupported: `no way ${way}` };
  const isEncoded = !isUtf8(options);
  if (![isEncoded ? [] : [file], columns, ...rows].every((values) => values.every(isText))) {
    return { unsupported: "the library takes only text" };
  }
  if (Array.isArray(request.types)) return { unsupported: "the library takes no schema" };
  const infer = request.types === "infer";
  const reply = await adapter[op]({ ...request, options, infer, file: isEncoded ? bytesOf(file) : file });
  return infer && reply.rows ? withTypes(reply) : reply;
}

// Not readline: newer versions also end a line at U+2028, which JSON leaves unescaped.
async function* lines(stream) {
  let partial = "";
  for await (const text of stream.setEncoding("utf8")) {
    const pieces = text.split("\n");
    pieces[0] = partial + pieces[0];
    partial = pieces.pop();
    yield* pieces;
  }
  if (partial) yield partial;
}

for await (const line of lines(process.stdin)) {
  let reply;
  try {
    reply = await answer(JSON.parse(line));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    reply = { [error instanceof Unsupported ? "unsupported" : "error"]: error.message };
  }
  process.stdout.write(`${JSON.stringify(reply)}\n`);
}
