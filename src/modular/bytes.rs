//! Vectors modulo K, with a byte for each entry.

use super::Modulus;
use crate::gf2::simd::vectorized;

/// A vector of residues.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ByteVec {
    values: Vec<u8>,
    modulus: Modulus,
}

/// Adds `factor` times `source` to `target`, as far as both go.
#[inline(always)]
pub(super) fn add_multiple(modulus: Modulus, target: &mut [u8], source: &[u8], factor: u8) {
    let pairs = target.iter_mut().zip(source);
    match factor {
        0 => {}
        1 => {
            for (target, &source) in pairs {
                *target = modulus.add(*target, source);
            }
        }
        _ if factor == modulus.neg(1) => {
            for (target, &source) in pairs {
                *target = modulus.sub(*target, source);
            }
        }
        _ => {
            for (target, &source) in pairs {
                *target = modulus.mul_add(source, factor, *target);
            }
        }
    }
}

/// The scalar product, as far as both go.
#[inline(always)]
pub(super) fn dot(modulus: Modulus, left: &[u8], right: &[u8]) -> u8 {
    let products = left
        .iter()
        .zip(right)
        .map(|(&a, &b)| i64::from(u16::from(a) * u16::from(b)));
    modulus.reduce(products.sum())
}

impl ByteVec {
    /// Each value is below the modulus.
    pub(crate) fn new(modulus: Modulus, values: Vec<u8>) -> Self {
        debug_assert!(values.iter().all(|&value| value < modulus.get()));
        Self { values, modulus }
    }

    pub(crate) fn zeros(modulus: Modulus, len: usize) -> Self {
        Self::new(modulus, vec![0; len])
    }

    pub(crate) fn modulus(&self) -> Modulus {
        self.modulus
    }

    pub(crate) fn values(&self) -> &[u8] {
        &self.values
    }

    /// Each must stay below the modulus.
    pub(crate) fn values_mut(&mut self) -> &mut [u8] {
        &mut self.values
    }

    pub(crate) fn len(&self) -> usize {
        self.values.len()
    }

    pub(crate) fn get(&self, index: usize) -> u8 {
        self.values[index]
    }

    pub(crate) fn set(&mut self, index: usize, value: u8) {
        let modulus = self.modulus.get();
        assert!(value < modulus, "{value} is not below {modulus}");
        self.values[index] = value;
    }

    /// The sum of the entries, as ordinary numbers.
    pub(crate) fn weight(&self) -> usize {
        self.values.iter().map(|&value| usize::from(value)).sum()
    }

    /// The fewest times that it can be added up to give zero. This divides K.
    pub(crate) fn order(&self) -> u8 {
        let modulus = self.modulus.get();
        let is_multiple = |divisor: u8| {
            self.values
                .iter()
                .all(|value| value.is_multiple_of(divisor))
        };
        (1..=modulus)
            .find(|&order| modulus.is_multiple_of(order) && is_multiple(modulus / order))
            .expect("every entry is a multiple of 1")
    }

    pub(crate) fn dot(&self, other: &Self) -> u8 {
        vectorized!(dot(self.modulus, &self.values, &other.values))
    }

    /// The places that are not zero, ascending.
    pub(crate) fn support(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.len()).filter(|&index| self.values[index] != 0)
    }

    /// Adds `factor` times `other`.
    pub(crate) fn add_multiple(&mut self, other: &Self, factor: u8) {
        debug_assert_eq!(self.len(), other.len());
        let modulus = self.modulus;
        vectorized!(add_multiple(
            modulus,
            &mut self.values,
            &other.values,
            factor
        ));
    }
}
