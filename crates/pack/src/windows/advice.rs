//! Says what to do about a symbol that nothing defines.

use super::library::undecorated;

/// Common functions of `math.h`. Each also has forms that end in `f` and `l`.
const MATHS: [&str; 24] = [
    "acos", "asin", "atan", "atan2", "cbrt", "ceil", "cos", "exp", "exp2", "floor", "fmax", "fmin",
    "fmod", "hypot", "log", "log2", "pow", "round", "sin", "sincos", "sqrt", "tan", "tanh",
    "trunc",
];

fn is_maths(name: &str) -> bool {
    MATHS.iter().any(|stem| matches!(name.strip_prefix(stem), Some("" | "f" | "l")))
}

pub(super) fn advice(symbol: &str) -> &'static str {
    let name = undecorated(symbol.strip_prefix("__imp_").unwrap_or(symbol)).trim_matches('_');
    let begins = |prefixes: &[&str]| prefixes.iter().any(|prefix| name.starts_with(prefix));
    match () {
        () if begins(&["security_", "stack_chk"]) => "build with /GS- or -fno-stack-protector",
        () if begins(&["RTC_"]) => "build without /RTC",
        () if begins(&["ftol"]) => "build with /QIfist or /arch:SSE2",
        () if begins(&["chkstk", "alloca"]) => "make large local arrays static, or add libgcc.a",
        () if begins(&["CxxFrame", "gxx_personality", "Unwind_"]) => "build without exceptions",
        () if begins(&["mem", "str"]) => "add msvcrt.lib, or define it",
        () if begins(&["mingw_"]) && (name.ends_with("printf") || name.ends_with("scanf")) => {
            "build with -D__USE_MINGW_ANSI_STDIO=0"
        }
        () if name.ends_with("matherr") || name == "fpreset" => {
            "add mingw32.lib, which MinGW's maths functions need"
        }
        () if begins(&["mingw_"]) || is_maths(name) => {
            "with MinGW, add mingwex.lib and mingw32.lib"
        }
        () if begins(&["all", "aull"]) && name.len() <= 8 => {
            "add ntdll.lib, which has 64-bit arithmetic"
        }
        () => "add the object or import library that has it, and declare a DLL's data as dllimport",
    }
}
