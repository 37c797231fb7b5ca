import { z } from "zod";

const OUTPUT_CHARACTERS = 1000;

const Lines = z.union([z.string(), z.array(z.string())]).transform((lines) => [lines].flat().join(""));
const Output = z.object({
  text: Lines.optional(),
  data: z.object({ "text/plain": Lines.optional() }).optional(),
  evalue: z.string().optional(),
});
const Notebook = z.object({
  cells: z.array(z.object({ cell_type: z.string(), source: Lines, outputs: z.array(Output).default([]) })),
});

export const isNotebook = (path: string): boolean => /\.ipynb$/i.test(path);

/** A file as a model reads it; undefined when it is binary. */
export function textOf(path: string, content: Buffer): string | undefined {
  if (content.subarray(0, 8000).includes(0)) return undefined;
  const text = new TextDecoder().decode(content);
  return isNotebook(path) ? cellsOf(text) : text;
}

/** A notebook's cells, without its images and metadata. A broken one shows as it is, so that it can be mended. */
function cellsOf(json: string): string {
  let notebook: z.infer<typeof Notebook>;
  try {
    notebook = Notebook.parse(JSON.parse(json));
  } catch {
    return json;
  }
  const cells = notebook.cells.flatMap(({ cell_type, source, outputs }, index) => {
    const printed = outputs.map(({ text, data, evalue }) => text ?? data?.["text/plain"] ?? evalue ?? "[not text]");
    const output = printed.join("\n").slice(0, OUTPUT_CHARACTERS).toWellFormed();
    return [`# %% cell ${index + 1} [${cell_type}]\n${source}`, ...(output ? [`# output\n${output}`] : [])];
  });
  return ["[A notebook, shown as cells. The file is JSON: grep shows the lines that edit_file sees.]", ...cells].join(
    "\n\n",
  );
}
