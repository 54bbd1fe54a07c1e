// The catalogue: every named figure, moving, to search and to open.

import { get } from '../common/api.js';
import { Board } from '../common/board.js';
import { dialog, field, segmented } from '../common/controls.js';
import { h } from '../common/dom.js';
import { labLink } from '../common/links.js';
import { Player } from '../common/player.js';
import { Thumbnails } from '../common/thumbnails.js';
import { t } from '../common/words.js';

/**
 * @typedef {object} Figure
 * @property {string} id
 * @property {string} name
 * @property {string[]} aliases
 * @property {string} description
 * @property {string} category
 * @property {string} category_title
 * @property {string} board
 * @property {string | null} border
 * @property {string | null} code
 * @property {{period: number | null, settles: number | null, role: string | null, needs_border: boolean}} claims
 * @property {import('../common/thumbnails.js').Film} film
 */

/** The filters last between visits. */
const filters = { text: '', category: '', border: '' };

/** @param {string} text */
function folded(text) {
  return text
    .toLowerCase()
    .replaceAll('ё', 'е')
    .replace(/[\s-]+/g, '');
}

/**
 * The border that a figure needs or interacts with; `plane` for one that needs none.
 * @param {Figure} figure
 */
function borderOf({ film, border }) {
  return film.walls.includes(true) ? border : 'plane';
}

/** @param {Figure} figure */
function matches(figure) {
  const texts = [...figure.aliases, figure.description, figure.code ?? ''];
  return (
    texts.some((text) => folded(text).includes(folded(filters.text))) &&
    ['', figure.category].includes(filters.category) &&
    ['', borderOf(figure)].includes(filters.border)
  );
}

/** @param {Figure} figure */
function facts({ claims: { period, settles, role } }) {
  const cycle = settles
    ? t('atlas.settles', { count: settles })
    : (period ?? 1) > 1 && t('atlas.period', { period: period ?? 1 });
  return [cycle, role && t(`atlas.${role}`)].filter(Boolean).join(' · ');
}

/**
 * @param {Figure} figure
 * @param {AbortSignal} signal
 */
async function showFigure(figure, signal) {
  const frames = await get(`figures/${figure.id}`, signal);
  const board = new Board({ label: figure.name });
  const player = new Player(board, { signal, loop: true, interval: frames[0].width > 12 ? 200 : 550 });
  const about = h('p', { class: 'muted' }, [figure.board, facts(figure)].filter(Boolean).join(' · '));
  const footer = h(
    'div',
    { class: 'row' },
    labButton(figure, 'button primary'),
    figure.code && h('code', { class: 'muted' }, figure.code),
  );
  const element = dialog(figure.name, h('p', {}, figure.description), about, board.element, player.element, footer);
  element.classList.add('figure');
  element.addEventListener('close', () => player.pause());
  player.load(frames);
  player.autoplay();
}

/**
 * @param {Figure} figure
 * @param {string} style
 */
function labButton(figure, style) {
  return h('a', { class: style, href: labLink(figure.id) }, t('shell.openInLab'));
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function mountCatalogue(root, signal) {
  /** @type {Figure[]} */
  const figures = await get('figures', signal);
  const thumbnails = new Thumbnails(signal);
  const cards = new Map(
    figures.map((figure) => {
      const picture = thumbnails.add(figure.film);
      const caption = [h('b', {}, figure.name), h('small', { class: 'muted' }, facts(figure))];
      const details = h(
        'button',
        { type: 'button', title: figure.description, onclick: () => showFigure(figure, signal) },
        picture,
        caption,
      );
      return [figure, h('li', { class: 'card', 'data-figure': figure.id }, details, labButton(figure, 'open'))];
    }),
  );
  const categories = [...new Map(figures.map((figure) => [figure.category, figure.category_title]))];
  const [shelves, count] = [h('div'), h('p', { class: 'muted', role: 'status' })];

  /** @param {Partial<typeof filters>} change */
  function filter(change) {
    Object.assign(filters, change);
    const found = figures.filter(matches);
    count.textContent = found.length ? t('atlas.count', { count: found.length }) : t('atlas.nothing');
    shelves.replaceChildren();
    for (const [category, title] of categories) {
      const shelf = found.filter((figure) => figure.category === category).map((figure) => cards.get(figure));
      if (shelf.length) shelves.append(h('h2', {}, title), h('ul', { class: 'shelf' }, shelf));
    }
  }

  /** @type {HTMLInputElement} */
  const search = h('input', {
    type: 'search',
    value: filters.text,
    placeholder: t('atlas.example'),
    oninput: () => filter({ text: search.value }),
  });
  const option = (/** @type {string[]} */ [value, label]) =>
    h('option', { value, selected: value === filters.category }, label);
  /** @type {HTMLSelectElement} */
  const kind = h(
    'select',
    { onchange: () => filter({ category: kind.value }) },
    [['', t('atlas.all')], ...categories].map(option),
  );
  const borders = [
    { value: '', label: t('atlas.all') },
    { value: 'plane', label: t('atlas.free') },
    ...['mirror', 'cotton'].map((value) => ({ value, label: t(`border.${value}`) })),
  ];
  const border = segmented(t('atlas.border'), borders, filters.border, (value) => filter({ border: value }));
  const controls = h(
    'div',
    { class: 'filters' },
    field(t('atlas.search'), search),
    field(t('atlas.kind'), kind),
    field(t('atlas.border'), border),
  );
  root.append(h('p', { class: 'lede' }, t('atlas.lede')), controls, count, shelves);
  filter({});
}
