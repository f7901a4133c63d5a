//! A whole tune, checked and laid out as tracks.

use indexmap::IndexMap;

use crate::{
    curve::Curve,
    effects::{Ducking, Room},
    fault::{Checked, count, fault, within, words},
    file::File,
    instrument::Instrument,
    limits::{MAX_REACH, MAX_RINGING, MAX_SECONDS, MAX_STEPS, MAX_TRACKS},
    order::Order,
    pattern,
    track::Track,
};

/// A slide may not start above what can be heard.
const HIGHEST_HERTZ: f64 = 20_000.0;

pub(crate) struct Score {
    /// There is at least one.
    pub tracks: Vec<Track>,
    pub seconds: f64,
    /// Beats a minute.
    pub tempo: f64,
    /// The tune's volume, if it moves. If not, it is part of each instrument's.
    pub fade: Option<Curve>,
    pub saturates: bool,
}

impl Score {
    pub fn new(file: &File, text: &str) -> Checked<Self> {
        let Some(tempo) = within("tempo", &file.tempo, 20.0..=400.0)? else {
            return fault(
                0,
                "the tune needs a tempo before its first table, such as `tempo = 120`",
            );
        };
        let beats = count("beats", &file.beats, 32)?.unwrap_or(4);
        let steps = count("steps", &file.steps, 48 * beats)?.unwrap_or(4 * beats);
        let fade = Curve::within("volume", &file.volume, 0.0..=4.0)?;
        let volume = fade.as_ref().and_then(Curve::constant).unwrap_or(1.0);
        let fade = fade.filter(|fade| fade.constant().is_none());
        let room = Room::new(file)?;
        let bar_seconds = 60.0 * beats as f64 / tempo;
        let step_seconds = bar_seconds / steps as f64;

        let mut instruments = IndexMap::new();
        for (name, settings) in &file.instruments {
            instruments.insert(name, Instrument::new(settings, 60.0 / tempo, volume, room)?);
        }
        let most_bars = (MAX_STEPS / steps).min((MAX_SECONDS / bar_seconds) as usize);
        let mut order = Order { patterns: IndexMap::new(), steps, most_bars };
        for (name, pattern) in &file.patterns {
            order.patterns.insert(name, pattern::read(pattern, text, steps)?);
        }

        let mut score =
            Self { tracks: Vec::new(), seconds: 0.0, tempo, fade, saturates: file.saturate };
        for (name, line) in file.order.get_ref() {
            let at = line.span().start;
            let Some(instrument) = instruments.get(name) else {
                return fault(at, format!("there is no instrument named `{name}`"));
            };
            for row in order.play(&words(line, text), instrument.note)? {
                score.seconds = score.seconds.max((row.len() / steps) as f64 * bar_seconds);
                if let Some(track) = Track::new(name, instrument, &row, step_seconds) {
                    score.add(track, at)?;
                }
            }
        }
        if score.tracks.is_empty() {
            return fault(file.order.span().start, "the order plays no note");
        }
        score.check_ducking(file)?;
        Ok(score)
    }

    fn check_ducking(&self, file: &File) -> Checked<()> {
        for track in &self.tracks {
            let Some(Ducking { by, .. }) = &track.instrument.ducking else { continue };
            let problem = match self.tracks.iter().find(|other| other.name == *by) {
                None => "plays no note; name another with `duck_by`",
                Some(other) if other.instrument.ducking.is_some() => "may not duck too",
                Some(_) => continue,
            };
            let at = file.instruments[&track.name].duck.as_ref().map_or(0, |it| it.span().start);
            return fault(at, format!("`{}` ducks under `{by}`, which {problem}", track.name));
        }
        Ok(())
    }

    fn add(&mut self, track: Track, at: usize) -> Checked<()> {
        let reach: usize = self.tracks.iter().chain([&track]).map(Track::reach).sum();
        let ringing = self.tracks.iter().map(Track::ringing).sum::<usize>();
        let problem = if self.tracks.len() == MAX_TRACKS {
            format!("takes the tune past the limit of {MAX_TRACKS} tracks")
        } else if reach > MAX_REACH {
            format!(
                "takes the tune past the limit of {MAX_REACH} steps that sound at once; \
                 shorten held notes, releases or echoes, or use less unison or fewer `reflections`"
            )
        } else if track.ringing() > MAX_RINGING - ringing {
            format!(
                "takes the tune past the limit of {MAX_RINGING} edges that ring in filters at once; \
                 raise its lowest cutoff, or lower its resonance, unison or reverb"
            )
        } else if track.top_hertz() > HIGHEST_HERTZ {
            format!("slides from above {HIGHEST_HERTZ} Hz; lower its notes or its `slide`")
        } else {
            self.seconds = self.seconds.max(track.seconds());
            self.tracks.push(track);
            return Ok(());
        };
        fault(at, format!("`{}` {problem}", track.name))
    }
}
