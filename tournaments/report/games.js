// The list of games with its filters, and the replay with its graph of scores.

import { createDiagram } from "fivefold/diagram.js";
import { byId, data, draw, fillTable, keepDrawn, makeChoosable, makePager, nameCell, signed } from "./dom.js";

/** @import { Look } from "fivefold/diagram.js" */

/**
 * `opening` is an index into the summary's openings. Scores are from the view of the mover.
 * @typedef {[game: number, black: number, white: number, result: string, reason: string,
 *     openingLength: number, moves: string, detail: string, opening: number,
 *     scores?: (?number)[], depths?: (?number)[]]} GameRow
 */

export const FAULTS = ["timeout", "crash", "illegal", "memory", "foul"];
const GAMES_PER_PAGE = 15;
const SCORE_OF_WIN = 30000;
const LONGEST_WIN = 1000;
const GRAPH = { left: 46, right: 8, middle: 62, reach: 52 };

/** @type {{names: string[], games: GameRow[]}} */
const { names: players, games } = data;

/** The replay, the opening that the list is limited to, and the list's rows on show. */
const view = { game: games[0], ply: 0, opening: -1, rows: new Map() };

/** @param {string} name */
function abridge(name) {
  const letters = [...name];
  return letters.length > 20 ? `${letters.slice(0, 8).join("")}… ${letters.slice(-10).join("").trim()}` : name;
}

/** For the list: long names lose their middle, unless two would then look alike. */
const playerCells = players.map((name) => {
  const isClear = players.every((other) => other === name || abridge(other) !== abridge(name));
  return { content: isClear ? abridge(name) : name, style: "name", title: name };
});

/** @param {GameRow} game */
function movesOf(game) {
  return game[6].match(/[a-z]\d+/g) ?? [];
}

/**
 * @param {number} width of the graph
 * @param {number} ply
 */
function graphX(width, ply) {
  return GRAPH.left + ((width - GRAPH.left - GRAPH.right) * ply) / (movesOf(view.game).length || 1);
}

/**
 * Engines have no common scale, so the height flattens out toward a won game.
 * @param {number} score from black's view
 */
function graphY(score) {
  return GRAPH.middle - (GRAPH.reach * score) / (Math.abs(score) + 300);
}

const redrawGraph = keepDrawn(byId("graph"), (width) => {
  const graph = byId("graph");
  const scores = view.game?.[9];
  if (!scores || !width) return;
  for (const score of [1000, 200, 0, -200, -1000]) {
    const y = graphY(score);
    draw(graph, "line", { class: score ? "grid" : "axis", x1: GRAPH.left, x2: width - GRAPH.right, y1: y, y2: y });
    draw(graph, "text", { x: GRAPH.left - 6, y: y + 4, "text-anchor": "end" }, score ? signed(score, 0) : "0");
  }
  const now = graphX(width, view.ply);
  draw(graph, "line", { class: "bound", x1: now, x2: now, y1: 4, y2: 2 * GRAPH.middle - 4 });
  ["of-black", "of-white"].forEach((style, colour) => {
    const points = scores.flatMap((score, i) =>
      score === null || i % 2 !== colour ? [] : [[graphX(width, i + 1), graphY(colour ? -score : score)]],
    );
    const group = draw(graph, "g", { class: style });
    draw(group, "polyline", { class: "trace", points: points.join(" ") });
    for (const [cx, cy] of points) draw(group, "circle", { class: "dot", cx, cy, r: 2 });
  });
});

/** @param {number} score */
function scoreText(score) {
  const plies = SCORE_OF_WIN - Math.abs(score);
  return plies > 0 && plies < LONGEST_WIN ? `${score < 0 ? "−" : "+"}M${plies}` : signed(score, 0);
}

/** What the engine said of the latest move on show. */
function describeMove() {
  const index = view.ply - 1;
  const [score, depth] = [view.game[9]?.[index] ?? null, view.game[10]?.[index] ?? null];
  if (index < 0) return "The empty board";
  return (
    `${view.ply}. ${movesOf(view.game)[index]}` +
    (index < view.game[5] ? ", from the opening" : "") +
    (score === null ? "" : `, ${scoreText(index % 2 ? -score : score)} for black`) +
    (depth === null ? "" : `, depth ${depth}`)
  );
}

const drawDiagram = createDiagram(byId("board"));

/**
 * @param {string[]} moves black's first
 * @param {number} openingLength how many of them to mark as given
 */
function drawBoard(moves, openingLength) {
  /** @type {Map<string, Look>} */
  const looks = new Map();
  moves.forEach((move, i) => {
    const mark = i === moves.length - 1 ? "last" : i < openingLength ? "given" : null;
    looks.set(move, { stone: i % 2 ? "white" : "black", mark, text: String(i + 1) });
  });
  drawDiagram(data.summary, looks);
}

