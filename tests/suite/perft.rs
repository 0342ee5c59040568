//! The counts in `spec/perft.md`, which a separate implementation of the spec worked out.

use crate::support::{path, read, run};

#[test]
fn each_count_in_the_spec_is_ours() {
    let (page, mut depths, mut checked) = (read(path("spec/perft.md")), Vec::new(), 0);
    for line in page.lines().filter(|line| line.starts_with("| ")) {
        let cells: Vec<_> =
            line.trim_matches('|').split('|').map(|cell| cell.trim().trim_matches('`')).collect();
        if !line.starts_with("| `") {
            depths = cells[2..].to_vec();
            continue;
        }
        let (flag, value) = cells[1].split_once(' ').unwrap();
        for (depth, count) in depths.iter().zip(&cells[2..]).filter(|(_, count)| !count.is_empty())
        {
            let total = run(&[
                "perft",
                "--rules",
                cells[0],
                flag,
                value.trim_matches('"'),
                "--depth",
                depth,
            ])
            .expect(0);
            assert_eq!(total.trim(), count.replace(',', ""), "{line} at depth {depth}");
            checked += 1;
        }
    }
    assert!(checked > 100);
}
