// Somebody else's page, on an origin of its own, with elements in it.

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { after, before } from 'node:test';
import { BINARY, StaticHost, setUp } from '../support.js';

/** Counts, in the page, its Workers and what it sends them. */
function spy() {
  Object.assign(window, { workers: [], posted: 0 });
  window.Worker = class extends Worker {
    constructor(...settings) {
      super(...settings);
      window.workers.push(this);
    }

    postMessage(...message) {
      window.posted++;
      super.postMessage(...message);
    }
  };
}

/**
 * `visit(t, html, options)` is a page of the blog that includes the script in its head, unless `bare` is set.
 * The other options are `headers`, and those of `setUp`'s pages.
 */
export function setUpBlog() {
  const { server: site, blankPage } = setUp(new StaticHost());
  const posts = [];
  const blog = createServer((request, response) => {
    const post = posts[request.url.slice(1)];
    response.writeHead(post ? 200 : 204, { 'Content-Type': 'text/html; charset=utf-8', ...post?.headers });
    response.end(post?.html);
  });
  before(() => once(blog.listen(0, '127.0.0.1'), 'listening'));
  after(() => blog.close());

  async function visit(t, html, { bare, headers, ...options } = {}) {
    const page = await blankPage(t, options);
    await page.addInitScript(spy);
    const head = `<!doctype html><meta name="viewport" content="width=device-width"><script src="${site.url}life-plus.js"></script>`;
    const number = posts.push({ html: bare ? html : head + html, headers }) - 1;
    await page.goto(`http://127.0.0.1:${blog.address().port}/${number}`);
    return page;
  }
  return { site, visit };
}

export const step = (element, generations) => element.evaluate((it, generations) => it.step(generations), generations);
export const press = (element, name) => element.getByRole('button', { name, exact: true }).click();
export const shows = (element, text) => element.getByText(text, { exact: true }).waitFor();

/** What the command line says, with a BigInt for each number that is too large to be exact. */
export function run(pattern, generations, ...options) {
  const json = execFileSync(BINARY, ['run', '-', '-g', String(generations), '--json', ...options], { input: pattern });
  const quoted = String(json).replace(/:(-?\d+)/g, (all, digits) =>
    Number.isSafeInteger(+digits) ? all : `:"${digits}n"`,
  );
  return JSON.parse(quoted, (_, value) =>
    typeof value === 'string' && /^-?\d+n$/.test(value) ? BigInt(value.slice(0, -1)) : value,
  );
}

/** Two-colour RLE that depends only on its arguments. */
export function soup(width, height, seed) {
  let state = seed;
  const square = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return '.....AB.A.B..AB.'[state >>> 28];
  };
  const rows = Array.from({ length: height }, () => Array.from({ length: width }, square).join(''));
  return `x = ${width}, y = ${height}, rule = Immigration\n${rows.join('$\n')}!`;
}
