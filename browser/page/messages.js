// What the page and a Worker say to each other. An `id` is of a request or a session.

/** @typedef {{id: string, revision: number, record: string, details: string}} StoredGame */

/** Why an engine has stopped: it could not be loaded, was refused memory, or met a fault.
 * @typedef {'download' | 'memory' | 'fault'} Cause */

/**
 * @typedef {{type: 'start', module: ArrayBuffer}
 *   | {type: 'request', id: number, path: string, body: string | undefined, language: string}
 *   | {type: 'open', id: number, path: string, language: string}
 *   | {type: 'packet', id: number, data: string | ArrayBuffer}
 *   | {type: 'close', id: number}
 *   | {type: 'game', game: StoredGame}
 *   | {type: 'keep-games'}} Order
 */

/**
 * @typedef {{type: 'answer', id: number, ok: boolean, json: string}
 *   | {type: 'opened', id: number}
 *   | {type: 'packet', id: number, data: string | ArrayBuffer}
 *   | {type: 'closed', id: number}
 *   | {type: 'game', game: StoredGame}
 *   | {type: 'failed', cause: Cause}} News
 */

export {};
