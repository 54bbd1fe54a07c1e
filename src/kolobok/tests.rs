use proptest::prelude::*;

use super::Direction::{Down, Left, Right, Up};
use super::difficulty::Difficulty;
use super::*;
use crate::Seed;
use crate::text::Language;

/// A game whose countdown has passed.
fn playing(maze: &str, seed: u64) -> Game {
    let mut game = Game::with_mazes(vec![Maze::read(maze.as_bytes()).unwrap()], Seed(seed)).unwrap();
    until(&mut game, |view| view.stage == Stage::Playing);
    game
}

#[track_caller]
fn until(game: &mut Game, is_done: impl Fn(&View) -> bool) -> View {
    for _ in 0..2000 {
        if is_done(&game.view()) {
            return game.view();
        }
        game.tick();
    }
    panic!("never came: {:?}", game.view());
}

fn mood(view: &View) -> Mood {
    view.golovans[0].mood
}

fn refusal(maze: &str) -> String {
    Maze::read(maze.as_bytes()).unwrap_err().to_string()
}

const FORK: &str = "
    ########
    #K     #
    ### ####
    ### ####
    ###   .#
    ########";

#[test]
fn a_turn_asked_for_early_waits_for_its_corner() {
    let mut game = playing(FORK, 0);
    game.steer(Right);
    game.tick();
    game.steer(Down);
    let stopped = until(&mut game, |view| !view.kolobok.moving).kolobok;
    assert_eq!((stopped.x, stopped.y), (3.0, 4.0));
}

#[test]
fn a_turn_asked_for_a_little_late_is_forgiven() {
    for (late_at, end) in [(3.4, (3.0, 4.0)), (3.6, (6.0, 1.0))] {
        let mut game = playing(FORK, 0);
        game.steer(Right);
        until(&mut game, |view| view.kolobok.x == late_at);
        game.steer(Down);
        let stopped = until(&mut game, |view| !view.kolobok.moving).kolobok;
        assert_eq!((stopped.x, stopped.y), end);
    }
}

#[test]
fn turning_back_is_at_once() {
    let mut game = playing(FORK, 0);
    game.steer(Right);
    until(&mut game, |view| view.kolobok.x == 1.6);
    game.steer(Left);
    game.tick();
    assert_eq!(game.view().kolobok.x, 1.4);
}

const STRAIGHT_OR_CORNER: &str = "
    #########################
    #G  K                  .#
    ####### #################
    ####### ###
    #######   #
    ###########";

fn straight_or_corner(seed: u64) -> Game {
    let mut game = playing(STRAIGHT_OR_CORNER, seed);
    game.steer(Right);
    game
}

#[test]
fn running_straight_he_is_overtaken() {
    let mut game = straight_or_corner(0);
    until(&mut game, |view| mood(view) == Mood::Chasing);
    let caught = until(&mut game, |view| view.stage != Stage::Playing);
    assert_eq!((caught.stage, caught.lives, caught.kolobok.moving), (Stage::Caught, 2, true));
}

#[test]
fn round_a_corner_he_is_lost_and_the_golovan_goes_to_where_it_saw_him() {
    let mut escapes = 0;
    for seed in 0..20 {
        let mut game = straight_or_corner(seed);
        until(&mut game, |view| mood(view) == Mood::Chasing);
        game.steer(Down);
        until(&mut game, |view| view.kolobok.facing == Down);
        game.steer(Right);
        let puzzled = until(&mut game, |view| !view.golovans[0].pose.moving);
        assert_eq!((mood(&puzzled), puzzled.golovans[0].pose.x), (Mood::Searching, 7.0));
        let after = until(&mut game, |view| view.golovans[0].pose.moving);
        assert_eq!((mood(&after), after.lives), (Mood::Roaming, 3));
        escapes += u32::from(after.golovans[0].pose.facing != Down);
    }
    assert!((8..20).contains(&escapes), "it no longer knows the way, and guesses: {escapes}");
}

