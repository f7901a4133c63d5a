//! `link`, on objects of our own and of real compilers, with Wine as the judge.

use object::{
    Architecture, BinaryFormat, Endianness, RelocationFlags, SectionKind, SymbolFlags, SymbolKind,
    SymbolScope, pe,
    write::{Object, Relocation, Symbol, SymbolSection},
};

use crate::{
    desk::Desk,
    wine::{self, DLLS, MINGW},
};

/// An object whose one section has `_start` at its beginning, and calls `callee` if there is one.
fn object(architecture: Architecture, callee: Option<&str>) -> Vec<u8> {
    let mut object = Object::new(BinaryFormat::Coff, architecture, Endianness::Little);
    let text = object.add_section(Vec::new(), ".text".into(), SectionKind::Text);
    let call: &[u8] = if callee.is_some() { &[0xe8, 0, 0, 0, 0] } else { &[] };
    object.append_section_data(text, &[call, &[0x6a, 42, 0x58, 0xc3]].concat(), 1);
    let symbol = |name: &str, section| Symbol {
        name: name.into(),
        value: 0,
        size: 0,
        kind: SymbolKind::Text,
        scope: SymbolScope::Linkage,
        weak: false,
        section,
        flags: SymbolFlags::None,
    };
    object.add_symbol(symbol("start", SymbolSection::Section(text)));
    if let Some(name) = callee {
        let symbol = object.add_symbol(symbol(name, SymbolSection::Undefined));
        let flags = RelocationFlags::Coff { typ: pe::IMAGE_REL_I386_REL32 };
        object.add_relocation(text, Relocation { offset: 1, symbol, addend: -4, flags }).unwrap();
    }
    object.write().unwrap()
}

/// Returns 42.
pub fn intro() -> Vec<u8> {
    object(Architecture::I386, None)
}

#[test]
fn a_response_file_as_visual_studio_saves_it_links_the_same_program() {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("My Build")).unwrap();
    desk.write("My Build/Intro.obj", intro());
    let plain = desk.ok("link 'My Build/Intro.obj' --subsystem console --effort 1 -o -").bytes;
    assert!(plain.starts_with(b"MZ") && plain.len() >= 268);
    let line = "\u{feff}/OUT:\"out.exe\" /subsystem:Console,5.01 /COMPMODE:INSTANT\r\n\r\n\
        -NOLOGO /ORDERTRIES:500 /DEBUG \"my build\\INTRO.OBJ\"\r\n";
    desk.write("wide.rsp", line.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    desk.write("narrow.rsp", line);
    for file in ["wide.rsp", "narrow.rsp"] {
        let notes = desk.ok(&format!("link @{file}")).err;
        assert_eq!(desk.read("out.exe"), plain);
        assert!(
            notes.contains("/ORDERTRIES:500: not needed") && notes.contains("/DEBUG: ignored"),
            "{notes}"
        );
    }
}

#[test]
fn the_result_does_not_depend_on_the_number_of_threads() {
    let desk = Desk::new();
    desk.write("a.obj", intro());
    for header in ["1k", "4k"] {
        let link = |threads| {
            desk.ok(&format!("link a.obj --header {header} --effort 2 --threads {threads} -o -"))
                .bytes
        };
        assert_eq!(link(1), link(5));
    }
}

#[test]
fn what_cannot_be_linked_says_what_to_do() {
    let desk = Desk::new();
    desk.write("a.obj", intro());
    desk.write("wide.obj", object(Architecture::X86_64, None));
    desk.write("calls.obj", object(Architecture::I386, Some("_chkstk")));
    desk.write("ltcg.obj", [&[0, 0, 0xff, 0xff, 1, 0, 0x4c, 1][..], &[7; 60]].concat());
    desk.write("loop.rsp", "a.obj\n@loop.rsp");
    desk.write("quote.rsp", "\"a.obj");
    desk.write("a.exe", "precious");
    for (arguments, cause) in [
        ("wide.obj", "wide.obj is not for 32-bit x86"),
        (
            "calls.obj",
            "calls.obj uses __chkstk, which nothing defines; make large local arrays static",
        ),
        ("ltcg.obj", "build it without /GL"),
        ("a.obj a.obj", "_start is defined in both"),
        ("a.obj /ENTRY:go", "no object defines the entry point go"),
        ("a.obj user32.lib", "cannot find user32.lib"),
        ("a.obj --imports fitted", "give --dll-path"),
        ("a.obj /SUBSYSTEM:EFI", "WINDOWS or CONSOLE"),
        ("quote.rsp", "not a COFF object"),
        ("@loop.rsp", "loop.rsp: line 2: one response file cannot name another"),
        ("@quote.rsp", "quote.rsp: line 1: a quote is not closed"),
        ("/NOLOGO", "no object to link"),
    ] {
        desk.refuses(&format!("link {arguments} -o a.exe"), cause);
    }
    assert_eq!(desk.read("a.exe"), b"precious");
    desk.refuses("link a.obj -o ./a.obj", "would be overwritten");
    desk.refuses("link a.obj -o b --report b", "would be overwritten");
    desk.ok("link a.obj --effort 1");
    desk.refuses("pack a.exe", "give its objects to mazurka link");
}

