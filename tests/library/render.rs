//! Drawings, wording and pictures.

use lightsout::algebra::Working;
use lightsout::render::{Analysis, Format, Look, Picture, Report, Text, wording};
use lightsout::{Goal, Grid, Level, Outcome, Puzzle, Rule, Solver, States, Wiring};

fn level(grid: Grid, states: States, board: &[u8]) -> Level {
    let puzzle = grid.build().unwrap().with_states(states).unwrap();
    Level::new(puzzle.clone(), puzzle.board_of(board).unwrap())
}

fn states(count: usize) -> States {
    States::new(count).unwrap()
}

fn solve(level: &Level) -> Outcome {
    Solver::new(level.puzzle()).solve(level.board())
}

fn report(level: &Level, format: Format) -> String {
    let mut output = Vec::new();
    let solver = Solver::new(level.puzzle());
    let mut report = Report::new(&mut output, format);
    report.write(level, &solver, &solve(level), None).unwrap();
    String::from_utf8(output).unwrap()
}

fn svg(picture: &Picture) -> String {
    let mut output = Vec::new();
    picture.write_svg(&mut output).unwrap();
    String::from_utf8(output).unwrap()
}

/// The contents of an SVG's elements of one kind.
fn elements(svg: &str, tag: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let found = document.descendants().filter(|node| node.has_tag_name(tag));
    found.map(|node| node.text().unwrap_or("").into()).collect()
}

/// One dial, which `up` turns forwards, and another that it turns backwards.
fn dials() -> Puzzle {
    let mut wiring = Wiring::new();
    let up = wiring.button("up", ["left dial", "right"]).unwrap();
    wiring.set_step(up, 1, -1);
    let compass = States::named(["N", "E", "S", "W"]).unwrap();
    wiring.build().with_states(compass).unwrap()
}

#[test]
fn hexagons_are_drawn_as_a_honeycomb_with_the_presses_on_each() {
    let level = level(Grid::hexagons([1, 2]), states(3), &[1, 1, 1]);
    let drawn = "\
3 hexagons in 2 rows, hex rule, 3 states, goal all 0

    board             presses
      ╱ ╲               ╱ ╲
 1   │ 1 │         1   │[2]│
    ╱ ╲ ╱ ╲           ╱ ╲ ╱ ╲
 2 │ 1 │ 1 │       2 │ · │ · │
    ╲ ╱ ╲ ╱           ╲ ╱ ╲ ╱

All 0 in 2 presses, proved fewest.
Press (row,place): 1,1×2
";
    assert_eq!(report(&level, Format::Text), drawn);
    let picture = svg(&Picture::of_outcome(&level, &solve(&level)));
    assert_eq!(elements(&picture, "polygon").len(), 6);
    assert_eq!(
        elements(&picture, "text")[..6],
        ["board", "1", "1", "1", "presses", "2"]
    );
}

#[test]
fn a_grid_keeps_within_any_width_and_gives_up_its_names_before_its_cells() {
    let names = States::named(["north", "east", "south"]).unwrap();
    let level = level(Grid::new(1, 12), names, &[1; 12]);
    let outcome = solve(&level);
    let drawn = |width| Text::new().width(width).outcome(&level, &outcome);
    for width in 27..200 {
        assert!(
            drawn(width)
                .lines()
                .all(|line| line.chars().count() <= width)
        );
    }
    assert!(drawn(usize::MAX).contains("east   east"));
    assert!(drawn(40).contains("1  1  1") && drawn(40).contains("numbered from 0"));
    assert!(drawn(26).contains("too large to draw") && !drawn(0).contains('['));
}