#[test]
fn a_golovan_sees_neither_through_a_wall_nor_behind_it() {
    let mut game = playing("#######\n#G #K.#\n## # ##\n##   ##\n#######", 0);
    let spotted = until(&mut game, |view| mood(view) == Mood::Chasing).golovans[0].pose;
    assert_eq!((spotted.x, spotted.y.round()), (4.0, 3.0));

    let mut game = playing("###########\n#.K     G #\n###########", 0);
    let golovan = &mut game.golovans[0];
    (golovan.mind, golovan.walker.facing, golovan.walker.is_moving) = (golovan::Mind::Roaming, Right, true);
    game.tick();
    assert_eq!(mood(&game.view()), Mood::Roaming);
}

#[test]
fn golovans_are_always_faster_and_pustotels_slower() {
    for level in (0..100).map(Difficulty::after) {
        assert!(level.fleeing_speed < player::SPEED && player::SPEED < level.roaming_speed);
        assert!(level.roaming_speed < level.chasing_speed && level.magic > view::WARNING);
    }
}

const MAGIC: &str = "
    ######################
    #*K     G            #
    #.####################
    ###";

fn enchanted() -> Game {
    let mut game = playing(MAGIC, 0);
    game.steer(Left);
    until(&mut game, |view| mood(view) == Mood::Pustotel);
    game
}

#[test]
fn a_magic_grain_changes_golovans_who_flee_give_warning_and_change_back() {
    let mut game = enchanted();
    let change = game.view();
    assert_eq!((change.score, change.magic), (50, 1.0));
    until(&mut game, |view| view.golovans[0].pose.x > change.golovans[0].pose.x + 2.0);
    let warning = until(&mut game, |view| mood(view) != Mood::Pustotel);
    assert_eq!(mood(&warning), Mood::Warning);
    let back = until(&mut game, |view| mood(view) != Mood::Warning);
    assert_eq!((back.tick - warning.tick, back.tick - change.tick, back.magic), (60, 240, 0.0));
    assert_eq!(until(&mut game, |view| view.stage != Stage::Playing).stage, Stage::Caught);
}

#[test]
fn a_pustotel_is_caught_for_points_and_sleeps_in_its_den() {
    let mut game = enchanted();
    game.steer(Right);
    let catch = until(&mut game, |view| view.score > 50);
    assert_eq!((catch.score, catch.lives, mood(&catch), catch.golovans[0].pose.x), (250, 3, Mood::Asleep, 8.0));
    assert_eq!(until(&mut game, |view| mood(view) != Mood::Asleep).magic, 0.0);
}

#[test]
fn three_catches_end_the_game_and_gathered_grain_stays_gathered() {
    let mut game = playing("##########\n#.K.    G#\n##########", 0);
    game.steer(Right);
    let end = until(&mut game, |view| view.stage == Stage::Lost);
    assert_eq!((end.lives, end.lives_lost, end.score, end.grains_left), (0, 3, 10, 1));
    game.tick();
    assert_eq!(game.view(), end);
}

#[test]
fn the_last_grain_leads_to_the_next_maze_and_the_last_maze_wins() {
    let mazes = ["####\n#K.#\n####", "###\n#.#\n#K#\n###"].map(|text| Maze::read(text.as_bytes()).unwrap());
    let mut game = Game::with_mazes(mazes.into(), Seed(0)).unwrap();
    game.steer(Right);
    let second = until(&mut game, |view| view.maze == 2);
    assert_eq!((second.stage, second.score, second.lives), (Stage::Ready, 510, 4));
    game.steer(Up);
    let end = until(&mut game, |view| view.stage == Stage::Won);
    assert_eq!((end.mazes_cleared, end.score), (2, 1020));
}

#[test]
fn built_in_mazes_grow_and_have_a_magic_grain_in_each_corner() {
    let mazes = Maze::built_in();
    assert!(mazes.is_sorted_by_key(|maze| (maze.dens.len(), maze.grains())));
    for maze in mazes {
        let (width, height) = (maze.width(), maze.height());
        assert!(width <= 40 && height <= 21, "it must fit a terminal of 80×24");
        let magic = maze.tiles.iter().enumerate().filter(|(_, tile)| **tile == Tile::MagicGrain);
        let corner = |(index, _)| (index % width, index / width);
        let sides = |(x, y): (usize, usize)| (x < 3, x >= width - 3, y < 3, y >= height - 3);
        let corners = [(1, 1), (width - 2, 1), (1, height - 2), (width - 2, height - 2)];
        assert_eq!(magic.map(corner).map(sides).collect::<Vec<_>>(), corners.map(sides));
        assert_ne!(maze.name(Language::English), maze.name(Language::Russian));
    }
}

