//! A set of pieces and its solutions, as data and as text.

use std::fmt;

use mazurka_pieces::{Assembly, Cuboid, Design, Grade, Piece, Solutions};
use serde::Serialize;

/// Three drawings fit side by side in eighty columns.
const DRAWN_ACROSS: usize = 3;

/// A set, and what is known of its solutions. It displays as text that reads back as the same set, and
/// serialises as `cube --json` prints it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CubeReport {
    /// The box's sides, in pieces.
    #[serde(rename = "box")]
    pub sides: [u8; 3],
    /// Each piece's north, east, south and west edges.
    pub pieces: Vec<[u8; 4]>,
    /// How many solutions it has; unless `exact`, the least that it has.
    pub solutions: u64,
    /// Whether they were all counted.
    pub exact: bool,
    /// The seed of a new set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// How hard it is, in a word.
    pub grade: Option<String>,
    /// How many placements the search tried.
    pub placements_tried: Option<u64>,
    /// Why it has no solution, if that was plain without a search.
    pub reason: Option<String>,
    assemblies: Vec<Vec<Step>>,
    #[serde(skip)]
    drawn: Vec<Piece>,
    #[serde(skip)]
    nets: Vec<Assembly>,
}

#[derive(Clone, Debug, Serialize)]
struct Step {
    /// Counted from 0.
    piece: usize,
    face: String,
    at: [usize; 2],
    flipped: bool,
    turns: u8,
    edges: [u8; 4],
}

impl CubeReport {
    /// Of a search, which `counted` every solution or stopped at the first.
    #[doc(hidden)]
    pub fn of_search(set: &[Piece], cuboid: Cuboid, found: &Solutions, counted: bool) -> Self {
        let exact = !found.was_stopped && (counted || found.count == 0);
        let search = exact.then_some((found.count, found.placements));
        let reason = found.obstacle.map(|obstacle| obstacle.to_string());
        Self { solutions: found.count, reason, ..Self::new(set, cuboid, &found.assemblies, search) }
    }

    /// Of a new set.
    #[doc(hidden)]
    pub fn of_design(design: &Design, seed: u64) -> Self {
        let nets = std::slice::from_ref(&design.assembly);
        let report = Self::new(&design.pieces, design.assembly.cuboid, nets, design.search);
        Self { seed: Some(seed), drawn: design.pieces.clone(), ..report }
    }

    fn new(set: &[Piece], cuboid: Cuboid, nets: &[Assembly], search: Option<(u64, u64)>) -> Self {
        let steps = |assembly: &Assembly| {
            let step = |it: &mazurka_pieces::Placement| Step {
                piece: it.piece,
                face: it.face.to_string(),
                at: it.at,
                flipped: it.pose.is_flipped,
                turns: it.pose.turns,
                edges: it.posed.edges(),
            };
            assembly.placements.iter().map(step).collect()
        };
        Self {
            sides: cuboid.sides(),
            pieces: set.iter().map(|piece| piece.edges()).collect(),
            solutions: search.map_or(1, |search| search.0),
            exact: search.is_some(),
            seed: None,
            grade: search
                .filter(|it| it.0 > 0)
                .map(|(count, tried)| Grade::of(tried, count).to_string()),
            placements_tried: search.map(|search| search.1),
            reason: None,
            assemblies: nets.iter().map(steps).collect(),
            drawn: Vec::new(),
            nets: nets.into(),
        }
    }

    /// One line on the solutions.
    pub fn verdict(&self) -> String {
        let [width, height, depth] = self.sides;
        let what = if self.sides == [1; 3] {
            "the cube".into()
        } else {
            format!("the {width}x{height}x{depth} box")
        };
        let (count, plural) = (self.solutions, if self.solutions == 1 { "" } else { "s" });
        match (&self.grade, self.placements_tried, &self.reason) {
            (.., Some(reason)) => format!("{what} has no solution: {reason}"),
            (Some(grade), Some(tried), _) => format!(
                "{what} has {count} solution{plural}, up to its symmetries; it is {grade}, with {tried} placements tried"
            ),
            _ if self.exact => format!("{what} has no solution: every way was tried"),
            _ => format!("{what} has at least {count} solution{plural}"),
        }
    }
}

impl fmt::Display for CubeReport {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let captioned = |(piece, number): (&Piece, usize)| {
            let [north, east, south, west] = piece.edges();
            format!("Piece {number}: {north},{east},{south},{west}\n\n{piece}\n ")
        };
        let drawings: Vec<String> = self.drawn.iter().zip(1..).map(captioned).collect();
        for row in drawings.chunks(DRAWN_ACROSS) {
            for line in 0..row[0].lines().count() {
                let parts =
                    row.iter().map(|it| format!("{:26}", it.lines().nth(line).unwrap_or("")));
                writeln!(out, "{}", parts.collect::<String>().trim_end())?;
            }
        }
        for (net, number) in self.nets.iter().zip(1..) {
            writeln!(out, "Solution {number}\n\n{net}\n")?;
        }
        out.write_str(&self.verdict())
    }
}
