// A session in a Worker, behind as much of a WebSocket as the page uses.

export class WorkerSocket extends EventTarget {
  /** @type {WebSocket['readyState']} */
  readyState = WebSocket.CONNECTING;
  /** @type {((event: Event) => unknown) | null} */
  onopen = null;
  /** @type {((event: MessageEvent) => unknown) | null} */
  onmessage = null;
  /** @type {((event: CloseEvent) => unknown) | null} */
  onclose = null;
  #line;

  /** @param {{send(data: string | ArrayBuffer): void, close(): void}} line */
  constructor(line) {
    super();
    this.#line = line;
    this.addEventListener('open', (event) => this.onopen?.(event));
    this.addEventListener('message', (event) => this.onmessage?.(/** @type {MessageEvent} */ (event)));
    this.addEventListener('close', (event) => this.onclose?.(/** @type {CloseEvent} */ (event)));
  }

  /** @param {string | ArrayBuffer} data */
  send(data) {
    if (this.readyState === WebSocket.OPEN) this.#line.send(data);
  }

  close() {
    if (this.readyState === WebSocket.CLOSED) return;
    this.readyState = WebSocket.CLOSED;
    this.#line.close();
    // As from a WebSocket, the event comes only after the caller has finished.
    queueMicrotask(() => this.dispatchEvent(new CloseEvent('close')));
  }

  /** The Worker has begun the session. */
  opened() {
    this.readyState = WebSocket.OPEN;
    this.dispatchEvent(new Event('open'));
  }

  /** @param {string | ArrayBuffer} data */
  received(data) {
    this.dispatchEvent(new MessageEvent('message', { data }));
  }
}
