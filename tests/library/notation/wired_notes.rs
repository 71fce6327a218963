//! The notes on wirings, graphs and matrices.

use lightsout::notation::Settings;
use lightsout::{Setting, States};

use super::{assert_noted, assert_noted_with, assert_unnoted, assert_unnoted_with, notes};
use crate::with;

#[test]
fn a_lamp_that_may_be_a_slip() {
    assert_noted(&[
        ("a -> x and y\nlit: x", "'and'"),
        ("Switch -> Rooms\na -> x\nlit: x", "as a button"),
        ("a -> x y (stuck)\nlit: x", "'stuck'"),
        ("a -> x y\nb -> x (y)\nlit: x", "'y'"),
        ("a -> 1-3\nb -> 3\nlit: 3", "range"),
        ("a -> x y.\nb -> y\nlit: x", "two lamps"),
        ("a -> red lamp, blue bell\nlit: red", "each word"),
        ("a -> red lamp\nb -> blue lamp\nlit: red", "in quotes"),
        ("a -> Door A\nb -> Door B\nlit: Door A", "in quotes"),
        ("a -> top left\nb -> top right\nboard: 1 0 0", "in quotes"),
        ("a -> L1-L3\nlit:", "range"),
        ("a -> x+y\nlit:", "'x+y'"),
        ("a -> lamp #1\nlit:", "comment"),
        ("#1 -> x\na -> x\nlit:", "comment"),
        ("A -> red green\nB -> gren blue\nlit: red blue", "two lamps"),
        ("A -> 1 2\nB -> 02 3\nlit: 1", "two lamps"),
        ("A -> 1 2 3\nB -> 23\nlit: 1", "'23'"),
        ("A -> 1 et 2\nB -> 3\nlit: 1", "'et'"),
        ("A -> red\nB -> ∅\nlit: red", "'∅'"),
        ("A -> 1 3\nB -> 2 3\nlit: 1\ngoal: 0 1 0", "first mention"),
        (
            "{buttons: {A: [0, 2], B: [1, 2]}, board: [0, 1, 0]}",
            "first mention",
        ),
        (
            "{buttons: {A: ['x', 'y'], B: ['Y']}, lit: ['x']}",
            "two lamps",
        ),
        ("a -> x\n% b -> x\nlit: x", "a comment"),
        ("a -> x y\ngoal -> x\nlit: y", "a colon"),
        ("a -- b\nb -- c\n\n# Two\na -- b\na -- c", "one graph"),
        ("p -> front door\tattic\nlit: attic", "each word"),
        (
            "x -> door 1, door 2\ny -> door 2 and door 3\nlit: door 2",
            "two lamps",
        ),
        ("x -> door 1, door 2, and door 3\nlit: door 2", "and door 3"),
        ("A -> red blue\nC -> redblue\nlit: red", "two lamps"),
        ("A -> [L[0], L[1]]\nlit:", "'[L[0]'"),
        ("p ->> a\nq ->> a b\nr ->> b\nlit: a", "'>'"),
        (
            "a -> front door\nb -> back door\nlit: front door",
            "in quotes",
        ),
        (
            "a -> front door hall light\nb -> hall light\nlit: hall",
            "in quotes",
        ),
        ("a -> red green\nb -> greem blue\nlit: red", "two lamps"),
        ("a -> red\nb -> not red\nlit: red", "'not'"),
        ("a -> x +2\nlit: x", "step"),
        ("a -> 0 1\nb -> 1 2\nlit: 1 0 0", "twice"),
        ("a -> 2 3\nb -> 1 2\nboard: 1 0 0", "first mention"),
        ("A -> AB\nB -> ABC\nC -> BC\nboard: 101", "name of one lamp"),
        ("A -> 110\nB -> 011\nlit:", "name of one lamp"),
        ("A -> 1|2\nB -> 3\nlit:", "'1|2'"),
        ("A -> 1 2\nB -> 2\nboard: 0 0\ngoal: 1", "lamps to light"),
        ("a -- b\nb -- a c", "node of its own"),
    ]);
    assert_noted_with(
        &with(Setting::From, "edges"),
        &[
            ("u,v\na,b\nb,c", "no edge joins"),
            ("1 2\n2 3\n0 0", "no edge joins"),
            ("a - b\nb-c\nc - d\nd - a", "node of its own"),
            ("1-2, 2-3\n3-4, 4-1", "node of its own"),
            ("a b\nB c", "two lamps"),
            ("1 to 2\n2 to 3\n3 to 1", "as a weight"),
            ("1 A\n2 B\n3 C\n#\n1 2\n2 3", "list of nodes"),
            ("AB\nBC", "no edge"),
            ("0,0,1\n1,1,2\n2,1,3", "as a weight"),
            ("1 2 1\n2 3 1\n1 3 0", "as a weight"),
            ("Level 1\n1 2\n2 3", "'Level'"),
            ("1,2.0\n2,3", "two lamps"),
            ("1 2 4\n2 1 3\n3 2 4\n4 1 3", "as a weight"),
        ],
    );
    assert_noted_with(
        &with(Setting::From, "matrix"),
        &[
            ("1 0 1\n1 1 0", "column or row"),
            ("1 0\n1 1\n0 1", "column or row"),
            ("A = [[1,1],[0,1]]\nlit = [2]", "ignored"),
            ("A = [[1,1],[0,1]]\nb = [1,0]\ngoal = [1,1]", "to reach it"),
            ("A = Matrix(GF(3), [[1,1],[0,1]])", "'states'"),
            (",Door 1,Door 2\nA,1,1\nB,0,1", "swap them"),
            ("button,x,y\nA,1,1\nB,0,1", "swap them"),
            ("{buttons: [[1,1],[0,1]], board: [1,0]}", "swap them"),
        ],
    );
}

