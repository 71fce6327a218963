//! A stream of levels, in whichever notation.

use std::io::Read;
use std::str::FromStr;

use super::progress::Progress;
use super::text::{Decoded, Lines};
use super::{Settings, cause};
use crate::error::{Error, Result};
use crate::puzzle::{Level, Puzzle};
use crate::remedy::Note;

/// Reads levels one at a time, in memory that does not grow with their number. A nested literal is
/// held whole. It does its own buffering.
///
/// The iterator ends after an error. An input with no board is an error.
pub struct Reader<R> {
    source: Lines<Decoded<R>>,
    settings: Settings,
    /// `None` until the first level is asked for.
    progress: Option<Box<Progress>>,
    has_failed: bool,
}

impl<R: Read> Reader<R> {
    /// With the default [`Settings`].
    pub fn new(input: R) -> Self {
        Self::with_settings(input, Settings::new())
    }

    /// With other settings.
    pub fn with_settings(input: R, settings: Settings) -> Self {
        Self {
            source: Lines::new(input),
            settings,
            progress: None,
            has_failed: false,
        }
    }

    /// The puzzle of the next board. A wiring needs no board for this.
    ///
    /// # Errors
    /// If the input is malformed up to there, or has no puzzle.
    pub fn into_puzzle(mut self) -> Result<Puzzle> {
        self.next_puzzle()
    }

    /// As [`into_puzzle`](Self::into_puzzle), for a caller that wants the notes too.
    ///
    /// # Errors
    /// If the input is malformed up to there, or has no puzzle.
    pub fn next_puzzle(&mut self) -> Result<Puzzle> {
        let level = self.read(false)?;
        let last = || self.progress.as_ref()?.puzzle.clone();
        let puzzle = level
            .map(|level| level.puzzle)
            .or_else(|| last().filter(|last| last.size().is_none()));
        puzzle.ok_or_else(|| self.no_further_board())
    }

    /// Replaces a level by the next one, or by `None` at the end. For millions of small boards this
    /// is quicker than the iterator, since it uses the level's memory again.
    ///
    /// # Errors
    /// If the input is malformed. The level is then `None`.
    #[inline(always)]
    pub fn next_into(&mut self, level: &mut Option<Level>) -> Result<()> {
        let progress = self.progress.as_mut();
        if !progress.is_some_and(|progress| progress.next_from_template(&mut self.source, level)) {
            *level = None;
            *level = self.read(true)?;
        }
        Ok(())
    }

    /// The remarks on the text so far that have not been taken yet. Each kind comes once.
    #[inline]
    pub fn take_notes(&mut self) -> Vec<Note> {
        self.source.notes.take()
    }

    /// Goes on after an error, for a person who will type the board again. The rest of a board that
    /// is under way is dropped, up to its blank line. Says whether more input may come.
    pub fn resume(&mut self, error: &Error) -> bool {
        let is_whole_line = error.place().is_some_and(|place| {
            let (before, after) = place.excerpt();
            [before, after]
                .iter()
                .any(|part| part.contains(['/', ':', '>', ']']))
        });
        while !is_whole_line && self.source.is_mid_paragraph() && self.source.next().is_ok() {}
        self.has_failed = self.source.is_exhausted() || error.place().is_none();
        !self.has_failed
    }

    fn no_further_board(&self) -> Error {
        Error::invalid("there is no further board", "add one").at(self.source.end())
    }

    fn read(&mut self, needs_board: bool) -> Result<Option<Level>> {
        if self.has_failed {
            return Ok(None);
        }
        self.has_failed = true;
        let progress = match &mut self.progress {
            Some(progress) => progress,
            none => none.insert(Progress::open(&mut self.source, &self.settings)?.into()),
        };
        let level = progress.next(&mut self.source, needs_board);
        self.has_failed = level.is_err();
        if self.has_failed {
            // They were about the board that could not be read.
            self.take_notes();
        }
        level.map_err(cause::real)
    }

    pub(super) fn only(&mut self) -> Result<Level> {
        let level = self.read(true)?.ok_or_else(|| self.no_further_board())?;
        match self.read(true)? {
            Some(_) => Err(Error::invalid(
                "there is more than one board",
                "keep only one",
            )),
            None => Ok(level),
        }
    }

    /// The symbol of all lamps of the last grid, if they are lit and that is no digit.
    pub(super) fn only_lit(&self) -> Option<char> {
        self.progress.as_ref()?.blocks.only_lit()
    }

    /// Whether a batch may be at hand, and its boards would be of this puzzle.
    #[inline]
    pub(crate) fn may_read_batch(&self, puzzle: &Puzzle, needs_names: bool) -> bool {
        let progress = self.progress.as_ref();
        progress.is_some_and(|progress| progress.may_read_batch(puzzle, needs_names))
    }

