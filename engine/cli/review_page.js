// Draws the games that review_page.c has put into the page. Text from game files reaches the
// document only through textContent.

/** @typedef {string} Point As "h8". */
/** @typedef {{label: string, win_rate: number, pv: Point[]}} Line For the side that moves. */
/**
 * @typedef {object} Move Only those that were judged are listed, so numbers may be missing.
 * @property {number} number
 * @property {"black" | "white"} colour
 * @property {string} verdict
 * @property {Line} played
 * @property {Line} best
 */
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

const CELL = 36;
const MARGIN = 46;
const LABEL_INSET = 14;
const STONE_RADIUS = 17;
const GRAPH = { width: 600, height: 170, inset: 8 };
const SHOWN_PLIES = 12;

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {Game[]} */
const games = JSON.parse(element("data").textContent ?? "");
let game = games[0];
let ply = 0;

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function addShape(parent, tag, attributes, text = "") {
  const shape = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  shape.textContent = text;
  parent.append(shape);
}

/** @param {number} x */
const columnName = (x) => String.fromCharCode("a".charCodeAt(0) + x);
/** @param {number} y */
const rowName = (y) => String(game.from_bottom ? game.height - y : y + 1);
/** @param {number} index */
const pixel = (index) => MARGIN + index * CELL;
/** @param {Point} point */
function pixels(point) {
  const row = Number(point.slice(1));
  const column = point.charCodeAt(0) - "a".charCodeAt(0);
  return [column, game.from_bottom ? game.height - row : row - 1].map(pixel);
}
/** @param {Move} move */
const isMistake = (move) => move.verdict !== "best" && move.verdict !== "good";
/** @param {Move} move */
const verdictName = (move) => move.verdict.replace("_", " ");
/** @param {Line} line */
const worth = (line) => `${Math.round(100 * line.win_rate)}% (${line.label})`;

/** @param {Element} board */
function drawGrid(board) {
  const [right, bottom] = [pixel(game.width - 1), pixel(game.height - 1)];
  board.setAttribute("viewBox", `0 0 ${right + MARGIN} ${bottom + MARGIN}`);
  addShape(board, "rect", { class: "wood", width: right + MARGIN, height: bottom + MARGIN });
  for (let x = 0; x < game.width; x++) {
    addShape(board, "path", { class: "grid", d: `M${pixel(x)} ${MARGIN}V${bottom}` });
    addShape(board, "text", { class: "label", x: pixel(x), y: LABEL_INSET }, columnName(x));
  }
  for (let y = 0; y < game.height; y++) {
    addShape(board, "path", { class: "grid", d: `M${MARGIN} ${pixel(y)}H${right}` });
    addShape(board, "text", { class: "label", x: LABEL_INSET, y: pixel(y) }, rowName(y));
  }
}

function drawBoard() {
  const board = element("board");
  /** @type {(point: Point, kind: string) => void} */
  const addDisc = (point, kind) => {
    const [cx, cy] = pixels(point);
    addShape(board, "circle", { class: kind, cx, cy, r: STONE_RADIUS });
  };
  board.replaceChildren();
  drawGrid(board);
  for (const [kind, points] of Object.entries(game.set_up))
    for (const point of points) addDisc(point, kind);
  game.moves.slice(0, ply).forEach((move) => {
    const [x, y] = pixels(move.played.pv[0]);
    addDisc(move.played.pv[0], move.colour);
    addShape(board, "text", { class: move.colour, x, y }, String(move.number));
  });
  if (ply === 0) return;
  const last = game.moves[ply - 1];
  addDisc(last.played.pv[0], `ring ${last.verdict}`);
  if (isMistake(last)) addDisc(last.best.pv[0], "better");
  if (ply === game.moves.length) for (const point of game.run) addDisc(point, "ring winning");
}

const graphStep = () => (GRAPH.width - 2 * GRAPH.inset) / Math.max(game.moves.length, 1);

