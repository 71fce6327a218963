//! A graph is the same however its edges are listed.

use lightsout::Setting;
use lightsout::notation::Settings;

use super::{assert_noted, assert_noted_with, assert_unnoted, assert_unnoted_with};
use crate::{read, with};

#[test]
fn the_pairs_of_a_program() {
    let edges = with(Setting::From, "edges");
    let plain = read("0 1\n1 2\n2 3\nlit: 0 3", &edges).unwrap();
    for list in [
        "[(0, 1), (1, 2), (2, 3)]",
        "edges = [[0,1],[1,2],[2,3]];",
        "EdgeView([('0', '1'), ('1', '2'), ('2', '3')])",
        "G.add_edges_from([\n    (0, 1), (1, 2),\n    (2, 3),\n])",
        "G.add_edge(0, 1)\nG.add_edge(1, 2)\nG.add_edge(2, 3)",
        "edges = [\n    (0, 1),\n    (1, 2),\n    (2, 3),\n]",
        "import networkx as nx\nG = nx.Graph()\nG.add_edges_from([(0, 1), (1, 2), (2, 3)])",
        "E = {{0,1},{1,2},{2,3}}",
    ] {
        let text = format!("{list}\nlit: 0 3");
        assert_eq!(read(&text, &edges).expect(list), plain, "{list}");
        assert_unnoted_with(&edges, &[&text]);
    }
}

#[test]
fn a_comment_starts_no_list() {
    let graph = |text| read(text, &with(Setting::From, "edges")).unwrap();
    assert_eq!(graph("% add_edge(0,1)\n0 1\n1 2"), graph("0 1\n1 2"));
}

#[test]
fn other_lists_are_no_pairs() {
    for list in [
        "[(0, 1), (1, 2, 3)]",
        "[(0, 1), 2, 3]",
        "adj = [[1, 2], [0, 2], [0, 1]]",
        "0 1\nG.remove_edge(0, 1)",
        "nx.DiGraph([(0, 1), (1, 2)])",
        "(0, 0) (0, 1) {}\n(0, 0) (1, 0) {}",
        "(0,0),(0,1)\n(0,1),(1,1)",
        "[(0,0),(0,1)]\n[(0,1),(1,1)]",
        "G.add_edge((0,0),(0,1))",
        "G.add_edge(0,1)\nH.add_edge(1,2)",
        "edges = [(0,1)]\nedges = [(1,2)]",
        "edges = [(0,1)] + [(1,2)]",
        "edges = [\n[\n0,\n1\n]\n]",
        "Input: n = 4, edges = [[0,1],[1,2]]",
        "directed edges = [[0,1],[1,2]]",
        "import networkx as nx; G = nx.path_graph(5)\nG.add_edge(7,8)",
        "n = 5\nedges = [(0,1),(1,2)]",
        "edges = [(0,1),(1,2)]\n1 0 1",
        "edges = [(0, 1), (1, 2),",
        "edges = [(i, i + 1) for i in range(3)]",
        "edges = [((0, 0), (0, 1)), ((0, 1), (1, 1))]",
    ] {
        assert!(read(list, &with(Setting::From, "edges")).is_err(), "{list}");
    }
}

#[test]
fn a_brace_on_a_line_of_its_own() {
    let graph = |text: &str| read(text, &Settings::new());
    let plain = graph("a -- b").unwrap();
    assert_eq!(graph("graph G\n{\n  a -- b;\n}").unwrap(), plain);
    let error = graph("digraph\n{\n  a -> b;\n}").unwrap_err();
    assert!(error.reason().contains("directed"), "{error}");
}

#[test]
fn lamps_that_are_joined_like_nodes() {
    assert_noted(&[("1 -- 0 -- 1 -- 1 -- 0", "leave out the dashes")]);
    assert_unnoted(&["0 -- 1", "0 -- 1 -- 2 -- 0"]);
}

#[test]
fn an_edge_without_an_arrow_may_have_any_label() {
    assert_unnoted(&[
        "a -- b [dir=none, label=\"back\"]",
        "a -- b [label=\"dir=back\"]",
    ]);
}

#[test]
fn several_edges_on_a_line_with_only_spaces_between() {
    for edges in [
        "1--2 2--3 3--4",
        "a -- b\tb -- c\nc -- d",
        "n1--n2 n3--n4",
        "hall -- den  den -- attic",
    ] {
        assert_noted(&[(edges, "one edge per line")]);
    }
    assert_unnoted(&[
        "hall -- living room -- attic",
        "room 1 -- room 2 -- room 3",
        "0 0 -- 0 1 -- 1 1",
        "Bora Bora -- Tahiti\nTahiti -- Fiji",
    ]);
}

#[test]
fn the_headings_of_a_sample_around_a_small_graph() {
    let edges = with(Setting::From, "edges");
    for graph in ["1 2\n2 3", "a b\nb c", "3 2\n1 2\n2 3"] {
        let sample = format!("Sample Input\n{graph}\nSample Output\n1");
        assert_noted_with(&edges, &[(&sample, "headings")]);
    }
    assert_unnoted_with(
        &edges,
        &[
            "input gate\ngate output",
            "input output\noutput x",
            "lamps: a b output\na b",
        ],
    );
}

#[test]
fn a_comment_on_the_line_of_an_edge() {
    assert_noted(&[("1 -- 2 -- 3  # 5 nodes", "fewer nodes")]);
    assert_unnoted(&["a -- b # level 1\nb -- c # lit corridor\nc -- d\nlit: a"]);
}
