import type { Base, ChangedLines } from '../model/change.js';
import type { Step } from '../model/job.js';
import { isFeatureGate, type Options } from '../model/options.js';
import { changesSince, fetchMergeBase, filesSince, mergeBaseOf, parentsOf } from './changes.js';
import type { Checkout } from './checkout.js';

/** Asks a service what has changed, where git cannot tell. Undefined if that cannot say it all either. */
export type Compare = (base: string, head: string | undefined) => Promise<ChangedLines | undefined>;

/** What the commit under test has changed. Nothing is asked of git or the network until it is needed. */
export class Changes {
  private fetched?: { commit?: string };
  private found?: Promise<ChangedLines | undefined>;

  constructor(
    private readonly job: { options: Options; checkout: Checkout },
    private readonly host: { step?: Step; compare?: Compare },
  ) {}

  base(): Base | undefined {
    const { options, checkout } = this.job;
    const { base, sha } = this.host.step ?? {};
    const name = options.base ?? (base ? undefined : checkout.defaultBranch()?.ref);
    if (name)
      return {
        name,
        branch: /^[\da-f]{7,}$|[~^]|^HEAD$/.test(name) ? undefined : name.replace(/^(refs\/heads|origin)\//, ''),
      };
    if (!base || base.ancestor) return base;
    // A pull request is tested on a merge into its base, unless the job has checked out its head.
    const [first, second] = checkout.commit === sha && base.isMergedInto ? parentsOf(checkout) : [];
    return { ...base, ancestor: second && first };
  }

  mergeBase(): string | undefined {
    const base = this.base();
    const known = this.fetched?.commit ?? (base && mergeBaseOf(this.job.checkout, base));
    // The base's latest run may excuse a failure that this change has brought about by itself.
    return known ?? (base && this.job.options.failOn === 'new' ? this.fetchedMergeBase(base) : undefined);
  }

  /** The merge base, if git has it or may fetch it. */
  baseCommit(mayFetch: boolean): string | undefined {
    const base = this.job.checkout.commit ? this.base() : undefined;
    return base && (mayFetch ? this.fetchedMergeBase(base) : mergeBaseOf(this.job.checkout, base));
  }

  /** Undefined if git cannot tell. */
  filesSince(commit: string): string[] | undefined {
    return filesSince(this.job.checkout, commit);
  }

  /** Undefined if they are not known. */
  lines(): Promise<ChangedLines | undefined> {
    this.found ??= this.find();
    return this.found;
  }

  private fetchedMergeBase(base: Base): string | undefined {
    const { checkout } = this.job;
    this.fetched ??= { commit: checkout.commit && fetchMergeBase(checkout, base) };
    return this.fetched.commit;
  }

  private async find(): Promise<ChangedLines | undefined> {
    const { checkout, options } = this.job;
    const base = this.base();
    if (!base) return undefined;
    // On a laptop, only what has been asked for is worth a fetch.
    const mayFetch =
      this.host.step ||
      options.base ||
      options.mode === 'affected' ||
      isFeatureGate(options) ||
      options.coverageThreshold.patch !== undefined;
    const commit = mayFetch || this.fetched ? this.fetchedMergeBase(base) : mergeBaseOf(checkout, base);
    return (
      (commit && (await changesSince(checkout, commit))) ||
      this.host.compare?.(base.ancestor ?? base.name.replace(/^origin\//, ''), checkout.commit)
    );
  }
}
