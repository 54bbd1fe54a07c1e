//! Many games at once, small; `cargo bench -- games` is the full size.

#[path = "../../../benches/peers/games/crowd.rs"]
mod crowd;

use crate::support::Server;

#[test]
fn simultaneous_games_lose_no_move_even_to_a_crash() {
    let server = Server::start();
    let games = crowd::play(server.address(), 12, 6).unwrap();
    assert!(games.iter().all(|game| game.moves.len() == 6 && game.waits.len() == 6));
    assert_eq!(crowd::count_kept(server.restart().address(), &games).unwrap(), 12 * 6);
}
