//! Constraints on how many literals are true.

use crate::{Formula, Lit};

impl Formula {
    /// Requires that no two of `literals` are true.
    pub fn at_most_one(&mut self, literals: &[Lit]) {
        for (index, &first) in literals.iter().enumerate() {
            for &second in &literals[index + 1..] {
                self.add_clause([!first, !second]);
            }
        }
    }

    /// Requires that exactly `count` of `literals` are true.
    pub fn exactly(&mut self, literals: &[Lit], count: usize) {
        if count > literals.len() {
            self.add_clause([]);
        } else if count * 2 > literals.len() {
            let negated: Vec<Lit> = literals.iter().map(|&lit| !lit).collect();
            self.exactly(&negated, literals.len() - count);
        } else if count == 0 {
            literals.iter().for_each(|&lit| self.add_clause([!lit]));
        } else if count == 1 {
            self.add_clause(literals.iter().copied());
            self.at_most_one(literals);
        } else {
            let at_least = self.totalizer(literals, count + 1);
            self.add_clause([at_least[count - 1]]);
            self.add_clause([!at_least[count]]);
        }
    }

    /// The totalizer encoding, which counts `literals` in unary: output `i` is true exactly when more than `i`
    /// of them are. There are `cap` outputs, or one for each literal if those are fewer.
    pub fn totalizer(&mut self, literals: &[Lit], cap: usize) -> Vec<Lit> {
        if literals.len() <= 1 {
            return literals.iter().copied().take(cap).collect();
        }
        let (left, right) = literals.split_at(literals.len() / 2);
        let (left, right) = (self.totalizer(left, cap), self.totalizer(right, cap));
        let sum: Vec<Lit> = (0..literals.len().min(cap)).map(|_| self.new_lit()).collect();
        let fewer_than = |side: &[Lit], count: usize| count.checked_sub(1).map(|index| !side[index]);
        for i in 0..=left.len() {
            for j in 0..=right.len() {
                if (1..=sum.len()).contains(&(i + j)) {
                    let reached = [fewer_than(&left, i), fewer_than(&right, j), Some(sum[i + j - 1])];
                    self.add_clause(reached.into_iter().flatten());
                }
                if i + j < sum.len() {
                    let not_passed = [left.get(i).copied(), right.get(j).copied(), Some(!sum[i + j])];
                    self.add_clause(not_passed.into_iter().flatten());
                }
            }
        }
        sum
    }
}
