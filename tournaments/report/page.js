// Draws report.html from the JSON in its #data element. Names reach the page as text nodes only.

/**
 * @typedef {{games: number, wins: number, losses: number, draws: number, score: number}} Score
 * @typedef {Score & {name: string, elo: ?number, elo_error: ?number, group: ?number,
 *     faults: Record<string, number>, worst_overshoot_ms: number}} Engine
 * @typedef {Score & {first: string, second: string, pairs: number[], elo: ?number,
 *     elo_low: number, elo_high: number, los: number}} Pairing
 * @typedef {{elo0: number, elo1: number, alpha: number, beta: number, llr: number, lower: number,
 *     upper: number, verdict: string, path: number[]}} Sprt
 * @typedef {{rule: string, width: number, height: number, games: number, planned_games: number,
 *     engines: Engine[], pairings: Pairing[], sprt: ?Sprt}} Summary
 * @typedef {[game: number, black: number, white: number, result: string, reason: string,
 *     openingLength: number, moves: string, detail: string]} GameRow
 * @typedef {string | {content: string | Node, style?: string, title?: string}} Cell
 */

const FAULTS = ["timeout", "crash", "illegal", "memory", "foul"];
const GAMES_PER_PAGE = 15;
const CELL = 32;

/** @type {{summary: Summary, names: string[], games: GameRow[]}} */
const { summary, names, games } = JSON.parse(byId("data").textContent ?? "");

/** The games that pass the filters, the page of them on show, and the replay. */
const view = { listed: games, page: 0, game: games[0], ply: 0 };

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string} text
 */
function draw(parent, tag, attributes, text = "") {
  // The namespace comes from an element of the page, so that the file holds no address.
  const shape = document.createElementNS(byId("board").namespaceURI, tag);
  for (const [key, value] of Object.entries(attributes)) shape.setAttribute(key, String(value));
  shape.textContent = text;
  return parent.appendChild(shape);
}

/** @param {number} value */
function signed(value) {
  return (value < 0 ? "−" : "+") + Math.abs(value).toFixed(1);
}

/** @param {number} fraction */
function percent(fraction) {
  return `${(100 * fraction).toFixed(1)}%`;
}

/**
 * @param {string} name
 * @returns {Cell}
 */
function nameCell(name) {
  return { content: name, style: "name", title: name };
}

/**
 * @param {string} id
 * @param {Cell[]} heading
 * @param {Cell[][]} rows
 * @returns {HTMLTableRowElement[]} the rows of the body
 */
function fillTable(id, heading, rows) {
  const head = document.createElement("thead");
  const body = document.createElement("tbody");
  for (const cells of [heading, ...rows]) {
    const row = (cells === heading ? head : body).insertRow();
    for (const cell of cells) {
      const { content, style = "", title = "" } = typeof cell === "string" ? { content: cell } : cell;
      const element = document.createElement(cells === heading ? "th" : "td");
      Object.assign(element, { className: style, title }).append(content);
      row.append(element);
    }
  }
  byId(id).replaceChildren(head, body);
  return [...body.rows];
}

function showHeading() {
  const title = names.length === 2 ? names.join(" vs ") : `Tournament of ${names.length} engines`;
  document.title = byId("title").textContent = title;
  const planned = summary.games < summary.planned_games ? ` of ${summary.planned_games}` : "";
  byId("subtitle").textContent =
    `${summary.games}${planned} games, ${summary.rule} on ${summary.width}×${summary.height}`;
  const match = summary.pairings[0];
  if (names.length !== 2 || !match || match.elo === null) return;
  byId("headline").textContent =
    `${match.first}: ${signed(match.elo)} Elo (95%: ${signed(match.elo_low)} to ` +
    `${signed(match.elo_high)}), likelihood of superiority ${percent(match.los)}. ` +
    `Pairs scoring 0, ½, 1, 1½ and 2: ${match.pairs.join(", ")}.`;
}

/**
 * @param {number} elo
 * @param {number} error
 * @param {number} reach the Elo at either end of the scale
 */
function errorBar(elo, error, reach) {
  const bar = draw(document.createElement("div"), "svg", { class: "bar", viewBox: "0 0 280 18" });
  const [low, middle, high] = [elo - error, elo, elo + error].map((v) => 140 + (134 * v) / reach);
  draw(bar, "line", { class: "axis", x1: 140, x2: 140, y1: 0, y2: 18 });
  draw(bar, "path", { class: "trace", d: `M${low} 4v10M${low} 9H${high}M${high} 4v10` });
  draw(bar, "circle", { class: "dot", cx: middle, cy: 9, r: 4 });
  return bar;
}

