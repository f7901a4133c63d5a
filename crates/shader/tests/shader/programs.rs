//! Random programs, whose lanes all go different ways, against a plain interpreter.

use std::fmt::Write;

use mazurka_shader::Backend;
use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{RngSeed, TestRunner},
};

use crate::rig::*;

conformance!(random_control_flow_gives_each_pixel_its_own_answer);

/// More than there are registers.
const VARIABLES: usize = 20;

type Variables = [u32; VARIABLES];

#[derive(Clone, Debug)]
enum Statement {
    /// Mixes two variables into a third, this many times.
    Mix([usize; 3], usize),
    Swap(usize, usize),
    /// Adds one variable to the element that another chooses.
    Poke(usize, usize),
    If(usize, Vec<Statement>, Vec<Statement>),
    /// A count that is fixed, or else comes from a variable.
    For(Result<u32, usize>, Vec<Statement>),
    Do(usize, Vec<Statement>),
    Switch(usize, [Vec<Statement>; 3]),
    Call(Vec<Statement>),
    Jump(Jump),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Jump {
    Break,
    Continue,
    Return,
}

fn statements() -> impl Strategy<Value = Vec<Statement>> {
    use Statement::*;
    let variable = || 0..VARIABLES;
    let jump =
        prop::sample::select(vec![self::Jump::Break, self::Jump::Continue, self::Jump::Return]);
    let simple = prop_oneof![
        5 => ([variable(), variable(), variable()], prop_oneof![Just(1usize), Just(9)]).prop_map(|(places, times)| Mix(places, times)),
        2 => (variable(), variable()).prop_map(|(a, b)| Swap(a, b)),
        1 => (variable(), variable()).prop_map(|(a, b)| Poke(a, b)),
        3 => (variable(), jump.clone()).prop_map(|(test, jump)| If(test, vec![Jump(jump)], vec![])),
        1 => jump.prop_map(Jump),
    ];
    let nested = simple.prop_recursive(4, 60, 4, move |inner| {
        let block = || vec(inner.clone(), 0..5);
        let count = prop_oneof![Just(Ok(3)), Just(Ok(70)), variable().prop_map(Err)];
        prop_oneof![
            (variable(), block(), block())
                .prop_map(|(test, then, otherwise)| If(test, then, otherwise)),
            (count, block()).prop_map(|(count, body)| For(count, body)),
            (variable(), block()).prop_map(|(test, body)| Do(test, body)),
            (variable(), [block(), block(), block()]).prop_map(|(test, cases)| Switch(test, cases)),
            block().prop_map(Call),
        ]
    });
    vec(nested, 1..6)
}

fn remove_pokes(block: &mut Vec<Statement>) {
    use Statement::*;
    block.retain(|statement| !matches!(statement, Poke(..)));
    for statement in block {
        match statement {
            If(_, then, otherwise) => [then, otherwise].into_iter().for_each(remove_pokes),
            For(_, body) | Do(_, body) | Call(body) => remove_pokes(body),
            Switch(_, cases) => cases.iter_mut().for_each(remove_pokes),
            _ => {}
        }
    }
}

/// The jumps that are allowed at a place, and how many loops are around it.
#[derive(Clone, Copy, Default)]
struct Context {
    breaks: bool,
    continues: bool,
    loops: usize,
}

impl Context {
    fn allows(self, jump: Jump) -> bool {
        [self.breaks, self.continues, true][jump as usize]
    }

    fn in_loop(self) -> Self {
        Self { breaks: true, continues: true, loops: self.loops + 1 }
    }

