// A Worker: passes the page's messages to the engine, and has it work between them.

import * as engine from 'lifeplus-engine';
import { failed, opened } from './outbox.js';

/** @import {Order} from '../page/messages.js' */

/** Unlike a timer, a message to oneself is never delayed, and it queues fairly with the page's. */
const { port1: nextTurn, port2: turns } = new MessageChannel();
let isTurnAsked = false;
let alarm = 0;
let hasFailed = false;

function askForTurn() {
  clearTimeout(alarm);
  if (!isTurnAsked) nextTurn.postMessage(null);
  isTurnAsked = true;
}

/** After a trap the engine's memory is in no known state, so nothing more is done. @param {() => void} work */
function guarded(work) {
  if (hasFailed) return;
  try {
    work();
  } catch (error) {
    hasFailed = true;
    failed(error);
  }
}

/** @param {Order} order */
function obey(order) {
  switch (order.type) {
    case 'start':
      return engine.initSync({ module: order.module });
    case 'request':
      return engine.request(order.id, order.path, order.body, order.language);
    case 'open':
      opened(order.id);
      return engine.open(order.id, order.path, order.language);
    case 'packet':
      if (typeof order.data === 'string') return engine.receiveText(order.id, order.data);
      return engine.receiveBytes(order.id, new Uint8Array(order.data));
    case 'close':
      return engine.close(order.id);
    case 'game':
      return engine.learnGame(order.game.id, order.game.revision, order.game.record, order.game.details);
    case 'keep-games':
      return engine.keepGames();
  }
}

addEventListener('message', ({ data }) =>
  guarded(() => {
    obey(data);
    askForTurn();
  }),
);

turns.onmessage = () =>
  guarded(() => {
    isTurnAsked = false;
    const rest = engine.work();
    if (rest === 0) askForTurn();
    else if (rest !== undefined) alarm = setTimeout(askForTurn, Math.ceil(rest));
  });
