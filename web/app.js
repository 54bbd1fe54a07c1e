// The shell: the header, and mounting the section that the address names.

import { button, failure, iconButton, toastOnce } from './common/controls.js';
import { h } from './common/dom.js';
import { ignoreRepeatedGestures } from './common/gestures.js';
import { loadStyle, readWords, start } from './common/host.js';
import { tidied } from './common/link-reading.js';
import { readQuery } from './common/links.js';
import { keepScroll } from './common/scroll.js';
import { load, save } from './common/store.js';
import { language, loadWords, setLanguage, t } from './common/words.js';

/** @typedef {{path: string[], query: URLSearchParams}} Route */

const SECTIONS = ['learn', 'lab', 'atlas', 'play', 'puzzles', 'azart', 'kolobok'];

const main = /** @type {HTMLElement} */ (document.querySelector('main'));
const header = /** @type {HTMLElement} */ (document.querySelector('header'));
const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
const brand = /** @type {HTMLElement} */ (document.querySelector('.brand'));
const notLoaded = /** @type {HTMLTemplateElement} */ (document.querySelector('template'));
/** The sections of which some file has failed to load. @type {Set<string>} */
const incomplete = new Set();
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
    h(
      'a',
      {
        href: `#/${name}`,
        'aria-current': name === current && 'page',
        onclick: () => name === current && incomplete.has(name) && show(),
      },
      t(`section.${name}`),
    );
  header.replaceChildren(
    brand,
    h('nav', { 'aria-label': t('shell.sections') }, SECTIONS.map(link)),
    button(h('span', {}, t('shell.otherLanguage')), switchLanguage, {
      class: 'quiet language',
      lang: language() === 'en' ? 'ru' : 'en',
      'aria-label': t('shell.otherLanguage'),
    }),
    iconButton('theme', t('shell.theme'), switchTheme),
  );
  revealCurrentSection();
}

/** On a small phone the list of sections scrolls sideways. */
function revealCurrentSection() {
  const link = header.querySelector('nav [aria-current]');
  if (!link?.parentElement) return;
  const [own, list] = [link, link.parentElement].map((element) => element.getBoundingClientRect());
  link.parentElement.scrollBy((own.left + own.right - list.left - list.right) / 2, 0);
}

/**
 * A section's code, once its words and styles are there too; or null.
 * @param {string} section
 */
async function loadSection(section) {
  try {
    if (!incomplete.has(section)) {
      return (await Promise.all([import(`./${section}/index.js`), loadWords(section), loadStyle(section)]))[0];
    }
    // A browser remembers that a module has failed for as long as the page lasts. So once the host answers, the page
    // is loaded anew, which loses no work.
    await readWords(section, language());
    location.reload();
  } catch {
    incomplete.add(section);
  }
  return null;
}

/** @param {string} section @param {AbortSignal} signal */
async function showNotLoaded(section, signal) {
  main.replaceChildren(notLoaded.content.cloneNode(true));
  main.querySelector('button')?.addEventListener('click', show);
  addEventListener('online', show, { signal });
  await loadWords('common').then(
    () => signal.aborted || drawHeader(section),
    () => {},
  );
}

/** Until the host can answer, the page keeps the introduction that it came with. */
async function awaitHost() {
  try {
    await start();
  } catch {
    main.replaceChildren(h('div', { class: 'page' }, failure(t('shell.engine-download'), show)));
    return false;
  }
  return true;
}

/**
 * @param {string} section
 * @param {{mount(root: HTMLElement, route: Route, signal: AbortSignal): unknown}} page
 * @param {Route} route
 * @param {AbortSignal} signal
 */
async function mount(section, page, route, signal) {
  document.title = `${t(`section.${section}`)} · Life+`;
  drawHeader(section);
  if (!(await awaitHost()) || signal.aborted) return;
  const root = h('div', { class: section });
  main.replaceChildren(root);
  scrollTo(0, 0);
  await page.mount(root, route, signal);
  if (!signal.aborted) keepScroll(signal);
}

async function show() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  document.documentElement.lang = language();
  const [, address, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? ['', '', ''];
  const [name = '', ...path] = address.split('/').filter(Boolean);
  const section = SECTIONS.find((each) => each === tidied(name)) ?? SECTIONS[0];
  main.setAttribute('aria-busy', 'true');
  try {
    const page = await loadSection(section);
    if (signal.aborted) return;
    if (page) await mount(section, page, { path, query: readQuery(query) }, signal);
    else await showNotLoaded(section, signal);
  } catch (error) {
    if (!signal.aborted) main.replaceChildren(h('div', { class: 'page' }, failure(error, show)));
  }
  if (!signal.aborted) main.setAttribute('aria-busy', 'false');
}

// Leaving a section abandons its requests, which is no failure.
addEventListener('unhandledrejection', (event) => {
  if (event.reason?.name === 'AbortError') event.preventDefault();
  else toastOnce(event.reason);
});
addEventListener('hashchange', show);
addEventListener('resize', revealCurrentSection);
systemIsDark.addEventListener('change', applyTheme);
history.scrollRestoration = 'manual';
ignoreRepeatedGestures();
applyTheme();
show();
