// JavaScript's values, as the protocol's types and canonical text.

function typeOf(value) {
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? "other" : "timestamptz(3)";
  return { string: "string", number: "float64", boolean: "bool" }[typeof value] ?? "other";
}

// Scripts quote this function, so it calls no other. JavaScript pads a signed year to six digits.
export function textOf(value) {
  if (value instanceof Date && value.toJSON()) return value.toJSON().replace(/^([+-])0{1,2}/, "$1");
  if (typeof value === "number") return Object.is(value, -0) ? "-0.0" : `${value}`.replace("Infinity", "inf");
  return value === null ? null : String(value);
}

/** The reply to a read in which the library gave each cell its own type. */
export function withTypes(reply) {
  const found = Array.from(reply.columns ?? [], () => undefined);
  for (const row of reply.rows) {
    row.forEach((value, i) => {
      const type = value === null ? found[i] : typeOf(value);
      found[i] = (found[i] ?? type) === type ? type : "other";
    });
  }
  const types = found.map((type) => type ?? "string");
  const columns = reply.columns?.map(textOf); // A name may have been cast too.
  return { ...reply, columns, types, rows: reply.rows.map((row) => row.map(textOf)) };
}
