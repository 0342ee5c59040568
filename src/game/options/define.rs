//! The macro that turns the catalogue into types and tables.

/// Makes `Options`, a `HouseRule` for each of its fields, and the list of them all.
macro_rules! catalogue {
    ($(
        $constant:ident, $field:ident: $type:ty, $name:literal, $topic:literal,
        section: $section:ident $line:literal,
        excuses: [$($code:ident $rank:literal),*],
        $(has_effect: |$options:ident| $condition:expr,)?
        values: $kind:ident $body:tt
    )*) => {
        /// The value of every option.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) struct Options {
            $(pub $field: $type,)*
        }

        impl Options {
            pub const NORDIC: Self = Self { $($field: catalogue!(@first $kind $body),)* };

            /// Whether every value is marked as one that the fast path knows.
            pub fn suit_fast_path(&self) -> bool {
                $(catalogue!(@is_fast self.$field, $kind $body))&&*
            }
        }

        /// Each option's definition, by name.
        pub(crate) mod house_rules {
            use super::*;

            $(pub static $constant: HouseRule = HouseRule {
                name: $name,
                topic: $topic,
                section: (Section::$section, $line),
                excuses: &[$((Code::$code, $rank)),*],
                condition: catalogue!(@condition $(|$options| $condition)?),
                versions: catalogue!(@versions $kind $body),
                kind: catalogue!(@kind $field $kind $body),
            };)*
        }

        pub(crate) static HOUSE_RULES: &[&HouseRule] = &[$(&house_rules::$constant),*];
    };

    (@condition) => { None };
    (@condition $is_met:expr) => { Some($is_met) };

    (@first one_of { $name:literal = $first:expr, $($rest:tt)* }) => { $first };
    (@first set_of { nordic: $first:expr, $($rest:tt)* }) => { $first };
    (@first number $body:tt) => { None };

    (@versions one_of { $($name:literal = $value:expr, $version:ident, $path:ident, $meaning:literal;)* }) => {
        &[$(Version::$version),*]
    };
    (@versions set_of { nordic: $first:expr, members: $members:tt, $($rest:tt)* }) => {
        catalogue!(@versions one_of $members)
    };
    (@versions number { $version:ident, $($rest:tt)* }) => { &[Version::$version] };

    (@is_fast $actual:expr, number { $version:ident, $path:ident, $($rest:tt)* }) => {
        (Path::$path == Path::Fast || $actual.is_none())
    };
    (@is_fast $actual:expr, one_of { $($name:literal = $value:expr, $version:ident, $path:ident, $meaning:literal;)* }) => {
        [$(($value, Path::$path)),*].contains(&($actual, Path::Fast))
    };
    (@is_fast $actual:expr, set_of {
        nordic: $first:expr,
        members: { $($name:literal = $member:expr, $version:ident, $path:ident, $phrase:literal;)* },
        $($rest:tt)*
    }) => {
        ($((Path::$path == Path::Fast || !$actual.has($member)))&&*)
    };

    (@kind $field:ident one_of { $($name:literal = $value:expr, $version:ident, $path:ident, $meaning:literal;)* }) => {
        Kind::OneOf {
            values: &[$(($name, $meaning)),*],
            get: |options| [$($value),*].iter().take_while(|&&value| value != options.$field).count(),
            set: |options, index| options.$field = [$($value),*][index],
        }
    };
    (@kind $field:ident number { $version:ident, $path:ident, $($key:ident: $value:expr,)* }) => {
        Kind::Number {
            $($key: $value,)*
            get: |options| options.$field,
            set: |options, number| options.$field = number,
        }
    };
    (@kind $field:ident set_of {
        nordic: $first:expr,
        members: { $($name:literal = $member:expr, $version:ident, $path:ident, $phrase:literal;)* },
        $($key:ident: $value:expr,)*
    }) => {
        Kind::SetOf {
            members: &[$(($member, $name, $phrase)),*],
            $($key: $value,)*
            get: |options| options.$field,
            set: |options, members| options.$field = members,
        }
    };
}

pub(super) use catalogue;
