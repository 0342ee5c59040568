//! A run as JUnit XML: a test for each fixture and scene, and one for all the random positions.

use std::io;
use std::time::Duration;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::failure;
use super::text::{SKIPS_MOST, circumstances, text};
use crate::conformance::runner::report::{Origin, Report, Trial};
use crate::render::style::TextFormat;
use crate::text::printable;

struct Test<'a> {
    class: &'static str,
    name: &'a str,
    /// Why it failed or was skipped. `None` if it passed.
    detail: Option<Detail>,
}

struct Detail {
    element: &'static str,
    message: String,
    details: String,
}

impl Detail {
    fn new(element: &'static str, message: &str, details: &str) -> Self {
        // XML has no way to hold these two, nor the control characters that `printable` spells out.
        let legal = |text: &str| text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
        let lines: Vec<_> = details.split('\n').map(printable).collect();
        Self { element, message: legal(&printable(message)), details: legal(&lines.join("\n")) }
    }
}

/// `time` is that of the whole run. Cases are not timed one by one, so each has a time of 0.
pub(crate) fn junit(report: &Report, time: Duration) -> Vec<u8> {
    let mut writer = Writer::new_with_indent(Vec::new(), ' ', 2);
    write(&mut writer, report, time).expect("memory takes any write");
    [writer.into_inner(), b"\n".to_vec()].concat()
}

fn tests(report: &Report) -> Vec<Test<'_>> {
    let detail = |trial: &Trial| match (trial.mistakes.first(), trial.skip_reason()) {
        (Some(mistake), _) => {
            let details =
                failure::shown(TextFormat::default(), report.rules, trial, mistake, false);
            Some(Detail::new("failure", &mistake.cause.title, &details))
        }
        (None, reason) => reason.map(|reason| Detail::new("skipped", reason, "")),
    };
    let (random, named): (Vec<_>, Vec<_>) =
        report.trials.iter().partition(|trial| trial.origin == Origin::Random);
    let named = named.into_iter().map(|trial| Test {
        class: if trial.origin == Origin::Fixture { "fixtures" } else { "scenes" },
        name: &trial.name,
        detail: detail(trial),
    });
    let failed = random.iter().filter(|trial| trial.has_failed());
    let smallest = failed.min_by_key(|trial| trial.question.state.in_play());
    let random = (!random.is_empty()).then(|| Test {
        class: "run",
        name: "random-positions",
        detail: smallest.and_then(|trial| detail(trial)),
    });
    let protocol = match &report.breakdown {
        Some(breakdown) => Some(Detail::new(
            "error",
            &breakdown.message,
            &circumstances(TextFormat::default(), report.rules, breakdown),
        )),
        None => report.skips_most_rolls().then(|| Detail::new("failure", SKIPS_MOST, "")),
    };
    named.chain(random).chain([Test { class: "run", name: "protocol", detail: protocol }]).collect()
}

fn write(writer: &mut Writer<Vec<u8>>, report: &Report, time: Duration) -> io::Result<()> {
    let tests = tests(report);
    let count = |element| {
        let details = tests.iter().filter_map(|test| test.detail.as_ref());
        details.filter(|detail| detail.element == element).count().to_string()
    };
    let attributes = [
        ("name", format!("ludo-replay conform: {}", report.rules)),
        ("tests", tests.len().to_string()),
        ("failures", count("failure")),
        ("errors", count("error")),
        ("skipped", count("skipped")),
        ("time", format!("{:.3}", time.as_secs_f64())),
    ];
    let attributes = || attributes.iter().map(|(name, value)| (*name, value.as_str()));
    let whole = Detail::new("system-out", "", &text(TextFormat::default(), report));
    writer.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    writer.create_element("testsuites").with_attributes(attributes()).write_inner_content(
        |writer| {
            let suite = writer.create_element("testsuite").with_attributes(attributes());
            let content = suite.write_inner_content(|writer| {
                tests.iter().try_for_each(|test| write_test(writer, test))?;
                let out = writer.create_element(whole.element);
                out.write_text_content(BytesText::new(&whole.details)).map(drop)
            });
            content.map(drop)
        },
    )?;
    Ok(())
}

fn write_test(writer: &mut Writer<Vec<u8>>, test: &Test) -> io::Result<()> {
    let element = writer.create_element("testcase");
    let element =
        element.with_attributes([("classname", test.class), ("name", test.name), ("time", "0")]);
    let Some(detail) = &test.detail else { return element.write_empty().map(drop) };
    let content = element.write_inner_content(|writer| {
        let inner = writer.create_element(detail.element);
        let inner = inner.with_attribute(("message", detail.message.as_str()));
        inner.write_text_content(BytesText::new(&detail.details)).map(drop)
    });
    content.map(drop)
}
