//! The library, from outside.

mod analysis;
// Lines are only ever added to it, so that its history shows that no promise was rewritten.
#[rustfmt::skip]
mod api;
mod batch;
mod bfs;
mod card;
mod check;
mod damage;
mod generate;
mod judges;
mod large;
mod narrow;
mod notation;
mod packs;
mod render;
mod solving;
mod states;

use lightsout::notation::{Reader, Settings};
use lightsout::{Level, Setting};
use proptest::test_runner::{Config, RngSeed};

fn with(setting: Setting, value: &str) -> Settings {
    Settings::new().set(setting, value).unwrap()
}

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

fn read(text: impl AsRef<[u8]>, settings: &Settings) -> lightsout::Result<Vec<Level>> {
    Reader::with_settings(text.as_ref(), settings.clone()).collect()
}

/// Hands out its bytes a few at a time. One at a time keeps every fast path from starting.
struct Trickle<'a>(&'a [u8], usize);

impl std::io::Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let most = buffer.len().min(self.1);
        self.0.read(&mut buffer[..most])
    }
}
