// Draws the games that review_page.c has put into the page. Text from game files reaches the
// document only through textContent.

import { createDiagram } from "fivefold/diagram.js";
import { byId } from "fivefold/dom.js";
import { drawGraph, movesAt } from "fivefold/graph.js";
import { blacksPercent, isMistake, verdictOf, worthOf } from "fivefold/score.js";

/** @import { Look } from "fivefold/diagram.js" */
/** @import { Judgement } from "fivefold/types.js" */

/** @typedef {string} Point As "h8". */
/** @typedef {Judgement & {number: number}} Move Those not judged are missing, and so are their numbers. */
/**
 * @typedef {object} Game
 * @property {string} title
 * @property {string} black
 * @property {string} white
 * @property {string} rule
 * @property {number} width
 * @property {number} height
 * @property {boolean} from_bottom Whether row 1 is at the bottom.
 * @property {Record<string, Point[]>} set_up The stones before the first move, by kind.
 * @property {Move[]} moves
 * @property {string} ending
 * @property {Point[]} run The winning row.
 */

const SHOWN_PLIES = 12;

/** @type {Game[]} */
const games = JSON.parse(byId("data").textContent ?? "");
let game = games[0];
let ply = 0;

const drawDiagram = createDiagram(byId("board"));

/** @param {Game} players */
const playersOf = ({ black, white }) => `${black || "Black"} – ${white || "White"}`;

function drawBoard() {
  /** @type {Map<string, Look>} */
  const looks = new Map();
  /** @type {(point: Point, look: Look) => unknown} */
  const amend = (point, look) => looks.set(point, { ...looks.get(point), ...look });
  for (const [stone, points] of Object.entries(game.set_up))
    for (const point of points) amend(point, { stone: /** @type {Look["stone"]} */ (stone) });
  for (const { played, colour, number } of game.moves.slice(0, ply))
    amend(played.pv[0], { stone: colour, text: String(number) });
  const last = game.moves[ply - 1];
  if (last) amend(last.played.pv[0], { mark: "last" });
  if (last && isMistake(last)) amend(last.best.pv[0], { mark: "best" });
  if (ply === game.moves.length) for (const point of game.run) amend(point, { mark: "winning" });
  drawDiagram(game, looks);
}

function comment() {
  if (ply === 0) return "Step through the game with the arrow keys, or click the graph or a move.";
  const move = game.moves[ply - 1];
  const { number, colour, played, best } = move;
  const words = `${number}. ${colour} ${played.pv[0]}: ${verdictOf(move)}, ${worthOf(played)} for ${colour}.`;
  if (!isMistake(move)) return words;
  const line = best.pv.slice(0, SHOWN_PLIES);
  return `${words} Better was ${line[0]}, marked green, with ${worthOf(best)}: ${line.join(" ")}`;
}

function markRow() {
  const rows = byId("moves").querySelectorAll("tr");
  rows.forEach((row, index) => row.setAttribute("aria-current", String(index + 1 === ply)));
  const list = byId("list");
  list.scrollTop = ply > 0 ? rows[ply - 1].offsetTop - list.clientHeight / 2 : 0;
}

/** @param {number} wanted */
function showPly(wanted) {
  ply = Math.max(0, Math.min(game.moves.length, wanted));
  drawBoard();
  drawGraph(byId("graph"), game.moves, game.moves.length, ply);
  markRow();
  byId("comment").textContent = comment();
}

/**
 * @param {Move} move
 * @param {number} index
 */
function makeRow(move, index) {
  const row = document.createElement("tr");
  const played = `${move.colour} ${move.played.pv[0]}`;
  const better = isMistake(move) ? move.best.pv[0] : "";
  const rate = `${blacksPercent(move.played, move.colour)}%`;
  for (const text of [String(move.number), played, rate, verdictOf(move), better])
    row.insertCell().textContent = text;
  row.className = move.verdict;
  row.addEventListener("click", () => showPly(index + 1));
  return row;
}

/** @param {number} index */
function showGame(index) {
  game = games[index];
  const { title, rule, width, height, ending } = game;
  byId("players").textContent = playersOf(game);
  byId("facts").textContent = `${title}: ${rule} ${width}×${height}, ${ending}`;
  byId("moves").replaceChildren(...game.moves.map(makeRow));
  showPly(game.moves.length);
}

// After the last mistake comes the first again.
function nextMistake() {
  const plies = game.moves.flatMap((move, index) => (isMistake(move) ? [index + 1] : []));
  return plies.find((candidate) => candidate > ply) ?? plies[0] ?? ply;
}

function connectControls() {
  const steps = [
    { button: "first", key: "Home", target: () => 0 },
    { button: "back", key: "ArrowLeft", target: () => ply - 1 },
    { button: "forward", key: "ArrowRight", target: () => ply + 1 },
    { button: "last", key: "End", target: () => game.moves.length },
    { button: "mistake", key: "m", target: nextMistake },
  ];
  for (const step of steps)
    byId(step.button).addEventListener("click", () => showPly(step.target()));
  document.addEventListener("keydown", (event) => {
    const step = steps.find(({ key }) => key.toLowerCase() === event.key.toLowerCase());
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    showPly(step.target());
  });
  byId("graph").addEventListener("click", (event) =>
    showPly(movesAt(byId("graph"), event, game.moves.length)),
  );
  const chooser = /** @type {HTMLSelectElement} */ (byId("games"));
  for (const listed of games)
    chooser.add(
      new Option(listed.title + (listed.black || listed.white ? `: ${playersOf(listed)}` : "")),
    );
  chooser.hidden = games.length === 1;
  chooser.addEventListener("change", () => showGame(chooser.selectedIndex));
}

connectControls();
showGame(0);