function drawGraph() {
  const graph = element("graph");
  const { width, height, inset } = GRAPH;
  /** @param {number} index */
  const across = (index) => inset + index * graphStep();
  /** @type {(move: Move, line: Line) => number} */
  const down = (move, { win_rate: rate }) =>
    inset + (height - 2 * inset) * (move.colour === "black" ? 1 - rate : rate);
  const start = game.moves.length > 0 ? down(game.moves[0], game.moves[0].best) : height / 2;
  const curve = game.moves.map((move, index) => `L${across(index + 1)} ${down(move, move.played)}`);
  const outline = `M0 ${height}V${start}H${inset}${curve.join("")}H${width}V${height}z`;
  graph.replaceChildren();
  graph.setAttribute("viewBox", `0 0 ${width} ${height}`);
  addShape(graph, "rect", { class: "whites", width, height });
  addShape(graph, "path", { class: "blacks", d: outline });
  addShape(graph, "path", { class: "even", d: `M0 ${height / 2}H${width}` });
  addShape(graph, "path", { class: "cursor", d: `M${across(ply)} 0V${height}` });
  game.moves.forEach((move, index) => {
    const dot = { class: move.verdict, cx: across(index + 1), cy: down(move, move.played), r: 5 };
    if (isMistake(move)) addShape(graph, "circle", dot);
  });
}

function comment() {
  if (ply === 0) return "Step through the game with the arrow keys, or click the graph or a move.";
  const move = game.moves[ply - 1];
  const name = move.played.pv[0];
  const verdict = `${verdictName(move)}, ${worth(move.played)}`;
  const words = `${move.number}. ${move.colour} ${name}: ${verdict}.`;
  if (!isMistake(move)) return words;
  const line = move.best.pv.slice(0, SHOWN_PLIES);
  return `${words} Better was ${line[0]}, marked green, with ${worth(move.best)}: ${line.join(" ")}`;
}

function markRow() {
  const rows = element("moves").querySelectorAll("tr");
  rows.forEach((row, index) => row.setAttribute("aria-current", String(index + 1 === ply)));
  const list = element("list");
  list.scrollTop = ply > 0 ? rows[ply - 1].offsetTop - list.clientHeight / 2 : 0;
}

/** @param {number} wanted */
function showPly(wanted) {
  ply = Math.max(0, Math.min(game.moves.length, wanted));
  drawBoard();
  drawGraph();
  markRow();
  element("comment").textContent = comment();
}

/**
 * @param {Move} move
 * @param {number} index
 */
function makeRow(move, index) {
  const row = document.createElement("tr");
  const played = `${move.colour} ${move.played.pv[0]}`;
  const better = isMistake(move) ? move.best.pv[0] : "";
  for (const text of [String(move.number), played, worth(move.played), verdictName(move), better])
    row.insertCell().textContent = text;
  row.className = move.verdict;
  row.addEventListener("click", () => showPly(index + 1));
  return row;
}

/** @param {number} index */
function showGame(index) {
  game = games[index];
  const { black, white, title, rule, width, height, ending } = game;
  element("players").textContent = `${black || "Black"} – ${white || "White"}`;
  element("facts").textContent = `${title}: ${rule} ${width}×${height}, ${ending}`;
  element("moves").replaceChildren(...game.moves.map(makeRow));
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
    element(step.button).addEventListener("click", () => showPly(step.target()));
  document.addEventListener("keydown", (event) => {
    const step = steps.find(({ key }) => key === event.key);
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    showPly(step.target());
  });
  element("graph").addEventListener("click", (event) => {
    const { left, width } = element("graph").getBoundingClientRect();
    const x = ((event.clientX - left) / width) * GRAPH.width;
    showPly(Math.round((x - GRAPH.inset) / graphStep()));
  });
  const chooser = /** @type {HTMLSelectElement} */ (element("games"));
  for (const { title } of games) chooser.add(new Option(title));
  chooser.hidden = games.length === 1;
  chooser.addEventListener("change", () => showGame(chooser.selectedIndex));
}

connectControls();
showGame(0);
