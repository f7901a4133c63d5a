//! Random programs full of effects, shadows and jumps. They use integers, so any change shows.

use fastrand::Rng;

use crate::rig::*;

struct Writer {
    rng: Rng,
    /// The variables in scope.
    variables: Vec<String>,
    functions: usize,
    in_loop: bool,
    made: usize,
    /// Whether some of the code depends on the host's macros.
    has_switches: bool,
}

impl Writer {
    fn variable(&mut self) -> String {
        self.variables[self.rng.usize(..self.variables.len())].clone()
    }

    fn fresh(&mut self) -> String {
        self.made += 1;
        format!("v{}", self.made)
    }

    /// Now and then, a directive that opens a conditional.
    fn switch(&mut self, odds: u8) -> Option<&'static str> {
        const SWITCHES: [&str; 4] =
            ["\n#ifdef A\n", "\n#ifndef A\n", "\n#if defined(B)\n", "\n#if C > 1 || !defined B\n"];
        (self.has_switches && self.rng.u8(..odds) == 0).then(|| SWITCHES[self.rng.usize(..4)])
    }

    /// Statements that only some hosts have, or that they have in different forms.
    fn conditional(&mut self, switch: &str, depth: u32) -> String {
        let (name, outer) = (self.fresh(), self.variables.len());
        let (yes, no) = (self.action(), self.action());
        match self.rng.u8(..5) {
            0 => format!("{switch}{{ {} }}\n#endif\n", self.block(depth)),
            1 => format!("{switch}{}\n#else\n{}\n#endif\n", self.block(depth), self.block(0)),
            2 => format!("{switch}if ({})\n#endif\nsum += {yes};\n", self.test(0)),
            3 => {
                let between = self.statement(0);
                format!(
                    "{switch}uint {name} = {yes};\n#endif\n{between}{switch}sum ^= {name};\n#endif\n"
                )
            }
            _ => {
                self.variables.insert(outer, format!("uint({name})"));
                let ty = ["uint", "int"][self.rng.usize(..2)];
                let text = format!(
                    "{switch}uint {name} = {yes};\n#else\n{ty} {name} = {ty}({no});\n#endif\n"
                );
                let used = self.value(2);
                self.variables.truncate(outer);
                text + &format!("sum += {used} + uint({name});\n")
            }
        }
    }

    fn value(&mut self, depth: u32) -> String {
        if let Some(switch) = self.switch(25) {
            return format!(
                "{switch}{}\n#else\n{}\n#endif\n",
                self.value(0),
                self.value(depth.min(1))
            );
        }
        match self.rng.u8(if depth == 0 { 0..3 } else { 0..10 }) {
            0 => format!("{}u", self.rng.u32(..4)),
            1 | 2 => self.variable(),
            3 => format!(
                "({} ? {} : {})",
                self.test(depth - 1),
                self.value(depth - 1),
                self.value(depth - 1)
            ),
            4 => format!("uvec2({}, {}).yx.x", self.value(depth - 1), self.value(depth - 1)),
            5 => format!("peek({})", self.value(depth - 1)),
            _ => {
                let op = self.operator();
                format!("({} {op} {})", self.value(depth - 1), self.value(depth - 1))
            }
        }
    }

    fn operator(&mut self) -> &'static str {
        ["+", "+", "-", "*", "^", "|"][self.rng.usize(..6)]
    }

    fn test(&mut self, depth: u32) -> String {
        let not = if self.rng.bool() { "!" } else { "" };
        format!("{not}({} % 5u < {} % 7u)", self.value(depth), self.value(depth))
    }

    /// A value, which may have an effect.
    fn action(&mut self) -> String {
        match self.rng.u8(..8) {
            0 | 1 if self.functions > 0 => {
                format!("f{}({})", self.rng.usize(..self.functions), self.value(1))
            }
            2 => "poke(3u)".into(),
            _ => self.value(2),
        }
    }

    fn block(&mut self, depth: u32) -> String {
        let outer = self.variables.len();
        let text: String =
            (0..self.rng.u32(1..3 + 2 * depth)).map(|_| self.statement(depth)).collect();
        self.variables.truncate(outer);
        text
    }

    fn statement(&mut self, depth: u32) -> String {
        if let Some(switch) = self.switch(6) {
            return self.conditional(switch, depth.saturating_sub(1));
        }
        match self.rng.u8(if depth == 0 { 0..9 } else { 0..13 }) {
            0..3 => {
                let (name, value) = (self.fresh(), self.action());
                self.variables.push(name.clone());
                format!("uint {name} = {value};\n")
            }
            3 => {
                let (name, test, value) = (self.fresh(), self.test(0), self.value(1));
                self.variables.push(name.clone());
                format!("uint {name} = 0u; if ({test}) {name} = {value};\n")
            }
            4 => format!("{} = {};\n", self.variable(), self.action()),
            5 => format!("{} {}= {};\n", self.variable(), self.operator(), self.value(2)),
            6 => format!("sum = sum * 31u + {};\n", self.value(2)),
            7 if self.in_loop => {
                format!("if ({}) {};\n", self.test(0), ["break", "continue"][self.rng.usize(..2)])
            }
            7 => format!("if ({} && {}) return {};\n", self.test(0), self.test(0), self.value(1)),
            8 => format!(
                "mingle({}, 5u);\n",
                self.variables[self.rng.usize(2..self.variables.len())]
            ),
            9 => format!("if ({}) {{ {} }}\n", self.test(1), self.block(depth - 1)),
            10 => format!(
                "if ({}) {{ {} }} else {{ {} }}\n",
                self.test(1),
                self.block(depth - 1),
                self.block(depth - 1)
            ),
            _ => {
                let (counter, outer) = (self.fresh(), std::mem::replace(&mut self.in_loop, true));
                let body = self.block(depth - 1);
                self.in_loop = outer;
                format!("for (int {counter} = 0; {counter} < 3; {counter}++) {{ {body} }}\n")
            }
        }
    }
}

