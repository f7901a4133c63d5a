//! Plays a film in the terminal, two pixels to a character.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use mazurka_views::{Film, Ink};

use crate::{
    Error,
    screen::{Glyph, Screen, scroll},
    session::{Input, Session},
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
    let (mut corner, mut clock) = ((0, 0), Instant::now());
    loop {
        film.show(playback.step as u64)?;
        draw(film, &mut corner, &mut screen);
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

/// Draws the film as large as fits, or the part of it around its focus.
fn draw(film: &Film, corner: &mut (u32, u32), screen: &mut Screen) {
    let ((width, height), palette, rows) = (film.size(), film.palette(), screen.rows - 1);
    // Sizes are in half characters, which are square. Without colour a pixel needs a whole one.
    let fit = (screen.columns / width).min(2 * rows / height).clamp(1, 4);
    let zoom = if screen.coloured { fit } else { 2 };
    let focus = film.focus();
    corner.0 = scroll(corner.0, screen.columns / zoom, width, focus.0);
    corner.1 = scroll(corner.1, 2 * rows / zoom, height, focus.1);
    let pixel = |across: u32, down: u32| {
        let (x, y) = (corner.0 + across / zoom, corner.1 + down / zoom);
        (x < width && y < height).then(|| film.pixels()[y as usize * width as usize + x as usize])
    };
    for row in 0..rows {
        for column in 0..screen.columns {
            let Some(upper) = pixel(column, 2 * row) else { continue };
            let lower = pixel(column, 2 * row + 1).unwrap_or(0);
            let glyph = if screen.coloured {
                let colours = Some((palette[usize::from(upper)], palette[usize::from(lower)]));
                Glyph { char: if upper == lower { ' ' } else { '▀' }, colours }
            } else {
                Glyph { char: plain(film.ink(upper)), colours: None }
            };
            screen.put(column, row, glyph);
        }
    }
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

fn plain(ink: Ink) -> char {
    match ink {
        Ink::Wall => '█',
        Ink::Path => '•',
        Ink::Visited => '·',
        Ink::Frontier => '+',
        Ink::Stack => '░',
        Ink::Current => '@',
        Ink::Start => 'S',
        Ink::Goal => 'G',
        _ => ' ',
    }
}
