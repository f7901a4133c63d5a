//! Intros with buffers, text, sync and stills, each on every target beside `render`.

use std::time::{Duration, Instant};

use image::RgbImage;

use crate::{
    desk::Desk,
    display::Display,
    intros::{self, SIZE},
    wine::Wine,
};

/// Every one of the first twelve frames leaves its mark, and then the picture stands still. A reads itself and the
/// last frame of B, B reads A's mipmaps and noise, and C keeps what it discards.
const FEEDBACK: [(&str, &str); 5] = [
    ("common.frag", "vec2 place(vec2 pixel) { return pixel / iResolution.xy; }"),
    (
        "buffer-a.frag",
        "// iChannel0: buffer-a, nearest, repeat
        // iChannel1: buffer-b
        void mainImage(out vec4 c, vec2 p) {
            c = texelFetch(iChannel0, ivec2(p), 0);
            if (iFrame >= 12) return;
            c = texture(iChannel0, place(p + vec2(31, 7))) * .9 + texture(iChannel1, place(p)) * .1;
            vec4 part = vec4(equal(ivec4(0, 1, 2, 3), ivec4(iFrame % 3)));
            c += part * (2.9 - 3. * smoothstep(0., 30., distance(p, vec2(40 + iFrame * 20, 90))));
        }",
    ),
    (
        "buffer-b.frag",
        "// iChannel0: buffer-a, mipmap
        // iChannel2: noise
        void mainImage(out vec4 c, vec2 p) {
            c = textureLod(iChannel0, place(p) * 1.2 - .1, 2.) + textureLod(iChannel2, p / 3e3 - .05, 0.) * .4;
        }",
    ),
    (
        "buffer-c.frag",
        "void mainImage(out vec4 c, vec2 p) {
            if (iFrame / 2 != int(p.x) / 60) discard;
            c = vec4(iFrame / 2) * .05;
        }",
    ),
    (
        "image.frag",
        "// iChannel0: buffer-a
        // iChannel1: buffer-b, nearest
        // iChannel3: buffer-c
        uniform float iBeat, flute;
        uniform vec2 tint;
        void mainImage(out vec4 c, vec2 p) {
            c = abs(texture(iChannel0, place(p))) * .3 + texture(iChannel1, place(p)) * .4 + texture(iChannel3, place(p));
            c += texture(iChannel2, p);
            if (p.y < 20.) c.rgb = p.x < 160. ? vec3(tint, 0) : vec3(iBeat / 4., flute, 0);
        }",
    ),
];

const SAMPLED: &str = "void mainImage(out vec4 c, vec2 p) {
    c = vec4(3. * step(distance(p, vec2(60 + iFrame * 25, 90)), 50.), iTime * 5., p.x / 320., 1);
}";

const LETTERED: &str = "// iChannel0: text:Maze's <end>\\nÜber 7
// iChannel1: text:\\n\\n\\nI, nearest
void mainImage(out vec4 c, vec2 p) {
    p /= iResolution.xy;
    c = vec4(texture(iChannel0, p).ra, texture(iChannel1, p).g, 1);
}";

/// What `intro` is given, what `render` is, and how far apart their pictures may be on average, in levels.
const CASES: [(&str, &str, f64); 4] = [
    (
        "feedback --uniform iTime=1.6 --tune song.toml --duration 100",
        "feedback --uniform iTime=1.6 --tune song.toml --time 1",
        0.5,
    ),
    ("sampled.frag --samples 8", "sampled.frag --samples 8", 0.1),
    (
        "feedback --uniform iTime=1 --uniform flute=0 --bpm 90 --still --samples 7 --duration 99",
        "feedback --uniform iTime=1 --uniform flute=0 --bpm 90 --samples 7",
        0.5,
    ),
    ("lettered.frag", "lettered.frag", 4.0),
];

pub fn desk() -> Desk {
    let desk = intros::desk();
    std::fs::create_dir(desk.path("feedback")).unwrap();
    FEEDBACK.iter().for_each(|(name, text)| desk.write(&format!("feedback/{name}"), text));
    desk.write("feedback/sync.toml", "[tracks]\ntint = [[0, [0, 1], 'smooth'], [4, [1, 0.5]]]");
    desk.write("sampled.frag", SAMPLED);
    desk.write("lettered.frag", LETTERED);
    desk
}

fn picture(desk: &Desk, name: &str) -> RgbImage {
    image::open(desk.path(name)).unwrap().to_rgb8()
}

