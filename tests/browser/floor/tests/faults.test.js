import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { entryAt } from '../browsers.js';
import { codeIn, faultsIn } from '../faults.js';

const CANVAS = "document.createElement('canvas').getContext('2d')";
/** Each sample, and the features that it must be faulted for. */
const SAMPLES = {
  js: [
    [`const context = ${CANVAS}; context?.reset();`, 'api.CanvasRenderingContext2D.reset'],
    ["document.createElement('form').reset();"],
    ['AbortSignal.any([]);', 'api.AbortSignal.any_static'],
    ['Promise.any([]); new AbortController().signal.throwIfAborted();'],
    ['[1, 2].toReversed();', 'javascript.builtins.Array.toReversed'],
    ['new Uint8Array(2).toReversed();', 'javascript.builtins.TypedArray.toReversed'],
    ["JSON.parse('[]').toReversed();", 'javascript.builtins.Array.toReversed'],
    ["JSON.parse('[]').map(String); ({ toReversed() {} }).toReversed();"],
    ["document.createElement('button').ariaPressed = 'true';", 'api.Element.ariaPressed'],
    ["document.body['ariaBusy'] = 'true';", 'api.Element.ariaBusy'],
    ['const { ariaLabel } = document.body;', 'api.Element.ariaLabel'],
    ["class Own extends HTMLElement { name() { this.ariaLabel = ''; } }", 'api.Element.ariaLabel'],
    ["document.body.setAttribute('aria-busy', 'true');"],
    ['Promise.withResolvers();', 'javascript.builtins.Promise.withResolvers'],
    ['new Map().keys().toArray();', 'javascript.builtins.Iterator.toArray'],
    ['new Intl.Segmenter();', 'javascript.builtins.Intl.Segmenter'],
    ['Response.json(1);', 'api.Response.json_static'],
    ['new Response().json();'],
    ['requestIdleCallback(() => {});', 'api.Window.requestIdleCallback'],
    ['globalThis.requestIdleCallback(() => {});', 'api.Window.requestIdleCallback'],
    ['const requestIdleCallback = () => {}; requestIdleCallback();'],
    ["document.body.addEventListener('scrollend', () => {});", 'api.Element.scrollend_event'],
    ['document.body.focus({ focusVisible: true });', 'api.HTMLElement.focus.options_focusVisible_parameter'],
    ["document.body.style.userSelect = 'none';", 'css.properties.user-select'],
    ['/a/v;', 'javascript.builtins.RegExp.unicodeSets'],
    ['// Above the floor: it is only a sample.\nAbortSignal.any([]);'],
    ['// Above the floor:\nAbortSignal.any([]);', 'api.AbortSignal.any_static'],
  ],
  css: [
    ['a { user-select: none }', 'css.properties.user-select'],
    ['a { -webkit-user-select: none; user-select: none }'],
    ['a { -webkit-user-select: none } b { user-select: none }', 'css.properties.user-select'],
    ['a:has(b) { color: red }', 'css.selectors.has'],
    ['a { --tint: color-mix(in srgb, red, blue) }', 'css.types.color.color-mix'],
    ['a { color: rgb(from red r g b) }', 'css.types.color.rgb.relative_syntax'],
    ['a { height: 1lh; width: 1dvw; cursor: pointer }', 'css.types.length.lh'],
    ['a { grid-template-rows: subgrid }', 'css.properties.grid-template-rows.subgrid'],
    ['a { & b { color: red } }', 'css.selectors.nesting'],
    ['@starting-style { a { color: red } }', 'css.at-rules.starting-style'],
    ['@media (scripting: none) { a { color: red } }', 'css.at-rules.media.scripting'],
    ['@supports (height: 1lh) { a { height: 1lh } }'],
    ['@supports not (color: red) { a { height: 1lh } }', 'css.types.length.lh'],
    ['@supports not (height: 1lh) { a { height: 1em } }'],
  ],
};

const folder = mkdtempSync(join(tmpdir(), 'lifeplus-'));
after(() => rmSync(folder, { recursive: true }));
const samples = Object.entries(SAMPLES).flatMap(([kind, rows]) =>
  rows.map(([code, ...features], index) => ({ file: join(folder, `${index}.${kind}`), code, features })),
);
for (const { file, code } of samples) writeFileSync(file, file.endsWith('.js') ? `${code}\nexport {};` : code);
writeFileSync(join(folder, 'nested.css'), 'a {\n  b { color: red }\n}');
const faults = faultsIn(codeIn([folder, join(folder, 'absent')]));
const faultsOf = (file) => faults.filter((fault) => fault.file === file);

for (const { file, code, features } of samples) {
  test(`the floor ${features.length ? 'refuses' : 'allows'} ${JSON.stringify(code)}`, () => {
    assert.deepEqual(
      faultsOf(file).map(({ feature }) => feature),
      features,
    );
  });
}

test('a fault has its line and the browsers that lack the feature', () => {
  const [{ line, browsers }] = faultsOf(join(folder, '0.js'));
  assert.deepEqual({ line, browsers }, { line: 1, browsers: ['Safari 16.4', 'Safari on iOS 16.4'] });
});

test('CSS that cannot be read is a fault', () => {
  assert.match(faultsOf(join(folder, 'nested.css'))[0].feature, /^unreadable CSS/);
});

test('MDN still files under these names what the checker cannot look up by itself', () => {
  const paths = [
    'javascript.statements.import.import_attributes',
    'javascript.statements.using',
    'javascript.regular_expressions.modifier',
    'css.at-rules.media.range_syntax',
    'css.selectors.nth-child.of_syntax',
  ];
  assert.deepEqual(paths.filter(entryAt), paths);
});
