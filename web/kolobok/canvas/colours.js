// The colours of the field. The dark theme is the same country at dusk.

/** Hue, saturation and lightness of each maze's hedges, and what blooms or ripens on them. */
const HEDGES = /** @type {const} */ ([
  [96, 30, 54, '#fffaf0'],
  [66, 34, 52, '#7f9fd6'],
  [160, 24, 50, '#f3c6cf'],
  [22, 46, 60, '#b5382c'],
  [138, 20, 42, '#d9574a'],
  [208, 26, 60, '#ffffff'],
]);

/** @typedef {ReturnType<typeof fieldColours>} Colours */

/** @param {number} maze from 1 */
export function fieldColours(maze) {
  const isDark = document.documentElement.dataset.theme === 'dark';
  const [hue, saturation, lightness, blossom] = HEDGES[(maze - 1) % HEDGES.length];
  const hedge = (/** @type {number} */ lighter) =>
    `hsl(${hue} ${saturation * (isDark ? 0.85 : 1)}% ${(lightness + lighter) * (isDark ? 0.6 : 1)}%)`;
  return {
    isDark,
    floor: isDark ? '#26241f' : '#fbf3dd',
    shadow: isDark ? '#00000045' : '#6b502024',
    hedgeSide: hedge(-13),
    hedge: hedge(0),
    leaves: [hedge(9), hedge(-6)],
    blossom: isDark ? `${blossom}80` : blossom,
    hollow: isDark ? '#bfe3f5' : '#3f83a8',
    hollowFill: isDark ? '#263038d8' : '#ffffffd8',
    alarm: isDark ? '#ff8069' : '#d23f2c',
    ink: isDark ? '#f4ecd9' : '#4a3a22',
  };
}
