//! What a formula says around a [LaTeX](super::split::latex) matrix.
//!
//! ```text
//! \end{pmatrix}^T      \end{pmatrix} \to \begin{pmatrix}      refused
//! \end{pmatrix} \pmod 3      \begin{array}{cc|c}      not applied, with a note
//! ```

use super::split::latex::{after_arguments, bare};
use crate::error::{Error, Result};
use crate::notation::cells::{Alphabet, not_computed};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::text::Line;
use crate::notation::vocabulary::note_setting;

/// For `text`, which is a part of `line`.
pub(super) fn check(line: &Line, text: &str, alphabet: &Alphabet, notes: &mut Notes) -> Result<()> {
    if !text.contains('\\') {
        return Ok(());
    }
    if let Some(second) = second_matrix(text) {
        let remedy =
            "start each board on a line of its own, and give a goal as in 'goal: 010/111/010'";
        let error = Error::invalid("a second matrix starts on this line", remedy);
        return Err(error.at(line.place_of(second)));
    }
    if let Some(operator) = operator(text) {
        return Err(not_computed(operator).at(line.place_of(operator)));
    }
    if let Some(bar) = bar(text) {
        let message = "the column after this bar was read like the others; \
                       if it is a matrix's board, write it below after a blank line";
        notes.add(Ambiguity::Augmented, || line.place_of(bar), message);
    }
    if let Some(remark) = remark(text).filter(|_| alphabet.count() == 2) {
        note_setting(remark, || line.place_of(remark), notes);
    }
    Ok(())
}

fn second_matrix(text: &str) -> Option<&str> {
    let (_, after) = text.split_once("\\end{")?;
    Some(&after[after.find("\\begin{")?..])
}

/// What changes the matrix that starts or ends on this line: `J - \begin{…}`, `\end{…}^T`.
fn operator(text: &str) -> Option<&str> {
    const SIGNS: [&str; 3] = ["-", "+", "\\oplus"];
    const NEGATIONS: [&str; 4] = ["\\overline{", "\\bar{", "\\neg", "\\lnot"];
    let before = || {
        let (before, _) = text.split_once("\\begin{")?;
        let formula = bare(before.rsplit('$').next()?);
        let factor = formula.rsplit(['=', ' ']).next().filter(|factor| {
            before.ends_with(factor) && factor.parse().is_ok_and(|factor: u8| factor > 1)
        });
        let mut signs = SIGNS.into_iter().chain(NEGATIONS);
        let sign = signs.find(|sign| formula.ends_with(sign)).or(factor)?;
        let is_bullet = before.trim_start() == "- ";
        (!is_bullet).then(|| &formula[formula.len() - sign.len()..])
    };
    let after = || {
        let formula = bare(remark(text)?.split('$').next()?);
        let is_transposed =
            formula.starts_with('^') || formula.starts_with('\'') && !text.starts_with('\'');
        (is_transposed || SIGNS.iter().any(|sign| formula.starts_with(sign))).then_some(formula)
    };
    before().or_else(after)
}

/// The bar in `\begin{array}{ccc|c}`, which sets off a right-hand side.
fn bar(text: &str) -> Option<&str> {
    let (_, rest) = text.split_once("\\begin{")?;
    let arguments = &rest[..rest.len() - after_arguments(rest).len()];
    let (left, right) = arguments.split_once(['|', ':'])?;
    let is_last = right.trim_matches([' ', '}', ']']).len() == 1 && !left.ends_with(['{', '[']);
    is_last.then(|| &arguments[left.len()..])
}

/// What follows the matrix that ends on this line, such as `\pmod 3`.
fn remark(text: &str) -> Option<&str> {
    Some(text.rsplit_once("\\end{")?.1.split_once('}')?.1)
}
