// What the reports' scripts share. Users' text reaches a page as text nodes only.

/** @typedef {string | {content: string | Node, style?: string, title?: string}} Cell */

/** The JSON in the page's #data element. */
export const data = JSON.parse(byId("data").textContent ?? "");

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string} text
 */
export function draw(parent, tag, attributes, text = "") {
  // The namespace comes from an element of the page, so that the file holds no address.
  const shape = document.createElementNS(byId("svg").namespaceURI, tag);
  for (const [key, value] of Object.entries(attributes)) shape.setAttribute(key, String(value));
  shape.textContent = text;
  return parent.appendChild(shape);
}

/**
 * @param {number} value
 * @param {number} decimals
 */
export function signed(value, decimals = 1) {
  const size = Math.abs(value).toFixed(decimals);
  return (value < 0 && Number(size) ? "−" : "+") + size;
}

/** @param {number} fraction */
export function percent(fraction) {
  return `${(100 * fraction).toFixed(1)}%`;
}

/**
 * @param {string} name
 * @returns {Cell}
 */
export function nameCell(name) {
  return { content: name, style: "name" };
}

/**
 * @param {string} id
 * @param {Cell[]} heading
 * @param {Cell[][]} rows
 * @returns {HTMLTableRowElement[]} the rows of the body
 */
export function fillTable(id, heading, rows) {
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

/** @param {string[]} warnings */
export function showWarnings(warnings) {
  byId("warnings").hidden = warnings.length === 0;
  for (const warning of warnings) {
    byId("warnings").appendChild(document.createElement("li")).textContent = `Warning: ${warning}`;
  }
}

/**
 * Draws a chart at its width on the screen, so that its text keeps its size, and again whenever
 * that width changes.
 * @param {Element} chart
 * @param {(width: number) => void} paint
 * @returns {() => void} draws it again
 */
export function keepDrawn(chart, paint) {
  const redraw = () => {
    chart.replaceChildren();
    paint(chart.clientWidth);
  };
  new ResizeObserver(redraw).observe(chart);
  return redraw;
}

/**
 * Connects the buttons #ID-earlier and #ID-later, and the text #ID-range, to a long list.
 * @template Item
 * @param {string} id
 * @param {number} pageSize
 * @param {(shown: Item[]) => void} showPage
 * @returns {(items: Item[]) => void} shows the first page of a list
 */
export function makePager(id, pageSize, showPage) {
  const [earlier, later] = [byId(`${id}-earlier`), byId(`${id}-later`)];
  return function show(items, start = 0) {
    const shown = items.slice(start, start + pageSize);
    showPage(shown);
    byId(`${id}-range`).textContent = shown.length
      ? `${start + 1} to ${start + shown.length} of ${items.length}`
      : `No ${id}`;
    earlier.hidden = later.hidden = items.length <= pageSize;
    earlier.disabled = start === 0;
    later.disabled = start + pageSize >= items.length;
    earlier.onclick = () => show(items, start - pageSize);
    later.onclick = () => show(items, start + pageSize);
  };
}

/**
 * @param {HTMLElement} row
 * @param {() => void} choose called on a click, Enter or the space bar
 */
export function makeChoosable(row, choose) {
  row.tabIndex = 0;
  row.onclick = choose;
  row.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    choose();
  };
}
