//! A song that is linked in as an object, in the manner of Sointu and 4klang.

use crate::{
    desk::Desk,
    display::Display,
    intros::{self, SIZE},
    wine::Wine,
};

/// It fills two seconds with a sawtooth that rises by 16 in each sample, and touches the last value for syncing.
const SYNTH: &str = "bits 32
global RENDER
extern _syncBuf
section .text
RENDER:
    pushad
    mov edi, [esp+36]
    mov ecx, 2*88200
    mov dword [_syncBuf+SYNC_END], 1
.sample:
    imul eax, ecx, -16
    cwde
%ifdef IS_FLOAT
    cvtsi2ss xmm0, eax
    divss xmm0, [full]
    movd eax, xmm0
    stosd
%else
    stosw
%endif
    loop .sample
    popad
    ret 4
section .data
full: dd 32768.0
";

const SOINTU: &str = "\u{feff}// A song\r\n#define SU_LENGTH_IN_SAMPLES    88200\r\n#define SU_BPM 90\r\n\
    #define SU_NUMSYNCS 2\r\n#define SU_SAMPLE_FLOAT\r\n";

const KLANG: &str = "%define BPM 120.000000\n%define MAX_PATTERNS 5\n%define PATTERN_SIZE_SHIFT 3\n\
    %define SAMPLES_PER_TICK 2205 ; a tick\n%define INTEGER_16BIT\n;%define FLOAT_32BIT\n";

fn desk() -> Desk {
    let desk = intros::desk();
    desk.write("synth.asm", SYNTH);
    desk.write(
        "beat.frag",
        "uniform float iBeat; void mainImage(out vec4 c, vec2 p) { c = vec4(fract(iBeat)); }",
    );
    desk.judge(
        "nasm",
        "-fwin32 -DRENDER=_su_render_song@4 -DIS_FLOAT -DSYNC_END=2756 synth.asm -o sointu.obj",
    );
    desk.judge("nasm", "-fwin32 -DRENDER=__4klang_render@4 -DSYNC_END=0 synth.asm -o klang.obj");
    desk
}

#[test]
#[ignore = "needs NASM, Wine, Xvfb and Mesa"]
fn a_song_plays_to_its_end() {
    let desk = desk();
    desk.write("sointu.h", SOINTU);
    desk.write("4klang.inc", KLANG);
    for object in ["sointu.obj", "klang.obj"] {
        let budget =
            desk.ok(&format!("intro beat.frag --tune {object} --size {SIZE} --effort 1")).out;
        assert!((20..90).contains(&intros::part(&budget, "music")), "{budget}");
        let (wine, display) = (Wine::fresh(&desk), Display::new(SIZE));
        assert_eq!(display.start(&mut wine.recorded(&desk, "intro.exe")).exit_code(), Some(0));
        let raw = desk.read("sound.raw");
        let steps = |samples: Vec<i32>| samples.windows(2).filter(|it| it[1] - it[0] == 16).count();
        let integers = raw.as_chunks().0.iter().map(|&it| i16::from_le_bytes(it).into());
        let floats = raw
            .as_chunks()
            .0
            .iter()
            .map(|&it| (f32::from_le_bytes(it).clamp(-1.0, 1.0) * 32768.0) as i32);
        let played =
            if object == "klang.obj" { steps(integers.collect()) } else { steps(floats.collect()) };
        assert!(played > 88200, "{object} played {played} samples");
    }
}

#[test]
#[ignore = "needs NASM"]
fn a_song_that_cannot_play_is_refused_with_its_cause() {
    let desk = desk();
    desk.refuses("intro scene.frag --tune sointu.obj", "put that at sointu.h");
    desk.write("sointu.h", KLANG);
    desk.refuses("intro scene.frag --tune sointu.obj", "no SU_LENGTH_IN_SAMPLES");
    desk.write("sointu.h", SOINTU.replace("88200", "1e12"));
    desk.refuses("intro scene.frag --tune sointu.obj", "lasts up to 1800");
    desk.write("sointu.h", SOINTU.replace("_FLOAT", "_OTHER"));
    desk.refuses("intro scene.frag --tune sointu.obj", "floats or 16-bit");
    desk.write("sointu.h", SOINTU);
    desk.refuses("intro scene.frag --tune sointu.obj -o intro.html", "machine code for Windows");
    desk.refuses("render scene.frag --tune sointu.obj", "only in an intro");
    desk.judge("nasm", "-fwin32 -DRENDER=_other -DSYNC_END=0 synth.asm -o sointu.obj");
    desk.refuses("intro scene.frag --tune sointu.obj", "neither su_render_song");
}
