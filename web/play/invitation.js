// The link to send to a friend.

import { button, copyText, field } from '../common/controls.js';
import { h } from '../common/dom.js';
import { t } from '../common/words.js';

const LOOPBACK = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

export function invitation() {
  const link = h('input', {
    readonly: true,
    value: location.href,
    'aria-label': t('play.link'),
    onfocus: (event) => event.target.select(),
  });
  return h(
    'div',
    { class: 'play-notice' },
    h('p', {}, t('play.send-link')),
    link,
    button(t('play.copy'), () => copyText(link.value), { class: 'primary' }),
    LOOPBACK.test(location.hostname) && networkHelp(link),
  );
}

/**
 * The host cannot simply open the network address and copy that: the seat's token is stored under this one.
 * @param {HTMLInputElement} link
 */
function networkHelp(link) {
  const address = h('input', { placeholder: '192.168.1.20', spellcheck: 'false', autocapitalize: 'none' });
  address.addEventListener('input', () => {
    const url = new URL(location.href);
    // The setter ignores what is no host name.
    url.hostname = address.value.trim().replace(/^https?:\/\/|:\d+\/?$/g, '');
    link.value = url.href;
  });
  return h(
    'div',
    { class: 'play-network' },
    h('p', {}, h('b', {}, t('play.local-link')), ' ', t('play.restart')),
    h('code', {}, `lifeplus serve --host 0.0.0.0 --port ${location.port || 80}`),
    field(t('play.network-address'), address),
  );
}