#[test]
fn a_maze_that_cannot_be_played_is_refused_with_its_place() {
    for (maze, expected) in [
        ("name: A\n\n#####\n#K#.#\n#####", "line 4, column 4: Kolobok cannot reach this grain"),
        ("######\n#K.#G#\n######", "line 2, column 5: this golovan is walled in"),
        ("### #\n#K..#\n#####", "line 1, column 4: the outer wall is open here"),
        ("  #####\n  #K..\n  #####", "line 2, column 7: the outer wall is open here"),
        ("  #####\n   .K.#\n  #####", "line 2, column 3: the outer wall is open here"),
        ("#####\n#K.K#\n#####", "line 2, column 4: a second K"),
        ("#####\n#K.x#\n#####", "line 2, column 4: \"x\" means nothing"),
        ("#####\n#K\t.#\n#####", "line 2, column 3: a tab"),
        ("version: 2\n####\n#K.#\n####", "line 1: the maze is of version 2"),
        ("####\n#..#\n####", "the maze has no start"),
        ("####\n#K #\n####", "the maze has no grain"),
        ("; nothing", "there is no maze"),
        (&"#".repeat(65), "the maze is 65×1, past the limit of 64"),
        (&"\n".repeat(70_000), "a maze's file is past the limit of 64 KiB"),
    ] {
        assert!(refusal(maze).starts_with(expected), "{}", refusal(maze));
    }
}

#[test]
fn a_maze_reads_the_same_however_it_was_saved() {
    let plain = "name: Двор\n######\n#K.*G#\n######";
    let utf16: Vec<u8> = format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let typed = "\u{feff}; мой\r\nНазвание : Двор \r\n\r\n\t######  \r\n\t#к.*Г#\r\n\t######\r\n\r\n";
    for file in [&utf16, typed.as_bytes(), &encoding_rs::WINDOWS_1251.encode(plain).0] {
        assert_eq!(Maze::read(file), Maze::read(plain.as_bytes()));
    }
    assert_eq!(Maze::read(plain.as_bytes()).unwrap().name(Language::English), "Двор");
}

/// A seed, a line for each turn with the tick before which it was made, and the last view.
const RECORD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/kolobok-game.txt");

#[test]
fn a_recorded_game_replays_exactly() {
    let record = std::fs::read_to_string(RECORD).unwrap();
    let mut lines = record.lines();
    let mut game = Game::new(Seed(lines.next().unwrap().parse().unwrap()));
    let end = lines.next_back().unwrap();
    for (tick, way) in lines.map(|line| line.split_once(' ').unwrap()) {
        until(&mut game, |view| view.tick.to_string() == tick);
        game.steer(serde_json::from_value(way.into()).unwrap());
    }
    let last = until(&mut game, |view| view.stage == Stage::Lost);
    assert_eq!(serde_json::to_string(&last).unwrap(), end);
}

#[test]
#[ignore = "writes the fixture anew, after a change to the rules or the mazes"]
fn record_a_game() {
    let (mut game, mut record) = (Game::new(Seed(1)), String::from("1\n"));
    while !game.is_over() {
        let walker = game.kolobok.walker;
        if let Some(way) = game.autopilot().filter(|&way| way != walker.facing || !walker.is_moving) {
            record += &format!("{} {}\n", game.ticks, format!("{way:?}").to_lowercase());
            game.steer(way);
        }
        game.tick();
    }
    record += &serde_json::to_string(&game.view()).unwrap();
    std::fs::write(RECORD, record + "\n").unwrap();
}

proptest! {
    #![proptest_config(crate::testing::config(64))]

    #[test]
    fn nobody_enters_a_wall_whatever_the_steering(seed: u64, turns in prop::collection::vec((0..4usize, 1..20u32), 150)) {
        let mut game = Game::new(Seed(seed));
        for (way, ticks) in turns {
            game.steer(Direction::ALL[way]);
            for _ in 0..ticks {
                game.tick();
                for walker in game.golovans.iter().map(|golovan| &golovan.walker).chain([&game.kolobok.walker]) {
                    prop_assert!(game.maze().is_corridor(walker.cell) && game.maze().is_corridor(walker.next_centre()));
                }
            }
        }
    }
}
