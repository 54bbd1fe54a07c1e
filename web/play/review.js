// After the game: White's chances move by move, and what would have been better.

import { button } from '../common/controls.js';
import { h, svg } from '../common/dom.js';
import { t } from '../common/words.js';
import { betterLine } from './better.js';
import { moveText } from './notation.js';

/** @import {Game} from './game.js' */
/** @import {Judgement} from './types.js' */

const [WIDTH, HEIGHT] = [320, 84];

/** @param {Judgement[]} judgements @param {(index: number) => void} goTo */
function graph(judgements, goTo) {
  const step = WIDTH / judgements.length;
  const y = (/** @type {Judgement} */ { white_chances }) => 4 + (1 - white_chances) * (HEIGHT - 8);
  const curve = judgements.map((each, index) => `L${(index + 1) * step} ${y(each)}`).join('');
  const cursor = svg('path', { class: 'cursor' });
  const picture = svg(
    'svg',
    { class: 'play-graph', viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': t('play.graph') },
    svg('rect', { width: WIDTH, height: HEIGHT }),
    svg('path', { class: 'share', d: `M0 ${HEIGHT}V${HEIGHT / 2}${curve}V${HEIGHT}z` }),
    svg('path', { class: 'even', d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
    cursor,
    judgements.map(
      (each, index) =>
        each.verdict && svg('circle', { class: each.verdict, cx: (index + 1) * step, cy: y(each), r: 3.5 }),
    ),
  );
  picture.addEventListener('click', ({ clientX }) => {
    const { x, width } = picture.getBoundingClientRect();
    goTo(Math.round(((clientX - x) / width) * judgements.length));
  });
  return { picture, point: (/** @type {number} */ index) => cursor.setAttribute('d', `M${index * step} 0V${HEIGHT}`) };
}

/** @param {Game} game @param {Judgement[]} judgements */
function comment(game, judgements) {
  if (game.advice) return [t('play.better', { move: moveText(game.advice) })];
  const judgement = judgements[game.shown - 1];
  if (!judgement) return [t('play.graph-hint')];
  const { verdict, best, white_chances } = judgement;
  if (!verdict) return [t('play.chances', { percent: Math.round(white_chances * 100) })];
  const show = button(t('play.better', { move: moveText(best) }), () => game.goTo(game.shown - 1, best));
  return [h('b', { class: verdict }, t(`play.${verdict}`)), show];
}

/** @param {Game} game */
export function review(game) {
  const start = button('', () => game.askForReview());
  const [holder, remark] = [h('div'), h('p', { class: 'play-remark', 'aria-live': 'polite' })];
  const element = h('div', { class: 'play-review' }, start, holder, remark, betterLine(game));
  /** @type {ReturnType<typeof graph> | null} */
  let drawn = null;
  game.watch(() => {
    const { judgements } = game;
    element.hidden = !game.view.outcome || game.last === 0;
    start.hidden = Boolean(judgements);
    start.disabled = game.isReviewing;
    start.textContent = t(game.isReviewing ? 'play.reviewing' : 'play.review');
    holder.hidden = remark.hidden = !judgements;
    drawn = judgements && (drawn ?? graph(judgements, (index) => game.goTo(index)));
    if (!drawn || !judgements) return;
    if (!drawn.picture.isConnected) holder.replaceChildren(drawn.picture);
    drawn.point(game.shown);
    remark.replaceChildren(...comment(game, judgements));
  });
  return element;
}
