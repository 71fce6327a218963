//! More than two states, against a breadth-first search that shares no code with the solver.

use std::collections::{HashMap, VecDeque};

use lightsout::algebra::{Conclusion, Working};
use lightsout::{
    Goal, Grid, Level, Outcome, Puzzle, Rule, Search, Solver, States, TieBreak, Wiring,
};
use proptest::prelude::*;

use crate::{bfs, seeded};

const STATES: [u8; 7] = [2, 3, 4, 6, 8, 9, 12];

/// A puzzle as plain numbers: the step that each button adds to each lamp.
struct Model {
    states: u8,
    effects: Vec<Vec<u8>>,
    goals: Vec<Vec<u8>>,
}

impl Model {
    fn pressed(&self, board: &[u8], button: usize) -> Vec<u8> {
        let steps = board.iter().zip(&self.effects[button]);
        steps
            .map(|(state, step)| (state + step) % self.states)
            .collect()
    }

    /// The first sequence of presses that reaches a goal, trying buttons in order.
    fn first_sequence(&self, start: &[u8]) -> Option<Vec<usize>> {
        let mut queue = VecDeque::from([start.to_vec()]);
        let mut sequences = HashMap::from([(start.to_vec(), Vec::new())]);
        while let Some(board) = queue.pop_front() {
            let sequence = sequences[&board].clone();
            if self.goals.contains(&board) {
                return Some(sequence);
            }
            for button in 0..self.effects.len() {
                sequences
                    .entry(self.pressed(&board, button))
                    .or_insert_with_key(|next| {
                        queue.push_back(next.clone());
                        [&sequence[..], &[button]].concat()
                    });
            }
        }
        None
    }
}

/// Gives a puzzle one of the three kinds of goal, and returns it with its model.
fn aimed(
    puzzle: Puzzle,
    states: u8,
    effects: Vec<Vec<u8>>,
    kind: usize,
    noise: &[u8],
) -> (Puzzle, Model) {
    let puzzle = puzzle
        .with_states(States::new(states.into()).unwrap())
        .unwrap();
    let pattern: Vec<u8> = noise[..puzzle.lamp_count()]
        .iter()
        .map(|n| n % states)
        .collect();
    let uniform = |state| vec![state; pattern.len()];
    let (goal, goals) = match kind {
        0 => (Goal::State(pattern[0]), vec![uniform(pattern[0])]),
        1 => (Goal::Same, (0..states).map(uniform).collect()),
        _ => (
            Goal::Pattern(puzzle.board_of(&pattern).unwrap()),
            vec![pattern],
        ),
    };
    (
        puzzle.with_goal(goal).unwrap(),
        Model {
            states,
            effects,
            goals,
        },
    )
}

/// Checks a scrambled board and a random one.
fn check_boards(puzzle: &Puzzle, model: &Model, noise: &[u8]) {
    let solver = Solver::new(puzzle);
    let buttons = noise.iter().map(|&n| usize::from(n) % model.effects.len());
    let scrambled = buttons.fold(model.goals[0].clone(), |board, button| {
        model.pressed(&board, button)
    });
    let random: Vec<u8> = noise
        .iter()
        .rev()
        .take(scrambled.len())
        .map(|n| n % model.states)
        .collect();
    for start in [scrambled, random] {
        let board = puzzle.board_of(&start).unwrap();
        // An effort below the usual keeps a small puzzle from its tables, so both routes are
        // checked.
        let searched = solver.solve_with(&board, &Search::new().effort(1 << 30));
        assert_eq!(searched.solution(), solver.solve(&board).solution());
        let working = Working::of_level(&Level::new(puzzle.clone(), board.clone())).unwrap();
        match (
            solver.solve(&board),
            model.first_sequence(&start),
            working.conclusion(),
        ) {
            (Outcome::Solved(solution), Some(sequence), Some(Conclusion::Presses(read_off))) => {
                assert_eq!(solution.presses().iter().collect::<Vec<_>>(), sequence);
                assert_eq!(solution.fewest(), Some(sequence.len()));
                assert!(puzzle.is_solved(&puzzle.after(&board, read_off)));
                check_searches(&solver, &start, &sequence);
            }
            (Outcome::Unsolvable(witness), None, Some(Conclusion::Contradiction(_))) => {
                let sum = |states: &[u8]| {
                    let terms = puzzle.lamps().zip(states);
                    let sum = terms
                        .map(|(lamp, &state)| u32::from(witness.weight(lamp)) * u32::from(state));
                    (sum.sum::<u32>() % u32::from(model.states)) as u8
                };
                assert!(model.effects.iter().all(|effect| sum(effect) == 0));
                assert!(model.goals.iter().all(|goal| sum(goal) != sum(&start)));
                assert_eq!(witness.sum(&board), sum(&start));
                check_suspects(&solver, &start);
            }
            disagreement => panic!("{disagreement:?}"),
        }
    }
}

