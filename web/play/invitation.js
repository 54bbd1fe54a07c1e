// The link to send to a friend.

import { get } from '../common/api.js';
import { button, copyText, field } from '../common/controls.js';
import { h } from '../common/dom.js';
import { loadWork, saveWork } from '../common/store.js';
import { t } from '../common/words.js';

/** @import {Game} from './game.js' */

const LOOPBACK = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** @param {Game} game */
export function invitation(game) {
  const link = h('input', {
    readonly: true,
    value: location.href,
    'aria-label': t('play.link'),
    onfocus: (event) => event.target.select(),
  });
  const notice = h(
    'div',
    { class: 'play-notice' },
    h('p', {}, t('play.send-link')),
    link,
    button(t('play.copy'), () => copyText(link.value), { class: 'primary' }),
    LOOPBACK.test(location.hostname) && networkHelp(game, link),
  );
  game.watch(() => {
    notice.hidden = !isInviting(game);
  });
  return notice;
}

/** @param {Game} game */
const isInviting = ({ view, ownColour }) => view.waiting && ownColour !== null;

/**
 * The host cannot simply open the network address and copy that: the seat's token is stored under this one.
 * @param {Game} game
 * @param {HTMLInputElement} link
 */
function networkHelp(game, link) {
  const value = loadWork('play.address', '');
  const address = h('input', { value, placeholder: '192.168.1.20', spellcheck: 'false', autocapitalize: 'none' });
  function rewriteLink() {
    const url = new URL(location.href);
    // The setter ignores what is no host name.
    url.hostname = address.value.trim().replace(/^https?:\/\/|:\d+\/?$/g, '');
    link.value = url.href;
  }
  rewriteLink();
  address.addEventListener('input', () => {
    saveWork('play.address', address.value);
    rewriteLink();
  });
  return h(
    'div',
    { class: 'play-network' },
    h('p', {}, h('b', {}, t('play.local-link'))),
    restartAdvice(game),
    field(t('play.network-address'), address),
  );
}

/** A server that is open to the network has no command, so each new connection asks again. @param {Game} game */
function restartAdvice(game) {
  const advice = h('div');
  let hasAsked = false;
  game.watch(async () => {
    const isDue = isInviting(game) && game.connected === true;
    if (isDue === hasAsked) return;
    hasAsked = isDue;
    if (!isDue) return;
    const { command } = await get('restart', game.signal);
    advice.replaceChildren(...(command ? [h('p', {}, t('play.restart')), h('code', {}, command)] : []));
  });
  return advice;
}