fn mean_gap(desk: &Desk) -> f64 {
    let [shown, rendered] = ["frame.png", "still.png"].map(|name| picture(desk, name));
    assert_eq!(shown.dimensions(), rendered.dimensions());
    let gaps = shown.iter().zip(rendered.iter()).map(|(a, b)| f64::from(a.abs_diff(*b)));
    gaps.sum::<f64>() / shown.len() as f64
}

/// `show` runs the intro, and leaves its picture in frame.png.
fn each_matches_render(desk: &Desk, output: &str, show: impl Fn(f64)) {
    for (made, rendered, most) in CASES {
        desk.ok(&format!("render {rendered} --size {SIZE} --device cpu -o still.png"));
        desk.ok(&format!("intro {made} --size {SIZE} --effort 1 --window -o {output}"));
        let ink = picture(desk, "still.png").iter().map(|&level| f64::from(level)).sum::<f64>();
        assert!(ink / (3.0 * 320.0 * 180.0) > 2.0 * most, "a black screen would pass for {made}");
        show(most);
        assert!(mean_gap(desk) <= most, "{made} is {} levels out", mean_gap(desk));
    }
}

fn watch(desk: &Desk, mut command: std::process::Command, most: f64) {
    let display = Display::new(SIZE);
    let (mut intro, start) = (display.start(&mut command), Instant::now());
    display.capture(desk, "frame.png");
    while mean_gap(desk) > most && start.elapsed() < Duration::from_secs(60) {
        display.capture(desk, "frame.png");
    }
    // The picture must stay, and not be one that the intro passes through.
    display.capture(desk, "frame.png");
    display.press(desk, "Escape");
    assert_eq!(intro.exit_code(), Some(0));
}

#[test]
#[ignore = "needs Wine, Xvfb, xdotool, Mesa, DejaVu and ffmpeg"]
fn windows_draws_what_render_does() {
    let desk = desk();
    each_matches_render(&desk, "intro.exe", |most| {
        let wine = Wine::fresh(&desk);
        watch(&desk, wine.command(&desk, "intro.exe"), most);
    });
}

#[test]
#[ignore = "needs SDL2, Cairo, Xvfb, xdotool, Mesa, DejaVu and ffmpeg"]
fn linux_draws_what_render_does() {
    let desk = desk();
    each_matches_render(&desk, "intro", |most| {
        let mut command = desk.command(&desk.path("intro").to_string_lossy(), "");
        command.env("SDL_AUDIODRIVER", "dummy");
        watch(&desk, command, most);
    });
}

#[test]
#[ignore = "needs Chromium, Mesa, DejaVu and playwright-core"]
fn a_page_draws_what_render_does() {
    let desk = desk();
    each_matches_render(&desk, "intro.html", |_| drop(desk.node("frames.js", "")));
}

/// Three buffers and an image, each of which reads up to three others in any way.
fn wire_at_random(desk: &Desk, seed: u64) {
    let mut random = fastrand::Rng::with_seed(seed);
    std::fs::create_dir_all(desk.path("random")).unwrap();
    for (pass, name) in ["buffer-a", "buffer-b", "buffer-c", "image"].into_iter().enumerate() {
        let mut feeds = ["buffer-a", "buffer-b", "buffer-c", "noise"];
        random.shuffle(&mut feeds);
        let (mut wires, mut sum) = (
            String::new(),
            format!("sin(p.xyxy * vec4(.05, .1, .02, 0) + float(iFrame * {pass}))"),
        );
        for (channel, feed) in feeds.iter().enumerate().take(random.usize(2 * (pass / 3)..4)) {
            let how = [&["nearest", "linear", "mipmap"][..], &["clamp", "repeat"]]
                .map(|it| random.choice(it).unwrap());
            wires += &format!("// iChannel{channel}: {feed}, {}, {}\n", how[0], how[1]);
            sum += &format!(
                " + textureLod(iChannel{channel}, (p + vec2(33.25, -20.25)) / iResolution.xy, 1.)"
            );
        }
        desk.write(
            &format!("random/{name}.frag"),
            format!("{wires}void mainImage(out vec4 c, vec2 p) {{ c = .3 * ({sum}) + .2; }}"),
        );
    }
}

#[test]
#[ignore = "needs Chromium, Mesa and playwright-core"]
fn passes_wired_at_random_draw_what_render_does() {
    let desk = Desk::new();
    for seed in 0..6 {
        wire_at_random(&desk, seed);
        desk.ok("render random --samples 5 --size 128x64 --device cpu -o still.png");
        desk.ok(
            "intro random --samples 5 --size 128x64 --effort 1 --mode fast --window -o intro.html",
        );
        desk.node("frames.js", "");
        assert!(mean_gap(&desk) < 0.5, "seed {seed} is {} levels out", mean_gap(&desk));
    }
}