    /// Takes some boards that are waiting and are written just like the last one, each as a word.
    /// Their puzzle has two states and at most 64 cells.
    pub(crate) fn read_words(&mut self) -> &mut [u64] {
        match &mut self.progress {
            Some(progress) => progress.read_words(&mut self.source),
            None => &mut [],
        }
    }

    /// As [`read_words`](Self::read_words) for more states, with a byte for each cell.
    pub(crate) fn read_bytes(&mut self) -> &[u8] {
        match &mut self.progress {
            Some(progress) => progress.read_bytes(&mut self.source),
            None => &[],
        }
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Reader::new(text.as_bytes()).only()
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Level>;

    #[inline]
    fn next(&mut self) -> Option<Result<Level>> {
        let mut level = None;
        self.next_into(&mut level).map(|()| level).transpose()
    }
}

impl<R> std::fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reader")
            .field("settings", &self.settings)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::Reader;

    /// With numbers for 7 that do not end in a cell, after so many slow levels.
    fn assert_fast(level: &str, first: usize, slow: usize) {
        let pack: String = (first..first + 99)
            .filter(|number| number % 10 > 1)
            .map(|number| level.replace('7', &number.to_string()))
            .collect();
        assert_all_fast(&pack, slow);
    }

    fn assert_all_fast(pack: &str, slow: usize) {
        let mut reader = Reader::new(pack.as_bytes());
        reader.nth(slow - 1).unwrap().unwrap();
        let progress = reader.progress.as_mut().unwrap();
        let is_fast = |_: &usize| progress.next_from_template(&mut reader.source, &mut None);
        assert_eq!((0..30).take_while(is_fast).count(), 30, "{pack:.60}");
    }

    #[test]
    fn a_title_of_any_form_takes_the_fast_path_after_a_precedent() {
        for title in [
            "[Level 7]",
            "=== Puzzle 7 of 9000 ===",
            "Row 7, 12 moves",
            "Puzzle 7 (2x2)",
            "Level 7 (torus)",
            "// seed=7",
            "# Level 7\n# seed 7",
            "rule: king\n[Level 7]\nwrap: yes",
            "#7",
            "Level 7, \"Hall & tower\"",
            "# id 7e8400-e29b",
        ] {
            assert_fast(&format!("{title}\n10\n01\n\n"), 2222, 3);
        }
    }

    #[test]
    fn other_words_and_hashes_need_no_other_precedent() {
        let level = |number: u8| {
            let letter = char::from(b'c' + number % 4);
            let word = "hal".repeat(1 + usize::from(number % 9));
            format!("[Café {word}, {word}!] {letter}9{number:02x}f{letter}3\n10\n01\n\n")
        };
        assert_all_fast(&String::from_iter((0..40).map(level)), 3);
    }

    #[test]
    fn an_id_of_any_letters_needs_no_other_precedent() {
        for noun in ["Puzzle ", "", "7"] {
            let level = |number: u8| {
                let letter = char::from(b'c' + number % 24);
                format!("{noun}Jw{letter}4c{number:02}CNATc\n10\n01\n\n")
            };
            assert_all_fast(&String::from_iter((0..40).map(level)), 3);
        }
    }

    #[test]
    fn kinds_of_level_take_the_fast_path_in_any_order_that_has_been_seen() {
        for kinds in [
            ["rule: king\n10\n01\n\n", "rule: cross\n10\n01\n\n"],
            ["Hall\n10\n01\n\n", "Hall\n101\n010\n\n"],
            ["_0\n01\n\n", "1_\n01\n\n"],
            [
                "{\"states\":3,\"board\":[[2,0],[0,1]]}\n",
                "{\"wrap\":true,\"board\":[[1,0],[0,1]]}\n",
            ],
        ] {
            let [one, other] = kinds;
            assert_all_fast(&[one, other, other].concat().repeat(20), 5);
        }
    }

    #[test]
    fn holes_that_have_been_seen_take_the_fast_path_in_any_order() {
        let level = |number: usize| {
            let mut cells = ["1"; 18];
            (cells[number % 7], cells[7 + number % 11]) = ("_", "_");
            format!("{}\n{}\n\n", cells[..9].concat(), cells[9..18].concat())
        };
        let numbers = (0..77).chain((0..77).rev());
        assert_all_fast(&String::from_iter(numbers.map(level)), 77);
    }

    #[test]
    fn the_fast_path_comes_back_after_many_levels_that_are_unlike() {
        let unlike =
            String::from_iter((0..300).map(|seed| format!("add({seed}, [[1, 0], [0, 1]])\n")));
        assert_all_fast(&(unlike + &"add([[1, 0], [0, 1]])\n".repeat(300)), 520);
    }