function showRatings() {
  const { engines } = summary;
  const reach = Math.max(1, ...engines.map((e) => Math.abs(e.elo ?? 0) + (e.elo_error ?? 0)));
  const rows = engines.map(({ name, elo, elo_error: error, ...score }, place) => [
    String(place + 1),
    nameCell(name),
    ...(elo === null || error === null
      ? ["–", "–", ""]
      : [signed(elo), error.toFixed(1), { content: errorBar(elo, error, reach) }]),
    percent(score.score),
    ...[score.games, score.wins, score.losses, score.draws].map(String),
  ]);
  const heading = ["#", nameCell("Engine"), "Elo", "±", "", "Score", "Games", "Won", "Lost", "Drawn"];
  fillTable("ratings", heading, rows);
  const groups = new Set(engines.map((engine) => engine.group).filter((group) => group !== null));
  byId("ratings-note").textContent =
    "Ratings average 0. Bars are 95% intervals, from whole game pairs." +
    (groups.size > 1 ? ` No games link the ${groups.size} groups here: compare within one.` : "");
}

function showCrossTable() {
  /** @type {Map<string, Cell>} */
  const cells = new Map();
  for (const { first, second, wins, losses, draws, elo } of summary.pairings) {
    for (const sign of [1, -1]) {
      const [won, lost] = sign > 0 ? [wins, losses] : [losses, wins];
      cells.set(JSON.stringify(sign > 0 ? [first, second] : [second, first]), {
        content: `${won}–${lost}–${draws}`,
        style: ["bad", "", "good"][Math.sign(won - lost) + 1],
        title: elo === null ? "" : `${signed(sign * elo)} Elo`,
      });
    }
  }
  const ranked = summary.engines.map((engine) => engine.name);
  const rows = ranked.map((name) => [
    nameCell(name),
    ...ranked.map((other) => cells.get(JSON.stringify([name, other])) ?? "·"),
  ]);
  fillTable("cross", ["", ...ranked.map(nameCell)], rows);
}

function showFaults() {
  const rows = summary.engines.map(({ name, faults, worst_overshoot_ms: overshoot }) => [
    nameCell(name),
    ...FAULTS.map((fault) => ({ content: String(faults[fault]), style: faults[fault] ? "bad" : "" })),
    `${overshoot} ms`,
  ]);
  const kinds = FAULTS.map((fault) => fault[0].toUpperCase() + fault.slice(1));
  fillTable("faults", [nameCell("Engine"), ...kinds, "Worst clock overshoot"], rows);
}

/** @param {Sprt} sprt */
function showSprt({ elo0, elo1, alpha, beta, llr, lower, upper, verdict, path }) {
  byId("sprt-section").hidden = false;
  byId("sprt-text").textContent =
    `${verdict === "undecided" ? "Undecided" : `${verdict} accepted`} after ${path.length} ` +
    `pairs, with a log-likelihood ratio of ${llr.toFixed(2)} (α = ${alpha}, β = ${beta}).`;
  const chart = byId("sprt");
  const [left, right, top, bottom] = [50, 890, 25, 220];
  const [least, most] = [Math.min(lower, llr), Math.max(upper, llr)];
  const height = (/** @type {number} */ v) => top + ((bottom - top) * (most - v)) / (most - least);
  for (const { value, style, label, offset } of [
    { value: upper, style: "good", label: `H1: ${elo1} Elo`, offset: -7 },
    { value: 0, style: "note", label: "", offset: 0 },
    { value: lower, style: "bad", label: `H0: ${elo0} Elo`, offset: 17 },
  ]) {
    const group = draw(chart, "g", { class: style, transform: `translate(0 ${height(value)})` });
    draw(group, "line", { class: value ? "bound" : "axis", x1: left, x2: right });
    draw(group, "text", { x: left - 8, y: 4, "text-anchor": "end" }, value.toFixed(2));
    draw(group, "text", { x: left, y: offset }, label);
  }
  const points = [0, ...path].map(
    (value, pair) => `${left + ((right - left) * pair) / (path.length || 1)},${height(value)}`,
  );
  draw(chart, "polyline", { class: "trace", points: points.join(" ") });
  draw(chart, "text", { x: right, y: bottom + 25, "text-anchor": "end" }, `${path.length} pairs`);
}

/** @param {number} index of a column or row */
function centre(index) {
  return (index + 1.25) * CELL;
}

/** @param {Element} board */
function drawGrid(board) {
  const { width, height } = summary;
  board.replaceChildren();
  board.setAttribute("viewBox", `0 0 ${centre(width - 0.25)} ${centre(height - 0.25)}`);
  for (let x = 0; x < width; x++) {
    draw(board, "line", { x1: centre(x), x2: centre(x), y1: centre(0), y2: centre(height - 1) });
    draw(board, "text", { x: centre(x), y: centre(-0.85) }, String.fromCharCode(97 + x));
  }
  for (let y = 0; y < height; y++) {
    draw(board, "line", { x1: centre(0), x2: centre(width - 1), y1: centre(y), y2: centre(y) });
    draw(board, "text", { x: centre(-0.85), y: centre(y) }, String(y + 1));
  }
}

