//! The MP4, played to its end in headless Chromium.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use mazurka_video::Format;

use crate::movie::Movie;

/// Logs the size, the length, and the last frame's colour on the trail, the paper and a line.
const PAGE: &str = r#"<video muted autoplay src="movie.mp4"></video><script>
const video = document.querySelector("video");
video.onerror = () => console.log(`<<${video.error.message}>>`);
video.onended = () => {
  const canvas = new OffscreenCanvas(video.videoWidth, video.videoHeight).getContext("2d");
  canvas.drawImage(video, 0, 0);
  const colour = ([x, y]) => [...canvas.getImageData(x, y, 1, 1).data.slice(0, 3)];
  const colours = [[20, 25], [3, 3], [10, 100]].flatMap(colour);
  console.log(`<<${[video.videoWidth, video.videoHeight, video.duration, ...colours].join(" ")}>>`);
};
</script>"#;

/// Plays to the end, then logs the length, whether sound was played, and its channels and peak.
const SOUND_PAGE: &str = r#"<video muted autoplay src="movie.mp4"></video><script>
const video = document.querySelector("video");
video.onerror = () => console.log(`<<${video.error.message}>>`);
video.onended = async () => {
  const file = await (await fetch("movie.mp4")).arrayBuffer();
  const sound = await new OfflineAudioContext(2, 1, 44100).decodeAudioData(file);
  const peak = sound.getChannelData(1).reduce((a, b) => Math.max(a, b));
  const heard = video.webkitAudioDecodedByteCount > 0;
  console.log(`<<${video.duration} ${heard} ${sound.numberOfChannels} ${peak.toFixed(1)}>>`);
};
</script>"#;

fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n")
}

/// What `page` logs about `movie`.
fn play(page: &str, movie: &[u8]) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("movie.mp4"), movie).unwrap();
    fs::write(folder.path().join("page.html"), page).unwrap();
    let mut browser = Command::new(std::env::var_os("CHROMIUM").unwrap_or("chromium".into()))
        .args(["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"])
        .args(["--disable-background-networking", "--disable-component-update"])
        .args(["--allow-file-access-from-files", "--enable-logging=stderr"])
        .args(is_root().then_some("--no-sandbox"))
        .arg(format!("--user-data-dir={}/profile", folder.path().display()))
        .arg(format!("file://{}/page.html", folder.path().display()))
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .expect("chromium");

    let log = BufReader::new(browser.stderr.take().unwrap());
    let (send, receive) = mpsc::channel();
    let reader = std::thread::spawn(move || {
        for line in log.lines().map_while(Result::ok) {
            if let Some((report, _)) = line.split_once("<<").and_then(|(_, s)| s.split_once(">>")) {
                send.send(report.to_owned()).unwrap();
            }
        }
    });
    let report = receive.recv_timeout(Duration::from_secs(120));
    browser.kill().unwrap();
    browser.wait().unwrap();
    // The log closes when the last of its processes has gone, and with it their use of the folder.
    reader.join().unwrap();
    report.expect("the movie neither ended nor failed")
}

#[test]
#[ignore = "needs chromium"]
fn chromium_plays_the_mp4_to_its_last_frame_in_the_right_colours() {
    // The trail reaches its second row only on the last frame.
    let mut movie = Movie::line_art(19, 20);
    // This green comes out far off under the wrong matrix or range, where blue hardly moves.
    movie.palette[2] = [20, 200, 90];
    let last = movie.pictures().pop().unwrap();
    let colour = |[x, y]: [usize; 2]| &last[3 * (y * 210 + x)..][..3];
    let expected = [[20, 25], [3, 3], [10, 100]].map(colour);
    assert_eq!(expected, [[20, 200, 90], [255; 3], [0; 3]]);

    let report = play(PAGE, &movie.write(Format::Mp4));
    let colours = report.strip_prefix("210 210 2 ").expect(&report);
    let colours: Vec<u8> = colours.split(' ').map(|number| number.parse().unwrap()).collect();
    assert_eq!(colours.len(), 9);
    assert!(colours.iter().zip(expected.concat()).all(|(a, b)| a.abs_diff(b) <= 8), "{report}");
}

#[test]
#[ignore = "needs chromium"]
fn chromium_plays_the_sound_of_an_mp4() {
    assert_eq!(play(SOUND_PAGE, &crate::movie::humming_mp4(44_100, 2, 10).0), "1 true 2 0.3");
}
