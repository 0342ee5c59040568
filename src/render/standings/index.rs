//! The first page of a folder of reports: the standings, and a link to each game.

use askama::Template;

use super::grid::Column;
use super::words::{key, notes, on_names, place, player_columns, seat_name, totals};
use crate::analysis::standings::{Entry, Season};
use crate::diagnose::Outcome;
use crate::render::markup::shown;
use crate::text::{capitalised, with_commas};

/// Every index holds this, so that it can be told from a page that someone else wrote.
pub(crate) const SIGNATURE: &str = r#"<meta name="generator" content="ludo-replay">"#;

const STYLE: &str = concat!(include_str!("../report/page.css"), include_str!("index.css"));
const LONGEST_LABEL: usize = 80;
const LONGEST_NOTE: usize = 400;

/// The page of one game.
#[derive(Debug)]
pub(crate) struct Link {
    pub address: String,
    /// What the reader is told that the record is called.
    pub record: Option<String>,
    /// The verdict that the page gives.
    pub outcome: Outcome,
}

#[derive(Template)]
#[template(path = "standings/index.html", whitespace = "minimize")]
pub(crate) struct IndexPage<'a> {
    pub season: &'a Season,
    /// One for each of the season's games.
    pub links: &'a [Link],
    /// Whether some of the input could not be read at all.
    pub lacks_input: bool,
}

impl IndexPage<'_> {
    /// `38 legal, 2 illegal`.
    pub fn verdicts(&self) -> String {
        let count = |outcome| {
            let count = self.links.iter().filter(|link| link.outcome == outcome).count();
            (count > 0).then(|| format!("{} {outcome}", with_commas(count)))
        };
        let counts = [Outcome::Legal, Outcome::Illegal, Outcome::Unreadable].map(count);
        counts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    fn columns(&self) -> Vec<Column> {
        player_columns(&self.season.players)
    }

    fn key(&self) -> Vec<String> {
        let lines = key(self.season).into_iter().chain(on_names(self.season));
        lines.map(|line| shown(&line, LONGEST_NOTE)).collect()
    }

    fn games(&self) -> impl Iterator<Item = (&Entry, &Link)> {
        self.season.games.iter().zip(self.links)
    }

    /// The standings go on past a ruling, where a verdict may not.
    fn counts_an_illegal_game(&self) -> bool {
        self.games().any(|(game, link)| game.left_out.is_none() && link.outcome != Outcome::Legal)
    }
}

/// The game's id and the name of its record.
fn labels(game: &Entry, link: &Link) -> Vec<String> {
    game.id.iter().chain(&link.record).map(|label| shown(label, LONGEST_LABEL)).collect()
}

fn note(game: &Entry) -> Option<String> {
    let status = if game.left_out.is_some() { "Left out" } else { "Counted" };
    Some(format!("{status}: {}", shown(&notes(game)?, LONGEST_NOTE)))
}
