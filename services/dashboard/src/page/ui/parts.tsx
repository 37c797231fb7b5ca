import { ChevronRight } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Link, useLocation } from "wouter";
import { count } from "./format.ts";

export const Card = ({ title, aside, children }: { title: string; aside?: ReactNode; children: ReactNode }) => (
  <section className="card">
    <header className="row spread">
      <h2>{title}</h2>
      {aside}
    </header>
    {children}
  </section>
);

type FoldProps = { summary: ReactNode; startsOpen?: boolean; children: ReactNode };

/** What is folded away is neither drawn nor fetched. */
export function Fold({ summary, startsOpen = false, children }: FoldProps) {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details className="fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <ChevronRight className="chevron" />
        {summary}
      </summary>
      {open && <div className="stack">{children}</div>}
    </details>
  );
}

/** A box that scrolls, and so must be within the keyboard's reach. */
export const Scroller = ({ className = "", children }: { className?: string; children: ReactNode }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll only what has the focus
  <div className={`scroller ${className}`} tabIndex={0}>
    {children}
  </div>
);

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour codes start with ESC
const COLOURS = /\x1b\[[\d;]*m/g;

export const Output = ({ text }: { text: string }) => (
  <Scroller className="output">
    <pre>{text.replace(COLOURS, "")}</pre>
  </Scroller>
);

export const Prose = ({ text }: { text: string }) => (
  <p className="prose" dir="auto">
    {text}
  </p>
);

/** Links to the views of one thing, the first being its own address. */
export function Tabs({ label, tabs }: { label: string; tabs: { href: string; text: string }[] }) {
  const [location] = useLocation();
  const current = tabs.findLast(({ href }) => location.startsWith(href));
  return (
    <nav className="tabs" aria-label={label}>
      {tabs.map((tab) => (
        <Link key={tab.href} href={tab.href} aria-current={tab === current ? "page" : undefined}>
          {tab.text}
        </Link>
      ))}
    </nav>
  );
}

/** The start of a long list, and a button for more of it. */
export function useFirst<T>(items: T[], step: number): [T[], ReactNode] {
  const [limit, setLimit] = useState(step);
  const more = items.length > limit && (
    <button type="button" className="more" onClick={() => setLimit(limit + step)}>
      Show more ({count(items.length - limit, "other")})
    </button>
  );
  return [items.slice(0, limit), more];
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Floorforge`;
  }, [title]);
}

export const Outputs = ({ texts }: { texts: [name: string, text: string][] }) => (
  <dl className="outputs">
    {texts.map(([name, text]) => (
      <div key={name}>
        <dt className="muted">{name}</dt>
        <dd>
          <Output text={text} />
        </dd>
      </div>
    ))}
  </dl>
);
