//! The live screens, in a real terminal: a private tmux server.

use crate::desk::{Desk, MAZURKA, eventually};

struct Terminal(Desk);

impl Terminal {
    /// Runs a command between two recordings of the terminal's settings.
    fn running(arguments: &str) -> Self {
        let terminal = Self(Desk::new());
        let script = format!(
            "stty -g >before; NO_COLOR=1 sh -c 'echo $$ >pid; exec {MAZURKA} {arguments}'; \
             code=$?; stty -g >after; echo exit $code; read _"
        );
        terminal.0.write("script", script);
        terminal.tmux("new-session -d -x 90 -y 30 sh script");
        terminal
    }

    fn tmux(&self, arguments: &str) -> String {
        self.0.judge("tmux", &format!("-u -S socket -f /dev/null {arguments}")).out
    }

    fn press_and_see(&self, keys: &str, text: &str) -> String {
        self.tmux(&format!("send-keys {keys}"));
        eventually(text, || self.tmux("capture-pane -p").contains(text));
        self.tmux("capture-pane -p")
    }

    fn assert_restored(&self) {
        assert_eq!(self.0.read("before"), self.0.read("after"));
        assert_eq!(self.tmux("display -p '#{alternate_on} #{cursor_flag}'"), "0 1\n");
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.0.tool("tmux", "-S socket kill-server");
    }
}

#[test]
#[ignore = "needs tmux"]
fn watch_pauses_steps_steps_back_and_changes_speed() {
    let terminal = Terminal::running("watch 5x1 --fps 0.02");
    terminal.press_and_see("", "0/5 0.02/s");
    terminal.press_and_see("+", "0.04/s");
    terminal.press_and_see("Space", "0/5 paused");
    let two_steps = terminal.press_and_see("Right Right", "2/5 paused");
    assert!(two_steps.contains("██••••••            ██"), "{two_steps}");
    terminal.press_and_see("Right", "3/5 paused");
    assert_eq!(terminal.press_and_see("Left", "2/5 paused"), two_steps);
    terminal.press_and_see("e", "5/5 done");
    terminal.press_and_see("q", "exit 0");
    terminal.assert_restored();
}

#[test]
#[ignore = "needs tmux"]
fn watch_restores_the_terminal_when_it_is_killed() {
    let terminal = Terminal::running("watch --show carve");
    terminal.press_and_see("", "q quit");
    terminal.0.judge("sh", "-c 'kill $(cat pid)'");
    terminal.press_and_see("", "exit 130");
    terminal.assert_restored();
}

#[test]
#[ignore = "needs tmux"]
fn play_scrolls_lifts_fog_hints_and_counts() {
    let terminal = Terminal::running("play 40x1 --fog");
    let start = terminal.press_and_see("", "moves 0, best 39");
    assert!(start.contains("██@@") && start.contains("····"), "{start}");
    assert!(terminal.press_and_see("h", "39 to go").contains("++++"));
    terminal.press_and_see("Right Left Up", "moves 2,");
    assert!(!terminal.press_and_see(&"d ".repeat(30), "moves 32,").contains('G'));
    assert!(!terminal.press_and_see("f d d d d d d", "GG██").contains('·'));
    terminal.press_and_see(&"Right ".repeat(3), "Finished! moves 41, best 39");
    terminal.press_and_see("q", "finished in 41 moves");
    terminal.assert_restored();
}

#[test]
#[ignore = "needs tmux"]
fn watch_and_play_show_a_masked_maze_whole() {
    // At this size, the circle is the four cells in the middle.
    let watch = Terminal::running("watch 20x2 --mask circle --seed 1 --fps 100");
    let film = watch.press_and_see("", "3/3 done");
    assert!(film.starts_with("██████████") && film.matches('•').count() == 10, "{film}");
    let play = Terminal::running("play 20x2 --mask circle --seed 1");
    let game = play.press_and_see("", "moves 0, best 2");
    assert!(game.contains("██@@") && game.contains("GG██"), "{game}");
}
