// fast_check_peer.mjs FIRST_SEED prints shrunk round-trip failures until it is killed.
import * as fc from "fast-check";
import { caseOf, groups, print, space, survives } from "./node_peers.mjs";

const pieces = fc.oneof({ withCrossShrink: true }, ...groups.map((group) => fc.constantFrom(...group)));
const texts = fc.oneof(
  { arbitrary: fc.array(pieces, { minLength: 1, maxLength: 3 }), weight: 11 },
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
  .map(caseOf);

for (let seed = Number(process.argv[2]); ; seed++) {
  const result = await fc.check(fc.asyncProperty(cases, survives), { seed, numRuns: 1e9 });
  print(result.counterexample[0]);
}
