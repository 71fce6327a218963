//! A million 5×5 boards in the forms that level packs take: with names, as JSON, with their presses
//! as grids or JSON, and with three states.
//!
//! The answers are verified by the plain code here, which shares nothing with the library.

use std::fs;
use std::path::Path;

use lightsout::notation::Settings;
use lightsout::render::Format;
use lightsout::{Search, States};

use crate::files::{measure, solve};
use crate::{Result, heading, puzzles};

const BOARDS: usize = 1_000_000;
/// A pack repeats so many boards, which are few enough to verify slowly.
const DISTINCT: usize = 10_000;

/// The state of each lamp, or the presses of each button.
type Cells = [u8; 25];

fn press(board: &mut Cells, button: usize, times: u8, states: u8) {
    let cross = [
        Some(button),
        (button >= 5).then(|| button - 5),
        (button < 20).then(|| button + 5),
        (button % 5 >= 1).then(|| button - 1),
        (button % 5 < 4).then(|| button + 1),
    ];
    for lamp in cross.into_iter().flatten() {
        board[lamp] = (board[lamp] + times) % states;
    }
}

fn after(mut board: Cells, presses: &Cells, states: u8) -> Cells {
    for (button, &times) in presses.iter().enumerate() {
        press(&mut board, button, times, states);
    }
    board
}

/// The solution that starts with this top row, given as a number in base `states`, if there is one.
fn chase(mut board: Cells, top: usize, states: u8) -> Option<Cells> {
    let base = usize::from(states);
    let mut presses = [0; 25];
    for button in 0..25 {
        presses[button] = match button {
            0..5 => (top / base.pow(button as u32) % base) as u8,
            _ => (states - board[button - 5]) % states,
        };
        press(&mut board, button, presses[button], states);
    }
    (board == [0; 25]).then_some(presses)
}

fn count(presses: &Cells) -> u8 {
    presses.iter().sum()
}

/// Five lines of five digits.
fn rows(cells: &Cells) -> String {
    let digits = |row: &[u8]| row.iter().map(u8::to_string).collect::<String>() + "\n";
    cells.chunks(5).map(digits).collect()
}

/// The same on one line.
fn line(cells: &Cells) -> String {
    rows(cells).trim_end().replace('\n', "/")
}

struct Case {
    board: Cells,
    /// The shortest solution, and of several the one that breadth-first search finds.
    presses: Option<Cells>,
}

struct Pack {
    states: u8,
    cases: Vec<Case>,
}

impl Pack {
    /// Three boards in four are made by random presses. The others are random, and most of those
    /// are impossible.
    fn new(states: u8) -> Self {
        let mut random = puzzles::random_words();
        let mut cases = Vec::new();
        for number in 0..DISTINCT {
            let mut board = std::array::from_fn(|_| (random() % u64::from(states)) as u8);
            if number % 4 != 0 {
                board = after([0; 25], &board, states);
            }
            let presses = (0..usize::from(states).pow(5))
                .filter_map(|top| chase(board, top, states))
                .min_by_key(|presses| (count(presses), std::cmp::Reverse(*presses)));
            cases.push(Case { board, presses });
        }
        Self { states, cases }
    }

    /// One text for each of the million boards, joined.
    fn text(&self, between: &str, text_of: impl Fn(usize, &Case) -> String) -> String {
        let texts: Vec<String> = (1..=BOARDS)
            .zip(self.cases.iter().cycle())
            .map(|(number, case)| text_of(number, case))
            .collect();
        texts.join(between)
    }

    fn is_answered_by(&self, output: &[u8], format: Format) -> bool {
        let no_solution = || "-1\n".to_owned();
        let wanted = match format {
            Format::Count => self.text("", |_, case| {
                case.presses
                    .map_or_else(no_solution, |presses| format!("{}\n", count(&presses)))
            }),
            Format::Grid => self.text("\n", |_, case| {
                case.presses.as_ref().map_or_else(no_solution, rows)
            }),
            _ => return self.is_answered_by_json(&String::from_utf8_lossy(output)),
        };
        output == wanted.as_bytes()
    }

    fn is_answered_by_json(&self, output: &str) -> bool {
        let is_right = |(line, case): (&str, &Case)| {
            let answer: serde_json::Value = serde_json::from_str(line).unwrap_or_default();
            let Some(presses) = case.presses else {
                return answer["status"] == "unsolvable";
            };
            let cells = (0..25)
                .flat_map(|button| vec![[button / 5 + 1, button % 5 + 1]; presses[button].into()]);
            answer["presses"] == serde_json::Value::from_iter(cells) && answer["proved"] == true
        };
        output.lines().count() == BOARDS
            && output.lines().zip(self.cases.iter().cycle()).all(is_right)
    }

    fn measure(&self, title: &str, path: &Path, format: Format) -> Result {
        let settings = Settings::new().states(States::new(self.states.into())?);
        let work = solve(settings, Search::new(), format);
        measure(title, path, work, |output| {
            self.is_answered_by(output, format)
        })
    }
}