#[test]
fn a_witness_with_weights_is_a_sum_that_can_be_checked() {
    let puzzle = dials();
    let level = Level::new(puzzle.clone(), puzzle.board_of(&[2, 3]).unwrap());
    let Outcome::Unsolvable(witness) = solve(&level) else {
        panic!("the sum of the dials never changes");
    };
    let weight = witness.weight(0);
    let text = report(&level, Format::Text).replace('\n', " ");
    for part in [
        "left dial=S, right=W".into(),
        format!("left dial×{weight}, right×{weight}"),
        "(count N as 0, E as 1, S as 2, W as 3)".into(),
        format!(
            "the sum is {}, with remainder {weight}, but the goal needs remainder 0",
            5 * weight
        ),
        "would make it solvable: left dial, right".into(),
    ] {
        assert!(text.contains(&part), "{part} in {text}");
    }
    let texts = elements(&svg(&Picture::of_outcome(&level, &solve(&level))), "text");
    assert!(texts.contains(&"-1".into()) && texts.contains(&format!("weight {weight}")));
}

#[test]
fn flip_is_shown_as_its_player_sees_it() {
    let flip: Level = "2x2:edb7,8".parse().unwrap();
    let text = report(&flip, Format::Text);
    assert!(text.contains("goal all lit") && text.contains("All lit in 3 presses"));
    assert!(Text::new().level(&flip).contains(" 1  ·  ●\n 2  ●  ●"));
    assert!(wording::is_lit(flip.puzzle(), 0) && !wording::is_lit(flip.puzzle(), 1));

    let stuck: Level = "2x1:f,8".parse().unwrap();
    assert!(wording::sentence(&stuck, &solve(&stuck)).ends_with("1 of them is dark."));
}

#[test]
fn what_was_understood_names_every_setting() {
    let grid = Grid::new(3, 4).rule(Rule::King).wrap(true).hole(0, 0);
    let puzzle = grid.build().unwrap().with_states(states(5)).unwrap();
    let puzzle = puzzle
        .with_goal(Goal::State(3))
        .unwrap()
        .with_broken([1])
        .unwrap();
    assert_eq!(
        wording::understood(&puzzle),
        "3x4 torus with 1 hole, king rule, 1 broken button, 5 states, goal all 3"
    );
    assert_eq!(
        wording::understood(&dials()),
        "1 button wired to 2 lamps, 4 states (N E S W), goal all N"
    );
}

#[test]
fn steps_end_at_the_presses_or_at_a_contradiction() {
    let steps =
        |level: &Level| Text::new().working(level.puzzle(), &Working::of_level(level).unwrap());
    let stuck = "\
Elimination modulo 2: a row per lamp, a column per button. The last column is the steps that each \
lamp is short of the
goal.
       1,1 1,2 | board
1: 1,1  1   1  |   1
2: 1,2  1   1  |   .

Pivot in column 1,1: add row 1 to row 2.
       1,1 1,2 | board
1: 1,1 [1]  1  |   1
2: 1,2  .   .  |   1

Row 2 says 0 = 1, so there is no solution.
";
    assert_eq!(steps(&level(Grid::new(1, 2), states(2), &[1, 0])), stuck);
    let solved = steps(&level(Grid::new(1, 3), states(4), &[1, 0, 3]));
    assert!(solved.contains("Pivot in column 1,1: add 3 × row 1 to row 2."));
    assert!(
        solved.ends_with("Read off 4 presses: 1,1×3 1,3\n"),
        "{solved}"
    );
}

#[test]
fn the_matrix_of_a_graph_has_its_rows_in_the_order_of_its_columns() {
    let level: Level = "a -> c a\nb -> b\nc -> a c\nlit: a".parse().unwrap();
    let mut analysis = Analysis::new(level.puzzle());
    analysis.add_matrix().unwrap();
    let mut output = Vec::new();
    analysis.write_text(&mut output, &Text::new()).unwrap();
    assert!(output.ends_with(b"\n  a b c\na 1 . 1\nb . 1 .\nc 1 . 1\n"));
}