fn check_searches(solver: &Solver, start: &[u8], sequence: &[usize]) {
    let board = solver.puzzle().board_of(start).unwrap();
    if let Some(too_few) = sequence.len().checked_sub(1) {
        let outcome = solver.solve_with(&board, &Search::new().max_presses(too_few));
        assert!(
            matches!(outcome, Outcome::OverLimit(bound) if bound.lower_bound() == sequence.len())
        );
    }
    let Some(count @ ..2000) = solver.solution_count().to_u64() else {
        return;
    };
    let all: Vec<_> = solver.solutions(&board, &Search::new()).unwrap().collect();
    let lists: Vec<Vec<usize>> = all
        .iter()
        .map(|one| one.presses().iter().collect())
        .collect();
    assert!(lists.is_sorted_by(|one, other| (one.len(), one) < (other.len(), other)));
    assert_eq!((&lists[0][..], lists.len() as u64), (sequence, count));
    let late = solver.solve_with(&board, &Search::new().tie_break(TieBreak::PressLate));
    assert_eq!(
        late.solution(),
        all.iter().rfind(|one| one.count() == sequence.len())
    );
}

fn check_suspects(solver: &Solver, start: &[u8]) {
    let puzzle = solver.puzzle();
    let board = puzzle.board_of(start).unwrap();
    let would_do = |&lamp: &usize| {
        (0..puzzle.states().count()).any(|state| {
            let mut changed = board.clone();
            puzzle.set_state(&mut changed, lamp, state);
            solver.is_solvable(&changed)
        })
    };
    assert_eq!(
        solver.suspect_lamps(&board),
        puzzle.lamps().filter(would_do).collect::<Vec<_>>()
    );
}

