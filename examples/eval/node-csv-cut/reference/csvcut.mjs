import { text } from "node:stream/consumers";
import { formatRecord } from "./format.mjs";

function fail(status, message) {
  console.error(message);
  process.exit(status);
}

function parse(source) {
  const field = /(?:"((?:[^"]|"")*)"|(?!")([^,\n]*?))(,|\r?\n|$)/y;
  const records = [];
  let record = [];
  while (field.lastIndex < source.length || record.length > 0) {
    const [, quoted, plain, ending] = field.exec(source) ?? fail(1, "Wrong quoting.");
    record.push(plain ?? quoted.replaceAll('""', '"'));
    if (ending === ",") continue;
    if (record.length > 1 || plain !== "") records.push(record);
    record = [];
  }
  return records;
}

const names = process.argv.slice(2);
if (names.length === 0) fail(2, "Usage: csvcut.mjs NAME...");
const records = parse(await text(process.stdin));
const header = records[0] ?? fail(1, "There is no header.");
const columns = names.map((name) => (header.includes(name) ? header.indexOf(name) : fail(2, `No column ${name}.`)));
if (records.some((record) => record.length !== header.length)) fail(1, "A record does not fit the header.");
process.stdout.write(records.map((record) => formatRecord(columns.map((column) => record[column]))).join(""));
