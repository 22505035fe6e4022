//! The options of a deduction, which query parameters and flags share.

use serde::{Deserialize, Serialize};
use whodunit_core::{Answer, CardSet, Entry, Event, Game, Player, Setup, UnknownShownCard};
use whodunit_engine::Method;
use whodunit_engine::slips::{MAX_SLIPS, Slips};
use whodunit_format::{Code, Imported, Label, Problem, Warning, WarningKind};
use whodunit_format::{keywords, lenient};
use whodunit_messages::{Arg, message};

keywords! {
    /// How cells are decided.
    #[derive(Default)]
    pub enum Engine {
        /// Rules, then sample deals, then the SAT solver for what is left.
        #[default]
        Auto = "auto",
        /// The SAT solver alone, on the whole formula.
        Sat = "sat",
        /// The rules alone, which may leave a forced cell open.
        Matrix = "matrix",
        /// The answer of `auto`, after the SAT solver has confirmed every cell on the whole formula.
        Checked = "checked",
    }
}

impl From<Engine> for Method {
    fn from(engine: Engine) -> Self {
        match engine {
            Engine::Auto | Engine::Checked => Self::Auto,
            Engine::Sat => Self::Sat,
            Engine::Matrix => Self::Matrix,
        }
    }
}

/// What to work out, and on which part of a record.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema, utoipa::IntoParams))]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "openapi", into_params(parameter_in = Query))]
pub struct Options {
    /// Also count the deals that fit, and give each card's chance with each holder.
    #[serde(deserialize_with = "lenient::switch")]
    pub odds: bool,
    /// Also give those chances with the rivals' choices taken as evidence.
    #[serde(deserialize_with = "lenient::switch")]
    pub reading: bool,
    /// Also give, for each decided cell, the fewest events that decide it.
    #[serde(deserialize_with = "lenient::switch")]
    pub timeline: bool,
    /// How cells are decided.
    #[serde(deserialize_with = "lenient::or_default")]
    #[cfg_attr(feature = "openapi", param(inline))]
    pub engine: Engine,
    /// Use only the first so many events.
    #[serde(deserialize_with = "lenient::number")]
    pub after: Option<usize>,
    /// Use only what this player saw.
    #[serde(rename = "as")]
    #[cfg_attr(feature = "openapi", param(value_type = Option<String>))]
    pub viewer: Option<Label>,
    /// Allow that up to so many passes, by players other than `me`, were false: from 0 to 3. It cannot be combined
    /// with odds or explanations.
    #[serde(deserialize_with = "lenient::number")]
    pub slips: Option<usize>,
    /// If the game is solved, also name each single overlooked card that would change the solution.
    #[serde(deserialize_with = "lenient::switch")]
    pub overlooked: bool,
    /// Give the reasoning behind each verdict. Only a check has verdicts, so only its route lists this.
    #[cfg_attr(feature = "openapi", param(ignore))]
    #[serde(deserialize_with = "lenient::switch")]
    pub explain: bool,
}

impl Options {
    /// The part of a game that `as` and `after` select: see [`View::apply`].
    pub fn view(&self) -> View {
        View { after: self.after, viewer: self.viewer.clone() }
    }

    /// Those of the options that a notebook or a table takes.
    pub(crate) fn extras(&self) -> Extras {
        Extras { odds: self.odds, reading: self.reading, timeline: self.timeline }
    }

    /// `game` with the false passes that these options allow for, if they allow any.
    pub(crate) fn slips_in<'a>(&self, game: &'a Game) -> Result<Option<Slips<'a>>, Problem> {
        let others = [("odds", self.odds), ("reading", self.reading), ("explain", self.explain)];
        let message = match (self.slips.unwrap_or(0), others.into_iter().find(|&(_, is_set)| is_set)) {
            (0, _) => return Ok(None),
            (slips, _) if slips > MAX_SLIPS => message!("slips-too-many", slips, limit = MAX_SLIPS),
            (_, Some((option, _))) => message!("slips-not-with", option),
            (slips, None) => return Ok(Some(Slips::of(game, slips))),
        };
        Err(Problem::new(Code::InvalidOption, message))
    }
}

