//! Reading, and what its tests share.

mod beside;
mod causes;
mod code;
mod containers;
mod described;
mod edges;
mod fast;
mod json_wirings;
mod lamps;
mod messages;
mod names;
mod notes;
mod objects;
mod packs;
mod programs;
mod samples;
mod scopes;
mod slips;
mod surroundings;
mod symbols;
mod typed;
mod wired_notes;
mod wired_slips;
mod writers;
mod yaml;
mod yaml_writers;

use lightsout::notation::{Reader, Settings};
use lightsout::render::BoardWriter;
use lightsout::{Level, Note};

use crate::read;

/// The levels in their plain form, on one line; or the error.
fn plain(text: impl AsRef<[u8]>, settings: &Settings) -> String {
    let levels = match read(text, settings) {
        Ok(levels) => levels,
        Err(error) => return format!("error {error}"),
    };
    let mut output = Vec::new();
    let mut writer = BoardWriter::new(&mut output);
    levels.iter().for_each(|level| writer.write(level).unwrap());
    String::from_utf8(output)
        .unwrap()
        .trim_end()
        .replace("name:\n", "")
        .replace("\n\n", " + ")
        .replace('\n', "/")
}

fn levels(text: &str) -> Vec<Level> {
    read(text, &Settings::new()).expect(text)
}

fn boards(text: &str) -> Vec<String> {
    let levels = read(text, &Settings::new()).expect(text);
    levels
        .iter()
        .map(|level| level.board().to_string())
        .collect()
}

/// Asserts that not even the first level is given.
fn assert_refused(text: &str, settings: Settings, mention: &str) {
    let first = Reader::with_settings(text.as_bytes(), settings).next();
    let error = first.unwrap().expect_err(text).to_string();
    assert!(error.contains(mention), "{text:?}: {error}");
}

fn notes(text: &str, settings: &Settings) -> Vec<Note> {
    let mut reader = Reader::with_settings(text.as_bytes(), settings.clone());
    for level in reader.by_ref() {
        level.expect(text);
    }
    reader.take_notes()
}

fn assert_noted_with(settings: &Settings, cases: &[(&str, &str)]) {
    for (text, mention) in cases {
        let notes = notes(text, settings);
        assert!(
            matches!(&notes[..], [note] if note.message().contains(mention)),
            "{text:?}: {notes:?}"
        );
    }
}

fn assert_noted(cases: &[(&str, &str)]) {
    assert_noted_with(&Settings::new(), cases);
}

fn assert_unnoted_with(settings: &Settings, texts: &[&str]) {
    for text in texts {
        assert_eq!(notes(text, settings), [], "{text:?}");
    }
}

fn assert_unnoted(texts: &[&str]) {
    assert_unnoted_with(&Settings::new(), texts);
}

/// The note on a sentence of which nothing more is known.
const SETS_NOTHING: &str = "these words set nothing";
