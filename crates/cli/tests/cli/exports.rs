//! Shadertoy's exports, with their inputs, their sound and their media.

use serde_json::{Value, json};

use crate::desk::Desk;

const NOISE: &str = "f735bee5.png";

fn input(channel: u32, kind: &str, file: &str) -> Value {
    json!({"channel": channel, "ctype": kind, "id": 1, "src": format!("/media/a/{file}"),
        "sampler": {"filter": "nearest", "wrap": "repeat", "vflip": (kind != "cubemap").to_string(), "srgb": "false"}})
}

fn drawn_by(kind: &str, id: u32) -> Value {
    json!({"channel": 0, "ctype": kind, "id": id, "sampler": {"filter": "linear"}})
}

fn pass(kind: &str, colour: &str, inputs: &[Value]) -> Value {
    let code = format!("void mainImage(out vec4 c, vec2 p) {{ c = vec4({colour}); }}");
    json!({"type": kind, "name": "", "outputs": [{"id": 257}], "inputs": inputs, "code": code})
}

fn with_export(passes: &[Value]) -> Desk {
    let desk = Desk::new();
    desk.write("toy.json", json!({"Shader": {"renderpass": passes}}).to_string());
    desk
}

/// The one pixel, and what was said.
fn render(desk: &Desk, flags: &str) -> ([u8; 3], String) {
    let said = desk.ok(&format!("render toy.json --size 1x1 --device cpu {flags}")).err;
    (image::open(desk.path("render.png")).unwrap().to_rgb8().get_pixel(0, 0).0, said)
}

/// A square picture, whose top row is of one red and the rest of another.
fn save(desk: &Desk, name: &str, top: u8, rest: u8) {
    std::fs::create_dir_all(desk.path(name).parent().unwrap()).unwrap();
    let texel = |_, y| image::Rgb([if y == 0 { top } else { rest }, 0, 0]);
    image::RgbImage::from_fn(2, 2, texel).save(desk.path(name)).unwrap();
}

#[test]
fn each_missing_file_has_a_stand_in_of_its_size_which_a_warning_names() {
    let inputs = [
        input(0, "texture", NOISE),
        input(1, "cubemap", "0681c014.png"),
        input(2, "volume", "a.bin"),
        input(3, "video", "3405e48f.ogv"),
    ];
    let colour = "ivec3(textureSize(iChannel0, 0).x / 2, textureSize(iChannel1, 0).x + textureSize(iChannel2, 0).z, iChannelResolution[3].y), 0) / vec4(255";
    let (pixel, said) = render(&with_export(&[pass("image", colour, &inputs)]), "");
    assert_eq!(pixel, [128, 96, 240]);
    for name in
        ["RGBA Noise Medium (f735bee5.png)", "Forest Blurred", "a.bin", "3405e48f.apng", "--media"]
    {
        assert!(said.contains(name), "{said}");
    }
}

#[test]
fn the_noise_repeats_its_red_in_its_green_as_shadertoys_does() {
    let at = |offset| format!("texelFetch(iChannel0, ivec2(5, 30) + ivec2({offset}), 0)");
    let colour = format!("{}.x, {}.y, {}.y, 1", at("0"), at("37, -17"), at("0"));
    let [red, later_green, green] =
        render(&with_export(&[pass("image", &colour, &[input(0, "texture", NOISE)])]), "").0;
    assert!(red == later_green && red != green);
}

#[test]
fn the_font_has_ink_and_a_distance_in_the_cell_of_each_code() {
    // The middle of an I is ink, and the middle of an O is not. To the right of the I, distance grows rightward.
    let cell = |code, x| {
        format!("texture(iChannel0, (vec2({code} % 16, 15 - {code} / 16) + vec2({x}, .5)) / 16.)")
    };
    let (i, o, beside) = (cell(73, 0.5), cell(79, 0.5), cell(73, 0.85));
    let colour = format!(
        "{i}.x > .9 && {i}.w < .48, {o}.x < .1 && {o}.w > .52, {beside}.y > .95 && abs({beside}.w - .78) < .03, 1"
    );
    let desk = with_export(&[pass("image", &colour, &[input(0, "texture", "08b42b43.png")])]);
    assert_eq!(render(&desk, "").0, [255; 3]);
}