/// What the report of a notebook or a table includes beyond the deductions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::IntoParams))]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "openapi", into_params(parameter_in = Query))]
pub struct Extras {
    /// Add odds to the report.
    #[serde(deserialize_with = "lenient::switch")]
    pub odds: bool,
    /// Add odds that take the rivals' choices as evidence.
    #[serde(deserialize_with = "lenient::switch")]
    pub reading: bool,
    /// Add when each cell was decided.
    #[serde(deserialize_with = "lenient::switch")]
    pub timeline: bool,
}

impl From<Extras> for Options {
    fn from(Extras { odds, reading, timeline }: Extras) -> Self {
        Self { odds, reading, timeline, ..Self::default() }
    }
}

/// A part of a record: what one player had seen by some turn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema, utoipa::IntoParams))]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "openapi", into_params(parameter_in = Query))]
pub struct View {
    /// Use only the first so many events.
    #[serde(deserialize_with = "lenient::number")]
    pub after: Option<usize>,
    /// Use only what this player saw.
    #[serde(rename = "as")]
    #[cfg_attr(feature = "openapi", param(value_type = Option<String>))]
    pub viewer: Option<Label>,
}

impl View {
    /// This part of a game. Its warnings are added to those that the game already has.
    pub fn apply(&self, Imported { mut game, mut warnings }: Imported) -> Result<Imported, Problem> {
        if let Some(after) = self.after {
            let events = game.entries().len();
            if after > events {
                return Err(Problem::new(Code::InvalidOption, message!("view-after-the-end", after, events)));
            }
            game = game.after(after);
        }
        if let Some(name) = &self.viewer {
            let viewer = find_viewer(game.setup(), name)?;
            let (whole, unknown) = game.with_shown_cards(viewer);
            warnings.extend(unknown.iter().map(|unknown| warning(game.setup(), viewer, unknown)));
            game = without_secrets(whole.seen_by(Some(viewer)), viewer)?;
        }
        Ok(Imported { game, warnings })
    }
}

fn find_viewer(setup: &Setup, name: &str) -> Result<Player, Problem> {
    let viewer = setup.find_player(name).map_err(|why| Problem::from(why).in_field("as"))?;
    let seat = setup.seat(viewer);
    if seat.hand.is_none() && seat.hand_size > 0 {
        return Err(Problem::new(
            Code::InvalidOption,
            message!("view-needs-hand", player = seat.name.as_str()),
        ));
    }
    Ok(viewer)
}

/// It does not list the cards that fit, since `viewer` saw only one of them.
fn warning(setup: &Setup, viewer: Player, unknown: &UnknownShownCard) -> Warning {
    let (number, players) = (unknown.event + 1, unknown.players.iter().map(|player| setup.name_of(player)));
    let message =
        message!("view-unknown-shown-card", viewer = setup.name_of(viewer), players = Arg::list(players));
    Warning::about_event(WarningKind::UnknownShownCard, number, message)
}

/// Replaces each direct fact that `viewer` did not learn with an empty event, which keeps the numbering.
fn without_secrets(game: Game, viewer: Player) -> Result<Game, Problem> {
    let is_secret = |entry: &Entry| entry.seen_by.is_some_and(|witnesses| !witnesses.contains(viewer));
    if !game.entries().iter().any(is_secret) {
        return Ok(game);
    }
    let nothing = Event::Suggestion { by: viewer, cards: CardSet::EMPTY, answer: Answer::Listed(Vec::new()) };
    let mut blank = Entry::from(nothing);
    blank.ignored = true;
    let mut seen = game.after(0);
    for entry in game.entries() {
        seen.push(if is_secret(entry) { &blank } else { entry }.clone())?;
    }
    Ok(seen)
}