    /// Only the outermost loop is long, to keep the test quick.
    fn turns(self, count: u32) -> u32 {
        if self.loops == 0 { count } else { count.min(3) }
    }
}

fn spell(block: &[Statement], at: Context, functions: &mut String) -> String {
    let (mut text, k) = (String::new(), format!("k{}", at.loops));
    for statement in block {
        text += &match statement {
            Statement::Mix([a, b, c], times) => {
                format!("v[{a}] = (v[{a}] ^ v[{b}] >> 7) * 747796405u + v[{c}];\n").repeat(*times)
            }
            Statement::Swap(a, b) => {
                format!("{{ uint t = v[{a}]; v[{a}] = v[{b}]; v[{b}] = t; }}\n")
            }
            Statement::Poke(a, b) => format!("v[v[{a}] >> 29] += v[{b}];\n"),
            Statement::If(test, then, otherwise) => format!(
                "if (v[{test}] >> 30 == 0u) {{ {} }} else {{ {} }}\n",
                spell(then, at, functions),
                spell(otherwise, at, functions)
            ),
            Statement::For(count, body) => {
                let count = count.map_or_else(
                    |test| format!("v[{test}] >> 30"),
                    |count| format!("{}u", at.turns(count)),
                );
                format!(
                    "for (uint {k} = 0u; {k} < {count}; {k}++) {{ v[0] += {k}; {} }}\n",
                    spell(body, at.in_loop(), functions)
                )
            }
            Statement::Do(test, body) => format!(
                "{{ uint {k} = 0u; do {{ {} }} while (++{k} < v[{test}] >> 30); }}\n",
                spell(body, at.in_loop(), functions)
            ),
            Statement::Switch(test, cases) => {
                let [first, second, third] = cases
                    .each_ref()
                    .map(|case| spell(case, Context { breaks: true, ..at }, functions));
                format!(
                    "switch (v[{test}] >> 30) {{ case 1u: {first}; default: {second}; case 2u: {third}; }}\n"
                )
            }
            Statement::Call(body) => {
                let body =
                    spell(body, Context { loops: at.loops, ..Context::default() }, functions);
                let name = format!("g{}", functions.len());
                writeln!(
                    functions,
                    "uint {name}(inout uint v[{VARIABLES}]) {{ {body} return v[1]; }}"
                )
                .unwrap();
                format!("{{ uint r = {name}(v); v[2] ^= r; }}\n")
            }
            Statement::Jump(jump) if at.allows(*jump) => {
                ["break;\n", "continue;\n", "return v[3];\n"][*jump as usize].into()
            }
            Statement::Jump(_) => continue,
        };
    }
    text
}

fn run(block: &[Statement], at: Context, v: &mut Variables) -> Result<(), Jump> {
    // Whether the loop goes on.
    let turn = |body, v: &mut Variables| match run(body, at.in_loop(), v) {
        Err(Jump::Return) => Err(Jump::Return),
        other => Ok(other != Err(Jump::Break)),
    };
    for statement in block {
        let mut k = 0;
        match statement {
            &Statement::Mix([a, b, c], times) => (0..times).for_each(|_| {
                v[a] = (v[a] ^ v[b] >> 7).wrapping_mul(747_796_405).wrapping_add(v[c])
            }),
            &Statement::Swap(a, b) => v.swap(a, b),
            &Statement::Poke(a, b) => {
                v[v[a] as usize >> 29] = v[v[a] as usize >> 29].wrapping_add(v[b])
            }
            Statement::If(test, then, otherwise) => {
                run(if v[*test] >> 30 == 0 { then } else { otherwise }, at, v)?
            }
            Statement::For(count, body) => {
                while k < count.map_or_else(|test| v[test] >> 30, |count| at.turns(count)) {
                    v[0] = v[0].wrapping_add(k);
                    k = if turn(body, v)? { k + 1 } else { u32::MAX };
                }
            }
            Statement::Do(test, body) => {
                while turn(body, v)? && k + 1 < v[*test] >> 30 {
                    k += 1;
                }
            }
            Statement::Switch(test, cases) => {
                let mut cases = cases[[1, 0, 2, 1][v[*test] as usize >> 30]..].iter();
                cases
                    .try_for_each(|case| run(case, Context { breaks: true, ..at }, v))
                    .or_else(|jump| if jump == Jump::Break { Ok(()) } else { Err(jump) })?;
            }
            Statement::Call(body) => {
                let returned =
                    run(body, Context { loops: at.loops, ..Context::default() }, v).is_err();
                v[2] ^= v[if returned { 3 } else { 1 }];
            }
            Statement::Jump(jump) if at.allows(*jump) => return Err(*jump),
            Statement::Jump(_) => {}
        }
    }
    Ok(())
}

fn random_control_flow_gives_each_pixel_its_own_answer(backend: Backend) {
    let cases = if backend == Backend::Gpu { 12 } else { ProptestConfig::default().cases };
    let config = ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let outcome = TestRunner::new(config).run(&(statements(), 0..VARIABLES as u32, any::<bool>()), |(mut block, varying, pokes)| {
        // A poke puts the variables in memory, and without one they are in registers.
        if !pokes {
            remove_pokes(&mut block);
        }
        let (program, mut functions) = ([Statement::Call(block)], String::new());
        let body = spell(&program, Context::default(), &mut functions);
        let code = format!(
            "{functions} uint f(int i) {{ uint v[{VARIABLES}], sum = 0u;
                for (int k = 0; k < {VARIABLES}; k++) v[k] = uint((k % 7 * 3 < {varying} ? i * 97 : 0) + k) * 2654435761u;
                {body} for (int k = 0; k < {VARIABLES}; k++) sum = sum * 31u + v[k];
                return sum; }}"
        );
        let expected = (0..24).map(|i| {
            let mut v = std::array::from_fn(|k| {
                // The others start alike in every pixel, so that loops get tables.
                let own = if k as u32 % 7 * 3 < varying { i * 97 } else { 0 };
                (own + k as u32).wrapping_mul(2_654_435_761)
            });
            run(&program, Context::default(), &mut v).unwrap();
            v.iter().fold(0u32, |sum, &value| sum.wrapping_mul(31).wrapping_add(value))
        });
        prop_assert_eq!(words(&code, backend, 24), expected.collect::<Vec<_>>(), "{}", code);
        Ok(())
    });
    assert!(outcome.is_ok(), "{backend}: {}", outcome.unwrap_err());
}
