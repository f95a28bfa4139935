// The game on the board and what the engine is doing about it. It knows nothing of the document:
// it fires "change", and "failure" with a cause. A method that throws has changed nothing.

import { Refusal } from "fivefold/binding.js";

/** @import { Preferences } from "fivefold/preferences.js" */
/** @import { Referee } from "fivefold/referee.js" */
/** @import { Thinker } from "fivefold/thinker.js" */
/** @import { Bench, Colour, Game, Human, Report, Search } from "fivefold/types.js" */

/** @typedef {{game: Game, ply: number, human: Human}} Snapshot */

const HINT_MS = 1000;
const ANALYSIS_MS = 5 * 60 * 1000;
const ANALYSIS_LINES = 3;
// An instant reply is easy to miss.
const LEAST_REPLY_MS = 250;

/** @param {Colour} colour */
export const opponent = (colour) => (colour === "black" ? "white" : "black");

export class Session extends EventTarget {
  #referee;
  #thinker;
  #preferences;
  #replyTimer = 0;

  /** @type {"move" | "hint" | "analysis" | "bench" | null} */
  task = null;
  /** @type {Report | null} The analysis of this position. */
  report = null;
  /** @type {string | null} */
  hint = null;
  /** @type {Bench | null} */
  bench = null;

  /**
   * @param {Referee} referee
   * @param {Thinker} thinker
   * @param {Preferences} preferences
   * @param {Snapshot} snapshot
   */
  constructor(referee, thinker, preferences, { game, ply, human }) {
    super();
    this.#referee = referee;
    this.#thinker = thinker;
    this.#preferences = preferences;
    /** With the moves that can be redone. */
    this.game = game;
    this.ply = ply;
    this.human = human;
    this.view = referee.describe(game, ply);
  }

  /** @returns {Snapshot} */
  get snapshot() {
    return { game: this.game, ply: this.ply, human: this.human };
  }

  /** @returns {Game} The game as far as it is shown. */
  get shownGame() {
    return { ...this.game, moves: this.view.moves };
  }

  get isOver() {
    return this.view.status !== "playing";
  }

  /** Whether someone is waiting for the engine. */
  get isThinking() {
    return this.task === "move" || this.task === "hint";
  }

  get acceptsMove() {
    return !this.isOver && this.task !== "move";
  }

  get canUndo() {
    return this.ply > (this.#isHumansTurn(0) ? 0 : 1);
  }

  get canRedo() {
    return this.ply < this.game.moves.length;
  }

  /** @param {Partial<Snapshot>} changes */
  show({ game = this.game, ply = this.ply, human = this.human }) {
    this.view = this.#referee.describe(game, ply);
    Object.assign(this, { game, ply, human, report: null, hint: null });
    this.resume();
  }

  /**
   * A person's move. A foul is refused while there is anything else to play.
   * @param {string} point
   */
  play(point) {
    const { cells } = this.view;
    const cell = cells.find(({ name }) => name === point);
    if (!this.acceptsMove || !cell || cell.stone) return;
    if (cell.foul && cells.some(({ stone, foul }) => !stone && !foul))
      throw new Refusal(`${point} is forbidden for black: ${cell.foul}`);
    this.#place(point);
  }

  /** Against the engine, these two step to a person's turn. */
  undo() {
    if (this.canUndo) this.goTo(this.ply - (this.#isHumansTurn(this.ply - 1) ? 1 : 2));
  }

  redo() {
    if (this.canRedo) this.goTo(this.ply + (this.#isHumansTurn(this.ply + 1) ? 1 : 2));
  }

  /** @param {number} ply */
  goTo(ply) {
    this.show({ ply: Math.max(0, Math.min(ply, this.game.moves.length)) });
  }

  /** Gives the engine what the position and the preferences call for. */
  resume() {
    this.#rest();
    if (!this.isOver && !this.canRedo && !this.#isHumansTurn(this.ply)) this.askForMove();
    else if (!this.isOver && this.#preferences.analysis) this.#analyse();
    else this.#announce();
  }

  askForMove() {
    const { level, turnMs } = this.#preferences;
    const dueAt = performance.now() + LEAST_REPLY_MS;
    this.#search("move", { level, turnMs: Number(turnMs) }, ({ lines }) => {
      this.#replyTimer = setTimeout(() => this.#place(lines[0].pv[0]), dueAt - performance.now());
    });
  }

  askForHint() {
    this.#search("hint", { turnMs: HINT_MS }, ({ lines }) => {
      this.hint = lines[0].pv[0];
      this.resume();
    });
  }

  runBench() {
    this.bench = null;
    this.#begin("bench", "bench", (bench) => {
      this.bench = bench;
      this.resume();
    });
  }

  /** Makes a move or a hint come now. */
  stop() {
    this.#thinker.stop();
  }

  /** @param {number} ply */
  #isHumansTurn(ply) {
    const mover = (ply - this.ply) % 2 === 0 ? this.view.to_move : opponent(this.view.to_move);
    return this.human === "both" || this.human === mover;
  }

  /** @param {string} point */
  #place(point) {
    const game = { ...this.game, moves: [...this.view.moves, point] };
    this.show({ game, ply: this.ply + 1 });
  }

  #analyse() {
    const search = { turnMs: ANALYSIS_MS, lines: ANALYSIS_LINES, analyse: true };
    this.#search("analysis", search, (report) => {
      this.task = null;
      this.report = report;
      this.#announce();
    });
  }

  /**
   * @param {Session["task"]} task
   * @param {Partial<Search> & {turnMs: number}} search
   * @param {(report: Report) => void} done
   */
  #search(task, search, done) {
    if (this.isOver) return;
    const defaults = { board: this.view.position, level: "max", lines: 1, analyse: false };
    this.#begin(task, { ...defaults, ...search }, done);
  }

  /**
   * @param {Session["task"]} task
   * @param {Search | "bench"} request
   * @param {(result: any) => void} done
   */
  #begin(task, request, done) {
    this.#rest();
    this.task = task;
    this.#thinker.start(request, {
      done,
      progress: (report) => {
        // What a weakened engine believes is no analysis.
        if (request === "bench" || request.level !== "max") return;
        this.report = report;
        this.#announce();
      },
      failed: (cause) => {
        this.task = null;
        this.#announce();
        this.dispatchEvent(new CustomEvent("failure", { detail: cause }));
      },
    });
    this.#announce();
  }

  #rest() {
    clearTimeout(this.#replyTimer);
    this.#thinker.cancel();
    this.task = null;
  }

  #announce() {
    this.dispatchEvent(new Event("change"));
  }
}
