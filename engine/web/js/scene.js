// Decides what the board shows. The renderers only draw it.

import { opponent, percentOf, worthOf } from "fivefold/score.js";

/** @import { Preferences } from "fivefold/preferences.js" */
/** @import { Session } from "fivefold/session.js" */
/** @import { Cell, Scene, Spot } from "fivefold/types.js" */

/** @typedef {(point: string, changes: Partial<Spot>, words?: string) => void} Amend */

const LONGEST_LABEL = 6;

/**
 * @param {Session} session
 * @param {Preferences} preferences
 * @param {string[]} imagined Moves to show as faint stones.
 * @returns {Scene}
 */
export function composeScene(session, preferences, imagined) {
  const { view, assistant, brush } = session;
  const spots = view.cells.map((cell) => spotOf(cell, session, preferences.numbers));
  const empty = new Map(spots.filter(({ stone }) => !stone).map((spot) => [spot.point, spot]));
  /** @type {Amend} */
  const amend = (point, changes, words) => {
    const spot = empty.get(point);
    if (!spot) return;
    Object.assign(spot, changes);
    if (words) spot.description += `, ${words}`;
  };

  if (session.human === "study" && view.next.length > 1 && !session.review?.retry)
    for (const point of view.next)
      amend(point, empty.get(point)?.mark ? {} : { mark: "next" }, "variation");
  markOpening(session, amend);
  const lines = preferences.analysis && imagined.length < 2 ? (assistant.report?.lines ?? []) : [];
  lines.forEach((line, rank) => {
    const words = `${rank ? "candidate" : "best move"}, ${worthOf(line)}`;
    amend(line.pv[0], { mark: rank ? "candidate" : "best", text: String(percentOf(line)) }, words);
  });
  view.opening.offers.forEach((point, index) => {
    const text = String.fromCharCode("A".charCodeAt(0) + index);
    amend(point, { stone: "black", isFaint: true, mark: null, text }, "offered");
  });
  if (assistant.hint) amend(assistant.hint, { mark: "hint" }, "hint");
  imagined.forEach((point, index) => {
    const stone = index % 2 ? opponent(view.to_move) : view.to_move;
    amend(point, {
      stone,
      isFaint: true,
      mark: null,
      text: imagined.length > 1 ? String(index + 1) : "",
    });
  });

  const takesPoint =
    session.acceptsMove && view.opening.phase !== "swap" && view.opening.phase !== "number";
  const stone = brush ?? (takesPoint ? view.to_move : "empty");
  return {
    width: view.width,
    height: view.height,
    spots,
    shadow: stone === "empty" ? null : stone,
  };
}

/**
 * @param {Session} session
 * @param {Amend} amend
 */
function markOpening({ view: { opening, cells }, acceptsMove }, amend) {
  if (!acceptsMove || opening.square === 0 || opening.is_outside) return;
  for (const { point, is_allowed: isAllowed } of cells)
    if (isAllowed) amend(point, { mark: "allowed" }, "allowed");
}

/**
 * @param {Cell} cell
 * @param {Session} session
 * @param {boolean} showsNumbers
 * @returns {Spot}
 */
function spotOf({ point, stone, number, foul, label }, { view, study }, showsNumbers) {
  const name = study.nameOf(point);
  const isLast = number > 0 && number === view.moves.length;
  const isWinning = view.run.includes(point);
  const words = [
    name,
    stone ?? (foul ? `forbidden: ${foul}` : "empty"),
    number > 0 && `move ${number}`,
    isLast && "last move",
    isWinning && "winning row",
    label && `marked ${label}`,
  ];
  /** @type {Spot["mark"]} */
  let mark = foul ? "forbidden" : null;
  if (label && !stone) mark = "note";
  if (isLast) mark = "last";
  if (isWinning) mark = "winning";
  const numeral = showsNumbers && number > 0 ? String(number) : "";
  const text = label ? [...label].slice(0, LONGEST_LABEL).join("") : numeral;
  return {
    point,
    name,
    stone,
    isFaint: false,
    mark,
    text,
    description: words.filter(Boolean).join(", "),
  };
}