#[test]
fn a_matrix_that_is_said_to_have_a_row_per_button() {
    let matrix = with(Setting::From, "matrix");
    let under = |title| format!("{title}\n100\n110\n011\n\n011");
    for title in [
        "# one row per button",
        "Each row is a switch",
        "rows = buttons, columns = lamps",
        "// effects[button][lamp]",
    ] {
        assert_noted_with(&matrix, &[(&under(title), "swap them")]);
    }
    let script = "effects = [[1,0,0],[1,1,0],[0,1,1]]\nstart = [0,1,1]";
    assert_noted_with(&matrix, &[(script, "swap them")]);
    let rows = |noun| format!("A = [[1,0], # {noun} 1\n[1,1]] # {noun} 2");
    assert_noted_with(&matrix, &[(&rows("button"), "swap them")]);
    assert_eq!(notes(&rows("lamp"), &matrix), []);
    assert_eq!(notes(&under("# one column per button"), &matrix), []);
    let sentence = under("Lamps in rows, buttons in columns");
    assert_noted_with(&matrix, &[(&sentence, super::SETS_NOTHING)]);
}

#[test]
fn a_name_that_may_say_more() {
    for lamp in ["-a", "+a", "2a", "2*a", "a(2)", "a×2", "a²", "a++", "a^2"] {
        let text = format!("states: 3\nA -> {lamp} b\nB -> b\nboard: 1 0");
        assert_noted(&[(&text, "a step apart")]);
    }
    assert_noted(&[
        ("A -> red\nB -> green (twice) blue\nlit: red", "'twice'"),
        ("A -> self B\nB -> self A\nlit: A", "'self'"),
        ("A -> red green\nB -> same as A\nlit: red", "'same'"),
        ("A (broken) -> red green\nB -> green\nlit: red", "'broken:'"),
        ("A or B -> x y\nC -> y\nlit: x", "one button"),
        ("A/B -> x y\nC -> y\nlit: x", "one button"),
        ("A -> red green?\nB -> red\nlit: red", "'green?'"),
        ("A -> red green\nB -> !red\nlit: red", "'!red'"),
        ("A -> red green\nB -> red=on\nlit: red", "'red=on'"),
        ("A -> inverts red green\nB -> red\nlit: red", "'inverts'"),
        ("lever -> torches\nA -> red\nlit: red", "as a button"),
        ("Press -> Effect\nA -> red\nlit: red", "as a button"),
    ]);
}

#[test]
fn buttons_that_are_said_to_toggle_themselves() {
    let said = |wiring| format!("# Each also toggles itself\n{wiring}\nlit: a");
    assert_noted(&[
        (&said("a -> b\nb -> a"), "its own"),
        (
            "{togglesSelf: true, buttons: {a: ['b'], b: ['a']}, lit: ['a']}",
            "its own",
        ),
    ]);
    for wiring in ["a -> a b\nb -> b", "a -- b", "left -> a"] {
        assert_eq!(notes(&said(wiring), &Settings::new()), [], "{wiring}");
    }
}

#[test]
fn neighbours_that_may_pass_for_edges() {
    let edges = with(Setting::From, "edges");
    assert_noted_with(
        &edges,
        &[
            ("[1, 2, 3],\n[0, 2, 3],\n[0, 1, 3],\n[0, 1, 2],", "weight"),
            (
                "1 2 4\n0 3 5\n0 3 6\n1 2 7\n0 5 6\n1 4 7\n2 4 7\n3 5 6",
                "weight",
            ),
        ],
    );
    assert_eq!(notes("1 2 1\n1 3 1\n2 3 1", &edges), []);
    for text in ["A:B,C\nB:A,D\nC:A,D", "1:2\n2:3,5\n3:4"] {
        let error = crate::read(text, &edges).expect_err(text);
        assert!(error.reason().contains("not a pair"), "{error}");
    }
}

#[test]
fn a_matrix_that_may_hold_its_board() {
    assert_noted_with(
        &with(Setting::From, "matrix"),
        &[
            ("1 1 0 1   1\n0 1 1 0   0\n0 0 1 1   1", "column or row"),
            (",A,B,start\nx,1,1,1\ny,0,1,0\nz,1,0,1", "column or row"),
            (
                "\\begin{array}{cc|c} 1&1&1\\\\0&1&0\\\\1&0&1\\end{array}",
                "this bar",
            ),
            (
                "\\begin{array}{cc|c}\n1&1&1\\\\\n0&1&0\\\\\n1&0&1\n\\end{array}",
                "this bar",
            ),
            ("switches = [[1,1],[0,1]]\nlights = [1,0]", "swap them"),
            (
                "\\begin{pmatrix}1&1\\\\0&1\\end{pmatrix} \\pmod{3}",
                "'states'",
            ),
        ],
    );
}

