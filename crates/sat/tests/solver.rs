//! The solver's guarantees: exact cardinalities, true cores and a budget that stops it.

use std::ops::RangeInclusive;

use whodunit_sat::{Budget, Formula, Lit, Outcome, Refutation, Solver, Stop, refute};

fn fresh(formula: &mut Formula, count: usize) -> Vec<Lit> {
    (0..count).map(|_| formula.new_lit()).collect()
}

fn pigeonhole(holes: usize) -> Formula {
    let mut formula = Formula::new();
    let pigeons: Vec<_> = (0..=holes).map(|_| fresh(&mut formula, holes)).collect();
    pigeons.iter().for_each(|places| formula.add_clause(places.iter().copied()));
    for hole in 0..holes {
        formula.at_most_one(&pigeons.iter().map(|places| places[hole]).collect::<Vec<_>>());
    }
    formula
}

/// Checks every assignment of `size` literals. `encode` may return a further literal to assume.
fn assert_accepts(
    size: usize,
    counts: RangeInclusive<usize>,
    encode: impl Fn(&mut Formula, &[Lit]) -> Option<Lit>,
) {
    let mut formula = Formula::new();
    let literals = fresh(&mut formula, size);
    let assumed = encode(&mut formula, &literals);
    let budget = Budget::default();
    let mut solver = Solver::new(&formula, &budget);
    for bits in 0u32..1 << size {
        let signed = |i: usize| if bits >> i & 1 == 1 { literals[i] } else { !literals[i] };
        let outcome = solver.solve(&(0..size).map(signed).chain(assumed).collect::<Vec<_>>());
        assert_eq!(matches!(outcome, Outcome::Satisfied(_)), counts.contains(&(bits.count_ones() as usize)));
    }
}

#[test]
fn cardinalities_accept_just_the_assignments_of_their_sizes() {
    for size in 0..=7 {
        for min in 0..=size + 1 {
            for max in 0..=size + 1 {
                assert_accepts(size, min..=max, |formula, literals| {
                    formula.between(literals, min, max);
                    None
                });
            }
            assert_accepts(size, min..=min, |formula, literals| {
                Some(!formula.exactly_or_one_more(literals, min))
            });
            assert_accepts(size, min + 1..=min + 1, |formula, literals| {
                Some(formula.exactly_or_one_more(literals, min))
            });
        }
    }
}

#[test]
fn a_core_is_right_where_varisat_names_a_satisfiable_one() {
    let mut formula = Formula::new();
    let x = fresh(&mut formula, 8);
    formula.add_clause([!x[6]]);
    formula.add_clause([x[5]]);
    let budget = Budget::default();
    let mut solver = Solver::new(&formula, &budget);
    solver.solve(&[!x[5]]);
    solver.add_clause([x[2]]);
    solver.solve(&[]);
    assert_eq!(solver.minimal_core(&[!x[1], !x[4], x[1]]), Ok(Some(vec![!x[1], x[1]])));
    assert_eq!(solver.minimal_core(&[x[1]]), Ok(None));
}

#[test]
fn a_hopeless_search_ends_and_the_solver_stays_safe_to_call() {
    let budget = Budget::new(1_000_000);
    let mut solver = Solver::new(&pigeonhole(14), &budget);
    assert!(matches!(solver.solve(&[]), Outcome::Unknown));
    assert!(matches!(solver.solve(&[]), Outcome::Unknown));
    assert_eq!(refute(&pigeonhole(14), &Budget::new(1_000_000)), Refutation::Unknown);
}

#[test]
fn a_raised_stop_ends_the_work() {
    let stop = Stop::default();
    let budget = Budget::default().with_stop(stop.clone());
    let mut solver = Solver::new(&pigeonhole(3), &budget);
    stop.raise();
    assert!(matches!(solver.solve(&[]), Outcome::Unknown));
}

#[test]
fn a_portion_charges_only_what_it_used() {
    let budget = Budget::new(100);
    assert!(budget.portion(50, |part| part.spend(20)).is_ok());
    assert!(budget.portion(10, |part| part.spend(20)).is_err());
    assert_eq!(budget.remaining(), 70);
}
