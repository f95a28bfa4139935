// The engine's verdict on each move of one line, and a person's second try at a mistake.

import { isMistake } from "fivefold/score.js";

/** @import { Judgement, Step } from "fivefold/types.js" */

/**
 * @typedef {object} Retry
 * @property {number} index Of the mistake, among the review's moves.
 * @property {{node: number, move: string, judgement: Judgement | null} | null} attempt
 */

export class Review {
  /** @type {Retry | null} */
  retry = null;
  isRunning = false;

  /**
   * @param {Step[]} line
   * @param {Judgement[]} judgements Of its first moves.
   */
  constructor(line, judgements = []) {
    this.line = line;
    this.judgements = judgements;
    /** Those that can be judged, each with the step before it. */
    this.moves = line.flatMap(({ node, move, number }, index) =>
      move && move !== "pass" ? [{ node, move, number, before: line[index - 1] }] : [],
    );
  }

  get isComplete() {
    return this.judgements.length === this.moves.length;
  }

  /** Their indices. */
  get mistakes() {
    return this.judgements.flatMap((judgement, index) => (isMistake(judgement) ? [index] : []));
  }

  /** @param {Step[]} line */
  covers(line) {
    return line.length === this.line.length && line.at(-1)?.node === this.line.at(-1)?.node;
  }

  /**
   * @param {number} node
   * @returns {number} How many of the moves lead to it; -1 if it is off the line.
   */
  movesTo(node) {
    if (node === this.moves[0].before.node) return 0;
    return this.moves.findIndex((move) => move.node === node) + 1 || -1;
  }

  /** @returns {{board: string, move: string, note: (judgement: Judgement) => void} | null} */
  get nextToJudge() {
    const attempt = this.retry?.attempt;
    if (this.retry && attempt && !attempt.judgement) {
      const board = this.moves[this.retry.index].before.position;
      return { board, move: attempt.move, note: (judgement) => (attempt.judgement = judgement) };
    }
    if (!this.isRunning || this.isComplete) return null;
    const { before, move } = this.moves[this.judgements.length];
    return { board: before.position, move, note: (judgement) => this.judgements.push(judgement) };
  }

  /**
   * A second try lasts while the board shows the position before the mistake, or the try itself.
   * @param {number} node Now shown.
   * @param {string} [move] If a person has just played it.
   */
  notice(node, move) {
    const { retry } = this;
    if (!retry) return;
    if (node === this.moves[retry.index].before.node) retry.attempt = null;
    else if (move && move !== "pass" && !retry.attempt)
      retry.attempt = { node, move, judgement: this.#recall(retry.index, move) };
    else if (node !== retry.attempt?.node) this.retry = null;
  }

  /**
   * A second search might contradict what the review has said of a move.
   * @param {number} index
   * @param {string} move
   * @returns {Judgement | null}
   */
  #recall(index, move) {
    const judgement = this.judgements[index];
    if (move === judgement.played.pv[0]) return judgement;
    return move === judgement.best.pv[0]
      ? { ...judgement, verdict: "best", played: judgement.best }
      : null;
  }
}
