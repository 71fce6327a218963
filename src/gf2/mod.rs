//! Linear algebra over GF(2), the field in which 1 + 1 = 0. Nothing here knows what a puzzle is.

mod basis;
mod echelon;
mod four_russians;
mod polynomial;
mod scalar;
pub(crate) mod simd;
mod span;
mod strip;
mod textbook;
mod vector;
pub(crate) mod word;

#[cfg(test)]
pub(crate) mod tests;

pub(crate) use basis::{Basis, combination};
pub(crate) use echelon::Echelon;
pub(crate) use polynomial::Polynomial;
pub use scalar::Gf2;
pub(crate) use span::Span;
pub(crate) use strip::{Strip, SumTable};
pub use textbook::{Elimination, RowOperation};
pub(crate) use vector::BitVec;