#[test]
#[ignore = "needs SDL2, Cairo, Xvfb, xdotool, Mesa, DejaVu and ffmpeg"]
fn the_example_fits_4k_on_every_target_and_draws_its_title() {
    let desk = Desk::new();
    let example = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/intros/labyrinth");
    let tuned = format!("{example:?} --tune {example:?}/tune.toml");
    for output in ["intro.exe", "intro", "intro.html"] {
        desk.ok(&format!("intro {tuned} --effort 1 --limit 4k -o {output}"));
    }
    // Software would take long to draw the music, so this one is silent.
    let held = "--bpm 120 --uniform iTime=11 --uniform kick=1 --uniform snare=0 --uniform roll=0";
    desk.ok(&format!("render {example:?} {held} --size {SIZE} --device cpu -o still.png"));
    desk.ok(&format!("intro {example:?} {held} --size {SIZE} --effort 1 --window -o intro"));
    watch(&desk, desk.command(&desk.path("intro").to_string_lossy(), ""), 2.0);
    assert!(mean_gap(&desk) <= 2.0, "{}", mean_gap(&desk));
}

#[test]
fn samples_are_averaged_before_they_are_clipped() {
    let desk = desk();
    desk.write(
        "blink.frag",
        "out vec3 c; void main() { c = vec3(iFrame == 1 ? 2. : 0., iTime * 12., 0); }",
    );
    desk.write(
        "halve.frag",
        "void mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, p) / 2.; }",
    );
    desk.ok("render blink.frag --samples 5 --size 8x8 -o still.png");
    assert_eq!(picture(&desk, "still.png")[(3, 3)].0, [102, 102, 0]);
    desk.ok("render halve.frag --buffer-a blink.frag --channel0 buffer-a --samples 5 --size 8x8 -o still.png");
    assert_eq!(picture(&desk, "still.png")[(3, 3)].0, [51, 51, 0]);
    desk.refuses("render blink.frag --samples 5 --time 2", "--uniform iTime");
    desk.refuses("render blink.frag --samples 5 -o a.gif", "one still");
}

#[test]
fn lines_of_text_are_centred_in_equal_bands() {
    let desk = desk();
    desk.write(
        "show.frag",
        "void mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, p / iResolution.xy); }",
    );
    desk.ok(r"render show.frag --texture 'text:\nH=H, H,nearest' --size 400x200 -o still.png");
    let still = picture(&desk, "still.png");
    let ink = || still.enumerate_pixels().filter(|(.., pixel)| pixel[0] > 128);
    let (left, right) = (ink().map(|it| it.0).min().unwrap(), ink().map(|it| it.0).max().unwrap());
    let top = ink().map(|it| it.1).min().unwrap();
    assert!((left + right).abs_diff(399) <= 2 && right - left > 250, "{left} to {right}");
    // The font is 70 texels to the em, and its capitals are 51 tall.
    assert!(top.abs_diff(150 - 25) <= 1, "{top}");
    desk.refuses("render show.frag --texture text:", "no words");
    desk.refuses("render show.frag --texture text:A,cube", "takes only");
    desk.refuses("render show.frag --texture text:迷", "迷");
}

#[test]
fn what_an_intro_cannot_hold_is_refused_by_name() {
    let desk = desk();
    desk.write(
        "wood.frag",
        "void mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, p) * texture(iChannel1, p); }",
    );
    desk.write("sky.frag", "void mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, p.xyy); }");
    desk.ok("render scene.frag --size 8x8 -o wood.png");
    desk.refuses("intro wood.frag --channel1 wood.png", "iChannel1 reads a picture");
    desk.refuses("intro wood.frag --channel0 music", "iChannel0 reads the sound's spectrum");
    desk.refuses("intro sky.frag --channel0 black,cube", "iChannel0");
    desk.refuses("intro wood.frag --channel0 noise --channel1 noise,nearest", "in two ways");
    desk.refuses("intro sampled.frag --still --tune song.toml", "a still is silent");
    desk.refuses("intro 5x5 --still", "are for a shader");
    let ran = desk.ok("intro wood.frag --channel0 noise --effort 1 -o intro.html");
    assert!(ran.err.contains("iChannel1 is fed nothing"), "{}", ran.err);
}

#[test]
fn a_folder_s_sound_pass_is_its_tune() {
    let desk = desk();
    desk.write(
        "feedback/sound.frag",
        "vec2 mainSound(int at, float time) { return vec2(sin(time * 2e3)); }",
    );
    let flags = "--bpm 90 --uniform flute=0 --duration 2 --effort 1 -o intro.html";
    assert!(intros::part(&desk.ok(&format!("intro feedback {flags}")).out, "music") > 40);
}
