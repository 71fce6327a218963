//! The places and the colours that a program lists beside its board. They are skipped.
//!
//! ```text
//! broken = [(1, 2)]      solution = [[0, 2], [2, 0], [1, 1]]      GREY = (100, 100, 100)
//! ```

use super::tree::{Tree, Value};
use crate::notation::cells::Alphabet;
use crate::notation::vocabulary::{Role, has_word, names_colour, names_obstacles};

/// What they are, if a statement lists nothing else and they cannot be a board. Two rows of two in
/// square brackets may be one that lacks its states, so they are not skipped in silence.
pub(super) fn role_of_places(tree: &Tree, variable: &str, alphabet: &Alphabet) -> Option<Role> {
    let list = only_list(tree).filter(|list| list.items().all(is_place))?;
    let role = if names_obstacles(variable) || has_word(variable, "broken") {
        Role::Other
    } else {
        Role::of(variable).filter(|&role| role == Role::Answer)?
    };
    let are_places =
        (role == Role::Other || list.items().all(Value::is_tuple) || list.items().count() != 2)
            && list
                .leaves()
                .iter()
                .any(|number| alphabet.cell(number).is_none());
    are_places.then_some(role)
}

/// Whether a statement gives the red, green and blue of a colour, under a name that says so. Numbers
/// that may be rows must be a constant in round brackets.
pub(super) fn is_rgb(tree: &Tree, variable: &str, alphabet: &Alphabet) -> bool {
    let is_row = |item: Value<'_>| alphabet.cells_in(&item.text()).is_some();
    only_list(tree).is_some_and(|list| {
        let is_constant = list.is_tuple() && !variable.contains(char::is_lowercase);
        list.items().all(is_byte)
            && matches!(list.items().count(), 3 | 4)
            && names_colour(variable)
            && !has_word(variable, "level board")
            && (is_constant || !list.items().all(is_row))
    })
}

fn only_list(tree: &Tree) -> Option<Value<'_>> {
    let mut roots = tree.roots().map(Value::unwrapped);
    roots.next().filter(|_| roots.next().is_none())
}

fn is_place(pair: Value<'_>) -> bool {
    pair.items().count() == 2 && pair.items().all(is_byte)
}

/// Rows such as `001` have zeros in front.
fn is_byte(item: Value<'_>) -> bool {
    let text = item.text();
    item.is_word()
        && text
            .parse::<u8>()
            .is_ok_and(|byte| byte.to_string() == text)
}
