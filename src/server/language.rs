//! The language that a request asks for.

use axum::http::Uri;

use crate::text::Language;

/// The language of `?lang=`; English without it.
pub fn language_of(uri: &Uri) -> Language {
    let code = uri.query().unwrap_or_default().split('&').find_map(|pair| pair.strip_prefix("lang="));
    code.and_then(Language::from_locale).unwrap_or_default()
}
