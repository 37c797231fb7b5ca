export function formatRecord(fields) {
  if (fields.length === 1 && fields[0] === "") return '""\n';
  return `${fields.map((field) => (/[,"]/.test(field) ? `"${field.replaceAll('"', '""')}"` : field)).join(",")}\n`;
}
