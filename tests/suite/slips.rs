//! The search for one slip of the pen, and how often it is right.

use ludo_replay::{Event, Game, Outcome, Reader, Verdict, VerifyOptions};

use crate::sheets::{FOUR, Random, Sheet};
use crate::support::{path, read, run_with_input};

/// Those whose short forms are never ambiguous.
const PRESETS: [&str; 3] = ["british", "indian", "german"];

fn verify(text: &str) -> Verdict {
    let mut options = VerifyOptions::default();
    options.find_slips = true;
    Reader::new(text.as_bytes()).unwrap().next().unwrap().verify_with(&options)
}

fn slips(verdict: &Verdict) -> Vec<usize> {
    verdict.faults()[0].slips().iter().map(|slip| slip.event()).collect()
}

fn with_result(sheet: &Sheet, words: &[String]) -> String {
    format!("{}result:{}\n", sheet.text(words), sheet.end().result().unwrap())
}

/// Of this many illegal sheets that name only pieces and have one die changed, how many list it.
fn miscopied_dice_found(sheets: usize) -> usize {
    let mut random = Random(1);
    let trials = PRESETS.into_iter().cycle().filter_map(|rules| {
        let sheet = Sheet::random(rules, FOUR, &mut random);
        let mut words = sheet.lettered_words();
        let at = random.below(words.len());
        let face = usize::from(sheet.events[at].roll()?.faces()[0]);
        words[at].replace_range(1..2, &((face + random.below(5)) % 6 + 1).to_string());
        let verdict = verify(&with_result(&sheet, &words));
        (verdict.outcome() == Outcome::Illegal).then(|| slips(&verdict).contains(&(at + 1)))
    });
    trials.take(sheets).filter(|&is_found| is_found).count()
}

/// The event with its piece put one square too far or too near, and the game after it.
fn miscount(sheet: &Sheet, at: usize, random: &mut Random) -> Option<(Event, Game)> {
    let event = sheet.events[at];
    let (from, to) = (event.from()?.track_square()?, event.to()?.track_square()?);
    let wrong = if random.below(2) == 0 { to + 1 } else { to - 1 };
    let written = format!("{}{}:{from}-{wrong}", event.colour().letter(), event.roll()?);
    let text = format!(
        "[Rules \"{}\"] [Position \"{}\"] {written} stands:\"\"\n",
        sheet.rules,
        sheet.games[at].position()
    );
    let mut options = VerifyOptions::default();
    options.accept_rulings = true;
    let verdict = Reader::new(text.as_bytes()).ok()?.next()?.verify_with(&options);
    let is_miscount = verdict.is_legal() && wrong != from && !event.is_capture();
    Some((written.parse().ok()?, verdict.game().filter(|_| is_miscount)?.clone()))
}

/// Of this many sheets with squares on which a piece really went one square wrong: how many are put
/// down to a slip in that very event, and how many to one in another event.
fn miscounts_put_down_to_a_slip(sheets: usize) -> (usize, usize) {
    let mut random = Random(2);
    let trials = PRESETS.into_iter().cycle().filter_map(|rules| {
        let mut sheet = Sheet::random(rules, FOUR, &mut random);
        let at = random.below(sheet.events.len());
        let (event, after) = miscount(&sheet, at, &mut random)?;
        sheet.events.splice(at.., [event]);
        sheet.games.splice(at + 1.., [after]);
        sheet.play_on(&mut random);
        let verdict = verify(&with_result(&sheet, &sheet.words()));
        assert_eq!((verdict.outcome(), verdict.faults()[0].event()), (Outcome::Illegal, at + 1));
        Some((slips(&verdict), at + 1))
    });
    trials.take(sheets).fold((0, 0), |(same, other), (slips, event)| {
        let names_other = slips.iter().any(|&slip| slip != event);
        (same + usize::from(slips.contains(&event)), other + usize::from(names_other))
    })
}

#[test]
fn a_miscopied_die_is_listed_nine_times_in_ten() {
    assert!(miscopied_dice_found(30) >= 27);
}

#[test]
#[ignore = "a simulation, which .ci/run makes"]
fn the_guide_gives_the_measured_rates() {
    let found = miscopied_dice_found(500);
    let (same, other) = miscounts_put_down_to_a_slip(500);
    assert!(found >= 450, "{found}");
    let guide = read(path("docs/disputes.md"));
    for count in [found, same, other] {
        assert!(guide.contains(&format!("| {count} of 500 |")), "{found}, {same}, {other}");
    }
}

#[test]
fn each_kind_of_slip_is_found() {
    let sheet = Sheet::random("british", FOUR, &mut Random(3));
    let words = sheet.words();
    let is_plain = |at: &usize| {
        let (event, next) = (sheet.events[*at], sheet.events[at + 1]);
        let is_on_track =
            event.from().and_then(|from| from.track_square()).is_some_and(|it| it < 40);
        is_on_track && !event.is_capture() && event.colour() != next.colour()
    };
    let at = (40..).find(is_plain).unwrap();
    let (right, (before_to, _)) = (&words[at], words[at].split_once('-').unwrap());
    let other_colour = if right.starts_with('R') { "Y" } else { "R" };
    let written_for_it = [
        vec![format!("{before_to}-52")],
        vec![format!("{}:52-{}", &right[..2], sheet.events[at].to().unwrap())],
        vec![format!("{other_colour}{}", &right[1..])],
        vec![right.clone(), right.clone()],
        vec![],
    ];
    let mut swapped = words.clone();
    swapped.swap(at, at + 1);
    let spoilt = written_for_it.map(|written| [&words[..at], &written, &words[at + 1..]].concat());
    for words in spoilt.into_iter().chain([swapped]) {
        let verdict = verify(&with_result(&sheet, &words));
        assert!(slips(&verdict).contains(&(at + 1)), "{:?}", &words[at - 1..at + 2]);
    }
}

#[test]
fn no_slip_is_offered_without_enough_play_or_in_an_archive() {
    assert_eq!(slips(&verify("R6:yard-1 R4:1-6 Y2:- R1:6-7\n")), [0; 0]);
    let game = format!(
        "[LDN \"1\"] R6:yard-1 R4:1-6 {}\n",
        (6..12).map(|at| format!("Y2:- R1:{at}-{} ", at + 1)).collect::<String>()
    );
    assert_eq!(slips(&verify(&game)), [2]);
    assert!(run_with_input(&["verify"], &game).stdout.contains("miscopied"));
    assert!(!run_with_input(&["verify"], game.repeat(2)).stdout.contains("miscopied"));
}

#[test]
fn a_die_that_even_a_weak_secret_proves_is_not_offered_as_miscopied() {
    // The secret gives just these dice. Red's 4 from 6 is miscounted, and a 5 would fit.
    let events = "R5:1-6 Y5:27-32 R4:6-11 Y1:32-33 R4:11-15 Y1:33-34 R1:15-16 Y1:34-35 R4:16-20 \
                  Y4:35-39 R5:20-25 Y1:39-40 R1:25-26 Y6:40-46 Y4:46-50 R2:26-28 Y6:50-4 Y5:4-9";
    let game = format!("[Rules \"british pieces=1 head-start=1\"]\n{events}\n");
    assert_eq!(slips(&verify(&game)), [3]);
    let commit = ludo_replay::api::proof::commit("short");
    let proven = verify(&format!("[DiceCommit \"{commit}\"]\n{game}reveal:\"short\"\n"));
    assert_eq!((proven.warnings()[0].code(), slips(&proven)), ("weak", vec![]));
}
