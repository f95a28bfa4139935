// The state of the game in words: the status, the buttons and the list of moves.

import { byId, capitalise, create, setAttribute, setText } from "fivefold/dom.js";
import { setControl } from "fivefold/preferences.js";
import { opponent } from "fivefold/session.js";

/** @import { Session } from "fivefold/session.js" */

/** @param {Session} session */
export function drawPanel(session) {
  drawStatus(session);
  drawControls(session);
  drawMoves(session);
  drawBench(session);
}

/**
 * @param {Session} session
 * @returns {{stone: string, headline: string, detail: string}}
 */
function statusOf({ view, human, task, isThinking, hint, ply }) {
  if (view.status === "draw") return { stone: "", headline: "Draw", detail: "The board is full" };
  const last = view.moves[ply - 1];
  if (view.status !== "playing") {
    const stone = view.status === "black_won" ? "black" : "white";
    const how = view.foul
      ? `Black’s ${last} is a foul: ${view.foul}`
      : `${view.run.length} in a row, ${view.run[0]} to ${view.run.at(-1)}`;
    return { stone, headline: `${capitalise(stone)} wins`, detail: how };
  }
  const parts = [
    last && `${capitalise(opponent(view.to_move))} played ${last}`,
    task === "move" && "Fivefold is thinking…",
    task === "hint" && "Looking for a hint…",
    task !== "hint" && hint && `Hint: ${hint}`,
  ].filter(Boolean);
  if (!isThinking && !hint && human === view.to_move) parts.push("Your turn");
  const detail = parts.join(" · ") || "Place a stone";
  return { stone: view.to_move, headline: `${capitalise(view.to_move)} to move`, detail };
}

/** @param {Session} session */
function drawStatus(session) {
  const { stone, headline, detail } = statusOf(session);
  setAttribute(byId("status"), "data-over", session.isOver ? "" : null);
  setAttribute(byId("status"), "data-task", session.task);
  setAttribute(byId("turn"), "data-stone", stone);
  setText(byId("headline"), headline);
  setText(byId("detail"), detail);
}

/** @param {Session} session */
function drawControls(session) {
  const { game, human, isOver, isThinking } = session;
  byId("undo").toggleAttribute("disabled", !session.canUndo);
  byId("redo").toggleAttribute("disabled", !session.canRedo);
  byId("hint").toggleAttribute("disabled", !session.acceptsMove);
  byId("think").toggleAttribute("disabled", isOver);
  setAttribute(byId("think-icon"), "href", isThinking ? "#icon-stop" : "#icon-move");
  setText(byId("think-label"), isThinking ? "Stop" : "Move");

  // A file or a link can bring a size that the menu lacks.
  const sizes = /** @type {HTMLSelectElement} */ (byId("size"));
  if (![...sizes.options].some(({ value }) => value === game.size))
    sizes.add(new Option(`${session.view.width} × ${session.view.height}`, game.size));
  setControl("size", game.size);
  setControl("rule", game.rule);
  setControl("human", human);
}

/** @param {Session} session */
function drawMoves({ game, ply }) {
  const list = byId("moves");
  const shown = `${ply} ${game.moves.join("")}`;
  setText(byId("players"), game.black || game.white ? `${game.black} – ${game.white}` : "");
  if (list.dataset.shown === shown) return;
  list.dataset.shown = shown;

  // Buttons are reused, so that the one with the focus keeps it.
  while (list.children.length > game.moves.length) list.lastChild?.remove();
  game.moves.forEach((move, index) => {
    const number = index + 1;
    const button = list.children[index] ?? list.appendChild(create("button", { value: number }));
    setText(button, move);
    setAttribute(button, "aria-label", `Move ${number}: ${move}`);
    setAttribute(button, "aria-current", number === ply ? "step" : null);
    setAttribute(button, "tabindex", number === Math.max(ply, 1) ? 0 : -1);
    button.classList.toggle("undone", number > ply);
  });
  const current = /** @type {HTMLElement | undefined} */ (list.children[ply - 1]);
  list.scrollTop = current ? current.offsetTop - list.clientHeight / 2 : 0;
}

/** @param {Session} session */
function drawBench({ task, bench }) {
  let text = task === "bench" ? "Running…" : "";
  if (bench) {
    const speed = Math.round((bench.nodes * 1000) / bench.time_ms);
    text = `${bench.nodes} nodes ${speed} nps (Fivefold ${bench.version}, ${bench.kernel})`;
  }
  setText(byId("bench-result"), text);
}
