//! The tests of the dice, as people see them.

use super::style::{BAD, BOLD, DIM, GOOD, TextFormat};
use crate::analysis::dice::{
    Assessment, Census, Count, ENOUGH_DICE, Fairness, Player, SharedDice, Test, TestResult,
};
use crate::text::{counted, listed, printable, shortened, with_commas};

/// With more players than this, only the flagged are shown, and no more of those.
const MOST_PLAYERS: usize = 8;
const PAIRS_SHOWN: usize = 10;
const BAR_WIDTH: usize = 12;
const LABEL_WIDTH: usize = 16;
/// Where the table of tests begins, unless the face counts are too long for that.
const CHART_WIDTH: usize = 27;
pub(super) const KEY: &str =
    "\"Rolls to ...\" made that move possible; \"repeats\" equal a player's last roll.";

pub(crate) fn describe(format: TextFormat, census: &Census, fairness: Fairness) -> String {
    let pooled = census.pooled();
    let mut sections = vec![introduction(format, census, pooled.rolls)];
    if pooled.rolls > 0 {
        let (players, left_out) = players_to_show(format, census);
        sections.extend(
            players.iter().map(|(player, own)| panel(format, &name(player), own, fairness)),
        );
        sections.push(panel(format, "All players", &pooled, fairness));
        sections.push(format.styled(DIM, KEY));
        sections.extend(left_out);
    }
    sections.push(match census.games.reusing_dice {
        0 => conclusion(format, census, fairness),
        games => reuse(format, census.shared_dice(), games),
    });
    sections.join("\n\n") + "\n"
}

/// `games` is how many drew dice that an earlier one had.
pub(super) fn reuse(format: TextFormat, shared: &[SharedDice], games: usize) -> String {
    let pair = |SharedDice { games: [one, other], first, last }: &SharedDice| {
        let (one, other) = (printable(one), printable(other));
        format.wrapped(&format!("{one} and {other} share dice {first} to {last}"), "  ", "    ")
    };
    let more = games.checked_sub(PAIRS_SHOWN).filter(|&more| more > 0);
    let more = more.map(|more| format!("  and {}", counted(more, "more game")));
    let heading = format!(
        "{} Each proof holds, but whoever saw the earlier game could foresee the dice of the later. \
         A server needs a new secret or seed for each game, or must count on with nonce:.",
        format.styled(BAD, "Two games drew the same dice from one secret.")
    );
    let lines =
        [paragraph(format, &heading)].into_iter().chain(shared.iter().take(PAIRS_SHOWN).map(pair));
    lines.chain(more).collect::<Vec<_>>().join("\n")
}

fn paragraph(format: TextFormat, text: &str) -> String {
    format.wrapped(text, "", "")
}

pub(super) fn name(player: &Player) -> String {
    match player {
        Player::Named(name) => shortened(&printable(name), 30).into_owned(),
        Player::Nameless(colour) => format!("{colour} (no name)"),
    }
}

pub(super) fn introduction(format: TextFormat, census: &Census, rolls: usize) -> String {
    let games = census.games;
    let mut lines = vec![format!(
        "{}, {}, {}",
        counted(games.total, "game"),
        counted(census.player_count(), "player"),
        counted(rolls, "roll")
    )];
    let remarks = [
        (games.illegal, "illegal game", "only the rolls before the fault count (see `verify`)"),
        (games.repeated, "repeated game", "rolls that an earlier copy has are counted once"),
        (games.unreadable, "unreadable game", "left out"),
        (games.with_gaps, "incomplete game", "left out, as dice or passes are missing"),
    ];
    for (count, kind, effect) in remarks.into_iter().filter(|remark| remark.0 > 0) {
        lines.push(format.wrapped(&format!("{}: {effect}", counted(count, kind)), "  ", "    "));
    }
    lines.join("\n")
}

/// The players who get a panel, and what to say of the others.
pub(super) fn players_to_show(
    format: TextFormat,
    census: &Census,
) -> (Vec<(&Player, Assessment)>, Option<String>) {
    if census.player_count() <= MOST_PLAYERS {
        return (census.players().collect(), None);
    }
    let mut flagged: Vec<_> =
        census.players().filter(|(_, own)| own.fairness() == Fairness::LooksUnfair).collect();
    flagged.sort_by(|one, other| one.1.smallest_p().total_cmp(&other.1.smallest_p()));
    let which = match flagged.len() {
        0 => "none is flagged".to_owned(),
        1 => "the one above is flagged".to_owned(),
        count @ ..=MOST_PLAYERS => format!("the {count} above are flagged"),
        count => {
            format!("{} are flagged, the {MOST_PLAYERS} above most strongly", with_commas(count))
        }
    };
    flagged.truncate(MOST_PLAYERS);
    let players = counted(census.player_count(), "player");
    let note = format!("Of {players} tested one by one, {which}. --json lists them all.");
    (flagged, Some(paragraph(format, &note)))
}

