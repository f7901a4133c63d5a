//! What holds for any input.

use crate::snippets::{FAULTY, STANDARD};
use crate::{checked, constant, program};
use proptest::sample::{Index, select};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn pieces(text: &str) -> Vec<&str> {
    text.split_inclusive(|c: char| !c.is_alphanumeric()).collect()
}

/// A snippet with a few pieces replaced by those of others.
fn mutant() -> impl Strategy<Value = String> {
    let all: Vec<_> = STANDARD.iter().copied().chain(FAULTY.iter().map(|each| each.0)).collect();
    let mut soup: Vec<_> = all.iter().flat_map(|snippet| pieces(snippet)).collect();
    soup.extend(["", "\\\n", "\n#define a(x) x##", "\n#if ", "\r", "\0"].repeat(30));
    (select(all), vec((any::<Index>(), select(soup)), 1..4)).prop_map(|(snippet, changes)| {
        let mut pieces = pieces(snippet);
        for (at, piece) in changes {
            *at.get_mut(&mut pieces) = piece;
        }
        program(&pieces.concat())
    })
}

/// An `int` expression and its value.
fn arithmetic() -> impl Strategy<Value = (String, i32)> {
    let leaf = prop_oneof![any::<i32>(), -9..9].prop_map(|value| (format!("{value:#x}"), value));
    leaf.prop_recursive(4, 16, 2, |inner| {
        (inner.clone(), inner, 0..11).prop_map(|((left, a), (right, b), choice)| {
            let (text, value) = match choice {
                0 => (format!("{left} + {right}"), a.wrapping_add(b)),
                1 => (format!("{left} - {right}"), a.wrapping_sub(b)),
                2 => (format!("{left} * {right}"), a.wrapping_mul(b)),
                3 if b != 0 => (format!("{left} / {right}"), a.wrapping_div(b)),
                4 if b != 0 => (format!("{left} % {right}"), a.wrapping_rem(b)),
                5 => (format!("{left} << ({right} & 31)"), a << (b & 31)),
                6 => (format!("{left} >> ({right} & 31)"), a >> (b & 31)),
                7 => (
                    format!("int(uint({left}) / ({right} | 1u))"),
                    (a as u32 / (b as u32 | 1)) as i32,
                ),
                8 => (
                    format!("{left} < {right} ? -{left} : ~{right}"),
                    if a < b { a.wrapping_neg() } else { !b },
                ),
                9 => (format!("min({left}, {right})"), a.min(b)),
                _ => (format!("{left} ^ {right}"), a ^ b),
            };
            (format!("({text})"), value)
        })
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_mutated_shader_is_accepted_or_has_an_error_inside_it(text in mutant()) {
        if let Err(error) = checked(&text) {
            prop_assert!(error.line() <= text.split(['\n', '\r']).count());
            prop_assert_eq!(error.to_string().lines().count(), 3);
        }
    }

    #[test]
    fn constants_agree_with_rust((text, value) in arithmetic()) {
        prop_assert_eq!(constant("", &text) as i32, value);
    }
}
