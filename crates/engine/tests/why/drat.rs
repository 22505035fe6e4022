//! A checker of clausal proofs that knows nothing of games or of the solver.
//!
//! It accepts only lemmas that follow by unit propagation, which is stricter than DRAT asks.

pub(crate) type Clause = Vec<i32>;

fn clause(line: &str) -> Clause {
    let mut literals: Clause = line.split_whitespace().map(|word| word.parse().expect("a literal")).collect();
    assert_eq!(literals.pop(), Some(0), "a clause ends in 0");
    literals
}

/// The clauses of a DIMACS file, whose header must count them rightly.
pub(crate) fn clauses(cnf: &str) -> Vec<Clause> {
    let mut lines = cnf.lines().filter(|line| !line.starts_with('c'));
    let header =
        clause(&format!("{} 0", lines.next().and_then(|line| line.strip_prefix("p cnf")).expect("a header")));
    let clauses: Vec<Clause> = lines.map(clause).collect();
    assert_eq!(clauses.len(), header[1] as usize);
    assert!(clauses.iter().flatten().all(|literal| literal.abs() <= header[0]));
    clauses
}

/// Whether unit propagation from `assumed` falsifies one of `clauses`.
pub(crate) fn propagation_fails(clauses: &[Clause], assumed: &[i32]) -> bool {
    let variables = clauses.iter().flatten().chain(assumed).map(|literal| literal.unsigned_abs()).max();
    let mut signs = vec![0; variables.unwrap_or(0) as usize + 1];
    assumed.iter().for_each(|literal| signs[literal.unsigned_abs() as usize] = literal.signum());
    loop {
        let mut changed = false;
        for clause in clauses {
            let mut alive =
                clause.iter().filter(|literal| signs[literal.unsigned_abs() as usize] != -literal.signum());
            let Some(&first) = alive.next() else { return true };
            if alive.all(|&other| other == first) && signs[first.unsigned_abs() as usize] == 0 {
                signs[first.unsigned_abs() as usize] = first.signum();
                changed = true;
            }
        }
        if !changed {
            return false;
        }
    }
}

/// Whether `proof` derives the empty clause. Deletions are ignored, which is sound for such lemmas.
pub(crate) fn verify(mut clauses: Vec<Clause>, proof: &str) -> bool {
    for lemma in proof.lines().filter(|line| !line.starts_with('d')).map(clause) {
        if !propagation_fails(&clauses, &lemma.iter().map(|literal| -literal).collect::<Clause>()) {
            return false;
        }
        if lemma.is_empty() {
            return true;
        }
        clauses.push(lemma);
    }
    false
}

#[test]
fn only_a_whole_and_sound_proof_is_accepted() {
    let all_four = clauses("p cnf 2 4\n1 2 0\n1 -2 0\n-1 2 0\n-1 -2 0\n");
    assert!(verify(all_four.clone(), "1 0\n0\n"));
    assert!(!verify(all_four.clone(), "0\n"));
    assert!(!verify(all_four.clone(), "1 0\n"));
    assert!(!verify(all_four[1..].to_vec(), "1 0\n0\n"));
}
