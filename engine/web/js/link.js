// A game as a URL fragment: a move list or a board string, then any settings, as in
// #h8i9j10&rule=renju&size=20 and #5/5/2x2/3o1/5+b+freestyle&moves=a1b2.

import { Refusal } from "fivefold/binding.js";
import { demandGame } from "fivefold/referee.js";

/** @import { Referee } from "fivefold/referee.js" */
/** @import { Game } from "fivefold/types.js" */

// A link means the same to everyone, whatever they last played.
const DEFAULTS = { rule: "freestyle", size: "15", moves: "", v: "1" };

/**
 * @param {Game} game
 * @returns {string} Without the "#".
 */
export function writeFragment({ rule, size, setup, moves }) {
  const list = moves.join("");
  const parts = [];
  if (setup) {
    const [rows, side] = setup.split(" ");
    parts.push(`${rows.replaceAll("#", "%23")}+${side}+${rule}`, list && `moves=${list}`);
  } else {
    parts.push(list, rule !== DEFAULTS.rule && `rule=${rule}`);
    parts.push(size !== DEFAULTS.size && `size=${size}`);
  }
  return parts.filter(Boolean).join("&");
}

/**
 * @param {string} fragment Without the "#".
 * @param {Referee} referee
 * @returns {Game}
 */
export function readFragment(fragment, referee) {
  if (fragment.includes("%00")) throw new Refusal("it holds a zero byte");
  const settings = { ...DEFAULTS };
  let position = "";
  for (const [key, value] of new URLSearchParams(fragment)) {
    if (Object.hasOwn(settings, key)) Object.assign(settings, { [key]: value });
    else if (!value && !position) position = key;
    else throw new Refusal(`unknown setting '${key.slice(0, 40)}'`);
  }
  if (settings.v !== DEFAULTS.v) throw new Refusal("it needs a newer version of Fivefold");

  const start = demandGame(referee.readText(position, settings).games[0]);
  return referee.extend(start, settings.moves);
}
