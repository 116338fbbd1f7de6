// A round-trip target for Jazzer.js. It would stop at its first failure, so this prints each and goes on.
import { FuzzedDataProvider } from "@jazzer.js/core";
import { caseOf, groups, print, space, survives } from "./node_peers.mjs";

const choices = Object.entries(space.options);
const printed = new Set();

export async function fuzz(bytes) {
  const data = new FuzzedDataProvider(bytes);
  const between = (least, most) => data.consumeIntegralInRange(least, most);
  const pick = (list) => list[between(0, list.length - 1)];
  const some = (least, most, make) => Array.from({ length: between(least, most) }, make);
  const text = () => (between(0, 11) === 11 ? [] : some(1, 3, () => pick(pick(groups))));
  const chosen = some(0, 3, () => pick(choices)).map(([name, values]) => [name, pick(values)]);
  const width = between(1, 3);
  const line = () => some(width, width, text);
  const input = caseOf({ chosen, width, names: between(0, 1) && line(), rows: some(1, 3, line) });
  const key = JSON.stringify(input);
  if (printed.has(key) || (await survives(input))) return;
  printed.add(key);
  print(input);
}
