// What is drawn around the position: zones, objects, the selection, the stamp in hand and the cursor.

import { counterAt } from '../geometry.js';
import { stampArea } from '../tools.js';
import { fillArea, onScreen, putCounter } from './scene.js';

/** @import {Lab} from '../lab.js' */
/** @import {Area, Identity, Square} from '../types.js' */
/** @import {Scene} from './scene.js' */

/** With more objects than this, names would hide the board. */
const MOST_LABELS = 24;

/** @param {Square} square @returns {Area} */
const areaOf = ([x, y]) => ({ x, y, width: 1, height: 1 });

/** Pulsation is a tint and absorption a frame, so they differ without hue. @param {Scene} scene @param {Identity} identity */
export function drawZones(scene, identity) {
  const { camera, colours } = scene;
  for (const square of identity.pulsation_zone ?? [])
    fillArea(scene, camera.project(areaOf(square)), colours.mark, 0.4);
  for (const square of identity.absorption_zone ?? []) {
    outline(scene, areaOf(square), colours.warning, Math.max(camera.size * 0.08, 1.5));
  }
}

/** @param {Scene} scene @param {Lab} lab */
export function drawOverlays(scene, lab) {
  const { camera, colours } = scene;
  const objects = lab.identity?.generation === scene.frame.header.generation ? lab.identity.objects : [];
  for (const { area, name } of objects) {
    if (!area) continue;
    outline(scene, area, colours.mark, area === lab.highlight ? 4 : 1.5);
    if (name && (area === lab.highlight || objects.length <= MOST_LABELS)) label(scene, area, name);
  }
  if (lab.selection) drawSelection(scene, lab.selection);
  const aim = lab.cursor ?? lab.hover;
  if (aim && lab.tool === 'stamp' && lab.stamp) {
    const area = stampArea(lab, lab.stamp, aim);
    fillArea(scene, camera.project(area), colours.mark, 0.15);
    for (const [dx, dy, colour] of lab.stamp.shape.counters) {
      putCounter(scene, camera.centreOf([area.x + dx, area.y + dy]), colour, 1, 0.65);
    }
  } else if (aim && (lab.tool === 'white' || lab.tool === 'black') && counterAt(scene.frame, aim) === null) {
    putCounter(scene, camera.centreOf(aim), lab.tool, 1, 0.4);
  }
  if (lab.cursor) {
    outline(scene, areaOf(lab.cursor), 'white', 5);
    outline(scene, areaOf(lab.cursor), colours.mark, 3);
  }
}

/** @param {Scene} scene @param {Area} area */
function drawSelection(scene, area) {
  const { context, camera, colours } = scene;
  fillArea(scene, camera.project(area), colours.mark, 0.2);
  context.setLineDash([6, 4]);
  outline(scene, area, colours.mark, 2);
  context.setLineDash([]);
}

/** A line just inside an area. @param {Scene} scene @param {Area} area @param {string} colour @param {number} line */
function outline({ context, camera }, area, colour, line) {
  const { x, y, width, height } = onScreen(camera, camera.project(area));
  context.strokeStyle = colour;
  context.lineWidth = line;
  context.strokeRect(x + line / 2, y + line / 2, width - line, height - line);
}

/** @param {Scene} scene @param {Area} area @param {string} text */
function label({ context, camera, colours }, area, text) {
  const { x, y } = camera.project(area);
  context.font = '600 12px system-ui, sans-serif';
  context.textAlign = 'left';
  context.textBaseline = 'middle';
  context.fillStyle = colours.mark;
  context.beginPath();
  context.roundRect(x, y - 18, context.measureText(text).width + 12, 18, [4, 4, 0, 0]);
  context.fill();
  context.fillStyle = 'white';
  context.fillText(text, x + 6, y - 8);
}
