//! Locks as plain text, scored the way a person would.

use rand::RngExt;
use rand_pcg::Pcg64;
use whodunit_puzzles::lock::Lock;

pub(crate) const SYMBOLS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// How many symbols are right, and how many misplaced.
pub(crate) fn answer(guess: &str, code: &str) -> (usize, usize) {
    let (guessed, mut spare): (Vec<u8>, Vec<u8>) =
        guess.bytes().zip(code.bytes()).filter(|(a, b)| a != b).unzip();
    for symbol in &guessed {
        if let Some(index) = spare.iter().position(|other| other == symbol) {
            spare.remove(index);
        }
    }
    (code.len() - guessed.len(), guessed.len() - spare.len())
}

#[derive(Clone, Debug)]
pub(crate) struct Plain {
    pub(crate) symbols: &'static str,
    pub(crate) length: usize,
    pub(crate) repeats: bool,
    pub(crate) clues: Vec<(String, (usize, usize))>,
}

impl Plain {
    pub(crate) fn new(symbols: usize, length: usize, repeats: bool) -> Self {
        Self { symbols: &SYMBOLS[..symbols], length, repeats, clues: Vec::new() }
    }

    /// A hard contradiction. Each symbol of the code is in place in one of the twelve rotations of the
    /// first guess, but the answers add up to eleven.
    pub(crate) fn rotations(repeats: bool) -> Self {
        let clue = |turn: usize| {
            let right = usize::from(turn > 0);
            (format!("{}{}", &SYMBOLS[turn..12], &SYMBOLS[..turn]), (right, 12 - right))
        };
        Self { clues: (0..12).map(clue).collect(), ..Self::new(36, 12, repeats) }
    }

    fn random_code(&self, repeats: bool, random: &mut Pcg64) -> String {
        let mut code = String::new();
        while code.len() < self.length {
            let symbol = char::from(self.symbols.as_bytes()[random.random_range(0..self.symbols.len())]);
            if repeats || !code.contains(symbol) {
                code.push(symbol);
            }
        }
        code
    }

    /// Draws a secret, and answers `clues` random guesses truthfully.
    pub(crate) fn play(&mut self, clues: usize, random: &mut Pcg64) -> String {
        let secret = self.random_code(self.repeats, random);
        for _ in 0..clues {
            let guess = self.random_code(self.repeats || random.random_ratio(1, 4), random);
            let answer = answer(&guess, &secret);
            self.clues.push((guess, answer));
        }
        secret
    }

    pub(crate) fn fits(&self, code: &str) -> bool {
        self.clues.iter().all(|(guess, given)| answer(guess, code) == *given)
    }

    pub(crate) fn lock(&self) -> Lock {
        let mut lock = Lock::new(self.symbols, self.length, self.repeats).unwrap();
        for (guess, (right, misplaced)) in &self.clues {
            lock.add_clue(guess, *right, *misplaced).unwrap();
        }
        lock
    }
}
