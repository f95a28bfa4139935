// The win-rate bar, the best lines and the solver's answer.

import { byId, capitalise, create, setAttribute, setText } from "fivefold/dom.js";
import { attempt } from "fivefold/messages.js";
import { blacksPercent, opponent, worthOf } from "fivefold/score.js";

/** @import { Board } from "fivefold/board.js" */
/** @import { Preferences } from "fivefold/preferences.js" */
/** @import { Session } from "fivefold/session.js" */

const FINAL_PERCENT = { black_won: 100, white_won: 0, draw: 50 };
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });

/**
 * @param {Session} session
 * @param {Preferences} preferences
 * @param {Board} board
 */
export function drawAnalysis(session, preferences, board) {
  const {
    study,
    assistant: { report },
  } = session;
  // It would give a second try away.
  byId("analysis").hidden = !preferences.analysis || Boolean(session.review?.retry);
  drawBar(session);
  drawSolution(session);
  const figures = report && `depth ${report.depth} · ${compact.format(report.nodes)}`;
  setText(byId("figures"), figures ?? "");

  // The rows outlast their lines, so that the pointer and the focus can rest on one.
  const list = byId("lines");
  const count = Number(preferences.lines);
  list.hidden = session.isOver;
  while (list.children.length > count) list.lastChild?.remove();
  for (let rank = 0; rank < count; rank++) {
    const row = list.children[rank] ?? list.appendChild(createRow(session, board, rank));
    const line = report?.lines[rank];
    const texts = line
      ? [study.nameOf(line.pv[0]), worthOf(line), study.namesOf(line.pv.slice(1))]
      : ["", "", ""];
    texts.forEach((text, i) => setText(row.children[i], text));
    setAttribute(
      row,
      "aria-label",
      line ? `Play ${texts[0]}, ${texts[1]}. Line: ${study.namesOf(line.pv)}` : "No line",
    );
    setAttribute(row, "aria-disabled", line ? null : "true");
  }
}

/**
 * Between two searches the bar stays where it was, rather than jump to the middle.
 * @param {Session} session
 */
function drawBar({ view, assistant: { report } }) {
  let black;
  if (view.status !== "playing") black = FINAL_PERCENT[view.status];
  else if (!report) return;
  else black = blacksPercent(report.lines[0], view.to_move);
  const bar = byId("bar");
  bar.style.setProperty("--share", `${black}%`);
  setAttribute(bar, "aria-valuenow", black);
  setText(byId("black-rate"), `Black ${black}%`);
  setText(byId("white-rate"), `White ${100 - black}%`);
}

/**
 * @param {Session} session
 * @returns {string} Without the line; "" if there is no answer.
 */
export function describeSolution({ view, assistant: { solution } }) {
  if (!solution) return "";
  if (solution.result !== "win" && solution.result !== "loss") return "No forced win found";
  const winner = solution.result === "win" ? view.to_move : opponent(view.to_move);
  return `${capitalise(winner)} wins by force`;
}

/** @param {Session} session */
function drawSolution(session) {
  const line = session.assistant.solution?.line ?? [];
  const text =
    describeSolution(session) + (line.length > 0 ? `: ${session.study.namesOf(line)}` : "");
  setText(byId("solution"), text);
  byId("add-solution").hidden = line.length === 0 || session.view.opening.phase !== null;
}

/**
 * Pointing at a row lays its line out on the board, and pressing it plays the first move.
 * @param {Session} session
 * @param {Board} board
 * @param {number} rank
 */
function createRow(session, board, rank) {
  const row = create("button", {}, create("b"), create("span"), create("small"));
  row.addEventListener("pointerenter", () => board.follow(rank));
  row.addEventListener("focus", () => row.matches(":focus-visible") && board.follow(rank));
  for (const type of ["pointerleave", "blur"]) row.addEventListener(type, () => board.follow(null));
  row.addEventListener("click", () => {
    const line = session.assistant.report?.lines[rank];
    if (line) attempt(() => session.play(line.pv[0]));
  });
  return row;
}
