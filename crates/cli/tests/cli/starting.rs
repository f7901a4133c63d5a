//! The order in which a native intro calls the system as it starts.

use std::fs::File;

use crate::{
    desk::Desk,
    display::Display,
    intros::{SIZE, desk},
    wine::Wine,
};

fn make(desk: &Desk, flags: &str) {
    desk.ok(&format!("intro scene.frag --size {SIZE} --window --duration 0.1 --effort 1 {flags}"));
}

/// Those of the `wanted` functions that intro.exe itself calls, in order, from Wine's trace.
fn windows_calls(desk: &Desk, wanted: &[&'static str]) -> Vec<&'static str> {
    let (wine, display) = (Wine::fresh(desk), Display::new(SIZE));
    let mut command = wine.command(desk, "intro.exe");
    command.env("WINEDEBUG", "-all,+relay").stderr(File::create(desk.path("trace")).unwrap());
    assert_eq!(display.start(&mut command).exit_code(), Some(0));
    let call = |line: &str| {
        let (name, rest) = line.split_once(":Call ")?.1.split_once('.')?.1.split_once('(')?;
        let caller = u32::from_str_radix(rest.rsplit_once("ret=")?.1, 16).ok()?;
        let is_ours = (0x60_0000..0xe1_0000).contains(&caller);
        wanted.iter().copied().find(|&wanted| is_ours && wanted == name)
    };
    String::from_utf8_lossy(&desk.read("trace")).lines().filter_map(call).collect()
}

#[test]
#[ignore = "needs Wine, Xvfb and Mesa"]
fn on_windows_the_music_waits_for_the_picture_s_first_draw() {
    let desk = desk();
    make(&desk, "--tune song.toml -o intro.exe");
    let order = ["wglGetProcAddress", "glRects", "glReadPixels", "sndPlaySoundA", "timeGetTime"];
    let calls = windows_calls(&desk, &order);
    let last_shader = calls.iter().rposition(|&call| call == order[0]).unwrap();
    assert_eq!(calls[last_shader..][..order.len()], order);
}

#[test]
#[ignore = "needs Wine, Xvfb and Mesa"]
fn a_windows_intro_asks_for_true_pixels_and_a_fine_clock_unless_it_is_bare() {
    let desk = desk();
    let whole = ["timeBeginPeriod", "SetProcessDPIAware", "CreateWindowExA", "timeGetTime"];
    let bare = ["CreateWindowExA", "GetTickCount"];
    let sizes = [("", &whole[..]), ("--bare", &bare)].map(|(flag, order)| {
        make(&desk, &format!("{flag} -o intro.exe"));
        let mut calls = windows_calls(&desk, &[&whole[..], &bare].concat());
        calls.dedup();
        assert_eq!(calls, order);
        desk.read("intro.exe").len()
    });
    assert!(sizes[1] < sizes[0], "{sizes:?}");
}

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64", target_env = "gnu"))]
fn on_linux_the_music_waits_for_the_picture_s_first_draw() {
    let desk = desk();
    let order = ["glUseProgram", "glRects", "glReadPixels", "SDL_PauseAudio", "SDL_GetTicks"];
    let others = "SDL_CreateWindow SDL_GL_CreateContext SDL_GL_SwapWindow SDL_PollEvent SDL_Quit \
        SDL_OpenAudio SDL_QueueAudio glCreateShaderProgramv glColor3i";
    // Each stand-in prints its name. Their results grow, so the clock soon passes the intro's end.
    let mut source = String::from("#include <stdio.h>\nstatic long calls;\n");
    for name in order.into_iter().chain(others.split(' ')) {
        source +=
            &format!("long {name}() {{ dprintf(1, \"{name}\\n\"); return ++calls * 1000; }}\n");
    }
    desk.write("system.c", source);
    for library in ["libSDL2-2.0.so.0", "libGL.so.1"] {
        desk.judge("cc", &format!("-shared -fPIC system.c -o {library}"));
    }
    make(&desk, "--tune song.toml -o intro");
    let printed = desk.judge("env", "LD_LIBRARY_PATH=. ./intro").out;
    let calls: Vec<_> = printed.lines().filter(|name| order.contains(name)).collect();
    let last_shader = calls.iter().rposition(|&call| call == order[0]).unwrap();
    assert_eq!(calls[last_shader..][..order.len()], order);
}
