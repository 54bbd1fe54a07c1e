//! Reading keeps within its quota, and both reading and writing can be stopped.

use std::time::Duration;

use super::*;
use crate::rules::{Board, Border, Position, Sowing};
use crate::{ErrorKind, Seed, message};

const MIB: u64 = 1 << 20;
const LONG_ROW: &str = "x=0,y=0,rule=B3/S23\n4294967296o!";

fn quota(bytes: u64) -> Quota {
    Quota::new(bytes, message!("io-disk-full"))
}

/// Whether the file is read. If not, it must be for the quota's own reason.
fn fits(file: impl AsRef<[u8]>, choice: BoardChoice, bytes: u64) -> bool {
    let memory = quota(bytes);
    let outcome = read_watched(file.as_ref(), choice, &memory, &Progress::new());
    assert_eq!(memory.taken(), 0);
    outcome.inspect_err(|error| assert_eq!(*error, memory.refusal())).is_ok()
}

/// A macrocell file of `2^level` squares a side, with the same leaf everywhere.
fn tiled(leaf: &str, level: u32) -> String {
    let branches = (4..=level).map(|level| format!("{level} {0} {0} {0} {0}\n", level - 3));
    format!("[M2]\n{leaf}\n{}", branches.collect::<String>())
}

fn soup(side: u64) -> Pattern {
    let area = Board::new(side, side, Border::Torus).unwrap().area().unwrap();
    Position::new(Board::PLANE, Sowing::new(0.5).sow(area, Seed(1)).unwrap()).unwrap().into()
}

fn written(pattern: &Pattern, options: &WriteOptions) -> Vec<u8> {
    let mut file = Vec::new();
    write(pattern, options, &mut file).unwrap();
    file
}

/// Work that is stopped when it has asked so many times.
fn stopping_after(mut checks: u32) -> Progress {
    Progress::new().with_poll(Duration::ZERO, move |progress| match checks.checked_sub(1) {
        Some(fewer) => checks = fewer,
        None => progress.cancel(),
    })
}

#[test]
fn a_small_file_leases_little() {
    let block = read("b23 c23".as_bytes(), BoardChoice::default()).unwrap();
    for &format in Format::ALL {
        let file = written(&block, &WriteOptions::new(format).with_gzip(true));
        assert!(fits(file, Board::CHESS.into(), MIB / 2), "{format:?}");
    }
    assert!(fits(tiled("**$**$", 40), BoardChoice::default(), MIB / 2));
}

#[test]
fn a_long_row_is_refused_before_it_is_stored() {
    assert!(!fits(LONG_ROW, BoardChoice::default(), 128 * MIB));
}

#[test]
fn the_lease_follows_what_is_allocated() {
    let (own, large) = (BoardChoice::default(), Board::new(8192, 8192, Border::Torus).unwrap().into());
    let upwards: String = (0..50_000).map(|row| format!("0 -{row}\n")).collect();
    let mut bomb = Vec::new();
    gzip::packing(&mut bomb, |sink| Ok(write!(sink, "#C {}\no!", "x".repeat(4 << 20))?)).unwrap();
    // Each case gives the MiB that are too few, and those that are enough.
    let cases: [(&str, Vec<u8>, BoardChoice, u64, u64); 9] = [
        ("a run", "67108864o!".into(), own, 16, 19),
        ("a copy on another board", ("8192o$".repeat(4096) + "!").into(), large, 16, 20),
        ("sorting", upwards.into(), own, 4, 8),
        ("nodes", written(&soup(2048), &WriteOptions::new(Format::Macrocell)), own, 16, 28),
        ("a tree on a board", tiled("**$**$", 13).into(), large, 4, 7),
        ("a packed line", bomb, own, 12, 32),
        ("comments", ("#C a\n".repeat(100_000) + "o!").into(), own, 3, 8),
        ("notation", "a1 b2 ".repeat(10_000).into(), own, 1, 6),
        ("an apgcode", format!("xp2_{}", "v".repeat(10_000)).into(), own, 3, 6),
    ];
    for (what, file, choice, too_few, enough) in cases {
        assert_eq!([too_few, enough].map(|mebibytes| fits(&file, choice, mebibytes * MIB)), [false, true], "{what}");
    }
}

#[test]
fn listing_takes_no_more_than_its_estimate() {
    let sparse = (0..999).map(|at| format!("{} {}\n", at * 1_000_003, at % 7)).collect::<String>();
    for file in ["o!".to_owned(), "70o$3bo!".to_owned(), sparse, tiled("**$**$", 6), tiled("*$*$*$*$*$*$*$*$", 10)] {
        let listed = read(file.as_bytes(), BoardChoice::default()).unwrap().position;
        let tree = Position::from_tree(listed.tree().unwrap().into_owned());
        let allowance = Allowance::new(&quota(tree.listed_memory()), &Progress::new());
        let counters = tree.counters_within(&allowance).unwrap();
        assert_eq!(counters, listed.counters().unwrap());
        assert!(tree.listed_memory() < 6 * counters.memory() as u64 + 10_000);
    }
    let vast = read(tiled("*", 99).as_bytes(), BoardChoice::default()).unwrap();
    assert_eq!(vast.position.listed_memory(), u64::MAX);
}

#[test]
fn reading_stops_after_the_last_byte_too() {
    let board = Board::new(8192, 8192, Border::Torus).unwrap();
    for (file, choice) in [("67108864o!".to_owned(), BoardChoice::default()), (tiled("*", 13), board.into())] {
        let outcome = read_watched(file.as_bytes(), choice, &Quota::unlimited(), &stopping_after(20));
        assert_eq!(outcome.unwrap_err().kind(), ErrorKind::Cancelled);
    }
}

#[test]
fn writing_stops_before_the_first_byte_too() {
    let tree = tiled("*", 13);
    for (file, format) in [
        ("67108864o!", Format::Macrocell),
        ("67108864o!", Format::Rle),
        ("8000000o!", Format::Life105),
        (&tree, Format::Rle),
        (&tree, Format::Plaintext),
        (&tree, Format::Life106),
    ] {
        let (pattern, mut sink) = (read(file.as_bytes(), BoardChoice::default()).unwrap(), Vec::new());
        let outcome =
            write_watched(&pattern, &WriteOptions::new(format), &mut sink, &Quota::unlimited(), &stopping_after(20));
        assert_eq!((outcome.unwrap_err().kind(), sink.len()), (ErrorKind::Cancelled, 0), "{format:?}");
    }
}
