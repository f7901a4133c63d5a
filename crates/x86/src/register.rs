//! The names of the registers.

use std::{collections::HashMap, sync::LazyLock};

use iced_x86::Register;

/// The first of each run of registers, and their names in the order of their numbers.
const NAMED: [(Register, &str); 7] = [
    (Register::AL, "al cl dl bl ah ch dh bh spl bpl sil dil"),
    (Register::AX, "ax cx dx bx sp bp si di"),
    (Register::EAX, "eax ecx edx ebx esp ebp esi edi"),
    (Register::RAX, "rax rcx rdx rbx rsp rbp rsi rdi"),
    (Register::ES, "es cs ss ds fs gs"),
    (Register::EIP, "eip"),
    (Register::RIP, "rip"),
];

/// The first and last of each run whose names hold their numbers, in the place of the `#`.
const NUMBERED: [(Register, Register, &str); 15] = [
    (Register::R8L, Register::R15L, "r#l"),
    (Register::R8W, Register::R15W, "r#w"),
    (Register::R8D, Register::R15D, "r#d"),
    (Register::R8, Register::R15, "r#"),
    (Register::ST0, Register::ST7, "st#"),
    (Register::MM0, Register::MM7, "mm#"),
    (Register::XMM0, Register::XMM31, "xmm#"),
    (Register::YMM0, Register::YMM31, "ymm#"),
    (Register::ZMM0, Register::ZMM31, "zmm#"),
    (Register::TMM0, Register::TMM7, "tmm#"),
    (Register::K0, Register::K7, "k#"),
    (Register::BND0, Register::BND3, "bnd#"),
    (Register::CR0, Register::CR15, "cr#"),
    (Register::DR0, Register::DR15, "dr#"),
    (Register::TR0, Register::TR7, "tr#"),
];

/// The register that has this name, in lower case.
pub(crate) fn register(name: &str) -> Option<Register> {
    static ALL: LazyLock<HashMap<String, Register>> = LazyLock::new(|| {
        let mut all = HashMap::new();
        for (first, names) in NAMED {
            all.extend(names.split(' ').zip(0u32..).map(|(name, at)| (name.into(), first + at)));
        }
        for (first, last, pattern) in NUMBERED {
            for register in Register::values().filter(|it| (first..=last).contains(it)) {
                // The encoder's own numbers for byte registers count ah to bh too.
                let number = register.full_register().number();
                all.insert(pattern.replace('#', &number.to_string()), register);
            }
        }
        all
    });
    ALL.get(name.trim()).copied()
}
