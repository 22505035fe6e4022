// A floor plan as shapes to draw. Lengths are in squares, from the top left corner of the grid.

/** @import { Place, Plan } from "../game/types.js" */

/**
 * @typedef {[number, number]} Point
 * @typedef {{ x: number, y: number, width: number, height: number }} Box
 * @typedef {{ name: string, floor: string, walls: string, doors: string, box: Box }} RoomShape `box` is the largest
 *   rectangle inside the room. `floor`, `walls` and `doors` are SVG paths.
 */

const CORRIDOR = ".";
/** @type {Point[]} */
const SIDES = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];

export class Shapes {
  #plan;
  #grid;

  /** @param {Plan} plan */
  constructor(plan) {
    this.#plan = plan;
    this.#grid = plan.grid.map((row) => [...row]);
    this.width = Math.max(...this.#grid.map((row) => row.length));
    this.height = this.#grid.length;
    /** The corridor's squares, as `[column, row]` counted from 1. */
    this.squares = this.#squaresOf(CORRIDOR);
    this.corridor = this.squares.map(tile).join("");
    this.rooms = plan.rooms.map((room) => this.#roomShape(room));
    /** The blocked area in the centre of the board, if there is one. */
    this.stairwell = this.#stairwellBox();
  }

  /** @param {string} name */
  room(name) {
    return /** @type {RoomShape} */ (this.rooms.find((room) => room.name === name));
  }

  /**
   * @param {Place} place
   * @returns {Point}
   */
  centre(place) {
    return typeof place === "string" ? centreOf(this.room(place).box) : [place[0] - 0.5, place[1] - 0.5];
  }

  /**
   * The point just inside the door next to the square `doorstep`.
   * @param {string} room
   * @param {number[]} doorstep
   */
  threshold(room, doorstep) {
    const [dx, dy] = this.#inwards(room, doorstep);
    return this.centre([doorstep[0] + dx, doorstep[1] + dy]);
  }

  /**
   * The place that a tap at `point` selects: the room that contains it, or else the nearest square.
   * @param {Point} point
   * @param {Place[]} among
   * @returns {Place | undefined}
   */
  placeAt([x, y], among) {
    const letter = this.#at([Math.ceil(x), Math.ceil(y)]);
    const room = this.#plan.rooms.find((room) => room.letter === letter)?.name;
    if (room) return among.includes(room) ? room : undefined;
    const distance = (/** @type {Place} */ place) => Math.hypot(this.centre(place)[0] - x, this.centre(place)[1] - y);
    return among.filter(Array.isArray).sort((one, other) => distance(one) - distance(other))[0];
  }

  /** @param {number[]} square */
  #at([column, row]) {
    return this.#grid[row - 1]?.[column - 1];
  }

  /**
   * @param {string} room
   * @param {number[]} doorstep
   */
  #inwards(room, [column, row]) {
    const letter = this.#plan.rooms.find(({ name }) => name === room)?.letter;
    return SIDES.find(([dx, dy]) => this.#at([column + dx, row + dy]) === letter) ?? SIDES[0];
  }

  /** @param {string} letter */
  #squaresOf(letter) {
    return this.#grid.flatMap((row, y) => row.flatMap((found, x) => (found === letter ? [[x + 1, y + 1]] : [])));
  }

  /**
   * @param {Plan["rooms"][0]} room
   * @returns {RoomShape}
   */
  #roomShape({ name, letter, doorsteps = [] }) {
    const squares = this.#squaresOf(letter);
    /** @type {(square: number[], side: Point) => boolean} */
    const facesRoom = ([column, row], [dx, dy]) => this.#at([column + dx, row + dy]) === letter;
    const doors = doorsteps.map((step) => edge(step, this.#inwards(name, step)));
    const outline = squares.flatMap((square) =>
      SIDES.filter((side) => !facesRoom(square, side)).map((side) => edge(square, side)),
    );
    const walls = outline.filter((wall) => !doors.includes(wall)).join("");
    return { name, floor: squares.map(tile).join(""), walls, doors: doors.join(""), box: this.#largestBox(squares) };
  }

  #stairwellBox() {
    const [column, row] = [Math.ceil(this.width / 2), Math.ceil(this.height / 2)];
    if (this.#at([column, row]) !== "#") return undefined;
    const inner = (/** @type {number[]} */ [x, y]) => x > 1 && y > 1 && x < this.width && y < this.height;
    const box = this.#largestBox(this.#squaresOf("#").filter(inner));
    return Math.min(box.width, box.height) >= 3 ? box : undefined;
  }

  /** @param {number[][]} squares */
  #largestBox(squares) {
    const inside = new Set(squares.map(String));
    let best = { x: 0, y: 0, width: 0, height: 0 };
    for (const [column, row] of squares) {
      for (let height = 1, width = this.width; width > 0; height++) {
        let run = 0;
        while (run < width && inside.has(String([column + run, row + height - 1]))) run++;
        width = run;
        if (width * height > best.width * best.height) best = { x: column - 1, y: row - 1, width, height };
      }
    }
    return best;
  }
}

/** @type {{ key: string, shapes: Shapes } | undefined} */
let cached;

/**
 * Caches the last plan's shapes, because every update of a table repeats the same plan.
 * @param {Plan} plan
 */
export function shapesOf(plan) {
  const key = JSON.stringify(plan);
  if (cached?.key !== key) cached = { key, shapes: new Shapes(plan) };
  return cached.shapes;
}

/**
 * @param {Box} box
 * @returns {Point}
 */
export function centreOf({ x, y, width, height }) {
  return [x + width / 2, y + height / 2];
}

/** @param {number[]} square */
function tile([column, row]) {
  return `M${column - 1} ${row - 1}h1v1h-1z`;
}

/**
 * The SVG path of one side of a square. Both squares that share the side give the same string.
 * @param {number[]} square
 * @param {Point} side
 */
function edge([column, row], [dx, dy]) {
  return `M${dx > 0 ? column : column - 1} ${dy > 0 ? row : row - 1}${dx === 0 ? "h1" : "v1"}`;
}
