// The module that wasm-bindgen writes for src/lib.rs, which describes each function.

declare module 'lifeplus-engine' {
  export function initSync(options: { module: BufferSource }): unknown;
  export function request(id: number, path: string, body: string | undefined, language: string): void;
  export function open(id: number, path: string, language: string): void;
  export function receiveText(id: number, text: string): void;
  export function receiveBytes(id: number, bytes: Uint8Array): void;
  export function close(id: number): void;
  export function learnGame(id: string, revision: number, record: string, details: string): void;
  export function keepGames(): void;
  export function work(): number | undefined;
}
