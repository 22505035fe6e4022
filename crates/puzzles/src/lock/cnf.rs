//! A lock as a formula: a variable for each symbol at each position, and a selector variable for each clue.

use whodunit_sat::{Formula, Lit, Model};

use super::{Code, Lock};

pub(super) struct Encoding {
    pub(super) formula: Formula,
    /// By position, then by symbol.
    pub(super) cells: Vec<Vec<Lit>>,
    /// A clue applies only while its selector is true.
    pub(super) switches: Vec<Lit>,
}

impl Encoding {
    pub(super) fn new(lock: &Lock) -> Self {
        let space = lock.space;
        let mut formula = Formula::new();
        let mut fresh = |count: usize| (0..count).map(|_| formula.new_lit()).collect::<Vec<_>>();
        let cells: Vec<Vec<Lit>> = (0..space.length).map(|_| fresh(space.symbols)).collect();
        let switches = fresh(lock.clues.len());
        cells.iter().for_each(|position| formula.exactly(position, 1));

        // `copies[symbol][n]`: the code has more than `n` of the symbol.
        let copies: Vec<Vec<Lit>> = (0..space.symbols)
            .map(|symbol| {
                let places: Vec<Lit> = cells.iter().map(|position| position[symbol]).collect();
                if space.repeats {
                    formula.totalizer(&places, space.length)
                } else {
                    once(&mut formula, &places)
                }
            })
            .collect();
        // This follows from the rest, but only by a pigeonhole argument, which clause learning is bad at.
        formula.exactly(&copies.concat(), space.length);

        for (clue, &switch) in lock.clues.iter().zip(&switches) {
            let placed: Vec<Lit> =
                cells.iter().zip(clue.guess.symbols()).map(|(at, symbol)| at[symbol]).collect();
            let guessed = |(symbol, copies): (usize, &Vec<Lit>)| -> Vec<Lit> {
                copies.iter().copied().take(clue.guess.count(symbol)).collect()
            };
            let shared: Vec<Lit> = copies.iter().enumerate().flat_map(guessed).collect();
            exactly_if(&mut formula, switch, &placed, clue.score.right);
            exactly_if(&mut formula, switch, &shared, clue.score.shared);
        }
        Self { formula, cells, switches }
    }

    pub(super) fn code(&self, model: &Model) -> Code {
        Code::new(
            self.cells.iter().filter_map(|position| position.iter().position(|&cell| model.holds(cell))),
        )
    }

    /// The clause that forbids `code`.
    pub(super) fn other_than(&self, code: Code) -> impl Iterator<Item = Lit> {
        self.cells.iter().zip(code.symbols()).map(|(position, symbol)| !position[symbol])
    }
}

/// Counts `places`, of which at most one may be true.
fn once(formula: &mut Formula, places: &[Lit]) -> Vec<Lit> {
    let used = formula.new_lit();
    formula.exactly(&[places, &[!used]].concat(), 1);
    vec![used]
}

fn exactly_if(formula: &mut Formula, switch: Lit, literals: &[Lit], count: usize) {
    let more_than = formula.totalizer(literals, count + 1);
    if let Some(fewer) = count.checked_sub(1) {
        formula.add_clause([!switch].into_iter().chain(more_than.get(fewer).copied()));
    }
    if let Some(&too_many) = more_than.get(count) {
        formula.add_clause([!switch, !too_many]);
    }
}
