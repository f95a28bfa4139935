// The tree on the board, who plays in it, and what people do to it. It knows nothing of the
// document. Each change ends in Assistant.arrive, and a method that throws has changed nothing.

import { Assistant } from "fivefold/assistant.js";
import { Refusal } from "fivefold/binding.js";
import { Review } from "fivefold/review.js";
import { opponent } from "fivefold/score.js";

/** @import { Preferences } from "fivefold/preferences.js" */
/** @import { Study } from "fivefold/study.js" */
/** @import { Thinker } from "fivefold/thinker.js" */
/** @import { Colour, Human, Source, Step, Table } from "fivefold/types.js" */

/**
 * @typedef {object} Setting What goes with a tree.
 * @property {Human} human
 * @property {Source | null} [source] Null for a game begun here.
 * @property {Colour | null} [engineColour] That which the engine last had in such a game.
 * @property {Review | null} [review]
 */

export class Session {
  /** @type {Human} */
  human = "study";
  /** @type {Source | null} */
  source = null;
  /** @type {Colour | null} */
  engineColour = null;
  /** @type {Review | null} */
  review = null;
  /** @type {Colour | "empty" | null} What a click puts down while stones are being set up. */
  brush = null;

  /**
   * @param {Study} study
   * @param {Thinker} thinker
   * @param {Preferences} preferences
   */
  constructor(study, thinker, preferences) {
    this.study = study;
    /** @type {Assistant} */
    this.assistant = new Assistant(this, thinker, preferences);
  }

  get view() {
    return this.study.view;
  }

  get line() {
    return this.study.outline.line;
  }

  /** The rule, the size and the opening rule. */
  get table() {
    const { rule, size, opening } = this.view;
    return { rule, size, opening: opening.rule };
  }

  /** Whether nothing would be lost with it. */
  get isBlank() {
    return (
      this.study.outline.entries.length === 1 &&
      !this.view.setup &&
      !this.view.comment &&
      !this.source
    );
  }

  get isOver() {
    return this.view.status !== "playing";
  }

  get isEnginesTurn() {
    return !this.isOver && !this.#isPersonDue(this.view);
  }

  get acceptsMove() {
    return !this.isOver && !this.isEnginesTurn && this.assistant.task !== "move";
  }

  /** As `human`, with the colour that the person has now. */
  get side() {
    return this.afterSwaps(this.human);
  }

