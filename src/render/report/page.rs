//! The HTML page. Its script only moves the pieces to where it is told, and holds no rules.

use askama::Template;
use sha2::{Digest, Sha256};

use super::evidence::Download;
use super::rows::{Kind, Playback};
use super::story::Story;
use crate::diagnose::{Outcome, Settings};
use crate::formats::Source;
use crate::render::markup::shown;
use crate::text::{counted, with_commas};

const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = include_str!("page.js");

/// The most letters of the record's name.
const NAME: usize = 200;

#[derive(Template)]
#[template(path = "report/page.html", whitespace = "minimize")]
pub(crate) struct Page<'a> {
    story: &'a Story,
    /// What the reader is told that the record is called.
    name: Option<String>,
    /// The address of a page that lists this game among others.
    index: Option<&'a str>,
    /// Those that `verify` needs to give this verdict, beyond the rules.
    flags: String,
    download: Download<'a>,
    /// Lets the page's own style and script run, and no others.
    nonce: String,
}

impl<'a> Page<'a> {
    pub fn new(
        story: &'a Story,
        source: &'a Source,
        settings: &Settings,
        name: Option<&str>,
        index: Option<&'a str>,
    ) -> Self {
        let flags = [
            (settings.accept_rulings, " --accept-rulings"),
            (settings.trust_nonce, " --trust-nonce"),
        ];
        Self {
            story,
            name: name.map(|name| shown(name, NAME)),
            index,
            flags: flags.iter().filter(|flag| flag.0).map(|flag| flag.1).collect(),
            download: Download::new(source),
            nonce: nonce(source, name),
        }
    }
}

/// The close-up shows the board's own picture a second time, and needs an id to refer to.
fn with_id(svg: &str) -> String {
    svg.replacen("class=\"picture\"", "id=\"picture\"", 1)
}

fn frames_as_json(playback: &Playback) -> String {
    serde_json::to_string(&playback.frames).expect("frames are only numbers and text")
}

/// The same record always gives the same page, and no record can hold its own hash.
fn nonce(source: &Source, name: Option<&str>) -> String {
    let text = source.original().unwrap_or_default();
    hex::encode(&Sha256::new_with_prefix(text).chain_update(name.unwrap_or("")).finalize()[..16])
}
