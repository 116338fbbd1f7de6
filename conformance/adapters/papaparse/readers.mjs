// Papa's entry points for reading. Each gives what a plain parse does: `data`, `errors` and `meta`.
// Scripts quote the exported functions, so these call only the library.
import Papa from "papaparse";
import { byteStream, collect, onlySmall, Unsupported } from "./support.mjs";

// Papa parses a chunk's unfinished last row again with the next chunk. An error that lies in that row
// describes half a row, and is raised again if it is true of the whole one.
export function parseChunks(input, config) {
  const all = { data: [], errors: [], meta: { cursor: 0 } };
  const chunk = ({ data, errors, meta }) => {
    for (const row of data) all.data.push(row);
    for (const e of errors) if ((e.index ?? 0) <= meta.cursor - all.meta.cursor) all.errors.push(e);
    all.meta = meta;
  };
  return new Promise((ok, error) => Papa.parse(input, { ...config, chunk, complete: () => ok(all), error }));
}

// Each resume goes through the rest of the file again, so only the first rows get a pause.
export function parseSteps(text, config, pauses = 8) {
  const all = { data: [], errors: [], meta: {} };
  return new Promise((resolve, reject) => {
    const step = ({ data, errors, meta }, parser) => {
      all.errors.push(...errors);
      all.meta = meta;
      if (all.data.push(data) > pauses) return;
      parser.pause();
      Promise.resolve().then(parser.resume).catch(reject);
    };
    Papa.parse(text, { ...config, step, complete: () => resolve(all) });
  });
}

// Two chunks at most, as each parses an unfinished row again. Tiny ones are left to `chunks`.
export const half = (text) => Math.max(64, Math.ceil(text.length / 2));

// Given a stream of bytes, Papa does the decoding.
const stream = (file, config, chunks) => parseChunks(byteStream(file, chunks), config);

const isString = (file, chunks) => typeof file === "string" && !chunks;

const stringOnly = (parse) => (file, config, chunks) => {
  if (!isString(file, chunks)) throw new Unsupported("this way takes a whole string");
  return parse(file, config);
};

export const readers = {
  string: (file, config, chunks) =>
    isString(file, chunks) ? Papa.parse(file, config) : stream(file, config, chunks),
  stream,
  step: stringOnly(parseSteps),
  chunkSize: stringOnly((text, config) => parseChunks(text, { ...config, chunkSize: half(text) })),
  // By default, a file with no quote gets a simpler parser.
  "no-fastMode": stringOnly((text, config) => {
    if (config.fastMode) throw new Unsupported("only fastMode takes quotes for text");
    return Papa.parse(text, { ...config, fastMode: false });
  }),
  // It gives rows alone, and no errors.
  duplex: async (file, config, chunks) => {
    const data = await collect(
      byteStream(onlySmall(file), chunks).pipe(Papa.parse(Papa.NODE_STREAM_INPUT, { ...config })),
    );
    return { data, errors: [], meta: {} };
  },
};
