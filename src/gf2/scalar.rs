//! The scalar: off and on, where adding is toggling.

use std::fmt;
use std::ops::{Add, AddAssign, Mul, MulAssign, Neg, Sub, SubAssign};

use num_traits::{One, Zero};

/// An element of GF(2). Addition is exclusive or; multiplication is and.
///
/// ```
/// use lightsout::algebra::Gf2;
/// assert_eq!(Gf2::ONE + Gf2::ONE, Gf2::ZERO);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Gf2(bool);

impl Gf2 {
    /// Off, or not pressed.
    pub const ZERO: Self = Self(false);
    /// On, or pressed.
    pub const ONE: Self = Self(true);
}

macro_rules! operator {
    ($name:ident::$method:ident, $assign:ident::$assign_method:ident, $on_bits:path) => {
        impl $name for Gf2 {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                Self($on_bits(self.0, other.0))
            }
        }

        impl $assign for Gf2 {
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(Add::add, AddAssign::add_assign, std::ops::BitXor::bitxor);
operator!(Sub::sub, SubAssign::sub_assign, std::ops::BitXor::bitxor);
operator!(Mul::mul, MulAssign::mul_assign, std::ops::BitAnd::bitand);

impl Neg for Gf2 {
    type Output = Self;
    fn neg(self) -> Self {
        self
    }
}

impl Zero for Gf2 {
    fn zero() -> Self {
        Self::ZERO
    }

    fn is_zero(&self) -> bool {
        !self.0
    }
}

impl One for Gf2 {
    fn one() -> Self {
        Self::ONE
    }
}

impl From<bool> for Gf2 {
    fn from(bit: bool) -> Self {
        Self(bit)
    }
}

impl From<Gf2> for bool {
    fn from(scalar: Gf2) -> Self {
        scalar.0
    }
}

impl fmt::Display for Gf2 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if self.0 { "1" } else { "0" })
    }
}
