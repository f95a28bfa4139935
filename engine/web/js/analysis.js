// The win-rate bar and the best lines.

import { byId, create, setAttribute, setText } from "fivefold/dom.js";
import { attempt } from "fivefold/messages.js";
import { percentOf, verdictOf } from "fivefold/scene.js";

/** @import { Board } from "fivefold/board.js" */
/** @import { Session } from "fivefold/session.js" */

const FINAL_PERCENT = { black_won: 100, white_won: 0, draw: 50 };
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });

/**
 * @param {Session} session
 * @param {Board} board
 */
export function drawAnalysis(session, board) {
  const { report } = session;
  drawBar(session);
  const figures = report && `depth ${report.depth} · ${compact.format(report.nodes)} nodes`;
  setText(byId("figures"), figures ?? "");

  const list = byId("lines");
  list.hidden = session.isOver;
  const lines = report?.lines ?? [];
  while (list.children.length > lines.length) list.lastChild?.remove();
  lines.forEach((line, rank) => {
    const row = list.children[rank] ?? list.appendChild(createRow(session, board, rank));
    const [move, ...rest] = line.pv;
    [move, verdictOf(line), rest.join(" ")].forEach((text, i) => setText(row.children[i], text));
    setAttribute(row, "aria-label", `Play ${move}, ${verdictOf(line)}. Line: ${line.pv.join(" ")}`);
  });
}

/**
 * Between two searches the bar stays where it was, rather than jump to the middle.
 * @param {Session} session
 */
function drawBar({ view, report }) {
  let black;
  if (view.status !== "playing") black = FINAL_PERCENT[view.status];
  else if (!report) return;
  else if (view.to_move === "black") black = percentOf(report.lines[0]);
  else black = 100 - percentOf(report.lines[0]);
  const bar = byId("bar");
  bar.style.setProperty("--share", `${black}%`);
  setAttribute(bar, "aria-valuenow", black);
  setText(byId("black-rate"), `Black ${black}%`);
  setText(byId("white-rate"), `White ${100 - black}%`);
}

/**
 * Pointing at a row lays its line out on the board, and pressing it plays the first move.
 * @param {Session} session
 * @param {Board} board
 * @param {number} rank
 */
function createRow(session, board, rank) {
  const row = create("button", {}, create("b"), create("span"), create("small"));
  const line = () => session.report?.lines[rank]?.pv ?? [];
  for (const type of ["pointerenter", "focus"])
    row.addEventListener(type, () => board.imagine(line()));
  for (const type of ["pointerleave", "blur"]) row.addEventListener(type, () => board.imagine([]));
  row.addEventListener("click", () => attempt(() => session.play(line()[0])));
  return row;
}
