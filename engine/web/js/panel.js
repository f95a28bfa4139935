// The state of the game in words, and which buttons can be pressed.

import { describeSolution } from "fivefold/analysis.js";
import { byId, capitalise, setAttribute, setText } from "fivefold/dom.js";
import { opponent } from "fivefold/score.js";

/** @import { Session } from "fivefold/session.js" */

const OPENING_HEADLINES = {
  stone: null,
  swap: "Colours to choose",
  number: "Fifth moves to name",
  offer: "Black to offer",
  keep: "White to keep one",
};
const TASK_WORDS = {
  move: "Fivefold is thinking…",
  hint: "Looking for a hint…",
  solve: "Solving…",
  review: "Reviewing…",
  bench: "Running the benchmark…",
  analysis: null,
};

/** @param {Session} session */
export function drawPanel(session) {
  drawStatus(session);
  drawButtons(session);
  drawBench(session);
}

/** @param {Session} session */
function describeEnd({ view: { status, moves, foul, run }, study }) {
  if (status === "draw") {
    const detail = moves.at(-1) === "pass" ? "Both sides passed" : "The board is full";
    return { stone: "", headline: "Draw", detail };
  }
  const stone = status === "black_won" ? "black" : "white";
  const detail = foul
    ? `Black’s ${study.namesOf(moves.slice(-1))} is a foul: ${foul}`
    : `${run.length} in a row, ${study.nameOf(run[0])} to ${study.namesOf(run.slice(-1))}`;
  return { stone, headline: `${capitalise(stone)} wins`, detail };
}

/** @param {Session} session */
function describeLastStep({ view, line, study }) {
  const last = view.moves.at(-1);
  const choice = line[view.depth].move ? undefined : view.opening.actions.at(-1);
  if (choice === "swap") return "Colours swapped";
  if (choice === "stay") return "Colours kept";
  const mover = capitalise(opponent(view.to_move));
  return last && (last === "pass" ? `${mover} passed` : `${mover} played ${study.nameOf(last)}`);
}

/** @param {Session} session */
function describeTurn(session) {
  const { view, study, side, assistant } = session;
  if (assistant.task && TASK_WORDS[assistant.task]) return TASK_WORDS[assistant.task];
  if (assistant.hint) return `Hint: ${study.nameOf(assistant.hint)}`;
  if (assistant.solution) return describeSolution(session);
  if (assistant.isWaiting) return "Paused: press Move";
  if (side === "both" || side === "study") return null;
  return view.opening.rule === "free" ? "Your turn" : `Your turn, as ${side}`;
}

/**
 * @param {Session} session
 * @returns {{stone: string, headline: string, detail: string}}
 */
function statusOf(session) {
  const {
    to_move: stone,
    opening: { phase },
  } = session.view;
  if (session.isOver) return describeEnd(session);
  const headline = (phase && OPENING_HEADLINES[phase]) ?? `${capitalise(stone)} to move`;
  const parts = session.brush
    ? ["Setting up stones"]
    : [describeLastStep(session), describeTurn(session)];
  return {
    stone: phase === "swap" ? "" : stone,
    headline,
    detail: parts.filter(Boolean).join(" · ") || "Place a stone",
  };
}

/** @param {Session} session */
function drawStatus(session) {
  const { stone, headline, detail } = statusOf(session);
  setAttribute(byId("status"), "data-over", session.isOver ? "" : null);
  setAttribute(byId("status"), "data-busy", session.assistant.isBusy ? "" : null);
  setAttribute(byId("turn"), "data-stone", stone);
  setText(byId("headline"), headline);
  setText(byId("detail"), detail);
}

/**
 * No button takes another's place, or a second click would do what nobody meant.
 * @param {Session} session
 */
function drawButtons(session) {
  const { view, line, study, review, assistant, acceptsMove } = session;
  const canAsk = !session.isOver && !session.brush && assistant.task !== "move";
  const isReviewed = review?.covers(line) && (review.isRunning || review.isComplete);
  const enabled = {
    undo: session.undoStep,
    redo: session.redoStep,
    hint: canAsk && acceptsMove && !view.opening.phase,
    think: canAsk,
    stop: assistant.isBusy,
    solve: canAsk && assistant.task !== "solve",
    pass: canAsk && acceptsMove,
    promote: !study.outline.is_main,
    remove: view.depth > 0,
    review: !isReviewed && line.some(({ move }) => move),
    "set-up": !session.brush,
    comment: !session.brush,
  };
  for (const [id, isEnabled] of Object.entries(enabled))
    byId(id).toggleAttribute("disabled", !isEnabled);
  byId("pass").hidden = !view.opening.may_pass;
}

/** @param {Session} session */
function drawBench({ assistant: { task, bench } }) {
  let text = task === "bench" ? "Running…" : "";
  if (bench) {
    const speed = Math.round((bench.nodes * 1000) / bench.time_ms);
    text = `${bench.nodes} nodes ${speed} nps (Fivefold ${bench.version}, ${bench.kernel})`;
  }
  setText(byId("bench-result"), text);
}
