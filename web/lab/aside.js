// On the static site a Lab has one thread, which a study or a picture would hold up. So each is put to a second
// Lab that has a copy of the position. Closing that one stops it at once, and the first loses nothing.

import { t } from '../common/words.js';
import { Connection } from './connection.js';

export const PICTURES = ['png', 'svg', 'gif', 'html', 'pdf'];

/** @param {string} type @param {{format?: string}} [fields] */
const isPicture = (type, fields) => type === 'export' && PICTURES.includes(fields?.format ?? '');

export class Aside {
  /** Each stops one question. @type {Set<() => void>} */
  #stops = new Set();
  #main;

  /** @param {Connection} main */
  constructor(main) {
    this.#main = main;
  }

  /** Answers as the main connection would. @type {Connection['ask']} */
  ask(type, fields, file) {
    if (type === 'cancel') this.stop();
    const isLong = type === 'identify' || type === 'colourings' || isPicture(type, fields);
    return isLong ? this.#askCopy(type, fields) : this.#main.ask(type, fields, file);
  }

  stop() {
    for (const stop of this.#stops) stop();
  }

  /** @param {string} type @param {object} [fields] */
  #askCopy(type, fields) {
    const snapshot = this.#main.ask('snapshot');
    /** @type {Connection} */
    let copy;
    /** @type {() => void} */
    let stop;
    return new Promise((resolve, reject) => {
      const question = async () => {
        await copy.ask('open', { fresh: true }, (await snapshot).file);
        return copy.ask(type, fields);
      };
      const lost = () => reject(new Error(t('shell.unreachable')));
      copy = new Connection({ opened: () => question().then(resolve, reject), lost, frame() {} });
      copy.connect({ extras: type !== 'identify' });
      stop = () => reject(new Error(t('lab.stopped')));
      this.#stops.add(stop);
      snapshot.catch(reject);
    }).finally(() => {
      this.#stops.delete(stop);
      copy.close();
    });
  }
}
