// The engine's scores and verdicts, as people read them.

/** @import { Colour, Judgement, Line } from "fivefold/types.js" */

/** @param {Colour} colour */
export const opponent = (colour) => (colour === "black" ? "white" : "black");

/**
 * A search can be all but sure and still wrong, so only a proof reaches 0 or 100.
 * @param {Line} line
 */
export function percentOf({ win_rate: rate, proven }) {
  if (proven) return proven === "win" ? 100 : 0;
  return Math.min(99, Math.max(1, Math.round(rate * 100)));
}

/**
 * @param {Line} line
 * @param {Colour} mover
 */
export const blacksPercent = (line, mover) =>
  mover === "black" ? percentOf(line) : 100 - percentOf(line);

/** @param {Line} line For the side that moves: "63%" or "win in 3". */
export function worthOf(line) {
  if (!line.proven) return `${percentOf(line)}%`;
  return `${line.proven} in ${Math.ceil((line.plies ?? 0) / 2)}`;
}

/** @param {Judgement} judgement */
export const isMistake = ({ verdict }) => verdict !== "best" && verdict !== "good";

/** @param {Judgement} judgement */
export const verdictOf = ({ verdict }) => verdict.replace("_", " ");
