//! The page's files, from `web/`.

use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

#[derive(rust_embed::Embed)]
#[folder = "web"]
struct Page;

const TYPES: [(&str, &str); 5] = [
    (".html", "text/html; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".css", "text/css; charset=utf-8"),
    (".json", "application/json"),
    (".svg", "image/svg+xml"),
];

pub(super) async fn serve(uri: Uri) -> Response {
    let path = Some(uri.path().trim_start_matches('/')).filter(|path| !path.is_empty()).unwrap_or("index.html");
    // A debug build reads the folder from disk, so never let a path leave it.
    let content_type = TYPES.iter().find(|(ending, _)| path.ends_with(ending) && !path.contains(".."));
    match content_type.and_then(|&(_, content_type)| Some((content_type, Page::get(path)?))) {
        Some((content_type, file)) => ([(header::CONTENT_TYPE, content_type)], file.data).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}
