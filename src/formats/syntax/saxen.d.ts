/** saxen ships no types. This is the part of its documented interface that is used here. */
declare module 'saxen' {
  /** `data` is the markup being read. `line` counts from zero, within what was last written. */
  export type GetContext = () => { data: string; line: number };

  type Decode = (text: string) => string;

  interface Hooks {
    openTag(name: string, read: () => Record<string, string>, decode: Decode, isEmpty: boolean, at: GetContext): void;
    closeTag(name: string): void;
    text(text: string, decode: Decode, at: GetContext): void;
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