    #[test]
    fn the_rows_of_a_table_take_the_fast_path() {
        for (header, row) in [
            ("id,name,board,par", "7,Hall 7,10/01,7"),
            ("Grid\tTitle\tSolution", "#./.#\tHall 7\t[[7, 1]]"),
            ("| Name | Board |\n|---|---|", "| Hall 7 | 10/01 |"),
        ] {
            let rows = (1..99).map(|number| row.replace('7', &number.to_string()) + "\n");
            assert_all_fast(&format!("{header}\n{}", String::from_iter(rows)), 3);
        }
    }

    /// Tests that compare the fast path with the general one would also pass if it never ran.
    #[test]
    fn the_levels_of_a_uniform_pack_take_the_fast_path() {
        for level in [
            "10\n01\n\n",
            "Case #7:\r\n1 0\r\n0 1\r\n",
            "The long hall\n#.\n.#\n\n",
            "Level 3-7: Amber's one-way hall!\n10\n01\n\n",
            "level_7 - tower (very hard)\n10\n01\n\n",
            "7. A long hall\n10\n01\n\n",
            "name: Box\npar: 7\n1_/01\n",
            "●○\n○●\n\n",
            "| 1 | 0 |\n| 0 | 1 |\n\n",
            "10\n01\n---\n",
            "rule: king\n10\n01\n---\n",
            "goal: 11/00\n10\n01\n\n",
            "states: 3\n21\n02\n\n",
            "name: 7\nrule: king\npar: 7\n10\n01\n\n",
            "=====\nLevel 7\n=====\n\n#.\n.#\n\n",
            "+---+---+\n| 1 | 0 |\n+---+---+\n| 0 | 1 |\n+---+---+\n\n",
            "Level 7: 101/010/111\n",
            "7. 10/01\n",
            "- 10/01\n",
            "Level 7: #.#/.#./###\n",
            "## Level 7\n\n```\n10\n01\n```\n\n",
            "{\"title\": \"Level 7\", \"board\": [\"#.\", \".#\"]}\n",
            "board: 10/01\n",
            "name: Level 7\npar: 7\nboard: \"#.#/.#.\"\n\n",
            "- name: 'Level 7'\n  board:\n  - [1, 0]\n  - [0, 1]\n  par: 7\n  wrap: yes\n",
            "- board:\n  - - 1\n    - 0\n  - - 0\n    - 1\n  id: 7\n",
            "  - id: 7\n    title: Hall 7\n    layout: |\n      #.\n      .#\n    author: Ann\n\n",
            "- board: 10/01\n  solution: [[7, 1], [1, 2]]\n  moves: 7\n",
            "- grid: 10/01\n  answer: '7/11'\n",
            "level7:\n  board: 10/01\n  par: 7\n",
            "  stage_7:\r\n    name: Hall 7\r\n    grid:\r\n    - [1, 0]\r\n    - [0, 1]\r\n\r\n",
            "---\nname: Level 7\ngrid: [[1, 0], [0, 1]]\nrule: king\n",
            "{\"id\": 7, \"grid\": [[1, 0], [0, 1]]}\n",
            "{\"id\": 7, \"data\": [\"10\", \"01\"]}\n",
            "{\"name\": \"7\", \"initialState\": [[1, 0], [0, 1]]}\n",
            "{\"id\": \"a7-7f\", \"level\": {\"par\": 7, \"grid\": [[1, 0], [0, 1]]}}\n",
            "{\n  name: 'Hall 7',\n  board: ['10', '01'],\n}\n",
            "level7 = [[1, 0], [0, 1]]\n",
            "const int stage_7[2][2] = {\n  {1, 0},\n  {0, 1}\n};\n\n",
            "levels[7] = [\"#.\", \".#\"];\n",
            "levels.append(np.array([[1, 0], [0, 1]]))\n",
            "levels.push({id: 7, grid: [[1, 0], [0, 1]]});\n",
            "[[1, 0], [0, 1]]\n",
            "{\"board\": [[true, false], [false, null]], \"moves\": 7, \"solution\": [[7, 1]]}\n",
            "TRUE,FALSE\r\nFALSE,FALSE\r\n\r\n",
            "[[level]]\nname = \"Hall 7\"\nrows = [\n  \"#.\",\n  \".#\",\n]\npar = 7\n\n",
            "[[level]]\r\nid = 7\r\nboard = \"\"\"\r\n10\r\n01\r\n\"\"\"\r\nrule = 'king'\r\n",
            "[Level 7]\nboard=10/01\nsolution=7/11\n\n",
            "{\"id\": 7, \"board\": \"10/01\"}\n",
            "{\"name\":\"7\",\"states\":3,\"par\":7,\"board\":[[2,null],[0,1]]}\n",
        ] {
            assert_fast(level, 22, 3);
        }
    }
}