/// A heading, the chart of faces beside the table of tests, and a line on what they show.
fn panel(format: TextFormat, name: &str, assessment: &Assessment, overall: Fairness) -> String {
    let heading = format!("{}, {}", format.styled(BOLD, name), counted(assessment.rolls, "roll"));
    if assessment.rolls == 0 {
        return heading;
    }
    let (chart, table) = (chart(&assessment.faces), table(format, assessment));
    let mut lines = vec![heading];
    for (row, right) in table.iter().enumerate() {
        let left = row.checked_sub(1).and_then(|face| chart.get(face)).map_or("", String::as_str);
        let width = CHART_WIDTH.max(chart[0].chars().count() + 2);
        lines.push(format!("{left:<width$}{right}"));
    }
    // With too few rolls in all, each panel would only say what the conclusion does.
    if overall != Fairness::TooFewRolls {
        lines.push(format.wrapped(&finding(format, assessment), "  ", "  "));
    }
    lines.join("\n")
}

fn chart(faces: &[usize; 6]) -> Vec<String> {
    const PARTS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let most = faces.iter().fold(1, |most, &count| count.max(most));
    let digits = with_commas(most).len();
    let row = |(face, &count): (usize, &usize)| {
        let eighths = (count * BAR_WIDTH * 8).div_ceil(most);
        let bar = "█".repeat(eighths / 8) + PARTS[eighths % 8];
        format!("  {face} {bar:<BAR_WIDTH$} {:>digits$}", with_commas(count))
    };
    (1..).zip(faces).map(row).collect()
}

/// A heading and at least six rows, one for each bar of the chart.
fn table(format: TextFormat, assessment: &Assessment) -> Vec<String> {
    let heading = format!("{:LABEL_WIDTH$}{:>11} {:>11}", "", "got", "expected");
    let row = |result: &TestResult| {
        let count =
            result.count.filter(|count| result.test != Test::Doubles || count.trials > 0)?;
        let (label, got) = (label(result.test), with_commas(count.observed));
        let row = format!("{label:<LABEL_WIDTH$}{got:>11} {:>11}", rounded(count.expected));
        Some(if result.flagged {
            format.styled(BAD, format!("{row}  {}", direction(count)))
        } else {
            row
        })
    };
    std::iter::once(format.styled(DIM, heading))
        .chain(assessment.tests.iter().filter_map(row))
        .collect()
}

pub(super) const fn label(test: Test) -> &'static str {
    match test {
        Test::Faces => "uneven faces",
        Test::Sixes => "sixes",
        Test::Capture => "rolls to capture",
        Test::Entry => "rolls to enter",
        Test::Goal => "rolls to go home",
        Test::Repeats => "repeats",
        Test::Runs => "runs of three",
        Test::Doubles => "doubles",
        Test::LastRoll => "rolls that depend on the last",
    }
}

fn direction(count: Count) -> &'static str {
    if count.observed as f64 > count.expected { "too many" } else { "too few" }
}

pub(super) fn rounded(expected: f64) -> String {
    if expected < 100.0 { format!("{expected:.1}") } else { with_commas(expected.round() as usize) }
}

pub(super) fn finding(format: TextFormat, assessment: &Assessment) -> String {
    match assessment.fairness() {
        Fairness::LooksFair => "Nothing here, or in the order of the rolls, is unusual.".to_owned(),
        Fairness::TooFewRolls => "No flag, but too few rolls to tell.".to_owned(),
        Fairness::LooksUnfair => {
            let flags = assessment.flags().map(|flag| match flag.count {
                Some(count) => format!("{} {}", direction(count), label(flag.test)),
                None => label(flag.test).to_owned(),
            });
            // Rounded down to a power of ten, so that the claim stays true.
            let zeros = (-assessment.smallest_p().log10()).clamp(2.0, 6.0) as u32;
            format!(
                "{} {}. Fair dice stray that far at most 1 time in {}.",
                format.styled(BAD, "Flagged:"),
                listed(flags, "and"),
                with_commas(10_usize.pow(zeros))
            )
        }
    }
}

pub(super) fn conclusion(format: TextFormat, census: &Census, fairness: Fairness) -> String {
    let has_untold_player =
        || census.players().any(|(_, own)| own.fairness() == Fairness::TooFewRolls);
    paragraph(
        format,
        &match fairness {
            Fairness::LooksFair if has_untold_player() => format!(
                "{} Where a player has fewer than {} throws, that is too few rolls to tell whether \
             the dice treat them differently.",
                format.styled(GOOD, "The dice look fair overall."),
                with_commas(ENOUGH_DICE)
            ),
            Fairness::LooksFair => format!(
                "{} A slight or rare bias could still go unseen.",
                format.styled(GOOD, "The dice look fair.")
            ),
            Fairness::TooFewRolls => format!(
                "{} Nothing is flagged, but even a clearly loaded die can hide in fewer than {} \
             throws. Add more games.",
                format.styled(BOLD, "Too few rolls to tell."),
                with_commas(ENOUGH_DICE)
            ),
            Fairness::LooksUnfair => format!(
                "{} A flag is not proof, and does not say that anyone cheated: fair dice get one up \
             to 1 time in 100, and so can games that were picked for their luck or written down \
             with rolls missing. Test new games to be surer.",
                format.styled(BAD, "The dice look unfair.")
            ),
        },
    )
}