/// Levels that have keys: in JSON, YAML, a program, TOML and CSV.
fn count_records(pack: &Pack, path: &Path) -> Result {
    let count = |title, header: &str, text_of: &dyn Fn(usize, &Case) -> String| {
        fs::write(path, header.to_owned() + &pack.text("\n", text_of))?;
        pack.measure(title, path, Format::Count)
    };
    let pressed = |case: &Case| {
        let is_pressed = |&button: &usize| case.presses.is_some_and(|all| all[button] == 1);
        Vec::from_iter((0..25).filter(is_pressed))
    };
    count("As JSON levels, one per line", "", &|number, case| {
        let board = Vec::from_iter(case.board.chunks(5));
        format!(r#"{{"name": "Level {number}", "board": {board:?}}}"#)
    })?;
    count(
        "The same with an `id`, and a `grid` in one string",
        "",
        &|number, case| format!(r#"{{"id": {number}, "grid": "{}"}}"#, line(&case.board)),
    )?;
    count(
        "The same in `true` and `false`, with a `solution`",
        "",
        &|_, case| {
            let lamps = case.board.map(|lamp| lamp == 1);
            let board = Vec::from_iter(lamps.chunks(5));
            let solution = pressed(case);
            format!(r#"{{"board": {board:?}, "solution": {solution:?}}}"#)
        },
    )?;
    count("As items in YAML, with a `solution`", "", &|_, case| {
        let (board, solution) = (line(&case.board), pressed(case));
        format!("- board: {board}\n  solution: {solution:?}")
    })?;
    count("Under numbered keys in YAML", "", &|number, case| {
        format!("level{number}:\n  board: {}\n  par: 9", line(&case.board))
    })?;
    count("As statements, `level7 = [[…]]`", "", &|number, case| {
        format!("level{number} = {:?}", Vec::from_iter(case.board.chunks(5)))
    })?;
    count("As sections of TOML", "", &|number, case| {
        let board = line(&case.board);
        format!("[[level]]\nname = \"Level {number}\"\nboard = \"{board}\"\n")
    })?;
    count("As rows of CSV", "name,board,par\n", &|number, case| {
        format!("Level {number},{},{}", line(&case.board), number % 15)
    })
}

pub(crate) fn run() -> Result {
    let folder = tempfile::tempdir()?;
    let path = &folder.path().join("pack.txt");
    let bare = |_, case: &Case| rows(&case.board);
    let named = |number, case: &Case| format!("Level {number}\n{}", rows(&case.board));
    let worded = |number: usize, case: &Case| {
        let name = ["Diamond", "Night sky", "The long hall"][number % 3];
        format!("{name}\n{}", rows(&case.board))
    };
    let mixed = |number: usize, case: &Case| {
        let remark = ["Amber's hall", "Night sky (hard)", "Diamond (5x5)"][number % 3];
        let (world, level) = (number / 10, number % 10);
        format!("Level {world}-{level}: {remark}\n{}", rows(&case.board))
    };
    let odd = |number: usize, case: &Case| {
        let moves = 1 + number % 15;
        format!("[Level {number}, {moves} moves]\n{}", rows(&case.board))
    };
    let free = |number: usize, case: &Case| {
        let words = [
            "Amber hall",
            "Night sky",
            "Old tower",
            "Diamond",
            "Long way",
        ];
        let (name, place) = (words[number % 5], words[number / 5 % 5]);
        let hash = (number as u32).wrapping_mul(0x9e37_79b9);
        format!("[{name}, {place}] {hash:08x}\n{}", rows(&case.board))
    };
    let coded = |number: usize, case: &Case| {
        let digits = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
        let hash = (number as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let digit = |place| char::from(digits[(hash / 62_u64.pow(place) % 62) as usize]);
        let id: String = (0..11).map(digit).collect();
        format!("{id}\n{}", rows(&case.board))
    };
    let aimed = |number: usize, case: &Case| {
        let is_on = (number as u32).wrapping_mul(0x9e37_79b9).count_ones() % 2;
        let goal = ["off", "on"][is_on as usize];
        format!(
            "goal: {goal}\n{}",
            rows(&case.board.map(|lamp| lamp ^ is_on as u8))
        )
    };
    let listed = |number, case: &Case| format!("Level {number}: {}", line(&case.board));
    let item = |number, case: &Case| {
        let signs = rows(&case.board).replace('0', ".").replace('1', "#");
        let rows = Vec::from_iter(signs.lines()).join("'\n  - '");
        format!("- name: Level {number}\n  board:\n  - '{rows}'\n  par: 9")
    };
    heading("A million 5×5 boards", "reading the file");

    let pack = Pack::new(2);
    let count = |title, between, text_of: &dyn Fn(usize, &Case) -> String| {
        fs::write(path, pack.text(between, text_of))?;
        pack.measure(title, path, Format::Count)
    };
    count("With names, `--format count`", "\n", &named)?;
    count("With names in words", "\n", &worded)?;
    count("With names such as `Level 3-2: Amber's hall`", "\n", &mixed)?;
    count(
        "With titles such as `[Level 7, 8 moves]`, and `---` between",
        "---\n",
        &odd,
    )?;
    count(
        "With titles such as `[Amber hall, Night sky] 9e3779b9`",
        "\n",
        &free,
    )?;
    let worded_code = |number, case: &Case| format!("Puzzle {}", coded(number, case));
    count(
        "With titles such as `Puzzle JwW4c3CNATc`",
        "\n",
        &worded_code,
    )?;
    count(
        "With titles such as `pJwW4c3CNATc`",
        "\n",
        &|number, case| format!("p{}", coded(number, case)),
    )?;
    count("With one of two goals above each", "\n", &aimed)?;
    count("Each on the line of its name", "\n", &listed)?;
    count("As items in YAML, with a string for each row", "\n", &item)?;
    count_records(&pack, path)?;
    fs::write(path, pack.text("\n", bare))?;
    pack.measure("`--format grid`", path, Format::Grid)?;
    pack.measure("`--format json`", path, Format::Json)?;

    let pack = Pack::new(3);
    fs::write(path, pack.text("\n", bare))?;
    pack.measure("Three states, `--format count`", path, Format::Count)
}