#[test]
fn media_give_pictures_cubes_and_volumes_as_the_export_reads_them() {
    let mut unflipped = input(1, "texture", "wall.png");
    unflipped["sampler"] = json!({"filter": "nearest", "vflip": "false", "srgb": "true"});
    let inputs = [
        input(0, "texture", "wall.png"),
        unflipped,
        input(2, "cubemap", "sky.png"),
        input(3, "volume", "fog.bin"),
    ];
    let colour = "texture(iChannel0, vec2(.1)).x + texture(iChannel1, vec2(.1)).x, texture(iChannel2, vec3(0, .5, -1)).x, texture(iChannel3, vec3(.9)).x, 1";
    let desk = with_export(&[pass("image", colour, &inputs)]);
    save(&desk, "site/media/a/wall.png", 128, 10);
    for (face, name) in (0..).zip(["sky", "sky_1", "sky_2", "sky_3", "sky_4", "sky_5"]) {
        save(&desk, &format!("site/{name}.png"), 100 + face, 0);
    }
    desk.write("site/fog.bin", b"BIN\0\x01\0\0\0\x01\0\0\0\x02\0\0\0\x01\0\0\0\x07\x4d");
    let (pixel, said) = render(&desk, "--media site");
    assert_eq!(pixel, [10 + 55, 105, 77]);
    assert!(!said.contains("stand-in"), "{said}");
    desk.write("site/fog.bin", b"BIN\0\x01\0\0\0\x01\0\0\0\x03\0\0\0\x01\0\0\0\x07\x4d");
    desk.refuses("render toy.json --media site", "fog.bin: it is cut short");
    std::fs::remove_file(desk.path("site/sky_4.png")).unwrap();
    desk.refuses("render toy.json --media site", "sky_4.png: it is missing");
    desk.refuses("render toy.json --media nowhere", "--media must be a folder");
}

#[test]
fn a_video_input_plays_an_animated_picture_in_a_loop() {
    let desk =
        with_export(&[pass("image", "texture(iChannel0, p)", &[input(0, "video", "clip.webm")])]);
    desk.write(
        "count.frag",
        "void mainImage(out vec4 c, vec2 p) { c = vec4(iFrame * 10, 0, 0, 0) / 255.; }",
    );
    desk.ok("render count.frag --size 2x2 --fps 10 --frames 0..5 -o clip.apng");
    assert_eq!(render(&desk, "--media . --time 0.3").0, [30, 0, 0]);
    assert_eq!(render(&desk, "--channel0 clip.apng --time 0.7").0, [20, 0, 0]);
}

#[test]
fn a_flag_feeds_one_pass_and_displaces_a_buffer_only_when_told_to() {
    let desk = with_export(&[
        pass("image", "texture(iChannel0, vec2(.25))", &[drawn_by("buffer", 257)]),
        pass("buffer", "texture(iChannel0, vec2(.1)).x, 1, 0, 1", &[input(0, "texture", NOISE)]),
    ]);
    save(&desk, "red.png", 0, 99);
    let (pixel, said) = render(&desk, "--channel0 black");
    assert_eq!(pixel, [0, 255, 0]);
    assert!(
        said.contains("image.iChannel0 goes on reading buffer-a") && !said.contains("stand-in"),
        "{said}"
    );
    assert_eq!(render(&desk, "--texture buffer-a.iChannel0=red.png").0, [99, 255, 0]);
    assert_eq!(
        render(&desk, "--texture buffer-a.iChannel0=red.png --texture iChannel0=black").0,
        [99, 255, 0]
    );
    assert_eq!(render(&desk, "--texture image.iChannel0=red.png").0, [99, 0, 0]);
    assert!(render(&desk, "--channel3 red.png").1.contains("nothing reads iChannel3"));
    desk.refuses("render toy.json --texture buffer-b.iChannel0=black", "they are buffer-a, image");
}

