import { Scroller, useFirst } from "./parts.tsx";

export type Line = { text: string; number?: number; kind?: "add" | "del" | "normal" | "hunk" };

export function CodeLines({ lines }: { lines: Line[] }) {
  const [shown, more] = useFirst(lines, 1000);
  return (
    <>
      <Scroller className="code">
        <pre>
          {shown.map(({ text, number, kind }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a line is known by its place
            <span key={index} data-kind={kind} data-number={number}>
              {text}
            </span>
          ))}
        </pre>
      </Scroller>
      {more}
    </>
  );
}
