//! `chess-peer write GAMES` prints random legal games as PGN, and their number of plies on standard
//! error. `chess-peer validate FILE` replays a file and prints its number of plies.

use std::error::Error;
use std::io::{BufWriter, Write};
use std::ops::ControlFlow;

use pgn_reader::{Reader, SanPlus, Visitor};
use shakmaty::{Chess, Position};

/// About the length of a real game.
const PLIES: usize = 80;

struct Validator;

impl Visitor for Validator {
    type Tags = ();
    type Movetext = (Chess, usize);
    /// The number of plies, unless one is illegal.
    type Output = Option<usize>;

    fn begin_tags(&mut self) -> ControlFlow<Self::Output> {
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<Self::Output, Self::Movetext> {
        ControlFlow::Continue((Chess::default(), 0))
    }

    fn san(
        &mut self,
        (board, plies): &mut Self::Movetext,
        written: SanPlus,
    ) -> ControlFlow<Self::Output> {
        let Ok(legal) = written.san.to_move(board) else { return ControlFlow::Break(None) };
        board.play_unchecked(legal);
        *plies += 1;
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, (_, plies): Self::Movetext) -> Self::Output {
        Some(plies)
    }
}

fn write_games(games: usize) -> std::io::Result<usize> {
    let (mut out, mut plies, mut state) = (BufWriter::new(std::io::stdout().lock()), 0, 1u64);
    for _ in 0..games {
        write!(out, "[White \"\"]\n[Black \"\"]\n[Result \"*\"]\n\n")?;
        let mut board = Chess::default();
        for ply in 0..PLIES {
            let moves = board.legal_moves();
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let Some(&chosen) = moves.get(((state >> 32) as usize * moves.len()) >> 32) else {
                break;
            };
            if ply % 2 == 0 {
                write!(out, "{}. ", ply / 2 + 1)?;
            }
            write!(out, "{} ", SanPlus::from_move_and_play_unchecked(&mut board, chosen))?;
            plies += 1;
        }
        write!(out, "*\n\n")?;
    }
    out.flush().map(|()| plies)
}

fn main() -> Result<(), Box<dyn Error>> {
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [command, games] if command == "write" => eprintln!("{}", write_games(games.parse()?)?),
        [command, file] if command == "validate" => {
            let (mut reader, mut plies) = (Reader::new(std::fs::File::open(file)?), 0);
            while let Some(game) = reader.read_game(&mut Validator)? {
                plies += game.ok_or("an illegal move")?;
            }
            println!("{plies}");
        }
        _ => return Err("usage: chess-peer write GAMES | validate FILE".into()),
    }
    Ok(())
}
