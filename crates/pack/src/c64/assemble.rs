//! Assembles the stubs, which are in a small part of ACME's syntax: labels, `name = value`, `!byte`,
//! and sums with `<` and `>`.

use std::collections::HashMap;

/// Opcodes for: no operand or a branch, immediate, zero page, absolute, `,x`, `,y` and `(),y`.
const OPCODES: &str = "\
    adc -- 69 65 6d 7d 79 71  asl 0a -- 06 0e 1e -- --  cmp -- c9 c5 cd dd d9 d1  cpx -- e0 e4 ec -- -- -- \
    dec -- -- c6 ce de -- --  eor -- 49 45 4d 5d 59 51  inc -- -- e6 ee fe -- --  jmp -- -- -- 4c -- -- -- \
    jsr -- -- -- 20 -- -- --  lda -- a9 a5 ad bd b9 b1  ldx -- a2 a6 ae -- be --  ldy -- a0 a4 ac bc -- -- \
    lsr 4a -- 46 4e 5e -- --  rol 2a -- 26 2e 3e -- --  ror 6a -- 66 6e 7e -- --  sbc -- e9 e5 ed fd f9 f1 \
    sta -- -- 85 8d 9d 99 91  stx -- -- 86 8e -- -- --  sty -- -- 84 8c -- -- --  cpy -- c0 c4 cc -- -- -- \
    bcc 90  bcs b0  beq f0  bmi 30  bne d0  bpl 10  clc 18  cli 58  dex ca  dey 88  inx e8  iny c8  pha 48 \
    php 08  pla 68  plp 28  rts 60  sec 38  sei 78  tax aa  tay a8  txa 8a  tya 98";

pub(super) struct Assembled {
    pub bytes: Vec<u8>,
    pub symbols: HashMap<String, usize>,
}

/// # Panics
/// On a mistake in `source`, which is always our own.
pub(super) fn assemble(source: &str, origin: usize) -> Assembled {
    let mut done = Assembled { bytes: Vec::new(), symbols: HashMap::new() };
    for is_last_pass in [false, true] {
        done.bytes.clear();
        for line in source.lines().map(|line| line.split(';').next().unwrap_or_default()) {
            let (label, line) = line.split_once(':').unwrap_or(("", line));
            done.symbols.insert(label.trim().into(), origin + done.bytes.len());
            if let Some((name, value)) = line.split_once('=') {
                done.symbols.insert(name.trim().into(), done.value(value, is_last_pass));
            } else if !line.trim().is_empty() {
                let (name, operand) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
                let bytes =
                    done.instruction(name, operand.trim(), origin + done.bytes.len(), is_last_pass);
                done.bytes.extend(bytes);
            }
        }
    }
    done
}

impl Assembled {
    /// Until the last pass, a label that is not yet known is some address outside the zero page.
    fn value(&self, text: &str, must_exist: bool) -> usize {
        let term = |term: &str| match (term.strip_prefix('$'), term.parse()) {
            (Some(digits), _) => usize::from_str_radix(digits, 16).expect("hexadecimal"),
            (_, Ok(number)) => number,
            _ if must_exist => self.symbols[term],
            _ => self.symbols.get(term).copied().unwrap_or(0x8000),
        };
        match text.trim() {
            text if let Some(word) = text.strip_prefix('<') => self.value(word, must_exist) % 256,
            text if let Some(word) = text.strip_prefix('>') => self.value(word, must_exist) / 256,
            text if let Some((rest, last)) = text.rsplit_once('-') => {
                self.value(rest, must_exist) - term(last)
            }
            text => text.split('+').map(term).sum(),
        }
    }

    fn instruction(
        &self,
        name: &str,
        operand: &str,
        address: usize,
        is_last_pass: bool,
    ) -> Vec<u8> {
        let value = |text: &str| self.value(text, is_last_pass);
        let (column, number, length) = match operand {
            _ if name == "!byte" => {
                return operand.split(',').map(|byte| value(byte) as u8).collect();
            }
            "" => (0, 0, 0),
            _ if name.starts_with('b') => {
                let reach = value(operand).wrapping_sub(address + 2);
                assert!(
                    !is_last_pass || reach.wrapping_add(128) < 256,
                    "{operand} is out of reach"
                );
                (0, reach, 1)
            }
            _ if let Some(text) = operand.strip_prefix('#') => (1, value(text), 1),
            _ if let Some(text) = operand.strip_suffix("),y") => (6, value(&text[1..]), 1),
            _ if let Some(text) = operand.strip_suffix(",x") => (4, value(text), 2),
            _ if let Some(text) = operand.strip_suffix(",y") => (5, value(text), 2),
            _ if value(operand) < 256 && !name.starts_with('j') => (2, value(operand), 1),
            _ => (3, value(operand), 2),
        };
        let opcode = OPCODES
            .split_whitespace()
            .skip_while(|&word| word != name)
            .nth(1 + column)
            .and_then(|hex| u8::from_str_radix(hex, 16).ok());
        [opcode.expect("the instruction exists"), number as u8, (number >> 8) as u8][..=length]
            .into()
    }
}
