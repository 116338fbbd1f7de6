// V8's own block coverage, for `csvtrip fuzz`. Only code that is loaded after this module has counters.
import { Session } from "node:inspector";

const session = new Session();
session.connect();
session.post("Profiler.enable");
session.post("Profiler.startPreciseCoverage", { callCount: true, detailed: true });

const reported = new Set();

/** The blocks of the library that were entered or passed over since the last call, and never before. */
export function newFeatures() {
  let scripts;
  // A session with its own thread answers at once.
  session.post("Profiler.takePreciseCoverage", (_, { result }) => {
    scripts = result;
  });
  const features = [];
  for (const { url, functions } of scripts) {
    const file = url.split("/node_modules/").slice(1).join();
    for (const { startOffset, count } of file ? functions.flatMap(({ ranges }) => ranges) : []) {
      const feature = `${file}:${startOffset}${count ? "+" : "-"}`;
      if (!reported.has(feature)) features.push(feature);
      reported.add(feature);
    }
  }
  return features;
}
