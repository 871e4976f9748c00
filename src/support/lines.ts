/** Turns chunks of text into lines. A line longer than `longest` is cut to that length. */
export class LineSplitter {
  private pending = '';

  constructor(
    private readonly onLine: (line: string) => void,
    private readonly longest = Number.POSITIVE_INFINITY,
  ) {}

  write(chunk: string): void {
    let start = 0;
    for (let end = chunk.indexOf('\n'); end >= 0; end = chunk.indexOf('\n', start)) {
      this.keep(chunk.slice(start, end));
      this.emit();
      start = end + 1;
    }
    this.keep(chunk.slice(start));
  }

  /** Hands over a last line that has no line end. */
  end(): void {
    if (this.pending) this.emit();
  }

  private keep(text: string): void {
    const room = this.longest - this.pending.length;
    this.pending += text.length > room ? text.slice(0, room) : text;
  }

  private emit(): void {
    const line = this.pending;
    this.pending = '';
    this.onLine(line.endsWith('\r') ? line.slice(0, -1) : line);
  }
}
