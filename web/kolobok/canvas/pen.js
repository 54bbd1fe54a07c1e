// Shapes that the artwork is made of. The unit is a cell.

/** @typedef {CanvasRenderingContext2D} Pen */

export const TURN = 2 * Math.PI;
export const VECTORS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  return /** @type {Pen} */ (canvas.getContext('2d'));
}

/**
 * Draws around a point, and leaves the pen as it was.
 * @param {Pen} pen
 * @param {number} x
 * @param {number} y
 * @param {() => void} draw
 */
export function at(pen, x, y, draw) {
  pen.save();
  pen.translate(x, y);
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  draw();
  pen.restore();
}

/**
 * A filled ellipse, which stays the pen's path.
 * @param {Pen} pen
 * @param {string | CanvasGradient} colour
 * @param {number} x
 * @param {number} y
 * @param {number} across
 */
export function oval(pen, colour, x, y, across, down = across, tilt = 0) {
  pen.beginPath();
  pen.ellipse(x, y, across, down, tilt, 0, TURN);
  pen.fillStyle = colour;
  pen.fill();
}

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {number} width
 * @param {Path2D | string} [path] or SVG path data; without it, the pen's own path
 */
export function outline(pen, colour, width, path) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  if (path) pen.stroke(new Path2D(path));
  else pen.stroke();
}

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {Path2D | string} path or SVG path data
 */
export function fill(pen, colour, path) {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

/**
 * A four-pointed star.
 * @param {Pen} pen
 * @param {string} colour
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export function sparkle(pen, colour, x, y, size) {
  const points = [`${x + size} ${y}`, `${x} ${y + size}`, `${x - size} ${y}`, `${x} ${y - size}`];
  fill(pen, colour, `M${points[3]}${points.map((point) => `Q${x} ${y} ${point}`).join('')}`);
}
