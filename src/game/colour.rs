//! The four colours, groups of them, and the order in which they sit.

use std::fmt;
use std::ops::{Index, IndexMut};

/// One of the four sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Colour {
    /// Written `R`.
    Red,
    /// Written `G`.
    Green,
    /// Written `Y`.
    Yellow,
    /// Written `B`.
    Blue,
}

impl Colour {
    pub(crate) const ALL: [Self; 4] = [Self::Red, Self::Green, Self::Yellow, Self::Blue];

    /// The capital letter that stands for this colour in a record.
    pub const fn letter(self) -> char {
        b"RGYB"[self.index()] as char
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self as usize
    }

    pub(crate) const fn name(self) -> &'static str {
        ["Red", "Green", "Yellow", "Blue"][self.index()]
    }

    pub(crate) const fn lower_name(self) -> &'static str {
        ["red", "green", "yellow", "blue"][self.index()]
    }

    #[inline]
    pub(crate) fn from_letter(letter: u8) -> Option<Self> {
        // A table, because a `match` here is a branch that no processor can predict.
        const BY_LETTER: [Option<Colour>; 256] = {
            let mut table = [None; 256];
            let mut index = 0;
            while index < Colour::ALL.len() {
                let colour = Colour::ALL[index];
                table[colour.letter() as usize] = Some(colour);
                table[colour.letter().to_ascii_lowercase() as usize] = Some(colour);
                index += 1;
            }
            table
        };
        BY_LETTER[usize::from(letter)]
    }

    /// Reads a full name, in any case.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|colour| colour.name().eq_ignore_ascii_case(name))
    }

    /// Reads a letter or a full name, in any case.
    pub(crate) fn from_word(word: &str) -> Option<Self> {
        match word.as_bytes() {
            &[letter] => Self::from_letter(letter),
            _ => Self::from_name(word),
        }
    }
}

/// The name, such as `Red`.
impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The colours that play when only their number is given. Two sit opposite each other.
pub(crate) fn usual_players(count: usize) -> &'static [Colour] {
    match count {
        2 => &[Colour::Red, Colour::Yellow],
        _ => &Colour::ALL[..count.min(4)],
    }
}

/// A value for each colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ByColour<T>(pub [T; 4]);

impl<T> ByColour<T> {
    pub fn from_fn(value_of: impl FnMut(Colour) -> T) -> Self {
        Self(Colour::ALL.map(value_of))
    }
}

impl<T> Index<Colour> for ByColour<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, colour: Colour) -> &T {
        &self.0[colour.index()]
    }
}

impl<T> IndexMut<Colour> for ByColour<T> {
    #[inline(always)]
    fn index_mut(&mut self, colour: Colour) -> &mut T {
        &mut self.0[colour.index()]
    }
}

/// Some of the colours, in no order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ColourSet(u8);

impl ColourSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self(0b1111);

    #[inline]
    pub const fn contains(self, colour: Colour) -> bool {
        self.0 >> colour.index() & 1 == 1
    }

    #[inline]
    pub const fn insert(&mut self, colour: Colour) {
        self.0 |= 1 << colour.index();
    }

    pub const fn remove(&mut self, colour: Colour) {
        self.0 &= !(1 << colour.index());
    }

    pub const fn with(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub const fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Colour> {
        Colour::ALL.into_iter().filter(move |&colour| self.contains(colour))
    }
}

impl FromIterator<Colour> for ColourSet {
    fn from_iter<I: IntoIterator<Item = Colour>>(colours: I) -> Self {
        let mut set = Self::EMPTY;
        colours.into_iter().for_each(|colour| set.insert(colour));
        set
    }
}

/// Distinct colours in an order that matters, such as the order of finishing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ColourList {
    colours: [Colour; 4],
    len: u8,
}

impl ColourList {
    pub const EMPTY: Self = Self { colours: [Colour::Red; 4], len: 0 };

    /// Appends a colour, and says whether it was new.
    pub fn push(&mut self, colour: Colour) -> bool {
        let is_new = !self.contains(&colour);
        if is_new {
            self.colours[usize::from(self.len)] = colour;
            self.len += 1;
        }
        is_new
    }

    pub fn to_set(self) -> ColourSet {
        self.iter().copied().collect()
    }
}

impl std::ops::Deref for ColourList {
    type Target = [Colour];

    fn deref(&self) -> &[Colour] {
        &self.colours[..usize::from(self.len)]
    }
}

impl FromIterator<Colour> for ColourList {
    fn from_iter<I: IntoIterator<Item = Colour>>(colours: I) -> Self {
        let mut list = Self::EMPTY;
        for colour in colours {
            list.push(colour);
        }
        list
    }
}

/// All four colours in order of play. The first starts on square 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Seats([Colour; 4]);

impl Default for Seats {
    fn default() -> Self {
        Self(Colour::ALL)
    }
}

impl Seats {
    /// `None` unless the list has all four colours.
    pub fn new(order: ColourList) -> Option<Self> {
        (*order).try_into().ok().map(Self)
    }

    /// Every order, the usual one first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..256).filter_map(|digits: usize| {
            Self::new([6, 4, 2, 0].iter().map(|shift| Colour::ALL[digits >> shift & 3]).collect())
        })
    }

    pub const fn order(self) -> [Colour; 4] {
        self.0
    }

    /// The colour's seat, from 0.
    pub fn seat_of(self, colour: Colour) -> usize {
        self.0.iter().take_while(|&&seated| seated != colour).count()
    }

    /// The colour that sits `seats` further round.
    pub fn after(self, colour: Colour, seats: usize) -> Colour {
        self.0[(self.seat_of(colour) + seats) % 4]
    }

    /// The given colours in seat order.
    pub fn arrange(self, colours: ColourSet) -> impl Iterator<Item = Colour> {
        self.0.into_iter().filter(move |&colour| colours.contains(colour))
    }
}

/// As in a `Seats` tag: `red green yellow blue`.
impl fmt::Display for Seats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.map(Colour::lower_name).join(" "))
    }
}
