/** saxen ships no types. This is the part of its documented interface that is used here. */
declare module 'saxen' {
  /** `data` is the markup being read. `line` counts from zero, within what was last written. */
  export type GetContext = () => { data: string; line: number };

  interface Hooks {
    openTag(name: string, read: () => Record<string, string>, decode: never, isEmpty: boolean, at: GetContext): void;
    closeTag(name: string): void;
    text(text: string, decode: never, at: GetContext): void;
    cdata(text: string): void;
    comment(text: string): void;
    question(text: string): void;
    error(error: Error, at: GetContext): void;
    warn(warning: Error): void;
  }

  export class Parser {
    on<Name extends keyof Hooks>(name: Name, hook: Hooks[Name]): this;
    write(xml: string): this;
  }
}
