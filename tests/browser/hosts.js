// The page's two hosts: the real binary, and the static site on a host that does nothing but give files.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, extname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const inTarget = (path) => fileURLToPath(new URL(`../../target/${path}`, import.meta.url));
export const BINARY = process.env.LIFEPLUS_BIN ?? inTarget('debug/lifeplus');
export const SITE = inTarget('site');

/** A folder that lasts until the tests end. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'lifeplus-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export class Server {
  port = 0;
  /** Games are kept here, so they survive a restart. */
  data = scratchFolder();

  /** Starts on a free port; after `kill`, on the same one again. */
  async start() {
    const options = ['serve', '--no-open', '--json', '--port', String(this.port), '--data', this.data];
    this.process = spawn(BINARY, options, { stdio: ['ignore', 'pipe', 'inherit'] });
    const [line] = await once(createInterface(this.process.stdout), 'line');
    this.url = JSON.parse(line).url;
    this.port = new URL(this.url).port;
    return this;
  }

  async kill() {
    if (this.process.kill('SIGKILL')) await once(this.process, 'exit');
  }
}

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.png': 'image/png' };
const FOLDER = '/some/folder/';

/** Gives a folder's files from below the root, with no header but their type. `asked` lists those it was asked for. */
export class StaticHost {
  port = 0;
  asked = [];

  constructor(folder = SITE) {
    this.folder = folder;
  }

  async start() {
    this.listener = createServer((request, response) => this.#answer(request, response)).listen(this.port, '127.0.0.1');
    await once(this.listener, 'listening');
    this.port = this.listener.address().port;
    this.url = `http://127.0.0.1:${this.port}${FOLDER}`;
    return this;
  }

  async kill() {
    this.listener.close();
    this.listener.closeAllConnections();
  }

  async #answer(request, response) {
    const { pathname } = new URL(request.url, this.url);
    const name = pathname === FOLDER ? 'index.html' : basename(pathname);
    this.asked.push(name);
    const file = pathname.startsWith(FOLDER) && (await readFile(join(this.folder, name)).catch(() => null));
    if (!file) return response.writeHead(404).end();
    response.writeHead(200, { 'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream' }).end(file);
  }
}
