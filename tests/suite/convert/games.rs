//! Random games under random rules, written as untidily as LDN allows.

use ludo_replay::{Colour, Event, Game, Place, Roll, Rules};
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};

const PRESETS: &[&str] = &["nordic", "british", "british-long", "indian", "globe-star"];
#[rustfmt::skip]
const OPTIONS: &[&str] = &[
    "board=40", "pieces=2", "head-start=1", "dice=choose", "open=1,2,6", "entry=count", "tries=3",
    "must=capture", "stack=share", "pair=capture-all", "safe=stars,7", "on-safe=rebound",
    "jumps=on", "home-entry=after-capture", "finish=bounce", "again=none", "three-sixes=yard",
    "win=1", "play-on=on", "teams=on", "timeouts=2",
];
#[rustfmt::skip]
const NAMES: &[&str] = &[
    "", "North", "=1+1", r#"a \"b\" \\ c\nd"#, "Søren “🎲”", "\u{1b}[31m\u{200b}", r#"\"] [LDN \"1\"]"#,
];
#[rustfmt::skip]
const COMMENTS: &[&str] = &[
    "{}", "{ spaced }", "{two\r\nlines}", "# a {brace}\n", "# [Red \"x\"]\n", "{R6:yard-1 \"}",
    "{\"ldn\": 1}", "{\\ # \u{200b}}", "#\n",
];

/// The same `count` games for the same seed. About half are illegal, and a few unreadable.
pub fn untidy_games(seed: u64, count: usize) -> Vec<String> {
    let config =
        Config { rng_seed: RngSeed::Fixed(seed), failure_persistence: None, ..Config::default() };
    let mut runner = TestRunner::new(config);
    let rules = (select(PRESETS), subsequence(OPTIONS, 0..5))
        .prop_filter_map("options clash", |(preset, options)| {
            format!("{preset} {}", options.join(" ")).parse().ok()
        });
    let games = (rules, prop::collection::vec(any::<Index>(), 20..1500))
        .prop_map(|(rules, choices)| write(rules, Choices(choices)));
    (0..count).map(|_| games.new_tree(&mut runner).unwrap().current()).collect()
}

/// The game goes on for as long as these last.
struct Choices(Vec<Index>);

impl Choices {
    fn below(&mut self, bound: usize) -> usize {
        self.0.pop().map_or(0, |choice| choice.index(bound))
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == odds - 1
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }
}

fn write(rules: Rules, mut choices: Choices) -> String {
    let all = [Colour::Red, Colour::Green, Colour::Yellow, Colour::Blue];
    let spelled = rules.to_string();
    let players = &all[..if spelled.contains("teams") { 4 } else { 2 + choices.below(3) }];
    let mut game = Game::new(rules, players).unwrap();
    let mut text = format!(
        "[ldn \"1\"] [Zone \"{}\"] {} [Arena \"\"]\n",
        choices.pick(NAMES),
        choices.pick(COMMENTS)
    );
    for colour in players {
        text += &format!("[{colour} \"{}\"]\n", choices.pick(NAMES));
    }
    text += &format!("[Rules \"{spelled}\"]\n");
    let is_own = choices.one_in(4);
    let track = if spelled.contains("board=40") {
        40
    } else if spelled.contains("-long") {
        68
    } else {
        52
    };
    let name = |colour: Colour, place: Place| match place.track_square().filter(|_| is_own) {
        Some(square) => ((square + track - 1 - colour as u8 * (track / 4)) % track + 1).to_string(),
        None => place.to_string(),
    };
    if is_own {
        text += "[Numbering \"own\"]\n";
    } else if choices.one_in(3)
        && let Ok(set) = Game::from_position(rules, &scattered(players))
    {
        text += &format!("[Position \"{}\"]\n", scattered(players));
        game = set;
    }
    while let Some(colour) = game.turn().filter(|_| !choices.0.is_empty()) {
        let faces = [(); 2].map(|()| choices.pick(&[1, 2, 3, 4, 5, 6, 6, 6]));
        let roll = Roll::new(&faces[..1 + usize::from(spelled.contains("choose"))]).unwrap();
        let event = match choices.below(300) {
            299 => Event::resign(colour),
            290.. if spelled.contains("timeouts") => {
                Event::timeout(colour, choices.one_in(2).then_some(roll))
            }
            _ => choices.pick(&game.legal_events(roll)),
        };
        text += &spelling(&game, event, &mut choices, |place| name(colour, place));
        game.try_play(&event).unwrap();
        text += &match choices.below(60) {
            59 => format!(" hash:{} ", &game.hash()[..9]),
            58 if !is_own => format!(" position:\"{}\"\n", game.position()),
            55.. => format!(" {}", choices.pick(COMMENTS)),
            _ => choices.pick(&[" ", ", ", "\r\n"]).to_owned(),
        };
    }
    text + &format!("result:{}\n", game.result().unwrap_or("*".into()))
}

/// The most advanced piece is listed first, so the canonical form letters the pieces anew.
fn scattered(players: &[Colour]) -> String {
    let pieces = |(colour, square): (&Colour, u8)| format!("{}:h1,{square} ", colour.letter());
    players.iter().zip(5..).map(pieces).collect::<String>() + "turn:R"
}

fn spelling(
    game: &Game,
    event: Event,
    choices: &mut Choices,
    name: impl Fn(Place) -> String,
) -> String {
    let (Some(roll), Some(from), Some(to)) = (event.roll(), event.from(), event.to()) else {
        return event.to_string();
    };
    let index = game.pieces(event.colour()).iter().position(|&place| place == from).unwrap();
    let (letter, link) = (["a", "b", "c", "d"][index], if event.is_capture() { "x" } else { "-" });
    let is_only_way =
        game.legal_events(roll).iter().filter(|other| other.from() == Some(from)).count() == 1;
    let (from, to) = (name(from), name(to));
    let written = match choices.below(200) {
        199 => "-".to_owned(),
        198 => format!("{from}x{to}"),
        197 => format!("{letter}-3"),
        180.. if is_only_way => from,
        160.. if is_only_way => letter.to_owned(),
        140.. => format!("{letter}{link}{to}"),
        100.. => format!("{from} → {to}"),
        _ => format!("{from}{link}{to}"),
    };
    format!("{}{roll}:{written}", event.colour().letter())
}
