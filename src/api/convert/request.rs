//! What a user asks of a conversion, and whether it all goes together.

use std::sync::Arc;

use serde::Deserialize;

use super::options::{Format, Options};
use crate::api::error::{Error, Result};
use crate::formats::meaningful_tag;

/// The fields have the names of the command's flags.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Request {
    pub to: Target,
    pub positions: bool,
    pub per_game: bool,
    pub legal: bool,
    pub tag_columns: Vec<String>,
    pub bom: bool,
    pub accept_rulings: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Target {
    #[default]
    Json,
    Jsonl,
    Csv,
    Ldn,
}

impl Request {
    /// The error names the first option that does not go with the rest.
    pub fn options(self) -> Result<Options> {
        let Self { to, positions, per_game, legal, tag_columns, bom, accept_rulings } = self;
        let is_csv = to == Target::Csv;
        let conditions = [
            ("per_game", per_game && !is_csv, "csv"),
            ("positions", positions && to == Target::Ldn, "json, jsonl or csv"),
            ("bom", bom && !is_csv, "csv"),
            ("legal", legal && !is_csv, "csv"),
            ("tag_columns", !tag_columns.is_empty() && !is_csv, "csv"),
        ];
        if let Some((option, _, formats)) = conditions.into_iter().find(|it| it.1) {
            return Err(Error::NotForFormat { option, formats });
        }
        if per_game && (positions || legal) {
            return Err(Error::NotPerGame { option: if legal { "legal" } else { "positions" } });
        }
        let format = match to {
            Target::Json => Format::Json { positions },
            Target::Jsonl => Format::JsonLines { positions },
            Target::Csv if per_game => Format::CsvPerGame,
            Target::Csv => Format::Csv { positions },
            Target::Ldn => Format::Ldn,
        };
        Ok(Options { format, accept_rulings, bom, legal, tags: chosen_tags(tag_columns)? })
    }
}

/// Each name once. Names of tags are the same in any case.
fn chosen_tags(names: Vec<String>) -> Result<Arc<[String]>> {
    let mut chosen: Vec<String> = Vec::new();
    for name in names {
        if meaningful_tag(&name).is_some() {
            return Err(Error::MeaningfulTag { name });
        }
        if !chosen.iter().any(|earlier| earlier.eq_ignore_ascii_case(&name)) {
            chosen.push(name);
        }
    }
    Ok(chosen.into())
}