  /** Against the engine, undo and redo step to a person's turn. */
  get undoStep() {
    return this.line.slice(0, this.view.depth).findLast((step) => this.#isPersonDue(step));
  }

  get redoStep() {
    const later = this.line.slice(this.view.depth + 1);
    return later.find((step) => this.#isPersonDue(step)) ?? later.at(-1);
  }

  /**
   * Between the colour with which a player began and the one that they have, either way.
   * @param {Human} human
   */
  afterSwaps(human) {
    if (human === "both" || human === "study" || !this.view.opening.is_swapped) return human;
    return opponent(human);
  }

  /** @param {Setting} setting For the tree that the study has just opened. */
  adopt({ human, source = null, engineColour = null, review = null }) {
    Object.assign(this, { human, source, engineColour, review, brush: null });
    this.assistant.rest();
    this.#look();
  }

  /**
   * @param {Table & {opening: string}} table
   * @param {Human} human
   */
  startGame(table, human) {
    this.study.begin(table);
    this.adopt({ human });
  }

  /** @param {Human} side */
  chooseSide(side) {
    this.human = this.afterSwaps(side);
    this.brush = null;
    if (this.review) this.review.retry = null;
    this.assistant.arrive({ isPaused: false });
  }

  /** @param {string} rule */
  setRule(rule) {
    this.study.setRule(rule);
    this.source &&= { ...this.source, rule };
    this.review = null;
    this.assistant.rest();
    this.#look();
  }

  /** @param {number | undefined} node */
  go(node) {
    if (node === undefined || node === this.view.node) return;
    this.study.go(node);
    this.#look();
  }

  /** @param {number} steps Along the line, as far as it goes. */
  step(steps) {
    this.go(this.line[Math.max(0, Math.min(this.view.depth + steps, this.line.length - 1))].node);
  }

  /**
   * A person's click on a point. A foul is refused while there is anything else to play.
   * @param {string} point
   */
  play(point) {
    const { cells, to_move: toMove } = this.view;
    const cell = cells.find((candidate) => candidate.point === point);
    if (this.brush) return this.setUp([point], cell?.stone === this.brush ? "empty" : this.brush);
    if (!cell || cell.stone) return;
    if (
      this.acceptsMove &&
      toMove === "black" &&
      cell.foul &&
      cells.some(({ stone, foul }) => !stone && !foul)
    )
      throw new Refusal(`${this.study.nameOf(point)} is forbidden for black: ${cell.foul}`);
    this.act(point);
  }

  /** @param {string} action A person's move, or choice in an opening. */
  act(action) {
    if (this.assistant.isWaiting)
      throw new Refusal("It is Fivefold’s turn. Press Move to let it play, or choose Study.");
    if (!this.acceptsMove) return;
    this.#record([action]);
    this.review?.notice(this.view.node, action);
    this.assistant.arrive({ isPaused: false });
  }

  /** @param {string[]} actions The engine's. */
  accept(actions) {
    const { due } = this.view;
    const isOpponent = this.isEnginesTurn;
    this.#record(actions);
    if (isOpponent && !this.source)
      this.engineColour = /** @type {Colour} */ (this.afterSwaps(due));
    this.review?.notice(this.view.node);
    this.assistant.arrive({ isPaused: false });
  }

  /** @param {string[]} moves To add from here on, while the board stays where it is. */
  addVariation(moves) {
    const { node } = this.view;
    this.human = "study";
    try {
      this.#record(moves);
    } finally {
      this.study.go(node);
      this.#look();
    }
  }

  promote() {
    this.study.promote();
    this.assistant.announce();
  }

  remove() {
    const { node } = this.view;
    this.study.remove();
    if (this.review?.line.some((step) => step.node === node)) this.review = null;
    this.review?.notice(this.view.node);
    this.assistant.arrive({ isPaused: true });
  }

  /** @param {string} text */
  comment(text) {
    this.study.comment(text);
    this.assistant.announce();
  }

  /**
   * Begins or goes on with setting up stones, in a tree of its own.
   * @param {string[]} points
   * @param {Colour | "empty"} stone
   * @param {Colour} [toMove]
   */
  setUp(points, stone, toMove) {
    this.study.setUp(points, stone, toMove);
    Object.assign(this, { human: "study", source: null, engineColour: null, review: null });
    this.setBrush(this.brush ?? "black");
  }

  /** @param {Session["brush"]} brush */
  setBrush(brush) {
    this.brush = brush;
    this.#look();
  }

  /** Reviews the line, or goes on with that. */
  startReview() {
    const review = this.review?.covers(this.line) ? this.review : new Review(this.line);
    if (review.moves.length === 0) throw new Refusal("There are no moves to review");
    review.isRunning = true;
    this.review = review;
    this.assistant.rest();
    this.chooseSide("study");
  }

  /** @param {number | null} index Of a mistake in the review; null ends the second try. */
  retry(index) {
    if (!this.review) return;
    if (index !== null) this.study.go(this.review.moves[index].before.node);
    this.review.retry = index === null ? null : { index, attempt: null };
    this.human = "study";
    this.#look();
  }

  /** @param {Pick<Step, "due">} step */
  #isPersonDue({ due }) {
    return this.human !== opponent(due);
  }

  /**
   * In a game played here, what was taken back becomes the variation. Elsewhere the new move does.
   * @param {string[]} actions
   */
  #record(actions) {
    for (const action of actions) this.study.act(action);
    if (!this.source && this.human !== "study" && !this.study.outline.is_main) this.study.promote();
  }

  /** Looking at an earlier position is no request for a move in it. */
  #look() {
    this.review?.notice(this.view.node);
    this.assistant.arrive({ isPaused: this.view.depth < this.line.length - 1 });
  }
}