#[test]
fn a_damaged_object_is_refused_or_linked_but_never_panics() {
    let (desk, whole) = (Desk::new(), object(Architecture::I386, Some("start")));
    let mut options = mazurka_pack::windows::Options::default();
    (options.effort, options.header) = (1, Some(mazurka_pack::windows::Header::Small));
    let mut refused = 0;
    for at in 0..whole.len() {
        let mut damaged = whole.clone();
        damaged[at] ^= [0xff, 0x80, 0x01][at % 3];
        desk.write("a.obj", damaged);
        refused += usize::from(
            mazurka_pack::windows::link(&[desk.path("a.obj")], &options, &|_| {}).is_err(),
        );
    }
    assert!(refused > 20 && refused < whole.len());
}

/// HeapAlloc is forwarded to ntdll. Nothing uses `spare`, so its callee need not exist.
const PROGRAM: &str = r#"
#define IMPORT extern "C" __declspec(dllimport)
IMPORT void *__stdcall GetProcessHeap();
IMPORT char *__stdcall HeapAlloc(void *, unsigned, unsigned);
IMPORT int wsprintfA(char *, const char *, ...);
extern "C" unsigned __stdcall timeGetTime();
extern "C" int puts(const char *);
template <int N> __attribute__((noinline)) int count() { static int calls; return calls += N; }
#ifdef OTHER
int nowhere();
int spare() { return nowhere(); }
int other() { return count<2>(); }
#else
int other();
struct Early { int value; Early() : value(count<2>()) {} } early;
alignas(64) volatile char large[50000000];
int main(int argc, char **argv) {
    char *text = HeapAlloc(GetProcessHeap(), 0, 99);
    int second = other(), sum = 0;
    for (unsigned at = 0; at < sizeof large; at += 61) sum += large[at];
    void *volatile address = (void *)large;
    wsprintfA(text, "%d %d %d %d %d %s", early.value, second, sum, (unsigned)address % 64, timeGetTime() > 0, argv[argc - 1]);
    puts(text);
    return 7;
}
#endif
"#;

#[test]
#[ignore = "needs MinGW and Wine"]
fn mingw_objects_run_with_every_header_and_form_of_import() {
    let desk = Desk::new();
    desk.write("a.cpp", PROGRAM);
    let compile = "-c -Os -fno-exceptions -ffunction-sections -fdata-sections a.cpp";
    desk.judge("i686-w64-mingw32-g++", &format!("{compile} -o a.o"));
    desk.judge("i686-w64-mingw32-g++", &format!("{compile} -DOTHER -o b.o"));
    let link =
        format!("link a.o b.o user32.lib libwinmm.a -L {MINGW} --subsystem console --effort 1");
    for header in ["1k", "4k"] {
        let sizes = ["", "--imports hashed", "--imports fitted"].map(|imports| {
            let dlls =
                if imports.is_empty() { String::new() } else { format!("--dll-path {DLLS}") };
            desk.ok(&format!("{link} --header {header} {imports} {dlls}"));
            assert_eq!(
                wine::run(&desk, "a.exe é-word"),
                (7, "2 4 0 0 1 \u{fffd}-word\n".into()),
                "{header} {imports}"
            );
            desk.read("a.exe").len()
        });
        assert!(sizes.is_sorted_by(|a, b| a > b), "{sizes:?}");
    }
}

#[test]
#[ignore = "needs Clang, LLVM and Wine"]
fn msvc_style_objects_and_libraries_run() {
    let desk = Desk::new();
    desk.write("a.cpp", PROGRAM);
    let compile = "--target=i686-pc-windows-msvc -c -Os -fno-exceptions -ffunction-sections -gcodeview -g a.cpp";
    desk.judge("clang", &format!("{compile} -o a.obj"));
    desk.judge("clang", &format!("{compile} -DOTHER -o b.obj"));
    desk.judge("llvm-ar", "rc other.lib b.obj");
    for (dll, exports) in [
        ("kernel32", "GetProcessHeap@0\nHeapAlloc@12"),
        ("user32", "wsprintfA"),
        ("winmm", "timeGetTime@0"),
        ("msvcrt", "puts"),
    ] {
        desk.write("in.def", format!("LIBRARY {dll}.dll\nEXPORTS\n{exports}\n"));
        desk.judge("llvm-dlltool", &format!("-m i386 -k -d in.def -l {dll}.lib"));
    }
    let libraries = "other.lib KERNEL32.lib user32.lib winmm.lib msvcrt.lib";
    desk.ok(&format!(
        "link /CRINKLER /SUBSYSTEM:CONSOLE /COMPMODE:INSTANT /REPORT:r.html a.obj {libraries}"
    ));
    assert_eq!(wine::run(&desk, "a.exe word"), (7, "2 4 0 0 1 word\n".into()));
    let report = String::from_utf8(desk.read("r.html")).unwrap();
    assert!(
        report.contains("<td>_main") && report.contains("?other@@") && !report.contains("?spare@@")
    );
}

