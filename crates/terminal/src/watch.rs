//! Plays a film in the terminal.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use mazurka_views::{Film, Ink};

use crate::{
    Error,
    screen::Screen,
    session::{Input, Session},
    viewport::{Pixels, Viewport},
};

const FRAME: Duration = Duration::from_millis(25);

/// Where the film has got to, and how fast it goes.
struct Playback {
    step: f64,
    last: f64,
    speed: f64,
    paused: bool,
}

impl Playback {
    fn press(&mut self, key: KeyCode) {
        match key {
            KeyCode::Char(' ' | 'p') => self.paused ^= true,
            KeyCode::Right | KeyCode::Char('.' | 'l') => self.nudge(1.0),
            KeyCode::Left | KeyCode::Char(',' | 'h') => self.nudge(-1.0),
            KeyCode::Up | KeyCode::Char('+' | '=') => self.speed = (self.speed * 2.0).min(1e8),
            KeyCode::Down | KeyCode::Char('-' | '_') => self.speed = (self.speed / 2.0).max(0.25),
            KeyCode::Home | KeyCode::Char('r') => self.step = 0.0,
            KeyCode::End | KeyCode::Char('e') => self.step = self.last,
            _ => {}
        }
    }

    fn nudge(&mut self, steps: f64) {
        self.paused = true;
        self.step = (self.step.floor() + steps).clamp(0.0, self.last);
    }

    fn status(&self) -> String {
        let state = match self.paused {
            _ if self.step >= self.last => "done".to_owned(),
            true => "paused".to_owned(),
            false => format!("{}/s", (self.speed * 100.0).round() / 100.0),
        };
        format!("{}/{} {state}", self.step as u64, self.last)
    }
}

/// Plays `film` at `speed` steps a second until the user quits.
pub fn watch(film: &mut Film, speed: f64) -> Result<(), Error> {
    let session = Session::begin()?;
    let mut screen = Screen::new()?;
    let mut playback =
        Playback { step: 0.0, last: film.script().steps() as f64, speed, paused: false };
    let (mut viewport, mut clock) = (Viewport::default(), Instant::now());
    loop {
        film.show(playback.step as u64)?;
        draw(film, &mut viewport, &mut screen);
        let keys = "space pause  ←→ step  +- speed  r restart  e end  q quit";
        screen.print(0, screen.rows - 1, &format!("{:<21} {keys}", playback.status()), None);
        screen.present(&session)?;

        let moving = !playback.paused && playback.step < playback.last;
        let mut input = session.input(if moving { FRAME } else { Duration::from_secs(1) })?;
        let elapsed = std::mem::replace(&mut clock, Instant::now()).elapsed();
        if moving {
            playback.step = (playback.step + playback.speed * elapsed.as_secs_f64().min(0.25))
                .min(playback.last);
        }
        // Take every key that is waiting, so that a held one cannot run ahead of the picture.
        while let Some(happened) = input {
            match happened {
                Input::Quit => return Ok(()),
                Input::Resize => screen = Screen::new()?,
                Input::Key(key) => playback.press(key),
            }
            input = session.input(Duration::ZERO)?;
        }
    }
}

fn draw(film: &Film, viewport: &mut Viewport, screen: &mut Screen) {
    let palette = film.palette();
    let pixels = Pixels {
        size: film.size(),
        entries: film.pixels(),
        palette: &palette,
        focus: film.focus(),
    };
    viewport.draw(&pixels, 1, screen);
    let Viewport { corner, zoom } = *viewport;
    for (caption, room) in film.captions().filter(|(_, room)| !room.y.is_empty()) {
        if let (Some(x), Some(y)) =
            (room.x.start.checked_sub(corner.0), room.y.start.checked_sub(corner.1))
        {
            let caption: String = caption.chars().take(room.x.len() * zoom as usize - 1).collect();
            let colours = (palette[Ink::Wall as usize], palette[Ink::Background as usize]);
            screen.print(x * zoom, y * zoom / 2, &caption, Some(colours));
        }
    }
}