/// The most lamps for which a breadth-first search is quick.
fn most_lamps(states: u8) -> usize {
    5000_u32.ilog(states.into()) as usize
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_wiring_with_signed_steps_gets_the_answer_of_bfs(
        states in prop::sample::select(&STATES[..]),
        lamps in 1..=6_usize,
        steps in prop::collection::vec(prop::array::uniform6(-6..=6_i64), 1..=6),
        goal in 0..3_usize,
        noise: [u8; 24],
    ) {
        let lamps = lamps.min(most_lamps(states));
        let mut wiring = Wiring::new();
        for (button, steps) in steps.iter().enumerate() {
            wiring.button(&format!("b{button}"), (0..lamps).map(|lamp| format!("l{lamp}"))).unwrap();
            for (lamp, &step) in steps[..lamps].iter().enumerate() {
                wiring.set_step(button, lamp, step);
            }
        }
        let effect = |steps: &[i64; 6]| steps.map(|step| step.rem_euclid(states.into()) as u8)[..lamps].to_vec();
        let (puzzle, model) = aimed(wiring.build(), states, steps.iter().map(effect).collect(), goal, &noise);
        check_boards(&puzzle, &model, &noise);
    }

    #[test]
    fn any_small_grid_gets_the_answer_of_bfs(
        states in prop::sample::select(&STATES[..]),
        (rows, cols) in (1..=2_usize, 1..=6_usize),
        (rule, wrap, goal) in (0..3_usize, any::<bool>(), 0..3_usize),
        noise: [u8; 24],
    ) {
        let cols = cols.min(most_lamps(states) / rows);
        let rules: [(Rule, bfs::Reach<'_>); 3] = [
            (Rule::Cross, bfs::CROSS),
            (Rule::King, bfs::KING),
            (Rule::RowCol, &|down, right| down * right == 0),
        ];
        let (rule, reach) = rules[rule].clone();
        let spread = |(_, lamps): (usize, u32)| (0..rows * cols).map(|lamp| (lamps >> lamp & 1) as u8).collect();
        let effects = bfs::grid(rows, cols, wrap, reach).into_iter().map(spread).collect();
        let grid = Grid::new(rows, cols).rule(rule).wrap(wrap).build().unwrap();
        let (puzzle, model) = aimed(grid, states, effects, goal, &noise);
        check_boards(&puzzle, &model, &noise);
    }
}

#[test]
fn a_hexagon_reaches_the_cells_whose_centres_are_nearest() {
    for lengths in [
        vec![2, 3, 2],
        vec![1, 2, 3, 4],
        vec![3, 2, 3, 4, 3],
        vec![4],
    ] {
        let puzzle = Grid::hexagons(lengths.clone()).build().unwrap();
        let centre = |cell| {
            let (row, place) = puzzle.size().unwrap().position(cell);
            (
                place as f64 - lengths[row] as f64 / 2.0,
                row as f64 * 0.75_f64.sqrt(),
            )
        };
        assert_eq!(puzzle.lamp_count(), lengths.iter().sum::<usize>());
        for button in puzzle.buttons() {
            let (x, y) = centre(button);
            let touches = |&lamp: &usize| (centre(lamp).0 - x).hypot(centre(lamp).1 - y) < 1.1;
            assert_eq!(
                puzzle.toggled_by(button),
                puzzle.lamps().filter(touches).collect::<Vec<_>>()
            );
        }
    }
    let hexagon = Grid::new(3, 3).rule(Rule::Hex).build().unwrap();
    assert_eq!(hexagon, Grid::hexagons([3, 4, 5, 4, 3]).build().unwrap());
    assert!(Grid::hexagons([2, 2]).build().is_err());
    assert!(Grid::hexagons([2, 3]).wrap(true).build().is_err());
}

#[test]
fn one_board_in_27_of_lights_out_2000_is_solvable() {
    let puzzle = Grid::new(5, 5)
        .build()
        .unwrap()
        .with_states(States::new(3).unwrap())
        .unwrap();
    let solver = Solver::new(&puzzle);
    assert_eq!(solver.nullity(), 3);
    assert_eq!(solver.solvable_one_in().to_u64(), Some(27));
    assert_eq!(solver.solvable_count().to_u64(), Some(3_u64.pow(22)));
}

#[test]
fn the_closest_board_has_the_fewest_wrong_lamps_of_all_that_presses_make() {
    for (rule, reach, goal) in [
        (Rule::King, bfs::KING, Goal::Off),
        (Rule::Cross, bfs::CROSS, Goal::Same),
    ] {
        let is_same = goal == Goal::Same;
        let puzzle = Grid::new(2, 5)
            .rule(rule)
            .build()
            .unwrap()
            .with_goal(goal)
            .unwrap();
        let solver = Solver::new(&puzzle);
        let changes = bfs::distances(&bfs::grid(2, 5, false, reach), 0, 10);
        for start in 0..1 << 10 {
            let wrong = |change: &u32| match (start ^ change).count_ones() as usize {
                lit if is_same => lit.min(10 - lit),
                lit => lit,
            };
            let board = puzzle.board(bfs::members(start));
            let closest = solver.closest(&board, &Search::new()).unwrap();
            assert!(closest.is_proved());
            let is_as_close = puzzle.wrong_lamps(&board).len() == closest.wrong().len();
            assert_eq!(closest.presses().count() == 0, is_as_close);
            assert_eq!(Some(closest.wrong().len()), changes.keys().map(wrong).min());
            assert_eq!(
                puzzle.wrong_lamps(&puzzle.after(&board, closest.presses())),
                closest.wrong()
            );
        }
    }
}