/** @param {number} ply how many stones to show */
function showPly(ply) {
  const moves = movesOf(view.game);
  view.ply = Math.max(0, Math.min(ply, moves.length));
  drawBoard(moves.slice(0, view.ply), view.game[5]);
  Object.assign(byId("ply"), { max: moves.length, value: view.ply });
  byId("ply-text").textContent = `${view.ply} of ${moves.length}`;
  byId("move-text").textContent = describeMove();
  byId("moves").textContent = moves.slice(0, view.ply).join("");
  redrawGraph();
}

function markChosenRow() {
  for (const [game, row] of view.rows) row.classList.toggle("chosen", game === view.game);
}

/** @param {GameRow} game */
function showGame(game) {
  const [number, black, white, result, reason, , , detail, , scores] = game;
  view.game = game;
  const outcome = result !== "draw" ? `Won by ${result}: ${reason}` : reason === "draw" ? "Drawn" : `Drawn: ${reason}`;
  byId("caption").textContent =
    `Game ${number}: ${players[black]} (black) vs ${players[white]} (white). ` +
    `${outcome}${detail ? ` (${detail})` : ""}.`;
  byId("scores").hidden = !scores?.some((score) => score !== null);
  byId("black-key").textContent = players[black];
  byId("white-key").textContent = players[white];
  showPly(Infinity);
  markChosenRow();
}

const listGames = makePager("games", GAMES_PER_PAGE, (/** @type {GameRow[]} */ shown) => {
  const rows = shown.map(([number, black, white, result, reason]) => [
    String(number),
    playerCells[black],
    playerCells[white],
    result,
    { content: reason === "adjudication" ? "adjud." : reason, style: FAULTS.includes(reason) ? "bad" : "" },
  ]);
  view.rows.clear();
  fillTable("games", ["#", nameCell("Black"), nameCell("White"), "Result", "Reason"], rows).forEach((row, i) => {
    view.rows.set(shown[i], row);
    makeChoosable(row, () => {
      showGame(shown[i]);
      // On a narrow screen the replay lies below the list.
      const isBelow = byId("replay").getBoundingClientRect().left < byId("games").getBoundingClientRect().right;
      if (isBelow) byId("board").scrollIntoView({ block: "nearest" });
    });
  });
  markChosenRow();
});

/**
 * `colours` are those of the chosen engine, or both.
 * @type {Record<string, (game: GameRow, colours: string[]) => boolean>}
 */
const OUTCOMES = {
  all: () => true,
  wins: (game, colours) => colours.includes(game[3]),
  losses: (game, colours) => game[3] !== "draw" && colours.some((colour) => colour !== game[3]),
  draws: (game) => game[3] === "draw",
  "black wins": (game) => game[3] === "black",
  "white wins": (game) => game[3] === "white",
  adjudicated: (game) => game[4] === "adjudication",
  faults: (game) => FAULTS.includes(game[4]),
};

function applyFilters() {
  const engine = Number(byId("engine").value);
  const number = Number(byId("number").value);
  const passes = OUTCOMES[byId("outcome").value];
  const listed = games.filter(
    (game) =>
      (engine < 0 || game[1] === engine || game[2] === engine) &&
      (!number || game[0] === number) &&
      (view.opening < 0 || game[8] === view.opening) &&
      passes(game, engine < 0 ? ["black", "white"] : [game[2] === engine ? "white" : "black"]),
  );
  byId("any-opening").hidden = view.opening < 0;
  byId("replay").hidden = listed.length === 0;
  listGames(listed);
  if (listed.length) showGame(listed[0]);
}

/**
 * @param {number} opening its index, or -1 for all
 * @param {string} name
 */
export function listOpening(opening, name = "") {
  view.opening = opening;
  byId("any-opening").textContent = `Opening ${name} ×`;
  applyFilters();
}

function connectReplay() {
  const steps = [
    { id: "first", key: "Home", by: -Infinity },
    { id: "back", key: "ArrowLeft", by: -1 },
    { id: "forward", key: "ArrowRight", by: 1 },
    { id: "last", key: "End", by: Infinity },
  ];
  for (const { id, by } of steps) byId(id).onclick = () => showPly(view.ply + by);
  byId("ply").oninput = () => showPly(Number(byId("ply").value));
  byId("graph").onclick = (event) => {
    const { left, width } = byId("graph").getBoundingClientRect();
    showPly(Math.round((event.clientX - left - GRAPH.left) / (graphX(width, 1) - GRAPH.left)));
  };
  document.onkeydown = (event) => {
    const step = steps.find(({ key }) => key === event.key);
    if (!step || event.altKey || byId("replay").hidden || document.activeElement?.matches("input, select")) return;
    event.preventDefault();
    showPly(view.ply + step.by);
  };
}

export function showGames() {
  games.sort((a, b) => a[0] - b[0]);
  byId("engine").append(...["any", ...players].map((name, i) => new Option(name, String(i - 1))));
  byId("outcome").append(...Object.keys(OUTCOMES).map((outcome) => new Option(outcome)));
  for (const id of ["engine", "outcome", "number"]) byId(id).oninput = applyFilters;
  byId("any-opening").onclick = () => listOpening(-1);
  connectReplay();
  applyFilters();
}