#[test]
fn a_sampler_that_an_export_declares_reads_the_first_channel() {
    let desk = with_export(&[
        json!({"type": "common", "code": "uniform sampler2D own;"}),
        pass("image", "texture(own, vec2(.5))", &[drawn_by("buffer", 257)]),
        pass("buffer", ".2, 1, 0, 1", &[]),
    ]);
    assert_eq!(render(&desk, "").0, [51, 255, 0]);
    assert_eq!(render(&desk, "--texture own=black").0, [0; 3]);
}

#[test]
fn the_keyboard_and_an_unbound_channel_read_zeros() {
    let colour = "texelFetch(iChannel0, ivec2(32, 0), 0) + texture(iChannel1, p) + .5";
    let (pixel, said) =
        render(&with_export(&[pass("image", colour, &[input(0, "keyboard", "tex00.jpg")])]), "");
    assert_eq!(pixel, [128; 3]);
    assert!(said.contains("iChannel1 is fed nothing") && !said.contains("iChannel0"), "{said}");
}

#[test]
fn the_cube_pass_is_read_as_a_cube() {
    let code = "void mainCubemap(out vec4 c, vec2 p, vec3 from, vec3 to) { c = vec4(to, 1); }";
    let desk = with_export(&[
        pass("image", "texture(iChannel0, vec3(0, 3, 4))", &[drawn_by("cubemap", 41)]),
        json!({"type": "cubemap", "name": "Cube A", "outputs": [{"id": 41}], "code": code}),
    ]);
    assert_eq!(render(&desk, "").0, [0, 153, 204]);
}

#[test]
fn a_file_of_several_shaders_says_which_it_draws() {
    let desk = Desk::new();
    let shader = |id, name, red| json!({"info": {"id": id, "name": name}, "renderpass": [pass("image", red, &[])]});
    desk.write(
        "toy.json",
        json!({"shaders": [shader("abc", "Dawn", ".2"), shader("Xyz", "Dusk", ".4")]}).to_string(),
    );
    let (pixel, said) = render(&desk, "");
    assert!(
        pixel == [51; 3]
            && said.contains("2 shaders")
            && said.contains("Dawn")
            && said.contains("--which"),
        "{said}"
    );
    for which in ["2", "Xyz", "dusk"] {
        assert_eq!(render(&desk, &format!("--which {which}")).0, [102; 3]);
    }
    desk.refuses("render toy.json --which 3", "2 \"Dusk\" (Xyz)");
}

/// A quarter of full scale at 441 Hz, with common code that has an entry of its own.
fn with_sound_pass() -> Desk {
    with_export(&[
        json!({"type": "image", "code": ""}),
        json!({"type": "common", "code": "const float LEVEL = .25; void mainImage(out vec4 c, vec2 p) { c = vec4(1); }"}),
        json!({"type": "sound", "code": "vec2 mainSound(int at, float time) { return vec2(at % 100 < 50 ? LEVEL : -LEVEL); }"}),
    ])
}

fn square_wave(samples: usize) -> Vec<u8> {
    let level = |index| if index % 100 < 50 { 8192i16 } else { -8192 };
    (0..samples).flat_map(|index| [level(index); 2]).flat_map(i16::to_le_bytes).collect()
}

#[test]
fn the_sound_pass_is_played_by_synth_and_in_a_film() {
    let desk = with_sound_pass();
    desk.ok("synth toy.json --duration 0.1 -o toy.wav");
    assert!(desk.read("toy.wav").ends_with(&square_wave(4410)));
    desk.ok("render toy.json --size 2x2 --duration 0.1 --fps 10 -o toy.avi");
    let wave = square_wave(4410);
    assert!(desk.read("toy.avi").windows(wave.len()).any(|bytes| bytes == wave));
    let said = desk.ok("render toy.json --size 2x2 --duration 0.1 -o toy.gif").err;
    assert!(said.contains("the sound pass is left out"), "{said}");
    with_export(&[pass("image", "1", &[])]).refuses("synth toy.json", "it has no sound pass");
}