fn program(seed: u64, has_switches: bool) -> String {
    let variables = ["sum", "state", "x"].map(String::from).into();
    let mut writer = Writer {
        rng: Rng::with_seed(seed),
        variables,
        functions: 0,
        in_loop: false,
        made: 0,
        has_switches,
    };
    let mut text = String::from(
        "uint sum = 1u, state = 7u;
        uint peek(uint x) { return x + state; }
        uint poke(uint x) { return state = state * 5u + x; }
        void mingle(inout uint x, uint y) { x = x * 9u + y; }\n",
    );
    for id in 0..3 {
        text +=
            &format!("uint f{id}(uint x) {{\n{}return {};\n}}\n", writer.block(2), writer.value(2));
        writer.functions += 1;
    }
    text + "void mainImage(out vec4 colour, vec2 at) {
        uint a = f2(uint(at.x + at.y * 32.)), b = f1(a), c = f0(b);
        uvec3 all = uvec3(a + b + c, sum, state) * 2654435761u;
        colour = vec4(all >> 24, 255) / 255.;
    }"
}

#[test]
fn random_programs_keep_their_pictures_under_random_moves() {
    let count = std::env::var("PROPTEST_CASES").map_or(60, |count| count.parse().unwrap());
    for seed in 0..count {
        let text = program(seed, false);
        let small = scrambled(&text, DIALECTS[seed as usize % 3], 500);
        assert!(picture(&text) == picture(&small), "seed {seed}:\n{text}\n{small}");
    }
}

fn assert_same_for_every_host(text: &str, small: &str) {
    for host in
        ["", "#define A\n", "#define B\n", "#define A\n#define B\n", "#define B\n#define C 2\n"]
    {
        let [before, after] = [text, small].map(|shader| picture(&format!("{host}{shader}")));
        assert!(before == after, "{host}\n{text}\n{small}");
    }
}

#[test]
fn random_programs_keep_their_pictures_whatever_the_host_defines() {
    let count = std::env::var("PROPTEST_CASES").map_or(20, |count| count.parse().unwrap());
    for seed in 0..count {
        let text = program(seed, true);
        let small = scrambled(&text, DIALECTS[0], seed as usize % 4 * 150);
        assert_same_for_every_host(&text, &small);
    }
}

#[test]
fn random_programs_keep_their_pictures_when_only_tokens_are_renamed() {
    for seed in 0..5 {
        let text = format!("#ifdef D\nint host = D;\n#endif\n{}", program(seed, true));
        let small = shortest(&text, DIALECTS[0]);
        assert!(!small.contains("mingle") && !small.contains("state"), "{small}");
        assert_same_for_every_host(&text, &small);
    }
}