#[test]
#[ignore = "needs nasm and Wine"]
fn many_calls_are_transformed_and_restored() {
    let desk = Desk::new();
    let mut source = String::from("section .text\nstart: xor eax, eax\n");
    let mut expected = 0;
    for step in 0..400 {
        let (function, shift) = (step * step % 7, step % 3);
        source +=
            &format!("call add{function}\n push eax\n shr eax, {shift}\n pop eax\n nop\n nop\n");
        expected += function;
    }
    source += "and eax, 127\n push eax\n extern _ExitProcess\n call _ExitProcess\n";
    source.extend((0..7).map(|number| format!("add{number}: add eax, {number}\n ret\n")));
    desk.write("a.asm", source);
    desk.judge("nasm", "-fwin32 a.asm");
    desk.ok(&format!("link a.obj --dll-path {DLLS} --header 4k --effort 3 --report r.html"));
    assert!(String::from_utf8(desk.read("r.html")).unwrap().contains("restore_calls"));
    assert_eq!(wine::run(&desk, "a.exe").0, expected & 127);
}

#[test]
#[ignore = "needs Wine"]
fn a_program_with_no_imports_runs() {
    let desk = Desk::new();
    desk.write("a.obj", intro());
    for header in ["1k", "4k"] {
        desk.ok(&format!("link a.obj --effort 1 --header {header}"));
        assert_eq!(wine::run(&desk, "a.exe").0, 42);
    }
}

#[test]
#[ignore = "needs MinGW and Wine"]
fn a_dlls_function_gets_a_jump_but_its_data_does_not() {
    let desk = Desk::new();
    desk.write("data.c", "extern int _osver; int main() { return _osver; }");
    desk.write("pow.cpp", "extern \"C\" double pow(double, double); volatile double x = 3; int start() { return pow(x, x); }");
    desk.judge("i686-w64-mingw32-gcc", "-c -Os data.c pow.cpp");
    desk.refuses(&format!("link data.o --dll-path {DLLS}"), "dllimport");
    desk.ok(&format!("link pow.o -L {MINGW} --effort 1"));
    assert_eq!(wine::run(&desk, "pow.exe").0, 27);
}

#[test]
#[ignore = "needs LLVM and Wine"]
fn an_import_from_an_api_set_that_has_no_file_falls_back_to_safe() {
    let desk = Desk::new();
    desk.write("a.obj", object(Architecture::I386, Some("GetCurrentProcessId")));
    let library = |dll: &str| {
        desk.write("in.def", format!("LIBRARY {dll}.dll\nEXPORTS\nGetCurrentProcessId\n"));
        desk.judge("llvm-dlltool", "-m i386 -d in.def -l set.lib");
    };
    let link = format!("link a.obj set.lib --dll-path {DLLS} --effort 1");
    library("API-MS-Win-Core-ProcessThreads-L1-1-0");
    for flags in ["--header 1k", "--header 4k", "/CRINKLER", "/TINYIMPORT"] {
        let ran = desk.ok(&format!("{link} {flags}"));
        assert!(ran.out.contains("safe imports") && ran.err.contains("API set"), "{}", ran.err);
        assert_eq!(wine::run(&desk, "a.exe").0, 42);
    }
    desk.refuses(&format!("{link} --imports hashed"), "use --imports safe");
    library("absent");
    desk.refuses(&link, "absent.dll is not in --dll-path");
}

#[test]
#[ignore = "needs MinGW and Wine"]
fn following_the_advice_on_mingw_s_maths_gives_a_program() {
    let desk = Desk::new();
    desk.write(
        "a.c",
        "float sinf(float); volatile float x = .5; int start() { return sinf(x) * 100; }",
    );
    desk.judge("i686-w64-mingw32-gcc", "-c -Os a.c");
    let link = format!("link a.o -L {MINGW} --effort 1");
    desk.refuses(&link, "add mingwex.lib and mingw32.lib");
    desk.refuses(&format!("{link} mingwex.lib"), "add mingw32.lib");
    desk.ok(&format!("{link} mingwex.lib mingw32.lib"));
    assert_eq!(wine::run(&desk, "a.exe").0, 47);
}