#[test]
fn a_picture_of_a_level_gives_nothing_away() {
    let level: Level = "110/100/001".parse().unwrap();
    let answered = svg(&Picture::of_outcome(&level, &solve(&level)));
    let bare = svg(&Picture::of_level(&level).look(Look::Light));
    assert_eq!(elements(&answered, "circle").len(), 6);
    assert!(elements(&bare, "circle").is_empty() && !bare.contains("press"));
    assert!(bare.contains(r##"height="100%" fill="#ffffff""##));
}

/// Small grids take their cells from a table, and the others are written one by one.
#[test]
fn json_lists_the_presses_on_either_side_of_the_table_s_limits() {
    for (rows, cols) in [
        (1, 1),
        (9, 11),
        (16, 16),
        (1, 257),
        (2, 99),
        (100, 2),
        (120, 120),
    ] {
        let puzzle = Grid::new(rows, cols).build().unwrap();
        let level = Level::new(puzzle.clone(), puzzle.all_on());
        let solution = solve(&level).into_solution().unwrap();
        let json = report(&level, Format::Json);
        let cell = |button| format!("[{},{}]", button / cols + 1, button % cols + 1);
        let cells: Vec<String> = solution.presses().iter().map(cell).collect();
        assert!(
            json.ends_with(&format!(":[{}]}}\n", cells.join(","))),
            "{rows}x{cols}"
        );
        assert!(json.contains(&format!(r#""count":{},"#, cells.len())));
    }
}

#[cfg(feature = "png")]
mod decoded {
    use std::io::{self, Cursor};

    use lightsout::ErrorKind;

    use super::*;

    /// The rows of pixels, in red, green and blue.
    fn pixels(picture: &Picture) -> Vec<Vec<[u8; 3]>> {
        let mut file = Vec::new();
        picture.write_png(&mut file).unwrap();
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut bytes).unwrap().width as usize;
        bytes.as_chunks().0.chunks(width).map(Vec::from).collect()
    }

    #[test]
    fn a_tiled_png_has_each_tile_and_ring_where_the_svg_has_it() {
        let level: Level = "110/100/001".parse().unwrap();
        for look in [Look::Dark, Look::Light] {
            let picture = Picture::of_outcome(&level, &solve(&level)).look(look);
            let pixels = pixels(&picture);
            assert_eq!((pixels[0].len(), pixels.len()), picture.dimensions());
            let svg = svg(&picture);
            let document = roxmltree::Document::parse(&svg).unwrap();
            let mut checked = 0;
            for node in document.descendants() {
                let at = |name| node.attribute(name).unwrap().parse::<f32>().unwrap();
                let (x, y, colour) = if node.has_attribute("rx") {
                    let half = at("width") / 2.0;
                    (at("x") + half, at("y") + half, node.attribute("fill"))
                } else if node.has_tag_name("circle") {
                    (at("cx") + at("r"), at("cy"), node.attribute("stroke"))
                } else {
                    continue;
                };
                let [red, green, blue] = pixels[y as usize][x as usize];
                assert_eq!(format!("#{red:02x}{green:02x}{blue:02x}"), colour.unwrap());
                checked += 1;
            }
            assert_eq!(checked, 2 * 9 + 6);
        }
    }

    #[test]
    fn a_large_board_gets_a_shade_for_each_state() {
        let board: Vec<u8> = (0..2 * 200).map(|cell| (cell % 3) as u8).collect();
        let pixels = pixels(&Picture::of_level(&level(
            Grid::new(2, 200),
            states(3),
            &board,
        )));
        let shades = &pixels[0][..3];
        assert!(shades[0] < shades[1] && shades[1] < shades[2]);
        let expected: Vec<_> = board
            .iter()
            .map(|&state| shades[usize::from(state)])
            .collect();
        assert_eq!(pixels.concat(), expected);
    }

    #[test]
    fn a_failed_write_keeps_its_kind() {
        let picture = Picture::of_level(&"11/10".parse().unwrap());
        let error = picture.write_png(&mut [0; 100][..]).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Write(io::ErrorKind::WriteZero));
    }
}

#[test]
fn a_name_that_ends_in_a_colon_gets_no_second_one() {
    let level: Level = "Case #7:\n110\n001".parse().unwrap();
    assert!(report(&level, Format::Text).starts_with("Case #7: 2x3"));
}
