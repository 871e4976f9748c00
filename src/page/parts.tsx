import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext, useRef, useState } from 'preact/hooks';
import type { Place } from '../model/page.js';

// What several views are made of.

export const SourceUrl = createContext<string | undefined>(undefined);

export const grouped = (count: number): string => count.toLocaleString('en-US');
export const plural = (count: number, noun: string): string => `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;

const MARKS = { passed: '✓', failed: '✕', flaky: '↻', skipped: '–', missing: '?', cancelled: '✕' };
export type State = keyof typeof MARKS;

/** A shape as well as a colour, and a word for those who see neither. */
export const Mark = ({ state }: { state: State }): VNode => (
  <span class={`mark ${state}`} role="img" aria-label={state} title={state}>
    {MARKS[state]}
  </span>
);

/** One of our own sentences, in which backticks stand around code. */
export const Prose = ({ text }: { text: string }): VNode => (
  <>{text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? <code>{part}</code> : part))}</>
);

const [NAME_START, NAME_END] = [160, 80];

/** A test's name, in its own direction of writing. A long one keeps its end, which tells it from its neighbours. */
export function Name({ text }: { text: string }): VNode {
  const letters = [...text];
  if (letters.length <= NAME_START + NAME_END) return <bdi>{text}</bdi>;
  return <bdi title={text}>{`${letters.slice(0, NAME_START).join('')} … ${letters.slice(-NAME_END).join('')}`}</bdi>;
}

export const pathInAddress = (path: string): string =>
  path.replace(/[^/]+/g, (name) => encodeURIComponent(name.replace(/\p{Surrogate}/gu, '')));

export function PlaceLink({ place: { file, line } }: { place: Place }): VNode {
  const [url, label] = [useContext(SourceUrl), line ? `${file}:${line}` : file];
  if (!url) return <span class="place">{label}</span>;
  return (
    <a class="place" href={`${url}/${pathInAddress(file)}${line ? `#L${line}` : ''}`} rel="noreferrer">
      {label}
    </a>
  );
}

/** Its content is made only once it is open, so that a thousand of them cost little. */
export function Fold(props: {
  title: ComponentChildren;
  isOpen?: boolean;
  class?: string;
  children: ComponentChildren;
}): VNode {
  const [isOpen, setOpen] = useState(props.isOpen ?? false);
  return (
    <details class={props.class} open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.title}</summary>
      {isOpen && props.children}
    </details>
  );
}

/** A long list, a part at a time. The keyboard goes on from the first item that is new. */
export function List<Item>(props: {
  items: readonly Item[];
  step?: number;
  class?: string;
  children(item: Item): ComponentChildren;
}): VNode {
  const { items, step = 100 } = props;
  const [count, setCount] = useState(step);
  const list = useRef<HTMLUListElement>(null);
  const showMore = (): void => {
    setCount(count + step);
    requestAnimationFrame(() => list.current?.querySelector<HTMLElement>(`:scope > :nth-child(${count + 1})`)?.focus());
  };
  return (
    <>
      <ul class={props.class ?? 'rows'} ref={list}>
        {items.slice(0, count).map((item) => (
          <li key={item} tabIndex={-1}>
            {props.children(item)}
          </li>
        ))}
      </ul>
      {items.length > count && (
        <button type="button" class="more" onClick={showMore}>
          Show {grouped(Math.min(step, items.length - count))} more of {grouped(items.length)}
        </button>
      )}
    </>
  );
}

export const Omitted = ({ count, noun, see }: { count: number; noun: string; see?: string }): VNode | null =>
  count > 0 ? (
    <p class="quiet">
      Not on this page: {plural(count, `more ${noun}`)}. {see && <Prose text={`See \`${see}\`, beside it.`} />}
    </p>
  ) : null;

/** A share of a whole, from 0 to 1. The figure stands beside it. */
export const Meter = ({ share, state = 'neutral' }: { share: number; state?: string }): VNode => (
  <span class="meter">
    <span class={`fill ${state}`} style={{ width: `${share * 100}%` }} />
  </span>
);
