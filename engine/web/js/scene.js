// Decides what the board shows. The renderers only draw it.

import { opponent } from "fivefold/session.js";

/** @import { Preferences } from "fivefold/preferences.js" */
/** @import { Session } from "fivefold/session.js" */
/** @import { Cell, Line, Scene, Spot } from "fivefold/types.js" */

/**
 * A search can be all but sure and still wrong, so only a proof reaches 0 or 100.
 * @param {Line} line
 */
export function percentOf({ win_rate: rate, proven }) {
  if (proven) return proven === "win" ? 100 : 0;
  return Math.min(99, Math.max(1, Math.round(rate * 100)));
}

/** @param {Line} line */
export function verdictOf(line) {
  if (!line.proven) return `${percentOf(line)}%`;
  return `${line.proven} in ${Math.ceil((line.plies ?? 0) / 2)}`;
}

/**
 * @param {Session} session
 * @param {Preferences} preferences
 * @param {string[]} imagined Moves to show as faint stones.
 * @returns {Scene}
 */
export function composeScene(session, preferences, imagined) {
  const { view } = session;
  const spots = view.cells.map((cell) => spotOf(cell, session, preferences.numbers));
  const empty = new Map(spots.filter(({ stone }) => !stone).map((spot) => [spot.name, spot]));

  const lines = preferences.analysis && imagined.length < 2 ? (session.report?.lines ?? []) : [];
  lines.forEach((line, rank) => {
    const text = String(percentOf(line));
    const words = `${rank ? "candidate" : "best move"}, ${verdictOf(line)}`;
    amend(empty.get(line.pv[0]), { mark: rank ? "candidate" : "best", text }, words);
  });
  if (session.hint) amend(empty.get(session.hint), { mark: "hint" }, "hint");
  imagined.forEach((point, index) => {
    const stone = index % 2 ? opponent(view.to_move) : view.to_move;
    const text = imagined.length > 1 ? String(index + 1) : "";
    amend(empty.get(point), { stone, isFaint: true, mark: null, text });
  });

  const shadow = session.acceptsMove ? view.to_move : null;
  return { width: view.width, height: view.height, spots, shadow };
}

/**
 * @param {Cell} cell
 * @param {Session} session
 * @param {boolean} showsNumbers
 * @returns {Spot}
 */
function spotOf({ name, stone, number, foul }, { view, ply }, showsNumbers) {
  const isLast = number > 0 && number === ply;
  const isWinning = view.run.includes(name);
  const words = [
    name,
    stone ?? (foul ? `forbidden: ${foul}` : "empty"),
    number > 0 && `move ${number}`,
    isLast && "last move",
    isWinning && "winning row",
  ];
  /** @type {Spot["mark"]} */
  let mark = foul ? "forbidden" : null;
  if (isLast) mark = "last";
  if (isWinning) mark = "winning";
  const text = showsNumbers && number > 0 ? String(number) : "";
  return { name, stone, isFaint: false, mark, text, description: words.filter(Boolean).join(", ") };
}

/**
 * @param {Spot | undefined} spot
 * @param {Partial<Spot>} changes
 * @param {string} [words] To add to its description.
 */
function amend(spot, changes, words) {
  if (!spot) return;
  Object.assign(spot, changes);
  if (words) spot.description += `, ${words}`;
}
