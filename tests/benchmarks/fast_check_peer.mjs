// fast_check_peer.mjs ADAPTER_FOLDER SPACE FIRST_SEED prints shrunk round-trip failures until it is killed.
import { readFileSync, writeSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import * as fc from "fast-check";

const [folder, spaceFile, firstSeed] = process.argv.slice(2);
const space = JSON.parse(readFileSync(spaceFile, "utf8"));
const adapter = await import(`${folder}/adapter.mjs`);
const { Refusal } = await import(`${folder}/support.mjs`);

// A piece in an array stands for that option's characters.
const roles = ["delimiter", "quote", "escape", "newline", "null", "comment"].map((name) => [name]);
const groups = [space.letters, roles, space.specials, space.others];
const pieces = fc.oneof({ withCrossShrink: true }, ...groups.map((group) => fc.constantFrom(...group)));
const texts = fc.oneof(
  { arbitrary: fc.array(pieces, { minLength: space.steered ? 1 : 0, maxLength: 3 }), weight: 11 },
  { arbitrary: fc.constant([]), weight: 1 },
);
const choices = Object.entries(space.options).map(([name, values]) =>
  fc.tuple(fc.constant(name), fc.constantFrom(...values)),
);
const lines = fc.array(texts, { minLength: 3, maxLength: 3 });

const cases = fc
  .record({
    chosen: fc.array(fc.oneof(...choices), { maxLength: 3 }),
    width: fc.integer({ min: 1, max: 3 }),
    names: fc.option(lines, { freq: 2 }),
    rows: fc.array(lines, { minLength: 1, maxLength: 3 }),
  })
  .map(({ chosen, width, names, rows }) => {
    const options = Object.fromEntries(chosen);
    const dialect = { ...space.defaults, ...options };
    const piece = (part) => (Array.isArray(part) ? dialect[part[0]] || "a" : part);
    const line = (fields) => fields.slice(0, width).map((parts) => parts.map(piece).join(""));
    const columns = line(dialect.header && names ? names : [["c0"], ["c1"], ["c2"]]);
    return { options, columns, rows: rows.map(line) };
  });

async function unlessRefused(reply) {
  try {
    return await reply;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

async function survives({ options, columns, rows }) {
  const written = await unlessRefused(adapter.write({ options, columns, rows }));
  if (!written) return true;
  const read = await unlessRefused(adapter.read({ options, file: written.file }));
  return isDeepStrictEqual({ columns, ...read }, { columns, rows });
}

for (let seed = Number(firstSeed); ; seed++) {
  const result = await fc.check(fc.asyncProperty(cases, survives), { seed, numRuns: 1e9 });
  writeSync(1, `${JSON.stringify(result.counterexample[0])}\n`);
}
