//! Random positions with many pieces close together, which random play seldom reaches.

use super::builder::{SceneBuilder, SceneList};
use crate::conformance::kit::protocol::{Faces, Question};
use crate::conformance::kit::state::Step;
use crate::game::{Colour, ColourSet, Random, Rules};

/// How many squares a crowd reaches behind its centre, and how many it covers in all.
const BEHIND: Step = 4;
const WIDTH: usize = 10;

/// A roll among these players. `None` if the rules keep the pieces from standing as they fell.
pub(in crate::conformance) fn crowd(
    rules: Rules,
    players: ColourSet,
    random: &mut Random,
) -> Option<Question> {
    let mut scenes = SceneList::new(rules);
    let (entrance, quarter, options) = (scenes.entrance, scenes.quarter, rules.options());
    let roller = random.pick(&players.iter().collect::<Vec<Colour>>());
    // The seat whose entrance is the centre, or `None` for a stretch of plain track.
    let fork = random.pick(&[Some(0), Some(0), Some(0), Some(1), Some(2), Some(3), None]);
    let centre = match fork {
        Some(seats) => entrance + seats as Step * quarter,
        None => 4 * quarter + random.below(4 * quarter as usize) as Step,
    };
    let scene = scenes.scene_of(roller, "crowd", 1, "{} moves in a crowd");
    scene.question.roll = Some(Faces(random.roll(options.dice)));
    for seats in 0..4 {
        if !players.contains(scene.seat(seats).0) {
            scene.without(&[seats]);
            continue;
        }
        let most = usize::from(options.pieces);
        let mut left = if seats == 0 { 1 + random.below(most) } else { random.below(most + 1) };
        while left > 0 {
            let together = random.pick(&[1, 1, 2]).min(left);
            let past = random.below(WIDTH) as Step - BEHIND;
            let has_turned_in = fork == Some(seats) && past > 0 && random.below(4) > 0;
            if has_turned_in {
                scene.place(seats, &vec![(entrance + past).min(scene.end); together]);
            } else {
                scene.other(seats, &vec![centre + past; together]);
            }
            left -= together;
        }
    }
    scenes.builders.pop().and_then(SceneBuilder::finish).map(|scene| scene.question)
}
