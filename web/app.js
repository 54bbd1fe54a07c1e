// The shell: the header, and mounting the section that the address names.

import { button, iconButton, toast } from './common/controls.js';
import { h } from './common/dom.js';
import { readQuery } from './common/links.js';
import { load, save } from './common/store.js';
import { language, loadWords, setLanguage, t } from './common/words.js';

/** @typedef {{path: string[], query: URLSearchParams}} Route */

const SECTIONS = ['learn', 'lab', 'atlas', 'play', 'puzzles', 'azart', 'kolobok'];

const main = /** @type {HTMLElement} */ (document.querySelector('main'));
const header = /** @type {HTMLElement} */ (document.querySelector('header'));
const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();
let visit = new AbortController();

/** Sections that draw on a canvas listen for `themechange` on the window. */
function applyTheme() {
  const preferred = systemIsDark.matches ? 'dark' : 'light';
  document.documentElement.dataset.theme = load('theme', preferred, (theme) => theme === 'dark' || theme === 'light');
  dispatchEvent(new Event('themechange'));
}

function switchTheme() {
  save('theme', document.documentElement.dataset.theme === 'dark' ? 'light' : 'dark');
  applyTheme();
}

function switchLanguage() {
  setLanguage(language() === 'en' ? 'ru' : 'en');
  show();
}

/** @param {string} current */
function drawHeader(current) {
  const link = (/** @type {string} */ name) =>
    h('a', { href: `#/${name}`, 'aria-current': name === current && 'page' }, t(`section.${name}`));
  header.replaceChildren(
    h('a', { class: 'brand', href: '#/learn' }, h('img', { src: '/icon.svg', alt: '' }), 'Life+'),
    h('nav', { 'aria-label': t('shell.sections') }, SECTIONS.map(link)),
    button(t('shell.otherLanguage'), switchLanguage, { class: 'quiet', lang: language() === 'en' ? 'ru' : 'en' }),
    iconButton('theme', t('shell.theme'), switchTheme),
  );
}

/** @param {string} section */
function loadStyle(section) {
  if (!styles.has(section)) {
    const link = h('link', { rel: 'stylesheet', href: `/${section}/style.css` });
    const settled = new Promise((resolve) => {
      link.onload = resolve;
      link.onerror = () => resolve(styles.delete(section));
    });
    styles.set(section, settled);
    document.head.append(link);
  }
  return styles.get(section);
}

async function show() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [, address, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? ['', '', ''];
  const [name, ...path] = address.split('/').filter(Boolean);
  const section = SECTIONS.includes(name) ? name : SECTIONS[0];
  main.ariaBusy = 'true';
  try {
    const [page] = await Promise.all([import(`./${section}/index.js`), loadWords(section), loadStyle(section)]);
    if (signal.aborted) return;
    document.documentElement.lang = language();
    document.title = `${t(`section.${section}`)} · Life+`;
    drawHeader(section);
    const root = h('div', { class: section });
    main.replaceChildren(root);
    scrollTo(0, 0);
    await page.mount(root, { path, query: readQuery(query) }, signal);
  } catch (error) {
    toast(error);
  }
  if (!signal.aborted) main.ariaBusy = 'false';
}

// Leaving a section abandons its requests, which is no failure.
addEventListener('unhandledrejection', (event) => {
  if (event.reason?.name === 'AbortError') event.preventDefault();
  else toast(event.reason);
});
addEventListener('hashchange', show);
systemIsDark.addEventListener('change', applyTheme);
applyTheme();
show();
