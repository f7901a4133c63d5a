//! Progress, notices and cancelling.

use std::sync::Mutex;

use mazurka_kit::*;

use crate::requests::furnished;

#[derive(Default)]
struct Log {
    progress: Mutex<Vec<Progress>>,
    notices: Mutex<Vec<Notice>>,
    /// It cancels after this many reports of progress.
    patience: Option<usize>,
}

impl Monitor for Log {
    fn progress(&self, progress: Progress) {
        self.progress.lock().unwrap().push(progress);
    }

    fn notice(&self, notice: &Notice) {
        self.notices.lock().unwrap().push(notice.clone());
    }

    fn is_cancelled(&self) -> bool {
        self.patience.is_some_and(|most| self.progress.lock().unwrap().len() >= most)
    }
}

#[test]
fn a_monitor_hears_of_each_frame_and_each_notice() {
    let (log, files) = (Log::default(), Memory::new());
    let filmed = Movie::new((4, 4)).run_in(Context::new().files(&files).monitor(&log)).unwrap();
    let heard = log.progress.into_inner().unwrap();
    assert!(
        heard
            .iter()
            .map(|it| (it.done, it.total))
            .eq((1..=filmed.frames).map(|done| (done, filmed.frames)))
    );
    assert_eq!(log.notices.into_inner().unwrap(), filmed.notices);
}

/// Each of these would take minutes or hours to finish.
#[test]
fn long_work_is_cancelled_and_leaves_no_file() {
    fn cancel<R: Request>(request: R) {
        let (log, files) = (Log { patience: Some(2), ..Log::default() }, furnished());
        let ran = request.run_in(Context::new().files(&files).monitor(&log));
        assert!(matches!(ran, Err(Error::Cancelled)), "{}", R::NAME);
        assert_eq!(files.names(), furnished().names(), "{}", R::NAME);
    }
    cancel(Movie::new((9, 9)).duration(9e5));
    cancel(Book::new().count(500));
    cancel(Dataset::new((9, 9)).count(1 << 40).output("a.jsonl"));
    cancel(Render::new("scene.frag").size((8, 8)).duration(3e5).output("a.gif"));
    cancel(Synth::new("song.glsl").duration(2e4));
    cancel(Minify::new(["scene.frag"]).effort(9).output("a.frag"));
    cancel(Intro::new("scene.frag").effort(9));
    cancel(NewCube::new().cuboid("4x4x4".parse::<Cuboid>().unwrap()).unique(true).output("a.svg"));
}
