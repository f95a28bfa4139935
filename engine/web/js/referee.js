// The engine's rules and file formats, on the page's own thread, so that they answer while it
// thinks. Every method throws a Refusal for bad input.

import { Refusal } from "fivefold/binding.js";

/** @import { Binding } from "fivefold/binding.js" */
/** @import { Game, Reading, View } from "fivefold/types.js" */

/** @typedef {Pick<Game, "rule" | "size">} Table What holds where the input does not say. */

/**
 * @param {Table} table
 * @returns {Game}
 */
export function emptyGame({ rule, size }) {
  return { rule, size, setup: "", moves: [], black: "", white: "" };
}

/** @param {Game | string} entry One of a Reading's games. */
export function demandGame(entry) {
  if (typeof entry !== "string") return entry;
  // The reader's advice is meant for the command line.
  throw new Refusal(entry.replace("give it with --rule", "choose the rule first"));
}

export class Referee {
  #engine;

  /** @param {Binding} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /**
   * @param {Game} game
   * @returns {View} The position after `ply` moves.
   */
  describe({ rule, size, setup, moves }, ply = moves.length) {
    return this.#engine.call("describe", rule, size, setup, moves.slice(0, ply).join(" "));
  }

  /**
   * @param {Game} game
   * @param {string} list More moves.
   * @returns {Game}
   */
  extend(game, list) {
    return { ...game, moves: this.describe({ ...game, moves: [...game.moves, list] }).moves };
  }

  /**
   * @param {Game} game
   * @param {string} format "psq" or "sgf".
   * @returns {string}
   */
  write({ rule, size, setup, moves, black, white }, format) {
    return this.#engine.call("write", rule, size, setup, moves.join(""), black, white, format).text;
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   * @param {Table} table
   * @returns {Reading}
   */
  readFile(name, bytes, { rule, size }) {
    return this.#engine.call("read", rule, size, name, bytes, bytes.length);
  }

  /**
   * @param {string} text A move list, a board string, or what a psq or an SGF file holds.
   * @param {Table} table
   */
  readText(text, table) {
    // To the engine a zero would end the text, and what follows would be lost unnoticed.
    const plain = text.replaceAll("\0", "\ufffd").replace(/\p{Zs}|\ufeff/gu, " ");
    return this.readFile("", new TextEncoder().encode(plain), table);
  }
}
