// The field under the counters: a chessboard in its rim, or the ruled plane.

import { boardArea, fileName, isLettered } from '../geometry.js';
import { RIM } from '../viewport.js';
import { COUNTER_SIZE, fillArea, onScreen } from './scene.js';

/** @import {Area, Board} from '../types.js' */
/** @import {Scene} from './scene.js' */

const GRID_SIZE = 6;
const EDGE = 4;

/** @param {Scene} scene */
export function drawField(scene) {
  const { context, camera, colours, frame } = scene;
  const { board } = frame.header;
  const screen = { x: 0, y: 0, width: camera.x.pixels, height: camera.y.pixels };
  const field = board ? camera.project(boardArea(board)) : screen;
  if (board) drawRim(scene, board, onScreen(camera, field));
  fillArea(scene, field, colours.field);
  const visible = onScreen(camera, field, 0);
  context.save();
  context.beginPath();
  context.rect(visible.x, visible.y, visible.width, visible.height);
  context.clip();
  if (board && camera.size >= COUNTER_SIZE) drawSquares(scene, board);
  else if (camera.size >= GRID_SIZE) drawGrid(scene);
  context.restore();
  if (board && isLettered(board) && camera.size >= COUNTER_SIZE) drawCoordinates(scene, board, field);
}

/** The pixel at which the screen's top-left square begins, and that square. @param {Scene} scene */
function firstSquare({ camera: { x, y, size } }) {
  const [column, row] = [x.toSquare(0, size), y.toSquare(0, size)];
  return { column: Number(column), row: Number(row), left: x.toPixel(column, size), top: y.toPixel(row, size) };
}

/** @param {Scene} scene @param {Board} board */
function drawSquares(scene, board) {
  const { context, camera, colours } = scene;
  const { size } = camera;
  const { column, row, left, top } = firstSquare(scene);
  const area = boardArea(board);
  // a1 is dark, as in chess.
  const parity = (column - area.x + (area.y + area.height - 1 - row)) & 1;
  context.fillStyle = colours.light;
  context.fillRect(0, 0, camera.x.pixels, camera.y.pixels);
  context.fillStyle = colours.dark;
  for (let down = 0; top + down * size < camera.y.pixels; down++) {
    for (let across = (parity + down) & 1; left + across * size < camera.x.pixels; across += 2) {
      context.fillRect(left + across * size, top + down * size, size, size);
    }
  }
}

/** @param {Scene} scene */
function drawGrid(scene) {
  const { context, camera } = scene;
  const { left, top } = firstSquare(scene);
  context.fillStyle = '#00000016';
  for (let x = left; x < camera.x.pixels; x += camera.size) context.fillRect(Math.round(x), 0, 1, camera.y.pixels);
  for (let y = top; y < camera.y.pixels; y += camera.size) context.fillRect(0, Math.round(y), camera.x.pixels, 1);
}

/** The edge tells the border by its shape: a solid line, a row of dots, or dashes.
 * @param {Scene} scene @param {Board} board @param {Area} field */
function drawRim({ context, colours }, { border }, { x, y, width, height }) {
  context.save();
  context.fillStyle = colours.frame;
  context.beginPath();
  context.roundRect(x - RIM, y - RIM, width + 2 * RIM, height + 2 * RIM, 10);
  context.fill();
  context.strokeStyle = border === 'mirror' ? colours.accent : colours.muted;
  context.lineWidth = border === 'cotton' ? EDGE - 1 : EDGE;
  context.lineCap = border === 'cotton' ? 'round' : 'butt';
  context.setLineDash({ mirror: [], cotton: [0, 1.5 * EDGE], torus: [3 * EDGE, 2 * EDGE] }[border]);
  context.strokeRect(x - EDGE / 2, y - EDGE / 2, width + EDGE, height + EDGE);
  context.restore();
}

/** @param {Scene} scene @param {Board} board @param {Area} field */
function drawCoordinates({ context, camera: { size }, colours }, board, field) {
  const offset = (RIM + EDGE) / 2;
  context.fillStyle = colours.muted;
  context.font = `600 ${size < 18 ? 9 : 11}px system-ui, sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  for (let file = 0; file < board.width; file++) {
    context.fillText(fileName(file), field.x + (file + 0.5) * size, field.y + field.height + offset);
  }
  for (let rank = 1; rank <= board.height; rank++) {
    context.fillText(String(rank), field.x - offset, field.y + field.height - (rank - 0.5) * size);
  }
}
