// What the engine is asked to do about a session, and what it has found. It fires "change" for
// itself and for the session, and "failure" with a cause.

/** @import { Preferences } from "fivefold/preferences.js" */
/** @import { Session } from "fivefold/session.js" */
/** @import { Thinker } from "fivefold/thinker.js" */
/** @import { Bench, Errand, Report, Solution, Turn } from "fivefold/types.js" */

const HINT_MS = 1000;
const ANALYSIS_MS = 5 * 60 * 1000;
const SOLVE_MS = 30 * 1000;
// The weak levels stop at a depth, but a choice in an opening takes many searches.
const WEAK_OPENING_MS = 500;
// An instant reply is easy to miss.
const LEAST_REPLY_MS = 250;

export class Assistant extends EventTarget {
  #session;
  #thinker;
  #preferences;
  #replyTimer = 0;
  #isPaused = false;

  /** @type {"move" | "hint" | "analysis" | "solve" | "review" | "bench" | null} */
  task = null;
  /** @type {Report | null} This and the next two are of the position shown. */
  report = null;
  /** @type {string | null} */
  hint = null;
  /** @type {Solution | null} */
  solution = null;
  /** @type {Bench | null} */
  bench = null;

  /**
   * @param {Session} session
   * @param {Thinker} thinker
   * @param {Preferences} preferences
   */
  constructor(session, thinker, preferences) {
    super();
    this.#session = session;
    this.#thinker = thinker;
    this.#preferences = preferences;
  }

  /** Whether someone is waiting for the engine. */
  get isBusy() {
    return this.task !== null && this.task !== "analysis";
  }

  /** Whether it is the engine's turn, and it will not move unasked. */
  get isWaiting() {
    return this.#session.isEnginesTurn && this.#isPaused;
  }

  /** @param {{isPaused: boolean}} wish Whether the engine should leave its turn untaken. */
  arrive({ isPaused }) {
    this.#isPaused = isPaused;
    this.report = this.hint = this.solution = null;
    this.resume();
  }

  /** Gives the engine what the session and the preferences call for. */
  resume() {
    const { brush, isEnginesTurn, isOver, review } = this.#session;
    const unjudged = review?.nextToJudge;
    if (isEnginesTurn && !this.#isPaused) return this.askForMove();
    // Stepping through the game does not disturb its review.
    if (unjudged && this.task === "review") return this.announce();
    if (unjudged)
      return this.#ask(
        "review",
        { kind: "judge", board: unjudged.board, move: unjudged.move },
        unjudged.note,
      );
    if (this.#preferences.analysis && !isOver && !brush && !review?.retry) return this.#analyse();
    this.rest();
    this.announce();
  }

  askForMove() {
    const { level } = this.#preferences;
    const { phase, rule, actions } = this.#session.view.opening;
    const turnMs = phase && level !== "max" ? WEAK_OPENING_MS : Number(this.#preferences.turnMs);
    const turn = this.#turn(level, turnMs);
    const dueAt = performance.now() + LEAST_REPLY_MS;
    this.#isPaused = false;
    /** @type {Errand} */
    const errand = phase
      ? { ...turn, kind: "decide", opening: rule, actions: actions.join(" ") }
      : { ...turn, kind: "search", lines: 1, analyse: false };
    this.#begin("move", errand, (result) => {
      const accept = () => this.#session.accept(result.actions ?? [result.lines[0].pv[0]]);
      this.#replyTimer = setTimeout(accept, dueAt - performance.now());
    });
  }

  askForHint() {
    const turn = this.#turn("max", HINT_MS);
    this.#ask("hint", { ...turn, kind: "search", lines: 1, analyse: false }, ({ lines }) => {
      this.hint = lines[0].pv[0];
    });
  }

  solve() {
    this.solution = null;
    this.#ask(
      "solve",
      { kind: "solve", board: this.#session.view.position, turnMs: SOLVE_MS },
      (solution) => {
        this.solution = solution;
      },
    );
  }

  runBench() {
    this.bench = null;
    this.#ask("bench", { kind: "bench" }, (bench) => (this.bench = bench));
  }

  /** Makes a move or a hint come now. Other work has no partial result, and is dropped. */
  stop() {
    if (this.task === "move" || this.task === "hint") return this.#thinker.stop();
    if (!this.isBusy) return;
    if (this.task === "review") this.#dropReview();
    this.rest();
    this.resume();
  }

  rest() {
    clearTimeout(this.#replyTimer);
    this.#thinker.cancel();
    this.task = null;
  }

  announce() {
    this.dispatchEvent(new Event("change"));
  }

  #dropReview() {
    const { review } = this.#session;
    if (!review) return;
    review.isRunning = false;
    if (review.retry?.attempt?.judgement === null) review.retry = null;
  }

  /**
   * The seed makes the weak levels and the openings differ from game to game.
   * @param {string} level
   * @param {number} turnMs
   * @returns {Turn}
   */
  #turn(level, turnMs) {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    return { board: this.#session.view.position, level, seed, turnMs };
  }

  #analyse() {
    const turn = this.#turn("max", ANALYSIS_MS);
    const lines = Number(this.#preferences.lines);
    this.#begin("analysis", { ...turn, kind: "search", lines, analyse: true }, (report) => {
      this.task = null;
      this.report = report;
      this.announce();
    });
  }

  /**
   * As #begin, for work after which the engine goes back to what it was doing.
   * @param {Assistant["task"]} task
   * @param {Errand} errand
   * @param {(result: any) => void} note
   */
  #ask(task, errand, note) {
    this.#begin(task, errand, (result) => {
      this.task = null;
      note(result);
      this.resume();
    });
  }

  /**
   * @param {Assistant["task"]} task
   * @param {Errand} errand
   * @param {(result: any) => void} done
   */
  #begin(task, errand, done) {
    this.rest();
    this.task = task;
    this.#thinker.start(errand, {
      done,
      progress: (report) => {
        // What a weakened engine believes is no analysis.
        if (errand.kind !== "search" || errand.level !== "max") return;
        this.report = report;
        this.announce();
      },
      failed: (cause) => {
        this.task = null;
        this.#isPaused = true;
        this.#dropReview();
        this.announce();
        this.dispatchEvent(new CustomEvent("failure", { detail: cause }));
      },
    });
    this.announce();
  }
}
