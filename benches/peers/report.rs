//! Results as rows of a Markdown table.

/// What a ratio should be.
#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
    None,
}

pub fn heading(part: &str) {
    println!("\n## {part}\n\n| Work | Measured | Ratio | Target |\n|---|---|---|---|");
}

pub fn row(work: &str, measured: &str, ratio: f64, target: Target) {
    let verdict = |met: bool| if met { "met" } else { "**missed**" };
    let target = match target {
        Target::AtLeast(least) => format!("≥ {least}: {}", verdict(ratio >= least)),
        Target::AtMost(most) => format!("≤ {most}: {}", verdict(ratio <= most)),
        Target::None => "–".to_owned(),
    };
    let decimals = if ratio < 20.0 { 2 } else { 0 };
    println!("| {work} | {measured} | {ratio:.decimals$} | {target} |");
}
