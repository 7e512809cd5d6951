// The version 1 job on yaml and Ajv: what serifu's speed is measured against.
import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { parse } from "yaml";

const text = { type: "string", minLength: 1 };
const phrases = { type: "array", items: text, uniqueItems: true };
const only = (properties) => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});
const oneCase = only({
  id: { type: "string", pattern: "^[a-z][a-z0-9_]+$" },
  input: text,
  reply: text,
  expect: only({ must_include: phrases, must_not_include: phrases }),
});
const schema = only({ version: { const: 1 }, cases: { type: "array", minItems: 1, items: oneCase } });

function load(path) {
  const suite = parse(readFileSync(path, "utf8"));
  const ajv = new Ajv({ allErrors: true });
  if (!ajv.validate(schema, suite)) throw new Error(ajv.errorsText());
  if (new Set(suite.cases.map((c) => c.id)).size < suite.cases.length) throw new Error("duplicate id");
  return suite.cases;
}

function check(cases) {
  const lines = [];
  let failed = 0;
  for (const { id, reply, expect } of cases) {
    const missing = expect.must_include.filter((phrase) => !reply.includes(phrase));
    const forbidden = expect.must_not_include.filter((phrase) => reply.includes(phrase));
    const broken = missing.length + forbidden.length > 0;
    failed += broken;
    lines.push(`${id}: ${broken ? "FAIL" : "PASS"}`);
    if (missing.length) lines.push(`  missing: ${missing.join(", ")}`);
    if (forbidden.length) lines.push(`  forbidden: ${forbidden.join(", ")}`);
  }
  lines.push(`summary: ${cases.length - failed} passed, ${failed} failed`);
  console.log(lines.join("\n"));
  return failed ? 1 : 0;
}

try {
  process.exitCode = check(load(process.argv[2] ?? "scenarios.yaml"));
} catch (error) {
  console.error(`CONFIG ERROR: ${error.message}`);
  process.exitCode = 2;
}
