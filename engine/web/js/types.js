// The values that the modules exchange. Points are names such as "h8".

/** @typedef {"black" | "white"} Colour */
/** @typedef {Colour | "both"} Human The colours that people play; the engine plays the other. */

/**
 * @typedef {object} Game
 * @property {string} rule
 * @property {string} size As "15" or "20x15".
 * @property {string} setup The board string that it starts from, or "" for an empty board.
 * @property {string[]} moves
 * @property {string} black The player's name in a file, or "".
 * @property {string} white
 */

/**
 * @typedef {object} Reading The contents of a file.
 * @property {(Game | string)[]} games A string says why that game cannot be read.
 * @property {boolean} hasMore Whether the file goes on beyond the limit.
 */

/**
 * @typedef {object} Cell
 * @property {string} name
 * @property {Colour | "dead" | null} stone
 * @property {number} number Of the move; 0 for none.
 * @property {string | null} foul Why the side to move may not play here.
 */

/**
 * @typedef {object} View A position, as the engine judges it.
 * @property {number} width
 * @property {number} height
 * @property {string} position Its board string.
 * @property {Colour} to_move
 * @property {"playing" | "black_won" | "white_won" | "draw"} status
 * @property {string | null} foul The foul that lost the game.
 * @property {string[]} moves Those that led here.
 * @property {string[]} run The winning row, from end to end.
 * @property {Cell[]} cells Row by row from the top left.
 */

/**
 * @typedef {object} Line From the view of the side to move.
 * @property {number} win_rate
 * @property {"win" | "loss" | null} proven
 * @property {number | null} plies To the proven end.
 * @property {string[]} pv
 */

/** @typedef {{depth: number, nodes: number, time_ms: number, lines: Line[]}} Report */
/** @typedef {{nodes: number, time_ms: number, kernel: string, version: string}} Bench */

/**
 * @typedef {object} Search
 * @property {string} board
 * @property {string} level
 * @property {number} turnMs
 * @property {number} lines
 * @property {boolean} analyse Whether to use all of the time.
 */

/**
 * @typedef {{type: "start", wasm: Uint8Array<ArrayBuffer>, bindingUrl: string}
 *   | {type: "work", request: Search | "bench"} | {type: "stop"}} ToWorker
 * @typedef {{type: "progress", report: Report} | {type: "done", result: Report | Bench}
 *   | {type: "failed", cause: string}} FromWorker
 */

/**
 * @typedef {object} Spot What to draw on a point.
 * @property {string} name
 * @property {Colour | "dead" | null} stone
 * @property {boolean} isFaint Whether the stone is only imagined.
 * @property {"last" | "winning" | "forbidden" | "best" | "candidate" | "hint" | null} mark
 * @property {string} text
 * @property {string} description All of the above in words, the name first.
 */

/**
 * @typedef {object} Scene
 * @property {number} width
 * @property {number} height
 * @property {Spot[]} spots Row by row from the top left.
 * @property {Colour | null} shadow The stone under the pointer; null when no one may move.
 */

/**
 * @typedef {object} Renderer A way to show the board. It keeps nothing of the game.
 * @property {(scene: Scene) => void} draw
 * @property {() => void} remove
 *
 * @typedef {(host: HTMLElement, choose: (point: string) => void) => Renderer} RendererFactory
 */

export {};
