import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PageAttachment, PageFailure } from '../model/page.js';
import { Fold, PlaceLink, pathInAddress } from './parts.js';

const LINE_KINDS: Record<string, string> = { '-': 'expected', '+': 'received', '>': 'culprit' };

/** Lines whose first character says what they are. */
const Marked = ({ lines }: { lines: string[] }): VNode => (
  <pre class="lines">
    {lines.map((line) => (
      <span class={LINE_KINDS[line.charAt(0)]}>{`${line}\n`}</span>
    ))}
  </pre>
);

function Command({ line }: { line: string }): VNode {
  const [label, setLabel] = useState('Copy');
  const copy = async (): Promise<void> => navigator.clipboard.writeText(line);
  const onClick = (): void =>
    void copy().then(
      () => setLabel('Copied'),
      () => setLabel('Select it to copy'),
    );
  return (
    <div class="command">
      <pre>{line}</pre>
      <button type="button" aria-live="polite" onClick={onClick}>
        {label}
      </button>
    </div>
  );
}

function Attachment({ name, picture, isThere }: PageAttachment): VNode {
  const label = name.slice(name.lastIndexOf('/') + 1);
  const caption = isThere ? <a href={pathInAddress(name)}>{label}</a> : `${label}, among the results of its job`;
  if (!picture) return <p>{caption}</p>;
  return (
    <figure>
      <img src={picture} alt={`The screenshot ${label}`} />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

/** All that is known of one failure. */
export function FailureBody({ failure }: { failure: PageFailure }): VNode {
  const { message, comparison, source, origin, place, output, stack, reproduce, attachments, note } = failure;
  const shown = origin ?? place;
  return (
    <div class="failure">
      <pre class="message">{message}</pre>
      {comparison.length > 0 && <Marked lines={comparison} />}
      {note && <p>{note}</p>}
      {shown && (
        <p class="label">
          {origin ? 'Thrown at' : 'Failed at'} <PlaceLink place={shown} />
          {origin?.isChanged && ', a line that this change has touched'}
        </p>
      )}
      {source && <Marked lines={source.split('\n')} />}
      {output && <p class="label">What the test printed</p>}
      {output && <pre>{output}</pre>}
      {attachments.length > 0 && <p class="label">Screenshots and traces</p>}
      {attachments.map(Attachment)}
      {reproduce && <p class="label">To run it again, from the repository's root</p>}
      {reproduce && <Command line={reproduce} />}
      {stack && (
        <Fold title="Stack">
          <pre>{stack}</pre>
        </Fold>
      )}
    </div>
  );
}
