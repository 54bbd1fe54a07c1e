//! The report as one web page that needs no other file.

use std::fmt::Write;

use crate::message;
use crate::text::markup;

use super::report::{Item, Report};

const STYLE: &str = "
:root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif }
body { max-width: 76rem; margin: 2rem auto; padding: 0 1rem }
p { margin: .15rem 0 }
ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr)); gap: .75rem; padding: 0 }
li { list-style: none; border: 1px solid #8885; border-radius: .5rem; padding: .75rem; break-inside: avoid }
h3 { font-size: 1rem; margin: 0 }
svg { display: block; max-width: 100%; height: 7rem; margin: 0 auto .5rem; fill: currentColor }
.empty { fill: #888 }
.wall { stroke: #3b82c4; stroke-width: .18; stroke-linecap: square }
code { overflow-wrap: anywhere; user-select: all }
summary { cursor: pointer }
";

pub fn page(report: &Report) -> String {
    let (title, language) = (markup(&report.title), report.language.code());
    let mut page = format!("<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n");
    page += "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n";
    _ = writeln!(page, "<title>{title}</title>\n<style>{STYLE}</style>\n<h1>{title}</h1>");
    page.extend(report.summary.iter().map(|sentence| paragraph(sentence)));
    let sample_label = markup(&message!("census-sample").text(report.language));
    for (heading, items) in &report.sections {
        _ = writeln!(page, "<h2>{}</h2>\n<ul>", markup(heading));
        page.extend(items.iter().map(|item| card(item, &sample_label)));
        page += "</ul>\n";
    }
    page + "</html>\n"
}

fn card(item: &Item, sample_label: &str) -> String {
    let picture = item.sketch.as_ref().map(|sketch| sketch.svg()).unwrap_or_default();
    let mut card = format!("<li>{picture}<h3>{}</h3>\n", markup(&item.title));
    card.extend(item.code.iter().map(|code| format!("<code>{}</code>\n", markup(code))));
    card.extend(item.facts.iter().map(|fact| paragraph(fact)));
    if let Some(sample) = &item.sample {
        _ = write!(card, "<details><summary>{sample_label}</summary><code>{}</code></details>", markup(sample));
    }
    card + "</li>\n"
}

fn paragraph(text: &str) -> String {
    format!("<p>{}</p>\n", markup(text))
}
