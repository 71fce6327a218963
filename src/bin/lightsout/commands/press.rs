//! `lightsout press`.

use std::path::PathBuf;

use clap::Args;
use lightsout::notation;
use lightsout::render::BoardWriter;

use crate::Status;
use crate::console::Console;
use crate::failure::{Failure, InFile, Result};
use crate::options::{PuzzleOptions, reader};

/// Press buttons on a board, and print the board that results
#[derive(Args)]
#[command(after_help = "Example:\n  echo 000/000/000 | lightsout press - 1,1 2,2")]
pub(crate) struct Press {
    /// The board, or - for standard input
    file: PathBuf,
    /// ROW,COL from 1,1 at the top left, or a button's name
    #[arg(value_name = "BUTTON")]
    buttons: Vec<String>,
    #[command(flatten)]
    puzzle: PuzzleOptions,
}

impl Press {
    pub(crate) fn run(self, console: &Console) -> Result<Status> {
        let mut writer = BoardWriter::new(console.output());
        for level in reader(console, &self.file, &self.puzzle.settings(console)?)? {
            let level = level.in_file(&self.file)?;
            let (puzzle, mut board) = (level.puzzle(), level.board().clone());
            for text in &self.buttons {
                let button = notation::button(puzzle, text)?;
                if !puzzle.works(button) {
                    return Err(Failure::new(
                        format!("button {text} is broken"),
                        "press another, or leave out its --broken",
                    ));
                }
                puzzle.press(&mut board, button);
            }
            writer.write(&level.with_board(board))?;
        }
        Ok(Status::Done)
    }
}
