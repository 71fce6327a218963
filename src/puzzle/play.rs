//! Playing a puzzle: making boards, pressing buttons, and comparing with the goal.

use super::{Board, Goal, Presses, Puzzle, Wires};
use crate::error::{Error, Result};
use crate::gf2::BitVec;
use crate::modular::Residues;

impl Puzzle {
    /// The board on which just these lamps are lit, in state 1.
    ///
    /// # Panics
    /// If one of them is a hole or out of range.
    pub fn board(&self, lit: impl IntoIterator<Item = usize>) -> Board {
        let mut board = Board(Residues::zeros(self.modulus(), self.lamp_slots()));
        for lamp in lit {
            self.set_state(&mut board, lamp, 1);
        }
        board
    }

    /// The board with these states, one for each of the [`lamps`](Self::lamps) in turn.
    ///
    /// # Errors
    /// If there are too few or too many, or one is not a state.
    pub fn board_of(&self, states: &[u8]) -> Result<Board> {
        if states.len() != self.lamp_count() {
            let cause = format!(
                "there are {} states for {} lamps",
                states.len(),
                self.lamp_count()
            );
            return Err(Error::invalid(
                cause,
                "give one for each lamp, and none for a hole",
            ));
        }
        let mut board = self.board([]);
        for (lamp, &state) in self.lamps().zip(states) {
            self.check_state(state)?;
            board.0.set(lamp, state);
        }
        Ok(board)
    }

    pub(super) fn check_state(&self, state: u8) -> Result<()> {
        let last = self.states().count() - 1;
        if state > last {
            let cause = format!("there is no state number {state}");
            return Err(Error::invalid(
                cause,
                format!("count the states from 0 to {last}"),
            ));
        }
        Ok(())
    }

    /// The board on which every lamp is lit, in state 1.
    pub fn all_on(&self) -> Board {
        self.all_in(1)
    }

    /// The board on which every lamp is in this state.
    ///
    /// # Panics
    /// If there is no such state.
    pub fn all_in(&self, state: u8) -> Board {
        if self.has_two_states() && state == 1 {
            let mut lamps = BitVec::filled(self.lamp_slots());
            lamps.remove(self.holes());
            return Board::from_bits(lamps);
        }
        let mut board = self.board([]);
        if state != 0 {
            for lamp in self.lamps() {
                board.0.set(lamp, state);
            }
        }
        board
    }

    /// The presses that these amount to. With two states, a button named twice is not pressed.
    ///
    /// # Panics
    /// If one of them is out of range. [`try_presses`](Self::try_presses) takes a user's numbers.
    pub fn presses(&self, buttons: impl IntoIterator<Item = usize>) -> Presses {
        let mut times = Residues::zeros(self.modulus(), self.button_slots());
        for button in buttons {
            times.add_at(button, 1);
        }
        Presses(times)
    }

    /// As [`presses`](Self::presses), for numbers that may be wrong.
    ///
    /// # Errors
    /// If one of them is not a button that [works](Self::works).
    pub fn try_presses(&self, buttons: impl IntoIterator<Item = usize>) -> Result<Presses> {
        let mut presses = self.presses([]);
        for button in buttons {
            if !self.works(button) {
                return Err(Error::invalid(
                    format!("there is no working button number {button}"),
                    "count from 0, and leave out holes and broken buttons",
                ));
            }
            presses.0.add_at(button, 1);
        }
        Ok(presses)
    }

    /// Lights or darkens one lamp alone, as a level editor would.
    ///
    /// # Panics
    /// If the lamp is a hole or out of range.
    pub fn set_lamp(&self, board: &mut Board, lamp: usize, is_lit: bool) {
        self.set_state(board, lamp, is_lit.into());
    }

    /// Puts one lamp alone into this state.
    ///
    /// # Panics
    /// If the lamp is a hole or out of range, or there is no such state.
    pub fn set_state(&self, board: &mut Board, lamp: usize, state: u8) {
        assert!(!self.is_hole(lamp), "a hole has no lamp");
        board.0.set(lamp, state);
    }

    /// The lamps that a button changes, ascending. There are none if it does not
    /// [work](Self::works).
    pub fn toggled_by(&self, button: usize) -> Vec<usize> {
        let mut lamps = Vec::new();
        self.for_each_toggled(button, |lamp| lamps.push(lamp));
        lamps.sort_unstable();
        lamps
    }

