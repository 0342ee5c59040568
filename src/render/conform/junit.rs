//! A run as JUnit XML: a test for each fixture and scene, and one for all the random positions.

use std::io;

use anstream::adapter::strip_str;
use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::{SKIPS_MOST, circumstances, failure};
use crate::conformance::report::{Origin, Report, Trial};
use crate::text::printable;

struct Test<'a> {
    class: &'static str,
    name: &'a str,
    /// `None` if it passed.
    trouble: Option<Trouble>,
}

struct Trouble {
    element: &'static str,
    message: String,
    details: String,
}

impl Trouble {
    fn new(element: &'static str, message: &str, details: &str) -> Self {
        // XML has no way to hold these two, nor the control characters that `printable` spells out.
        let legal = |text: &str| text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
        let (message, details) = (printable(message), strip_str(details).to_string());
        Self { element, message: legal(&message), details: legal(&details) }
    }
}

pub(crate) fn junit(report: &Report) -> Vec<u8> {
    let mut writer = Writer::new_with_indent(Vec::new(), ' ', 2);
    write(&mut writer, report).expect("memory takes any write");
    [writer.into_inner(), b"\n".to_vec()].concat()
}

fn tests(report: &Report) -> Vec<Test<'_>> {
    let trouble = |trial: &Trial| match (trial.blames.first(), trial.skip_reason()) {
        (Some(blame), _) => {
            let details = failure::shown(report.rules, trial, blame, false);
            Some(Trouble::new("failure", &blame.cause.title, &details))
        }
        (None, reason) => reason.map(|reason| Trouble::new("skipped", reason, "")),
    };
    let (random, named): (Vec<_>, Vec<_>) =
        report.trials.iter().partition(|trial| trial.origin == Origin::Random);
    let named = named.into_iter().map(|trial| Test {
        class: if trial.origin == Origin::Fixture { "fixtures" } else { "scenes" },
        name: &trial.name,
        trouble: trouble(trial),
    });
    let failed = random.iter().filter(|trial| trial.has_failed());
    let smallest = failed.min_by_key(|trial| trial.question.state.in_play());
    let random = (!random.is_empty()).then(|| Test {
        class: "run",
        name: "random-positions",
        trouble: smallest.and_then(|trial| trouble(trial)),
    });
    let protocol = match &report.breakdown {
        Some(breakdown) => {
            Some(Trouble::new("error", &breakdown.message, &circumstances(report.rules, breakdown)))
        }
        None => report.skips_most_rolls().then(|| Trouble::new("failure", SKIPS_MOST, "")),
    };
    named
        .chain(random)
        .chain([Test { class: "run", name: "protocol", trouble: protocol }])
        .collect()
}

fn write(writer: &mut Writer<Vec<u8>>, report: &Report) -> io::Result<()> {
    let tests = tests(report);
    let count = |element| {
        let troubles = tests.iter().filter_map(|test| test.trouble.as_ref());
        troubles.filter(|trouble| trouble.element == element).count().to_string()
    };
    let attributes = [
        ("name", format!("ludo-replay conform: {}", report.rules)),
        ("tests", tests.len().to_string()),
        ("failures", count("failure")),
        ("errors", count("error")),
        ("skipped", count("skipped")),
    ];
    let attributes = || attributes.iter().map(|(name, value)| (*name, value.as_str()));
    let whole = Trouble::new("system-out", "", &super::text(report));
    writer.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    writer.create_element("testsuites").write_inner_content(|writer| {
        let suite = writer.create_element("testsuite").with_attributes(attributes());
        let content = suite.write_inner_content(|writer| {
            tests.iter().try_for_each(|test| write_test(writer, test))?;
            let out = writer.create_element(whole.element);
            out.write_text_content(BytesText::new(&whole.details)).map(drop)
        });
        content.map(drop)
    })?;
    Ok(())
}

fn write_test(writer: &mut Writer<Vec<u8>>, test: &Test) -> io::Result<()> {
    let element = writer.create_element("testcase");
    let element = element.with_attributes([("classname", test.class), ("name", test.name)]);
    let Some(trouble) = &test.trouble else { return element.write_empty().map(drop) };
    let content = element.write_inner_content(|writer| {
        let inner = writer.create_element(trouble.element);
        let inner = inner.with_attribute(("message", trouble.message.as_str()));
        inner.write_text_content(BytesText::new(&trouble.details)).map(drop)
    });
    content.map(drop)
}
