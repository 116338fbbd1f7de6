// stryker.mjs mutate FILE FOLDER writes Stryker's mutants of the file there.
// stryker.mjs instrument FILE FOLDER makes the file leave Istanbul's counts there.
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { Instrumenter } from "@stryker-mutator/instrumenter";
import { createInstrumenter } from "istanbul-lib-instrument";

const [job, file, folder] = process.argv.slice(2);
const content = readFileSync(file, "utf8");
const lines = content.split("\n");
const offset = ({ line, column }) => lines.slice(0, line).join("\n").length + Math.min(line, 1) + column;

async function mutate() {
  const silent = new Proxy({}, { get: () => () => false });
  const { mutants } = await new Instrumenter(silent).instrument([{ name: file, content, mutate: true }], {
    plugins: null,
    excludedMutations: [],
    ignorers: [],
  });
  mutants.forEach(({ location: { start, end }, replacement, mutatorName }, number) => {
    const [before, old, after] = [[0, offset(start)], [offset(start), offset(end)], [offset(end)]].map(
      (range) => content.slice(...range),
    );
    // Stryker replaces a node of the tree, so an operator keeps its operands.
    const text = mutatorName === "LogicalOperator" ? `(${replacement})` : replacement;
    writeFileSync(`${folder}/${number}`, before + text + after);
    const change = [old, replacement].map((code) => code.replace(/\s+/g, " ").slice(0, 100)).join("  ->  ");
    appendFileSync(`${folder}/list`, `${basename(file)}\t${start.line + 1}\t${change}\n`);
  });
}

function instrument() {
  const path = `${JSON.stringify(folder)} + "/" + process.pid + ".counts"`;
  const save = `require("fs").writeFileSync(${path}, JSON.stringify(Object.values(__coverage__)[0]))`;
  const code = createInstrumenter({ esModules: false }).instrumentSync(content, file);
  writeFileSync(file, `${code}\nprocess.on("exit", () => ${save});\n`);
}

await { mutate, instrument }[job]();