#[test]
fn what_may_be_the_board_of_a_matrix_that_has_none() {
    let matrix = with(Setting::From, "matrix");
    assert_noted_with(
        &matrix,
        &[
            ("A = [1 1; 0 1]\nb = zeros(2,1)", "every lamp is lit"),
            ("{m: [[1,1],[0,1]], initiallyOn: [2]}", "every lamp is lit"),
            ("{m: [[1,1],[0,1]], burning: ['y']}", "every lamp is lit"),
        ],
    );
    assert_unnoted_with(
        &matrix,
        &[
            "A = [1 1; 0 1]\nb = [1 0]\nx = solve(A, b)",
            "A = [[1,1],[0,1]]\n# see: the notes",
            "{m: [[1,1],[0,1]], nodes: ['x', 'y']}",
        ],
    );
}

#[test]
fn lamps_that_may_be_states_or_in_another_order() {
    assert_noted(&[
        (
            "{\"buttons\":{\"A\":[0,1],\"B\":[1,2]},\"lit\":[1,0,1]}",
            "twice",
        ),
        ("a -> L1 L3\nb -> L1 L2\nboard: 1 1 0", "first mention"),
        (
            "P -> a c\nQ -> b\nlamps: d\nboard: 1 1 0 0",
            "first mention",
        ),
        ("P -> a c\nQ -> a b\nboard: 1 1 0", "first mention"),
        ("a -> red green\nb -> others\nlit: red", "'others'"),
    ]);
}

#[test]
fn a_wiring_in_another_notation_that_passes_for_a_row() {
    assert_noted(&[
        (
            "states: 4\nleft => a b\nright => b c\nboard: 1 2 3",
            "for a wiring",
        ),
        (
            "left toggles red\nright toggles red and blue\nboard: 1 0",
            "for a wiring",
        ),
        (
            "name: Path\nboard: 1 0 1\na -- b\nb -- c",
            "a board of its own",
        ),
        ("north -- east\neast -- south\n\n1 0 0", "for a wiring"),
        (
            "left -> a b\nboard: 1 1\n\nstates: 2\nname: Two\n11/11",
            "for a wiring",
        ),
    ]);
}

#[test]
fn labels_that_are_not_matched_with_the_lamps() {
    for goal in [
        "z,y,x\n1,0,0",
        "{lamps: ['z','y','x'], board: [1,0,0]}",
        "|z|y|x|\n|-|-|-|\n|1|0|0|",
    ] {
        let settings = Settings::new().goal_from(goal.as_bytes()).unwrap();
        let notes = settings.goal_notes();
        assert!(
            matches!(notes, [note] if note.message().contains("in turn")),
            "{goal}: {notes:?}"
        );
    }
    assert_noted(&[(
        "{buttons: {a: ['x'], b: ['y']}, lights: ['y','x'], board: [1,0]}",
        "in turn",
    )]);
}

#[test]
fn the_states_and_the_goal_of_a_printed_analysis() {
    let printed = |summary| format!("{summary}\n\nToggle matrix\n  a b\nx 1 1\ny . 1");
    let matrix = with(Setting::From, "matrix");
    let dials = printed("1x2, king rule, 3 states, goal all 0");
    let lamps = printed("1x2, king rule, 2 states, goal all on");
    assert_noted_with(&matrix, &[(&dials, "its states"), (&lamps, "its goal")]);
    assert_eq!(notes(&dials, &matrix.states(States::new(3).unwrap())), []);
}

#[test]
fn a_comment_on_a_line_of_a_wiring() {
    let buttons = "A -> red green\nB -> green blue";
    assert_noted(&[
        (&format!("{buttons}\nlit: red # goal: all on"), "'goal'"),
        (&format!("{buttons} # broken\nlit: red"), "'broken'"),
        (
            &format!("{buttons}\nboard: 1 1 0 # blue green red"),
            "order",
        ),
        (
            &format!("{buttons}\n# (blue, red, green)\nboard: 110"),
            "order",
        ),
        ("a -> b # and itself\nb -> a\nlit: a", "its own"),
    ]);
    for rest in [
        "\nboard: 1 1 0 # red green blue",
        "\nlit: red # blue green red",
        "\nboard: 1 1 0 # green and red are lit, blue is dark",
        "\n# button B is broken\nbroken: none\nlit: red",
        " # broken\nbroken: B\nlit: red",
    ] {
        assert_unnoted(&[&format!("{buttons}{rest}")]);
    }
}

#[test]
fn a_comment_that_describes_another_graph() {
    let edges = with(Setting::From, "edges");
    assert_noted_with(
        &edges,
        &[
            ("# Directed graph\n1 2\n2 3", "both directions"),
            ("# Nodes: 5 Edges: 2\n1 2\n2 3", "fewer nodes"),
            ("# 5 nodes, 2 edges\n1 2\n2 3", "fewer nodes"),
        ],
    );
    for comment in [
        "Undirected graph",
        "Edges: 9 Nodes: 3",
        "Edges: 9 Nodes 3",
        "3 nodes",
        "Graph 7: nodes are rooms",
    ] {
        assert_eq!(notes(&format!("# {comment}\n1 2\n2 3"), &edges), []);
    }
}

#[test]
fn the_headings_of_a_sample_are_no_nodes_in_silence() {
    let edges = with(Setting::From, "edges");
    assert_noted_with(
        &edges,
        &[
            (
                "Sample Input\n5 4\n1 2\n1 3\n4 2\n2 5\nSample Output\n3",
                "headings",
            ),
            ("Example 1\n1 2\n2 3\n\nExample 2\n1 3\n3 4", "'Example'"),
            ("5 4\n1 2\n2 3\n3 4\n2 5\n3", "the graph's size"),
            ("4 3\n0 1\n1 2\n2 3\n3 2\n0 1\n1 2", "the graph's size"),
            ("A,B\nB,C\nD,NA\nE,NA", "'NA'"),
        ],
    );
    assert_eq!(notes("root 1\nroot 2\n1 3\n1 4\n2 5", &edges), []);
}

