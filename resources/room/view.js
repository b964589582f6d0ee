/** @file These are the shapes of what the host sends. `guest_view.py` makes them. */

/**
 * @typedef {number[]} Code
 * @typedef {{name: string, face: string, note: string}} Someone
 * @typedef {{code: Code, bulls: number, cows: number, spoken: string, by: ?Someone}} ShownRow
 * @typedef {{code: Code, spoken: string, note: string, fits: ?boolean}} ShownCode
 * @typedef {{who: Someone, place: number, mine: boolean}} PodiumStep
 * @typedef {{fits: boolean, text: string, why: string}} RowAnswer
 */

/**
 * @typedef {object} Symbols
 * @property {"numbers" | "colours" | "words"} kind
 * @property {number} length
 * @property {boolean} repeats
 * @property {boolean} right_to_left
 * @property {string} word_list
 * @property {string[]} letters
 * @property {string[]} names
 * @property {number[][]} pad
 * @property {Record<string, Code | undefined>} keys
 */

/**
 * @typedef {object} Board
 * @property {number} serial
 * @property {"guess" | "suggest" | "hide" | "wait" | "watch"} task
 * @property {ShownRow[]} rows
 * @property {number[]} ruled_out
 * @property {boolean} checks
 * @property {?ShownCode} suggestion
 */

/**
 * @typedef {object} View
 * @property {"gathering" | "hiding" | "guessing" | "revealed" | "podium" | "removed"} stage
 * @property {Someone} me
 * @property {string} title
 * @property {string} heading
 * @property {string} prompt
 * @property {string} aside
 * @property {Symbols} symbols
 * @property {?number} seconds_left
 * @property {string[]} lesson
 * @property {?Board} board
 * @property {?ShownCode} secret
 * @property {Someone[]} racers
 * @property {PodiumStep[]} podium
 * @property {?ShownCode} best
 * @property {string[]} word_bank
 */

/**
 * @typedef {{type: "door", animal_names: boolean}
 *   | {type: "seated", token: string}
 *   | {type: "view", view: View}
 *   | {type: "checked", code: Code, rows: RowAnswer[]}
 *   | {type: "refused", reason: string, text: string}
 *   | {type: "closed"}
 *   | {type: "pong"}} Message
 */

export {};
