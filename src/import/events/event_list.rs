//! A game's events, each as it is logged and in canonical form.

use crate::record::{Event, PlainEvent, Time};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Logged,
    Canonical,
}

/// Nearly every event is plain in both forms, and then takes a few bytes.
pub(super) struct LoggedEvents {
    events: Vec<Logged>,
    others: Vec<[Event; 2]>,
}

#[derive(Clone, Copy)]
pub(super) struct Logged {
    /// The index of its turn.
    pub turn: usize,
    pub time: Option<Time>,
    forms: Forms,
}

#[derive(Clone, Copy)]
enum Forms {
    Plain([PlainEvent; 2]),
    /// Its place in `others`.
    Other(u32),
}

impl Logged {
    /// The event in its small form, if that loses nothing.
    pub fn as_plain(&self, form: Form) -> Option<PlainEvent> {
        let Forms::Plain(forms) = self.forms else { return None };
        self.time.is_none().then_some(forms[form as usize])
    }
}

impl LoggedEvents {
    pub fn with_capacity(events: usize) -> Self {
        Self { events: Vec::with_capacity(events), others: Vec::new() }
    }

    /// `forms` are in the order of `Form`.
    pub fn push_plain(&mut self, turn: usize, time: Option<Time>, forms: [PlainEvent; 2]) {
        self.events.push(Logged { turn, time, forms: Forms::Plain(forms) });
    }

    pub fn push(&mut self, turn: usize, time: Option<Time>, forms: [Event; 2]) {
        self.events.push(Logged { turn, time, forms: Forms::Other(self.others.len() as u32) });
        self.others.push(forms);
    }

    pub fn all(&self) -> &[Logged] {
        &self.events
    }

    pub fn event(&self, logged: &Logged, form: Form) -> Event {
        let event = match logged.forms {
            Forms::Plain(forms) => forms[form as usize].into(),
            Forms::Other(at) => self.others[at as usize][form as usize],
        };
        Event { time: logged.time, ..event }
    }

    /// Both forms of the event at an index, to be changed.
    pub fn forms_mut(&mut self, index: usize) -> &mut [Event; 2] {
        let forms = &mut self.events[index].forms;
        let at = match *forms {
            Forms::Other(at) => at as usize,
            Forms::Plain(plain) => {
                *forms = Forms::Other(self.others.len() as u32);
                self.others.push(plain.map(Into::into));
                self.others.len() - 1
            }
        };
        &mut self.others[at]
    }

    pub fn has_blank(&self) -> bool {
        self.others.iter().any(|forms| forms[Form::Logged as usize].has_blank())
    }
}
