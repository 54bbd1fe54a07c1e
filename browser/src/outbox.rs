//! What the Worker tells the page, through `worker/outbox.js`. Messages arrive in the order sent.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "lifeplus-outbox")]
extern "C" {
    pub fn answer(id: u32, ok: bool, json: &str);

    #[wasm_bindgen(js_name = sendText)]
    pub fn send_text(id: u32, text: &str);

    #[wasm_bindgen(js_name = sendBytes)]
    pub fn send_bytes(id: u32, bytes: &[u8]);

    pub fn closed(id: u32);

    #[wasm_bindgen(js_name = storeGame)]
    pub fn store_game(id: &str, revision: u32, record: &str, details: &str);

    pub fn panicked(message: &str);
}
