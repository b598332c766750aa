import { LIMITS } from "../sandbox/limits";
import type { Fault } from "../sandbox/messages";
import { runIn, type Runner } from "../sandbox/run";
import { formatNumber } from "../../solver/words";
import { part, setText } from "../../views/dom";
import type { WhileConnected } from "../../kit/connection";
import type { Editor, Language } from "./editor";
import { type LineMarks, markListingLines } from "./line-marks";
import { loadEditor } from "./load-editor";
import { type CodeKeeper, SavedCode } from "./saved-code";
import { type TappedPlace, tappedPlace } from "./tapped-place";
import { versionsMenu } from "./versions-menu";

export interface RunState<R, Chunk = never> {
  /** The code that was run. */
  readonly code?: string;
  /** Whether the code has been edited since. */
  readonly isStale?: boolean;
  readonly isRunning?: boolean;
  /** Whether the interpreter is still loading. */
  readonly isLoading?: boolean;
  readonly result?: R;
  /** What a run had delivered before it was stopped. */
  readonly chunks?: readonly Chunk[];
  /** The error message, with its line number. */
  readonly fault?: string;
  readonly printed?: string;
}

export interface CellOptions<R, Chunk> {
  /** The cell's key in storage. */
  readonly name: string;
  /** In place of that storage, for a cell that is saved as part of something else. */
  readonly keeper?: CodeKeeper;
  readonly language: Language;
  begin(code: string): { worker: Runner; request: object };
  onChange(state: RunState<R, Chunk>): void;
  onEdit?(): void;
  /** Hears each chunk as it comes, for a result that is shown while it grows. */
  onChunk?(chunk: Chunk): void;
  warn(message: string): void;
  readonly whileConnected: WhileConnected;
}

/** A notebook cell. Its code is kept as it is typed, and runs only when the reader says so. */
export class Cell<R, Chunk = never> {
  private state: RunState<R, Chunk> = {};
  private chunks: Chunk[] = [];
  private stop: (() => void) | undefined;
  private editor: Promise<Editor | undefined> | undefined;
  private readonly saved: CodeKeeper;
  private readonly drawVersions: () => void;
  private opened: Editor | undefined;
  private marks: LineMarks = [];
  /** New code that waits for the editor to load. A run must not overtake it. */
  private replacing: Promise<unknown> | undefined;

  constructor(
    private readonly root: HTMLElement,
    private readonly options: CellOptions<R, Chunk>,
  ) {
    const source = part(root, "source");
    const starter = source.textContent ?? "";
    this.saved = options.keeper ?? new SavedCode(options.name, starter, options.warn);
    if (this.saved.code !== starter)
      setText(source.querySelector("code") as Element, this.saved.code);
    this.drawVersions = versionsMenu(part(root, "versions"), this.saved, (code) =>
      this.replace(code),
    );
    options.whileConnected((signal) => {
      this.drawVersions();
      this.saved.watchOtherTabs(this.drawVersions, signal);
      signal.addEventListener("abort", () => this.stop && this.end({}));
    });

    const listing = source.querySelector("pre") as HTMLElement;
    let at: TappedPlace | undefined;
    listing.addEventListener("pointerdown", (event) => (at = tappedPlace(listing, event)));
    listing.addEventListener("focus", async () => (await this.edit())?.focus(at));
    part(root, "run").addEventListener("click", () => (this.stop ? this.end({}) : this.run()));
    part(root, "restore").addEventListener("click", () => this.replace(starter));
    part(root, "undo-code").addEventListener("click", async () => (await this.edit())?.undo());
  }

  /** Stops any run, and forgets the last result. */
  reset(): void {
    this.update({});
  }

  get code(): string {
    return this.saved.code;
  }

  /** The editor is fetched only if the listing no longer has the lines to mark. */
  markLines(marks: LineMarks): void {
    this.marks = marks;
    const source = part(this.root, "source");
    if (this.opened) this.opened.markLines(marks);
    else if (source.querySelector(".line")) markListingLines(source, marks);
    else if (marks.length > 0 && part(this.root, "cell-failure").hidden) void this.edit();
  }

