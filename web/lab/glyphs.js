// The Lab's own icons, as path data on the shared 24×24 grid.

export const GLYPHS = {
  erase: 'M9 19l-4.5-4.5 10-10 6 6L12 19zM9 10l6 6M12 19h8',
  select: 'M4 7V4h3M11 4h2M17 4h3v3M20 11v2M20 17v3h-3M13 20h-2M7 20H4v-3M4 13v-2',
  stamp: 'M5 21h14M5 17v-4h5V9.5a3.5 3.5 0 1 1 4 0V13h5v4z',
  pan: 'M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5',
  'turn-right': 'M19.5 13A7.5 7.5 0 1 1 17 6.5L20 9M20 4v5h-5',
  'flip-left-right': 'M12 3v18M8 8v8l-5-4zM16 8v8l5-4z',
  'flip-top-bottom': 'M3 12h18M8 8h8l-4-5zM8 16h8l-4 5z',
  swap: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16M14 5v14M16 6v12M18 7.5v9',
  clear: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  paste: 'M9 3h6v4H9zM9 5H5v16h14V5h-4',
  preview: 'M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7S2 12 2 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5',
};
