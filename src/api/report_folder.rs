//! A folder of web pages for many games: a report on each, and an index with the standings.

use super::input::Input;
use super::report::{self, report};
use super::standings::{self, Scale, Tournament, score_as};
use crate::diagnose::Outcome;
use crate::render::standings::{IndexPage, Link, SIGNATURE};
use crate::text::counted;

pub const INDEX: &str = "index.html";

/// The file of the game that is added as this number, from 1. No user's text is part of it.
pub fn page_name(number: usize) -> String {
    format!("game-{number}.html")
}

/// Whether a page is the index of such a folder.
pub fn is_index(page: &[u8]) -> bool {
    memchr::memmem::find(page, SIGNATURE.as_bytes()).is_some()
}

#[derive(Debug)]
pub struct Page {
    pub file_name: String,
    pub html: String,
}

#[derive(Debug)]
pub struct Index {
    pub html: String,
    pub games: usize,
    /// The worst of their verdicts.
    pub outcome: Outcome,
    /// The verdicts in a line.
    pub conclusion: String,
}

/// It hands over each game's page at once, and keeps only what the index needs.
#[derive(Debug)]
pub struct Folder {
    pages: report::Options,
    standings: standings::Options,
    tournament: Tournament,
    links: Vec<Link>,
    lacks_input: bool,
}

impl Folder {
    /// The folder sets each page's `name` and `index` itself.
    pub fn new(pages: report::Options, scale: Scale) -> Self {
        let standings = standings::Options { rules: pages.rules.clone(), scale, captures: false };
        Self {
            pages: report::Options { index: Some(INDEX.to_owned()), ..pages },
            tournament: Tournament::new(standings.clone()),
            standings,
            links: Vec::new(),
            lacks_input: false,
        }
    }

    /// `record` is what the pages tell their reader that the record is called.
    pub fn add(&mut self, input: &Input, record: Option<String>) -> Page {
        let number = self.links.len() + 1;
        let page = report(input, &report::Options { name: record.clone(), ..self.pages.clone() });
        self.tournament.add_scored(score_as(format!("game {number}"), input, &self.standings));
        self.links.push(Link {
            address: page_name(number),
            record,
            outcome: page.verdict.outcome(),
        });
        Page { file_name: page_name(number), html: page.html }
    }

    /// Has the index say that games may be missing.
    pub const fn add_unread_input(&mut self) {
        self.lacks_input = true;
    }

    /// `None` if there was no game.
    pub fn finish(self) -> Option<Index> {
        let Self { tournament, links, lacks_input, .. } = self;
        let outcome = links.iter().map(|link| link.outcome).max()?;
        let page = IndexPage { season: &tournament.finish().season, links: &links, lacks_input };
        let conclusion = format!("{}: {}", counted(links.len(), "game"), page.verdicts());
        Some(Index { html: format!("{page}\n"), games: links.len(), outcome, conclusion })
    }
}
