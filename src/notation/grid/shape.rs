//! What has to be known of a whole line before its first cell is taken.

use crate::notation::Line;
use crate::notation::symbols::{Symbols, Token};

#[derive(Default)]
pub(super) struct LineShape {
    pub(super) has_cells: bool,
    /// It has `|` between cells, and never two cells without one.
    pub(super) is_table: bool,
    pub(super) delimiters: usize,
    pub(super) empty_fields: Vec<usize>,
    /// No field has two cells.
    pub(super) fields_are_cells: bool,
}

impl LineShape {
    /// Fails with the offset of a stray symbol.
    pub(super) fn of(line: &Line, symbols: &Symbols, mut other: Option<char>) -> Result<Self, usize> {
        let mut shape = Self { fields_are_cells: true, ..Self::default() };
        let (mut cells, mut in_field, mut since_bar, mut touch) = (0, 0, 0, false);
        for (offset, token) in symbols.tokens(&line.text, &mut other) {
            match token {
                Token::Stray(_) => return Err(offset),
                Token::Lamp(..) | Token::Hole => {
                    (cells, in_field, since_bar) = (cells + 1, in_field + 1, since_bar + 1)
                }
                Token::Delimiter => {
                    shape.empty_fields.extend(
                        (in_field == 0 && shape.empty_fields.len() < 1000).then_some(shape.delimiters),
                    );
                    (shape.delimiters, in_field) = (shape.delimiters + 1, 0);
                }
                Token::Bar => since_bar = 0,
                Token::Open | Token::Close | Token::Quote => {}
            }
            touch |= since_bar > 1;
            shape.fields_are_cells &= in_field <= 1;
        }
        Ok(Self { has_cells: cells > 0, is_table: cells > 1 && !touch && !line.text.contains('/'), ..shape })
    }
}