    /// The same lamps, each with the number of states that one press advances it by.
    pub fn effect(&self, button: usize) -> Vec<(usize, u8)> {
        let mut steps = Vec::new();
        self.for_each_step(button, |lamp, step| steps.push((lamp, step)));
        steps.sort_unstable();
        steps
    }

    /// Presses one button. One that does not [work](Self::works) changes nothing.
    ///
    /// # Panics
    /// If the board has another number of lamps or states.
    pub fn press(&self, board: &mut Board, button: usize) {
        assert!(
            self.is_shaped_like(board),
            "the board does not fit the puzzle"
        );
        self.press_times(board, button, 1);
    }

    fn press_times(&self, board: &mut Board, button: usize, times: u8) {
        let modulus = self.modulus();
        match (self.wires(), &mut board.0) {
            (Wires::Listed(effects), Residues::Bits(lamps)) if self.works(button) => {
                *lamps ^= &effects[button];
            }
            (_, Residues::Bits(lamps)) => self.for_each_toggled(button, |lamp| lamps.flip(lamp)),
            (_, lamps) => {
                self.for_each_step(button, |lamp, step| {
                    lamps.add_at(lamp, modulus.mul(step, times))
                });
            }
        }
    }

    /// The board after all of these presses, in time proportional to the size of the puzzle.
    ///
    /// # Panics
    /// If the board does not [fit](Self::fits), or the presses are for another number of buttons
    /// or states.
    pub fn after(&self, board: &Board, presses: &Presses) -> Board {
        assert!(
            self.fits(board)
                && presses.0.len() == self.button_slots()
                && presses.0.modulus() == self.modulus(),
            "they do not fit the puzzle"
        );
        let mut board = board.clone();
        match (self.wires(), self.size(), &mut board.0) {
            (
                Wires::Local {
                    offsets,
                    wrap: false,
                },
                Some(size),
                Residues::Bits(lamps),
            ) if size.cols >= 64 && self.is_whole() => {
                size.press_rows(offsets, presses.bits(), lamps);
            }
            _ => {
                for button in presses.buttons() {
                    self.press_times(&mut board, button, presses.times(button));
                }
            }
        }
        board
    }

    /// The lamps that differ from the goal: for [`Goal::Same`], from the nearest of its boards.
    ///
    /// # Panics
    /// If the board does not [fit](crate::Puzzle::fits) the puzzle.
    pub fn wrong_lamps(&self, board: &Board) -> Vec<usize> {
        self.differences(board)
            .map(|change| change.support().collect())
            .min_by_key(Vec::len)
            .unwrap_or_default()
    }

    /// Whether the board is at the goal.
    ///
    /// # Panics
    /// If the board does not [fit](crate::Puzzle::fits) the puzzle.
    pub fn is_solved(&self, board: &Board) -> bool {
        self.differences(board).any(|change| change.is_zero())
    }

    /// The boards that count as the goal: one, or for [`Goal::Same`] one per state, in order.
    pub(crate) fn goal_boards(&self) -> impl Iterator<Item = Board> + '_ {
        let states = match self.goal().state() {
            Some(state) => state..state + 1,
            None if *self.goal() == Goal::Same => 0..self.states().count(),
            None => 0..1,
        };
        states.map(|state| match self.goal() {
            Goal::Pattern(goal) => goal.clone(),
            _ => self.all_in(state),
        })
    }

    /// The one board that is the goal, or the first of several.
    pub(crate) fn first_goal(&self) -> Board {
        self.goal_boards().next().expect("there is a goal")
    }

    /// The change that the presses must make, `goal − board`, for each of the
    /// [`goal_boards`](Self::goal_boards).
    pub(crate) fn differences<'a>(
        &'a self,
        board: &'a Board,
    ) -> impl Iterator<Item = Residues> + 'a {
        assert!(self.fits(board), "the board does not fit the puzzle");
        self.goal_boards().map(|goal| goal.0.minus(&board.0))
    }

    /// Whether this can be one of its boards: the numbers of lamps and of states are right, and no
    /// hole is lit.
    pub fn fits(&self, board: &Board) -> bool {
        self.is_shaped_like(board) && self.holes().ones().all(|hole| !board.is_lit(hole))
    }

    fn is_shaped_like(&self, board: &Board) -> bool {
        board.0.len() == self.lamp_slots() && board.0.modulus() == self.modulus()
    }
}
