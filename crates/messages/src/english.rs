//! Lists, plurals, numbers and percentages in English.
//!
//! ```
//! use whodunit_messages::english::{all_of, any_of, count, percent};
//!
//! assert_eq!(all_of(["Plum", "Rope", "Hall"]), "Plum, Rope and Hall");
//! assert_eq!(any_of([3, 9]), "3 or 9");
//! assert_eq!(count(1260, "deal"), "1,260 deals");
//! assert_eq!(percent(0.996), ">99%");
//! ```

use std::fmt::Display;

/// A chance this near to 1 is a sum of shares that misses it only by rounding.
const CERTAIN: f64 = 1.0 - 1e-9;

/// "A", "A and B" or "A, B and C".
pub fn all_of(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, "and")
}

/// "A", "A or B" or "A, B or C".
pub fn any_of(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, "or")
}

fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} {conjunction} {last}", most.join(", ")),
    }
}

/// The form that goes with `number`: of a word, or of a whole sentence.
pub fn plural<T>(number: usize, one: T, other: T) -> T {
    if number == 1 { one } else { other }
}

/// "1 card" or "1,260 cards", for a `noun` whose plural ends in a plain s.
pub fn count(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", thousands(number), plural(number, "", "s"))
}

/// A whole number that is not negative, with commas between the thousands.
pub fn thousands(number: impl Display) -> String {
    let digits: Vec<char> = number.to_string().chars().collect();
    digits.rchunks(3).rev().map(String::from_iter).collect::<Vec<_>>().join(",")
}

/// The chance of something that is in doubt, from "<1%" to ">99%". Neither rounding nor an estimate
/// of 0 or 1 makes it look settled.
pub fn percent(chance: f64) -> String {
    match (chance * 100.0).round() as u8 {
        0 => "<1%".into(),
        whole @ 1..100 => format!("{whole}%"),
        100.. => ">99%".into(),
    }
}

/// Like [`percent`], for something that may be settled: a chance of 0 or 1 is "0%" or "100%".
pub fn percent_or_certain(chance: f64) -> String {
    if chance <= 0.0 {
        "0%".into()
    } else if chance > CERTAIN {
        "100%".into()
    } else {
        percent(chance)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_of_any_length() {
        let lists = [0, 1, 2, 3].map(|length| all_of(&["A", "B", "C"][..length]));
        assert_eq!(lists, ["", "A", "A and B", "A, B and C"]);
    }

    #[test]
    fn counts_agree_with_their_nouns() {
        assert_eq!([0, 1, 2].map(|number| count(number, "card")), ["0 cards", "1 card", "2 cards"]);
        assert_eq!([7, 999, 1260, 103_488_000].map(thousands), ["7", "999", "1,260", "103,488,000"]);
    }

    /// The web app's tests read the same table.
    #[test]
    fn rounding_never_settles_a_doubt() {
        for line in include_str!("../tests/percentages.txt").lines().skip(1) {
            let row: Vec<&str> = line.split_whitespace().collect();
            let chance = row[0].parse().unwrap();
            assert_eq!([percent(chance), percent_or_certain(chance)], row[1..], "{chance}");
        }
    }
}
