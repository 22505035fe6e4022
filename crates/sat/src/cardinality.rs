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
        self.between(literals, count, count);
    }

    /// Requires that at least `min` and at most `max` of `literals` are true.
    pub fn between(&mut self, literals: &[Lit], min: usize, max: usize) {
        let (all, max) = (literals.len(), max.min(literals.len()));
        // How far a totalizer must count.
        let cap = |min, max| if max == all { min } else { max + 1 };
        if min > max {
            self.add_clause([]);
        } else if cap(all - max, all - min) < cap(min, max) {
            let negated: Vec<Lit> = literals.iter().map(|&lit| !lit).collect();
            self.between(&negated, all - max, all - min);
        } else if max == 0 {
            literals.iter().for_each(|&lit| self.add_clause([!lit]));
        } else if min <= 1 && (max == 1 || max == all) {
            if min == 1 {
                self.add_clause(literals.iter().copied());
            }
            if max == 1 {
                self.at_most_one(literals);
            }
        } else {
            let more_than = self.totalizer(literals, cap(min, max));
            self.limit(&more_than, min, max);
        }
    }

    /// Requires that `count` of `literals` are true, or one more. The returned literal tells that it is one more.
    pub fn exactly_or_one_more(&mut self, literals: &[Lit], count: usize) -> Lit {
        let more_than = self.totalizer(literals, count + 2);
        self.limit(&more_than, count, count + 1);
        more_than.get(count).copied().unwrap_or_else(|| !self.new_true_lit())
    }

    /// A fresh literal that is true in every model.
    pub fn new_true_lit(&mut self) -> Lit {
        let lit = self.new_lit();
        self.add_clause([lit]);
        lit
    }

    /// Keeps the sum of a totalizer from `min` to `max`.
    fn limit(&mut self, more_than: &[Lit], min: usize, max: usize) {
        if min > 0 {
            self.add_clause(more_than.get(min - 1).copied());
        }
        if let Some(&too_many) = more_than.get(max) {
            self.add_clause([!too_many]);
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