#[test]
fn a_goal_that_is_a_last_comment_or_a_button() {
    assert_noted(&[
        ("A -> 1 2\nB -> 2\nlit: 1\n\n# Goal: all lit", "'goal'"),
        ("A -> 1 2\nB -> 2\ntarget -> 1 2\nlit: 1", "as a button"),
    ]);
}

#[test]
fn a_matrix_whose_indices_or_variable_make_its_rows_buttons() {
    assert_noted_with(
        &with(Setting::From, "matrix"),
        &[
            (
                "$C_{i,j}=1$ if lever $i$ is connected to lamp $j$.\n\n1 1\n0 1",
                "swap them",
            ),
            ("columns = [[1,1],[0,1]]", "swap them"),
            ("moves = [[1,1],[0,1]]\nb = [1,0]", "swap them"),
        ],
    );
}

#[test]
fn a_matrix_that_is_read_as_something_else_than_it_is_called() {
    let path = "Adjacency matrix\n010\n101\n010";
    assert_noted(&[
        (path, "as a grid"),
        ("Toggle matrix\n110\n111\n011", "as a grid"),
        ("adj = [[0, 1], [1, 0]]", "as a grid"),
        (
            "graph = {0:[1,2],1:[0],2:[0,3],3:[2]}\nstate = [1,1,0,1]",
            "ignored",
        ),
        (r#"{"adjacency": [[0, 1], [1, 0]]}"#, "as a grid"),
        (
            "Level 1\n10\n01\n\nLevel 2\n10\n01\n\nAdj matrix\n01\n10",
            "as a grid",
        ),
    ]);
    let from = |notation| with(Setting::From, notation);
    assert_noted_with(
        &from("matrix"),
        &[
            (path, "toggles itself"),
            ("A^T =\n110\n011\n001", "swap"),
            (",A,B\nPress A,1,1\nPress B,0,1", "swap"),
        ],
    );
    for (text, notation) in [
        (path, "adjacency"),
        (path, "grid"),
        ("Adjacency matrix plus I\n110\n111\n011", "matrix"),
    ] {
        assert_eq!(notes(text, &from(notation)), [], "{text}");
    }
}

#[test]
fn a_lamp_in_two_styles() {
    let text = |one, other| format!("A -> {one} 🔴\nB -> {other} 🔵\nlit: 🔴");
    for (one, other) in [
        ("**blue**", "blue"),
        ("dark_green", "dark-green"),
        ("L04", "L4"),
        ("🟢🔵", "🟢"),
    ] {
        assert_noted(&[(&text(one, other), "two lamps")]);
    }
    for (one, other) in [
        ("L1_11", "L11_1"),
        ("L10", "L1"),
        ("x", "x'"),
        ("L-1", "L1"),
        ("a*", "a"),
    ] {
        assert_eq!(notes(&text(one, other), &Settings::new()), [], "{one}");
    }
}

#[test]
fn lamps_in_another_order_than_the_buttons_of_their_names() {
    let buttons = "left -> mid right\nmid -> left right\nright -> left right\nboard: 1 0 0";
    assert_noted(&[(buttons, "first mention")]);
    let declared = format!("lamps: left mid right\n{buttons}");
    assert_unnoted(&[&declared]);
}

#[test]
fn words_that_may_join_part_or_order_lamps() {
    assert_noted(&[
        (
            "A -> top left\nB -> low right\nlit: top left, low right",
            "each word",
        ),
        ("# initially on: 1, 3\n1 -- 2 -- 3", "every lamp is lit"),
        ("A -> rojo y verde\nB -> verde\nlit: rojo", "'y'"),
        (
            "A -> left right\nB -> middle right\nboard: 1 1 0",
            "first mention",
        ),
        ("A -> II III\nB -> I\nboard: 1 1 0", "first mention"),
        (
            "name: One\nA -> a b\n\nname: Two\nC -> a c\nlit: a",
            "one puzzle",
        ),
        (
            "# Graph 1\n1 -- 2 -- 3\n\n# Graph 2\n1 -- 3 -- 4",
            "one graph",
        ),
    ]);
    assert_unnoted(&[
        "A -> x y z\nlit: x, y",
        "A -> left middle\nB -> right\nboard: 1 1 0",
        "name: Gate\nA -> a b\nname: First\nlit: a",
    ]);
}

#[test]
fn a_heading_parts_graphs_only_between_edges() {
    assert_noted(&[("# Graph A\na -- b\n# Graph B\nb -- c", "one graph")]);
    assert_unnoted(&[
        "# Graph 2\na -- b\nb -- c",
        "lamps: a b c\n# Graph 1\na -- b\nb -- c",
        "graph {\n# graph C4\na -- b\n}",
        "a -- b\nb -- c\n# graph ok",
    ]);
}

#[test]
fn a_third_number_that_may_be_a_node() {
    let edges = with(Setting::From, "edges");
    for text in [
        "1 1 2\n2 1 3\n3 2 4\n4 3 4",
        "1,1,2\n2,1,3\n3,2,4\n4,3,4",
        "1 2 3\n2 4 5",
        "1 2 3\n2 3 4",
        "1 2 3",
        "src,dst,dst2\n1,2,3\n2,1,4\n3,1,4",
        "101 102 103\n102 101 103\n103 101 102",
        "node1,node2,node3\n1,2,3\n2,1,4\n3,1,4\n4,2,3",
    ] {
        assert_noted_with(&edges, &[(text, "as a weight")]);
    }
    assert_unnoted_with(
        &edges,
        &[
            "1 2 1\n2 3 1",
            "0 1 4\n0 2 10\n1 2 30\n2 3 25",
            "1 2 0.5\n2 3 4",
            "a b 3\nb c 4",
            "source,target,weight\n1,2,3\n2,3,4",
            "source,target,distance\n1,2,3\n2,3,1",
        ],
    );
}

#[test]
fn an_edge_of_numbered_nodes_is_no_header() {
    let lamps = |text| {
        crate::read(text, &with(Setting::From, "edges")).unwrap()[0]
            .puzzle()
            .lamp_count()
    };
    assert_eq!(lamps("node1 node2\nnode2 node3"), 3);
    assert_eq!(lamps("node1 node2\nnode2a node2b"), 4);
    assert_eq!(lamps("Node1,Node2\nNode3,Node4"), 4);
    assert_eq!(lamps("node1,node2\na,b"), 2);
    assert_eq!(lamps("node1,node2\nNode A,Node B\nNode B,Node C"), 3);
    assert_eq!(lamps("node1,node2,weight\nnode3,node4,0.5"), 2);
    assert_eq!(lamps("node1 node2 {}\nnode2 node3 {}"), 3);
}

#[test]
fn what_a_matrix_is_said_to_mean() {
    let matrix = with(Setting::From, "matrix");
    let equation = "Solve Ax = b\nA = [1 1; 0 1]\nb = [1; 1]";
    assert_noted_with(
        &matrix,
        &[
            (
                "A = [1 1; 0 1];  % rows are buttons\nb = [1 0]",
                "swap them",
            ),
            (
                "A = [[1,1],[0,1]]  # one row per switch\nb = [1,0]",
                "swap them",
            ),
            (&format!("states: 3\n{equation}"), "Ax = -b"),
            ("states: 3\nSolve Ax = b for x\n1 1\n0 1\n\n1 1", "Ax = -b"),
            (&format!("states: 3\ngoal: 0\n{equation}"), "Ax = -b"),
        ],
    );
    assert_eq!(notes(equation, &matrix), []);
    let followed = format!("states: 3\ngoal: 1 1\n{equation}");
    assert_eq!(notes(&followed, &matrix), []);
    let under = |comment| {
        notes(
            &format!("A = [[1,1],[0,1]] # {comment}\nb = [1,0]"),
            &matrix,
        )
    };
    for comment in [
        "A[i][j] = 1 if button j toggles lamp i",
        "each column flips a lamp",
        "Columns are the switches that toggle each light",
        "column j = lamps toggled by button j",
        "each row lists the buttons that toggle a lamp",
    ] {
        assert_eq!(under(comment), [], "{comment}");
    }
    for comment in [
        "each row has the lamps of one switch",
        "rows are switches; 1 toggles the lamp",
        "Rows are the switches that toggle each light",
        "one row per press; 1 = lamp changes",
        "A[j][i] = 1 if button j toggles lamp i",
    ] {
        assert_eq!(under(comment).len(), 1, "{comment}");
    }
}

#[test]
fn wires_under_another_key_beside_a_row_of_lamps() {
    for wires in [
        r#""levers": {"A": [0, 2], "B": [1, 3], "C": [4]}"#,
        r#""switches": [{"id": "A", "toggles": [0, 2]}, {"id": "B", "toggles": [3]}]"#,
        r#""graph": {"0": [2], "1": [3, 4]}"#,
    ] {
        let text = format!(r#"{{{wires}, "state": [1, 0, 1, 0, 0]}}"#);
        assert_noted(&[(&text, "this list was ignored")]);
    }
}

#[test]
fn what_only_resembles_long_names_or_wires() {
    let corners = "a -> top, left\nb -> top, right\nlit: top";
    assert_unnoted(&[corners]);
    let shaped = r#"{"matrix": {"shape": [2, 2], "data": [1, 0, 1, 0]}}"#;
    assert_noted(&[(shaped, "give the size")]);
}

#[test]
fn a_graph_that_is_at_its_goal_for_want_of_a_board() {
    assert_noted(&[
        ("a -- b\nb -- c\ngoal: on", "the goal already"),
        ("a -- b\nb -- c\ngoal: a b c", "the goal already"),
        ("a -- b\nb -- c\ngoal: same", "the goal already"),
    ]);
    for (notation, text) in [
        ("edges", "goal: on\n1 2\n2 3"),
        ("adjacency", "goal: on\n010\n101\n010"),
        ("matrix", "goal: on\n110\n111\n011"),
    ] {
        assert_noted_with(
            &with(Setting::From, notation),
            &[(text, "the goal already")],
        );
    }
    assert_unnoted(&["a -- b\ngoal: on\nlit:"]);
}

#[test]
fn a_step_that_may_be_an_angle() {
    assert_noted(&[
        ("states: 0 90 180 270\nx -> a +90\nboard: 180", "degrees"),
        ("states: 6\nx -> a -120\nboard: 1", "degrees"),
        (
            "{states: 4, buttons: {x: {a: 180}}, board: {a: 1}}",
            "degrees",
        ),
    ]);
    assert_unnoted(&["states: 4\nx -> a +5\nboard: 1"]);
}

#[test]
fn wires_and_lamps_under_one_key() {
    let text = "{graph: {lights: [1,0,1,0], neighbors: {a: [0,1], b: [2,3]}}}";
    let notes = notes(text, &Settings::new());
    assert!(
        notes
            .iter()
            .any(|note| note.message().contains("this list was ignored"))
    );
}

#[test]
fn columns_side_by_side_and_a_solution_among_buttons() {
    let matrix = with(Setting::From, "matrix");
    assert_noted_with(&matrix, &[("[[1,1,0] [0,1,1] [0,0,1]]", "may be columns")]);
    assert_eq!(notes("[[1 1 0] [0 1 1] [0 0 1]]", &matrix), []);
    assert_noted(&[(
        "A -> 1 2\nB -> 2\nSolution -> 1\nlit: 1",
        "read as a button",
    )]);
}

#[test]
fn a_goal_for_a_game_of_flip() {
    assert_noted(&[
        ("goal: on\n2x2:edb7,a", "dark squares"),
        ("goal: 10/00\n2x2:edb7,a", "dark squares"),
        (r#"{"goal": "on", "id": "2x2:edb7,a"}"#, "dark squares"),
    ]);
    assert_noted_with(
        &with(Setting::Goal, "on"),
        &[("2x2:edb7,a", "dark squares")],
    );
    assert_unnoted(&[
        "goal: off\n2x2:edb7,a",
        "goal: 00/00\n2x2:edb7,a",
        "goal: same\n2x2:edb7,a",
    ]);
}

#[test]
fn a_row_or_a_column_that_is_labelled_as_a_board() {
    assert_noted(&[
        (",A,B,C,D\nStart,1,1,0,1\nGoal,0,1,1,0", "one grid"),
        (",A,B,C,D\nLevel 1,1,1,0,1\nLevel 2,0,1,1,0", "one grid"),
        ("lamp,start,goal\na,1,0\nb,0,1\nc,1,1", "one grid"),
        (",red,blue\nnorth,1,1\neast,0,1\nstart,1,0", "one grid"),
    ]);
    assert_unnoted(&[",left,right\ntop,1,0\nbottom,0,1"]);
    assert_noted_with(
        &with(Setting::From, "matrix"),
        &[
            (",start,A,B\nx,1,1,0\ny,0,1,1\nz,0,0,1", "every lamp as lit"),
            (",s1,s2,b\nx,1,1,0\ny,0,1,1\nz,0,0,1", "every lamp as lit"),
        ],
    );
}

#[test]
fn a_count_of_lamps_and_the_heading_of_a_level_are_no_lamps_in_silence() {
    assert_noted(&[("lamps: 3\nA -> 0 1\nB -> 1 2\nlit: 1", "one more lamp")]);
    assert_unnoted(&[
        "lamps: 3\nA -> 1 2\nlit: 1 3",
        "lamps: 0 1 2\nA -> 0 1\nB -> 1 2\nlit: 1",
    ]);
    assert_noted_with(
        &with(Setting::From, "edges"),
        &[
            ("# Level 1\n1 2\n2 3\n\n# Level 2\n1 3\n1 4", "one graph"),
            ("Level 1\n1 2\n2 3\n\nLevel 2\n1 3\nLevel 3\n3 4", "'Level'"),
        ],
    );
}

#[test]
fn the_symbols_of_a_wired_board_are_compared_as_those_of_a_grid() {
    let wired = |lines: &str| format!("A -> p q\nB -> p q r\nC -> q r\n{lines}");
    let json = |board| format!(r#"{{"buttons":{{"A":["p","q"],"B":["q","r"]}},"board":{board}}}"#);
    let plain = crate::read(wired("lit: p r"), &Settings::new()).unwrap();
    for text in [
        wired("board: X O X"),
        wired("board: XOX"),
        wired("board: p=X q=O r=X"),
        json(r#"["X","O","X"]"#),
        json(r#"{"p":"X","q":"O","r":"X"}"#),
    ] {
        let error = crate::read(&text, &Settings::new()).unwrap_err();
        assert!(error.reason().contains("both usually mean lit"), "{error}");
        let levels = crate::read(&text, &with(Setting::Lit, "X")).unwrap();
        assert_eq!(levels[0].board(), plain[0].board(), "{text}");
    }
    let error = crate::read(wired("board: 1 1 1\ngoal: X O X"), &Settings::new()).unwrap_err();
    assert!(error.reason().contains("both usually mean lit"), "{error}");
    assert!(crate::read(json("[10, 1]"), &Settings::new()).is_err());
    assert_noted(&[
        (&wired("board: . 0 ."), "both read as dark"),
        (&wired("board: X X X\ngoal: O O O"), "both read as lit"),
        (&wired("board: XXX\ngoal: O"), "both read as lit"),
        ("a -> 0 1\nb -> 1\nboard: 1 1\ngoal: 0 1", "lamps to light"),
    ]);
    assert_unnoted(&[
        &wired("board: on off X"),
        &wired("board: X X X\ngoal: . X ."),
        "a -> o p\nboard: X X\ngoal: o",
    ]);
}

#[test]
fn one_word_that_may_be_a_list_or_a_drawing_of_lamps() {
    assert_noted(&[
        ("A -> XX.\nB -> .XX\nC -> ..X\nboard: X..", "one lamp"),
        ("A -> YYN\nB -> NYY\nlit:", "one lamp"),
        ("1 -> RG\n2 -> GB\n3 -> B\nlit: B", "one lamp"),
        ("A -- BC\nB -- AD\nC -- AD\nD -- BC", "'BC'"),
        ("S1 -> L1,2\nS2 -> L2,3\nS3 -> L3\nlit: L3", "'L2' and '2'"),
    ]);
    assert_unnoted(&[
        "a -> red\nb -> green\nc -> blue\nlit: red",
        "A -- B\nB -- AB\nAB -- A",
    ]);
    let edges = with(Setting::From, "edges");
    assert_noted_with(
        &edges,
        &[
            ("1 - 23\n2 - 14\n3 - 14\n4 - 23", "'23'"),
            ("source,target\n1,\"2,3\"\n2,\"1,3\"\n3,\"1,2\"", "'2,3'"),
        ],
    );
    let path: String = (1..12)
        .map(|node| format!("{node} {}\n", node + 1))
        .collect();
    assert_unnoted_with(&edges, &[&path]);
}

#[test]
fn a_step_beside_a_button_and_a_zero_for_no_lamp() {
    assert_noted(&[
        (
            "states: 4\nA (+2) -> x y\nB -> y\nboard: 2 1",
            "button's name",
        ),
        (
            "states: 4\nA -1 -> x y\nB -> y\nboard: 2 1",
            "button's name",
        ),
        ("1 -> 1 2\n2 -> 2 3\n3 -> 0\nlit: 1", "'0'"),
    ]);
    assert_unnoted(&[
        "states: 4\nA +1 -> x y\nA -1 -> x -1 y -1\nboard: 2 1",
        "1 -> 0 1\n2 -> 1 2\n3 -> 0\nlit: 1",
    ]);
}

#[test]
fn states_under_a_list_of_edges_are_no_nodes_in_silence() {
    let text = "a b\nb c\nc d\n\na 1\nb 0\nc 1\nd 0";
    assert_noted_with(&with(Setting::From, "edges"), &[(text, "as edges too")]);
}

#[test]
fn a_wired_board_has_one_other_symbol_and_a_goal_no_unknown_lamp() {
    let wired = |lines: &str| format!("A -> a b\nB -> a b c\nC -> b c\n{lines}");
    let read = |lines, lit| crate::read(wired(lines), &with(Setting::Lit, lit));
    assert_eq!(
        read("board: ON OFF ON", "ON").unwrap(),
        read("lit: a c", "ON").unwrap()
    );
    for (lines, cause) in [
        ("board: X O 0", "neither"),
        ("board: X 0 O", "neither"),
        ("lit: a\ngoal: rrr", "named 'rrr'"),
        ("lit: a\ngoal: b x r", "named 'x'"),
    ] {
        let error = read(lines, "X").unwrap_err();
        assert!(error.reason().contains(cause), "{lines}: {error}");
    }
    let json = r#"{"buttons":{"A":["p","q"]},"lit":[],"goal":["X","O"]}"#;
    let error = crate::read(json, &Settings::new()).unwrap_err();
    assert!(error.reason().contains("both usually mean lit"), "{error}");
}

#[test]
fn a_second_dark_symbol_in_a_goal_may_mean_any_state() {
    assert_noted(&[
        ("goal: 1--/-0-\n110/100", "both read as dark"),
        (
            r#"{"goal":"1../.0.","board":"110/100"}"#,
            "both read as dark",
        ),
        ("a -> x y z\nlit: x\ngoal: x=1 y=- z=0", "both read as dark"),
    ]);
    assert_unnoted(&["goal: [[1.0,0.0],[0.0,1.0]]\n11/10"]);
}

#[test]
fn buttons_that_list_only_their_neighbours() {
    let path = "1 -> 2\n2 -> 1 3\n3 -> 2\nlit: 1 3";
    let json = r#"{"buttons": {"a": ["b"], "b": ["a", "c"], "c": ["b"]}, "lit": ["a"]}"#;
    let ring = "1 -> 2\n2 -> 3\n3 -> 1\nlit: 1";
    assert_noted(&[path, json, ring].map(|text| (text, "add its own")));
    assert_unnoted(&[
        &format!("lamps: 1 2 3\n{path}"),
        "1 -> 2 3\n2 -> 1 3\n3 -> 1 2\nlit: 1",
        "1 -> 2 3\n2 -> 1 4\n3 -> 5\nlit: 2 3",
    ]);
}

#[test]
fn buttons_that_are_named_nearly_as_their_lamps() {
    let ring = |noun: &str, [a, b, c, d]: [&str; 4]| {
        let lists = [(a, b, d), (b, a, c), (c, b, d), (d, c, a)];
        let lines = lists.map(|(own, left, right)| format!("{noun}{own} -> {left} {right}\n"));
        lines.concat() + "lit: " + a
    };
    let (numbers, letters) = (["1", "2", "3", "4"], ["A", "B", "C", "D"]);
    for text in [
        &ring("Pillar ", numbers),
        &ring("lever", numbers),
        &ring("hit ", letters),
        "# each toggles itself too\na -> b\nb -> a\nreset a -> a\nlit: a",
        "1 -> 2 3\n2 -> 1\n3 -> 2\n4 -> 1\nlit: 1 2",
        r#"{"buttons": {"lever1": [2], "lever2": [1, 3], "lever3": [2]}, "lit": [1]}"#,
    ] {
        assert_noted(&[(text, "only the lamps that it lists")]);
    }
    assert_unnoted(&[
        &format!("lamps: 1 2 3 4\n{}", ring("Pillar ", numbers)),
        "Switch A -> b c\nSwitch B -> c\nSwitch C -> a\nlit: a",
        "S1 -> 2 3\nS2 -> 3 4\nS3 -> 1 4\nS4 -> 2\nlit: 1 2",
        "Lever 1 -> 2\nLever 2 -> 1 2\nLever 3 -> 1 3\nlit: 1",
    ]);
}

#[test]
fn lit_lamps_where_the_first_state_sounds_lit() {
    let gates = |states: &str, board: &str| format!("states: {states}\nA -> x y\nB -> y\n{board}");
    assert_noted(&[
        (&gates("open closed", "lit: x"), "the second state"),
        (
            r#"{"states": ["up", "down"], "buttons": {"A": ["x", "y"]}, "lit": ["x"]}"#,
            "the second state",
        ),
    ]);
    assert_unnoted(&[
        &gates("closed open", "lit: x"),
        &gates("open closed", "board: x=open y=closed"),
    ]);
}

#[test]
fn a_board_that_is_labelled_as_the_columns_of_its_matrix() {
    let from = crate::with(lightsout::Setting::From, "matrix");
    let matrix = ",Hall,Porch,Shed\nLeft,1,1,0\nMiddle,0,1,1\nRight,0,0,1\n\n";
    for board in [
        "Hall,Porch,Shed\n1,0,0",
        ",Hall,Porch,Shed\nstart,1,0,0",
        "| Hall | Porch | Shed |\n|---|---|---|\n| 1 | 0 | 0 |",
    ] {
        assert_noted_with(&from, &[(&format!("{matrix}{board}"), "transpose")]);
    }
    assert_unnoted_with(
        &from,
        &[
            &format!("{matrix}Left,Middle,Right\n1,0,0"),
            "A,B,C\n1,1,0\n1,1,1\n0,1,1\n\nA,B,C\n1,0,0",
        ],
    );
}

#[test]
fn buttons_with_the_name_of_a_lamp_among_their_words() {
    assert_noted(&[
        (
            "Left statue -> middle\nMiddle statue -> left right\nRight statue -> middle\nlit: left",
            "only the lamps that it lists",
        ),
        (
            "owl statue -> owl fox\nbear statue -> bear fox\nfox statue -> fox\nboard: 1 0 0",
            "first mention",
        ),
    ]);
    assert_unnoted(&[
        "owl statue -> owl bear\nbear statue -> bear fox\nfox statue -> fox\nboard: 1 0 0",
    ]);
}

#[test]
fn a_start_or_a_further_node_in_the_comment_of_a_graph() {
    let graph = |comment| format!("# {comment}\n1 -- 2\n2 -- 3");
    for start in [
        "lamps 1 and 3 are on",
        "initial state 101",
        "lit at the start: 1, 3",
        "b = (1,0,1)",
    ] {
        assert_noted(&[(&graph(start), "every lamp is lit")]);
    }
    for size in ["n=4 m=2", "4 lamps", "vertex 4 is isolated"] {
        assert_noted(&[(&graph(size), "fewer nodes")]);
    }
    assert_unnoted(&[
        &graph("n=3 m=2"),
        &graph("no isolated nodes"),
        &graph("graph without isolated vertices"),
        &graph("initial state 111"),
        &graph("4 is isolated\nlamps: 1 2 3 4"),
    ]);
}

#[test]
fn a_matrix_with_a_row_for_each_move() {
    let matrix = "# each line is one move\n1 1 0\n0 1 1\n0 0 1\n\n1 0 0";
    super::assert_noted_with(
        &crate::with(lightsout::Setting::From, "matrix"),
        &[(matrix, "swap them")],
    );
}

#[test]
fn an_aim_or_a_broken_lever_above_a_wiring() {
    let wiring = |comment| format!("# {comment}\na -> x y\nb -> y\nlit: x");
    assert_noted(&[
        (&wiring("all on"), "'goal'"),
        (&wiring("Open all doors"), "'goal'"),
        (&wiring("lever b is broken"), "'broken'"),
        ("# a is lit\na -- b\nb -- c", "every lamp is lit"),
    ]);
    assert_unnoted(&[
        "a -> x y\nb -> y\n# all on\nlit: x y",
        "# all on\na -- b\nb -- c",
    ]);
}

#[test]
fn a_matrix_with_buttons_in_its_corner_or_a_state_in_a_scalar() {
    let rows = "1,1,1,0\n2,0,1,1\n3,0,0,1\n\n100";
    let settings = crate::with(lightsout::Setting::From, "matrix");
    let matrix = "matrix: [[1,1,0],[0,1,1],[0,0,1]]";
    super::assert_noted_with(
        &settings,
        &[
            (&format!("button\\lamp,A,B,C\n{rows}"), "swap them"),
            (&format!("Switch / Light,A,B,C\n{rows}"), "swap them"),
            (&format!(",LED 1,LED 2,LED 3\n{rows}"), "swap them"),
            (&format!("{matrix}\nstate: 101"), "lights no lamp"),
            (&format!("{matrix}\nlights: \"#.#\""), "lights no lamp"),
        ],
    );
    super::assert_unnoted_with(&settings, &[&format!("lamp\\button,A,B,C\n{rows}")]);
}
