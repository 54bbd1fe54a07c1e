// The tokens of this browser's seats. One is kept even after its game has left the lobby's list.

import { load, save } from '../common/store.js';

const TOKEN_BYTES = 20;

/** @param {string} id */
export const tokenOf = (id) => load(`seat.${id}`, '') || null;

/** @param {{id: string, token: string | null}} seat */
export const keepSeat = ({ id, token }) => save(`seat.${id}`, token);

/** It is stored before the seat is asked for, so that no lost answer can lose the seat. @param {string} id */
export function tokenForJoining(id) {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  const token = tokenOf(id) ?? Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  keepSeat({ id, token });
  return token;
}

/** @param {{id: string, token: string | null}} seat */
export function enter(seat) {
  if (seat.token) keepSeat(seat);
  location.hash = `#/play/${seat.id}`;
}
