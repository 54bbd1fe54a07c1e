//! `--colour` and `--seed`.

use crate::support::{Folder, assert_contains, lifeplus};

const SHAPE: &str = "a12 b12 d456 g78 h78";

#[test]
fn each_colouring_paints_as_documented() {
    for (how, expected) in [
        ("halves", "white: a12 b12 d456; black: g78 h78"),
        ("parts", "white: a12 b12 g78 h78; black: d456"),
        ("black", "black: a12 b12 d456 g78 h78"),
        ("WHITE", SHAPE),
    ] {
        let painted = lifeplus(&["run", SHAPE, "-g", "0", "--color", how, "--json"]).json();
        assert_eq!(painted, lifeplus(&["run", expected, "-g", "0", "--json"]).json(), "{how}");
    }
    lifeplus(&["run", SHAPE, "--colour", "plaid"]).assert_refused(2, "halves");
}

#[test]
fn the_reported_seed_repeats_the_colours() {
    for command in [&["run"][..], &["explain"], &["convert", "-o", "a.rle"]] {
        let arguments = [command, &[SHAPE, "--colour", "random", "--json"]].concat();
        let first = lifeplus(&arguments).json();
        let seed = first["seed"].as_u64().unwrap().to_string();
        assert_eq!(lifeplus(&[&arguments[..], &["--seed", &seed]].concat()).json(), first);
    }
    assert_contains(&lifeplus(&["run", SHAPE, "--colour", "random", "--seed", "12345"]).stderr, &["--seed 12345"]);
    assert_contains(&lifeplus(&["run", SHAPE, "--seed", "1"]).stderr, &["no effect"]);
}

#[test]
fn random_colours_are_fair_and_the_same_from_every_format() {
    let folder = Folder::new();
    folder.write("slab.rle", format!("#CXRLE Pos=-37,11\nx = 100, y = 100\n{}!", "100o$".repeat(100)));
    let body = |name: &str, seed: &str| {
        let text = folder.lifeplus(&["convert", name, "--colour", "random", "--seed", seed, "-o", "-"]).text();
        text.lines().filter(|line| !line.starts_with('#')).collect::<String>()
    };
    for name in ["slab.cells", "slab.mc"] {
        folder.lifeplus(&["convert", "slab.rle", "-o", name]).text();
        assert_eq!(body(name, "1"), body("slab.rle", "1"));
    }
    assert_ne!(body("slab.rle", "1"), body("slab.rle", "2"));
    let report = folder.lifeplus(&["run", "slab.rle", "-g", "0", "--colour", "random", "--seed", "1", "--json"]).json();
    assert!((4800..5200).contains(&report["population"]["black"].as_u64().unwrap()), "{report}");
}
