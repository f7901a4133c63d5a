//! The shortest way through a sequence: one breadth-first search over all its mazes.

use std::collections::{HashMap, VecDeque};

use super::{
    Place, Sequence,
    teleports::{Jump, Teleports},
};
use crate::{Error, Graph, Puzzle, Side};

/// The way through a sequence.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Route {
    /// The walks between teleports, in order.
    pub legs: Vec<Leg>,
    /// Whether the last leg finishes the game. If not, the legs lead as far as it is possible to go.
    pub finishes: bool,
}

/// One walk from a start to a goal.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Leg {
    /// The maze's number in the sequence.
    pub maze: usize,
    /// That maze with only this leg's start and goal. Its solvers keep off the other goals.
    pub puzzle: Puzzle,
}

impl Sequence {
    /// The route with the fewest moves. A teleport is not a move.
    pub fn route(&self) -> Result<Route, Error> {
        let teleports = Teleports::new(self)?;
        let mut search = Search::new(self, &teleports);
        let end = search.run(self.start()?);
        let mut walks = search.walks_to(end.unwrap_or(Arrival::Landed(search.last_landing)));
        walks.reverse();
        let last = walks.len() - 1;
        let leg = |(index, walk): (usize, &Vec<Place>)| {
            let (Place { maze, cell: start }, goal) = (walk[walk.len() - 1], walk[0].cell);
            let (puzzle, mut goals) = (&self.puzzles[maze], vec![goal]);
            if end.is_none() && index == last {
                goals = puzzle.goals().to_vec();
                if goals.iter().any(|&cell| !search.has_entered(Place { maze, cell })) {
                    goals.retain(|&cell| !search.has_entered(Place { maze, cell }));
                }
            }
            Leg { maze, puzzle: puzzle.between(start, goals) }
        };
        Ok(Route { legs: walks.iter().enumerate().map(leg).collect(), finishes: end.is_some() })
    }
}

/// How a place was reached. A goal that is also a start can be reached both ways.
#[derive(Clone, Copy)]
pub(super) enum Arrival {
    Walked(Place),
    Landed(Place),
}

pub(super) struct Search<'a> {
    sequence: &'a Sequence,
    teleports: &'a Teleports,
    /// For each maze that has been entered, a byte of flags and the way back for each cell.
    cells: Vec<Vec<u8>>,
    /// Each place that was landed on, and the goal that led to it.
    landings: HashMap<Place, Option<Arrival>>,
    last_landing: Place,
    queue: VecDeque<Place>,
}

const WAY_BACK: u8 = 7;
const ENTERED: u8 = 8;
const GOAL: u8 = 16;
const LANDED: u8 = 32;

impl<'a> Search<'a> {
    pub fn new(sequence: &'a Sequence, teleports: &'a Teleports) -> Self {
        Self {
            sequence,
            teleports,
            cells: vec![Vec::new(); sequence.puzzles.len()],
            landings: HashMap::new(),
            last_landing: Place { maze: 0, cell: 0 },
            queue: VecDeque::new(),
        }
    }

    /// Searches from `start`, and gives the goal that finishes the game.
    pub fn run(&mut self, start: Place) -> Option<Arrival> {
        let mut end = self.land(start, None);
        while let Some(from) = self.queue.pop_front().filter(|_| end.is_none()) {
            let board = self.sequence.puzzles[from.maze].board();
            for side in board.exits(from.cell) {
                let to = Place { cell: board.neighbour(from.cell, side), ..from };
                end = end.or_else(|| self.enter(to, board.facing(from.cell, side)));
            }
        }
        end
    }

    fn state(&mut self, place: Place) -> &mut u8 {
        let (cells, puzzle) = (&mut self.cells[place.maze], &self.sequence.puzzles[place.maze]);
        if cells.is_empty() {
            cells.resize(puzzle.board().cell_count() as usize, 0);
            puzzle.goals().iter().for_each(|&goal| cells[goal as usize] = GOAL);
        }
        &mut cells[place.cell as usize]
    }

    fn has_entered(&self, place: Place) -> bool {
        self.cells[place.maze][place.cell as usize] & ENTERED != 0
    }

    fn enter(&mut self, place: Place, way_back: Side) -> Option<Arrival> {
        let state = self.state(place);
        if *state & ENTERED != 0 || *state == LANDED {
            return None;
        }
        *state |= ENTERED | way_back;
        match if *state & GOAL == 0 { Jump::Stay } else { self.teleports.on_entering(place) } {
            Jump::Stay => self.queue.push_back(place),
            Jump::To(start) => return self.land(start, Some(Arrival::Walked(place))),
            Jump::Finish => return Some(Arrival::Walked(place)),
        }
        None
    }

    fn land(&mut self, mut place: Place, mut cause: Option<Arrival>) -> Option<Arrival> {
        loop {
            let state = self.state(place);
            if *state & LANDED != 0 || *state & (ENTERED | GOAL) == ENTERED {
                return None;
            }
            *state |= LANDED;
            self.landings.insert(place, cause);
            self.last_landing = place;
            match self.teleports.on_landing(place) {
                Jump::Stay => break self.queue.push_back(place),
                Jump::To(next) => (place, cause) = (next, Some(Arrival::Landed(place))),
                Jump::Finish => return Some(Arrival::Landed(place)),
            }
        }
        None
    }

    /// The walks that led to `end`. The list, and each walk in it, runs backward.
    pub fn walks_to(&self, end: Arrival) -> Vec<Vec<Place>> {
        let (mut walks, mut next) = (Vec::new(), Some(end));
        while let Some(arrival) = next {
            let (Arrival::Walked(mut at) | Arrival::Landed(mut at)) = arrival;
            let (board, cells) = (self.sequence.puzzles[at.maze].board(), &self.cells[at.maze]);
            let (mut walk, mut walked) = (vec![at], matches!(arrival, Arrival::Walked(_)));
            while walked {
                at.cell = board.neighbour(at.cell, cells[at.cell as usize] & WAY_BACK);
                walk.push(at);
                walked = cells[at.cell as usize] & LANDED == 0;
            }
            next = self.landings[&at];
            walks.push(walk);
        }
        walks
    }
}