  run(): void {
    if (this.replacing) return void this.replacing.then(() => this.run());
    const { code } = this.saved;
    this.chunks = [];
    this.offerRetry();
    this.update({ code });
    if (code.length > LIMITS.characters)
      return this.fail({
        message: `The code can be at most ${formatNumber(LIMITS.characters)} characters long.`,
      });
    const { worker, request } = this.options.begin(code);
    this.update({ code, isRunning: true });
    const progress = part<HTMLProgressElement>(this.root, "progress");
    progress.removeAttribute("value");
    const advance = (share: number, isLoading: boolean): void => {
      progress.value = share;
      if (isLoading !== Boolean(this.state.isLoading)) this.update({ ...this.state, isLoading });
    };
    this.stop = runIn<R, Chunk>(worker, request, {
      load: (share) => advance(share, true),
      progress: (share) => advance(share, false),
      print: (text) => this.update({ ...this.state, printed: (this.state.printed ?? "") + text }),
      receive: (chunk) => {
        this.chunks.push(chunk);
        this.options.onChunk?.(chunk);
      },
      restart: () => {
        this.chunks = [];
        this.update({ code, isRunning: true });
      },
      succeed: (result) => this.end({ result }),
      fail: (fault) => this.fail(fault),
    });
  }

  private end(outcome: RunState<R, Chunk>): void {
    const { code, printed } = this.state;
    this.update({ code, printed, chunks: this.chunks, ...outcome });
  }

  private fail({ message, line, isLoadFailure }: Fault): void {
    if (isLoadFailure) {
      this.end({});
      return this.offerRetry(message, () => this.run());
    }
    this.end({ fault: line ? `Line ${line}: ${message}` : message });
    if (line && !this.state.isStale) void this.edit().then((editor) => editor?.goToLine(line));
  }

  /** Shows a failure with a retry button. Without a message, it hides the last one. */
  private offerRetry(message: string = "", retry?: () => void): void {
    part(this.root, "cell-failure").hidden = message === "";
    setText(part(this.root, "cell-message"), message);
    part(this.root, "cell-retry").onclick = retry ?? null;
  }

  private update(state: RunState<R, Chunk>): void {
    if (!state.isRunning) {
      this.stop?.();
      this.stop = undefined;
    }
    this.state = { ...state, isStale: state.code !== undefined && state.code !== this.saved.code };
    setText(part(this.root, "run"), state.isRunning ? "Stop" : "Run");
    part(this.root, "progress").hidden = !state.isRunning;
    this.options.onChange(this.state);
  }

  async replace(code: string): Promise<void> {
    const editor = await (this.replacing = this.edit(() => this.replace(code)));
    this.replacing = undefined;
    if (code !== this.saved.code) editor?.replace(code);
    this.drawVersions();
    editor?.focus();
  }

  private keep(code: string, canUndo: boolean): void {
    this.saved.save(code);
    part(this.root, "undo-code").hidden = !canUndo;
    this.drawVersions();
    if (this.state.code !== undefined && this.state.isStale === (code === this.state.code))
      this.update(this.state);
    this.options.onEdit?.();
  }

  private edit(retry?: () => void): Promise<Editor | undefined> {
    return (this.editor ??= loadEditor().then(
      ({ openEditor }) => {
        this.offerRetry();
        this.opened = openEditor(
          part(this.root, "source"),
          this.options.language,
          this.saved.code,
          {
            onChange: (code, canUndo) => this.keep(code, canUndo),
            onOverwrite: () => this.saved.keepVersion(),
            onRun: () => this.run(),
            whileConnected: this.options.whileConnected,
          },
        );
        this.opened.markLines(this.marks);
        return this.opened;
      },
      () => {
        this.editor = undefined;
        this.offerRetry(
          "The editor could not load. Check the connection.",
          retry ?? (async (): Promise<void> => (await this.edit())?.focus()),
        );
        return undefined;
      },
    ));
  }
}
