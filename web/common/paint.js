// The theme's colours, and counters, for those who draw on a canvas.

const NAMES = /** @type {const} */ ([
  'paper',
  'surface',
  'sunken',
  'line',
  'ink',
  'muted',
  'accent',
  'reflection',
  'good',
  'bad',
  'light',
  'dark',
  'field',
  'white',
  'black',
  'rim',
]);

/** @typedef {Record<(typeof NAMES)[number], string>} Palette */

/** The custom properties of colours.css. Read them again when the window gets `themechange`. */
export function palette() {
  const style = getComputedStyle(document.documentElement);
  return /** @type {Palette} */ (
    Object.fromEntries(NAMES.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]))
  );
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Palette} colours
 * @param {string} colour `white` or `black`
 * @param {number} x the centre
 * @param {number} y
 * @param {number} size the side of its square
 */
export function drawCounter(context, colours, colour, x, y, size) {
  const circle = (/** @type {number} */ radius) => {
    context.beginPath();
    context.arc(x, y, radius * size, 0, 2 * Math.PI);
  };
  circle(0.4);
  context.fillStyle = colour === 'white' ? colours.white : colours.black;
  context.fill();
  context.lineWidth = Math.max(0.75, size / 28);
  context.strokeStyle = colours.rim;
  context.stroke();
  if (size >= 24) {
    circle(0.26);
    context.strokeStyle = colour === 'white' ? '#00000022' : '#ffffff30';
    context.stroke();
  }
}