/** @param {number} ply how many stones to show */
function showPly(ply) {
  const [, , , , , openingLength, moveList] = view.game;
  const moves = moveList.match(/[a-z]\d+/g) ?? [];
  view.ply = Math.max(0, Math.min(ply, moves.length));
  const board = byId("board");
  drawGrid(board);
  moves.slice(0, view.ply).forEach((move, i) => {
    const [x, y] = [centre(move.charCodeAt(0) - 97), centre(Number(move.slice(1)) - 1)];
    const colour = i % 2 ? "white" : "black";
    const marks = `${i < openingLength ? " opening" : ""}${i === view.ply - 1 ? " latest" : ""}`;
    draw(board, "circle", { class: colour + marks, cx: x, cy: y, r: 0.44 * CELL });
    draw(board, "text", { class: colour, x, y }, String(i + 1));
  });
  Object.assign(byId("ply"), { max: moves.length, value: view.ply });
  byId("ply-text").textContent = `${view.ply} of ${moves.length}`;
  byId("moves").textContent = moves.slice(0, view.ply).join("");
}

/** @param {GameRow} game */
function showGame(game) {
  const [number, black, white, result, reason, , , detail] = game;
  view.game = game;
  const outcome = result === "draw" ? "Drawn" : `Won by ${result}: ${reason}`;
  byId("caption").textContent =
    `Game ${number}: ${names[black]} (black) vs ${names[white]} (white). ` +
    `${outcome}${detail ? ` (${detail})` : ""}.`;
  showPly(Infinity);
  showPage(view.page);
}

/** @param {number} page */
function showPage(page) {
  const lastPage = Math.max(0, Math.ceil(view.listed.length / GAMES_PER_PAGE) - 1);
  view.page = Math.max(0, Math.min(page, lastPage));
  const start = view.page * GAMES_PER_PAGE;
  const shown = view.listed.slice(start, start + GAMES_PER_PAGE);
  const rows = shown.map(([number, black, white, result, reason]) => [
    String(number),
    nameCell(names[black]),
    nameCell(names[white]),
    result,
    { content: reason, style: FAULTS.includes(reason) ? "bad" : "" },
  ]);
  const heading = ["Game", nameCell("Black"), nameCell("White"), "Result", "Reason"];
  fillTable("games", heading, rows).forEach((row, i) => {
    row.classList.toggle("chosen", shown[i] === view.game);
    row.tabIndex = 0;
    row.onclick = () => showGame(shown[i]);
    row.onkeydown = (event) => void (event.key === "Enter" && showGame(shown[i]));
  });
  byId("range").textContent = shown.length
    ? `${start + 1} to ${start + shown.length} of ${view.listed.length}`
    : "No games";
  byId("earlier").disabled = view.page === 0;
  byId("later").disabled = view.page === lastPage;
}

/**
 * Without a chosen engine, wins and losses are those of black.
 * @type {Record<string, (game: GameRow, colour: string) => boolean>}
 */
const OUTCOMES = {
  all: () => true,
  wins: (game, colour) => game[3] === colour,
  losses: (game, colour) => game[3] !== colour && game[3] !== "draw",
  draws: (game) => game[3] === "draw",
  faults: (game) => FAULTS.includes(game[4]),
};

function applyFilters() {
  const engine = Number(byId("engine").value);
  const number = Number(byId("number").value);
  const passes = OUTCOMES[byId("outcome").value];
  view.listed = games.filter(
    (game) =>
      (engine < 0 || game[1] === engine || game[2] === engine) &&
      (!number || game[0] === number) &&
      passes(game, game[2] === engine ? "white" : "black"),
  );
  showPage(0);
  if (view.listed.length) showGame(view.listed[0]);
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
  document.onkeydown = (event) => {
    const step = steps.find(({ key }) => key === event.key);
    if (!step || event.altKey || document.activeElement?.matches("input, select")) return;
    event.preventDefault();
    showPly(view.ply + step.by);
  };
}

function showGames() {
  games.sort((a, b) => a[0] - b[0]);
  byId("engine").append(...["any", ...names].map((name, i) => new Option(name, String(i - 1))));
  byId("outcome").append(...Object.keys(OUTCOMES).map((outcome) => new Option(outcome)));
  for (const id of ["engine", "outcome", "number"]) byId(id).oninput = applyFilters;
  byId("earlier").onclick = () => showPage(view.page - 1);
  byId("later").onclick = () => showPage(view.page + 1);
  byId("replay").hidden = games.length === 0;
  if (games.length) connectReplay();
  applyFilters();
}

showHeading();
showRatings();
if (summary.sprt) showSprt(summary.sprt);
showCrossTable();
showFaults();
showGames();
