//! The places that a program lists beside its board. They are skipped.
//!
//! ```text
//! broken = [(1, 2)]      solution = [[0, 2], [2, 0], [1, 1]]
//! ```

use super::tree::{Tree, Value};
use crate::notation::cells::Alphabet;
use crate::notation::vocabulary::{Role, has_word, names_obstacles};

/// What they are, if a statement lists nothing else and they cannot be a board. Two rows of two in
/// square brackets may be one that lacks its states, so they are not skipped in silence.
pub(super) fn role(tree: &Tree, variable: &str, alphabet: &Alphabet) -> Option<Role> {
    let role = if names_obstacles(variable) || has_word(variable, "broken") {
        Role::Layout
    } else {
        Role::of(variable).filter(|&role| role == Role::Answer)?
    };
    let list = tree.roots().next()?.unwrapped();
    let are_places = tree.roots().nth(1).is_none()
        && list.items().all(is_place)
        && (role == Role::Layout || list.items().all(Value::is_tuple) || list.items().count() != 2)
        && list
            .leaves()
            .iter()
            .any(|number| alphabet.cell(number).is_none());
    are_places.then_some(role)
}

fn is_place(pair: Value<'_>) -> bool {
    let is_number = |item: Value<'_>| item.is_word() && item.text().parse::<u8>().is_ok();
    pair.items().count() == 2 && pair.items().all(is_number)
}
