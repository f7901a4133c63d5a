//! Raises flat outlines into floors and walls.

use std::collections::VecDeque;

use spade::{ConstrainedDelaunayTriangulation, Point2, Triangulation};

use crate::Mesh;

/// Floors and walls from flat outlines. Each method adds positions, normals and UVs, of which a unit
/// is a unit of length.
///
/// An outline's points are `[x, z]`. Seen from above, with z running down the page, one goes clockwise
/// around what is solid, and so anticlockwise around a hole. Outlines may not cross. Parts that are
/// made from the same outlines share their vertices exactly, so together they are watertight.
impl Mesh {
    /// Adds a surface that faces up, over what lies inside an odd number of `outlines`.
    ///
    /// # Panics
    /// If a point is not finite.
    pub fn add_floor(&mut self, outlines: &[Vec<[f32; 2]>], y: f32) {
        self.add_level(outlines, y, true);
    }

    /// As [`Mesh::add_floor`], but facing down.
    pub fn add_underside(&mut self, outlines: &[Vec<[f32; 2]>], y: f32) {
        self.add_level(outlines, y, false);
    }

    /// Adds upright faces along `outlines`. They face out of one that is clockwise from above.
    pub fn add_walls(&mut self, outlines: &[Vec<[f32; 2]>], bottom: f32, top: f32) {
        for outline in outlines {
            let mut along = 0.0;
            for (&a, &b) in outline.iter().zip(outline.iter().cycle().skip(1)) {
                let (first, length) =
                    (self.positions.len() as u32, (b[0] - a[0]).hypot(b[1] - a[1]));
                let normal = [(b[1] - a[1]) / length, 0.0, (a[0] - b[0]) / length];
                for ([x, z], u, y) in [
                    (b, along + length, bottom),
                    (a, along, bottom),
                    (a, along, top),
                    (b, along + length, top),
                ] {
                    self.add_vertex([x, y, z], normal, [-u, top - y]);
                }
                self.triangles
                    .extend([[0, 1, 2], [0, 2, 3]].map(|it| it.map(|corner| first + corner)));
                // Whole repeats are dropped, so that a long wall's texture keeps its precision.
                along = (along + length).fract();
            }
        }
    }

    fn add_level(&mut self, outlines: &[Vec<[f32; 2]>], y: f32, faces_up: bool) {
        let (mut points, mut edges) = (Vec::new(), Vec::new());
        for outline in outlines {
            let (first, count) = (points.len(), outline.len());
            edges.extend((0..count).map(|at| [first + at, first + (at + 1) % count]));
            points.extend(outline.iter().map(|&[x, z]| Point2::new(f64::from(x), f64::from(z))));
        }
        let plane = Plane::try_bulk_load_cdt(points, edges, |_| {}).expect("the points are finite");
        let (first, up) = (self.positions.len() as u32, if faces_up { 1.0 } else { -1.0 });
        for [x, z] in plane.vertices().map(|it| [it.position().x as f32, it.position().y as f32]) {
            self.add_vertex([x, y, z], [0.0, up, 0.0], [x, z]);
        }
        let is_inside = insides(&plane);
        for face in plane.inner_faces().filter(|face| is_inside[face.index()] == Some(true)) {
            let [a, b, c] = face.vertices().map(|vertex| first + vertex.index() as u32);
            self.triangles.push(if faces_up { [a, c, b] } else { [a, b, c] });
        }
    }

    fn add_vertex(&mut self, position: [f32; 3], normal: [f32; 3], uv: [f32; 2]) {
        self.positions.push(position);
        self.normals.push(normal);
        self.uvs.push(uv);
    }
}

type Plane = ConstrainedDelaunayTriangulation<Point2<f64>>;

/// Spreads from the outside, changing sides at each outline.
fn insides(plane: &Plane) -> Vec<Option<bool>> {
    let mut is_inside = vec![None; plane.num_all_faces()];
    let mut pending: VecDeque<_> = plane.convex_hull().map(|edge| (edge, false)).collect();
    while let Some((edge, was_inside)) = pending.pop_front() {
        let Some(face) = edge.rev().face().as_inner().filter(|it| is_inside[it.index()].is_none())
        else {
            continue;
        };
        let side = was_inside != edge.is_constraint_edge();
        is_inside[face.index()] = Some(side);
        pending.extend(face.adjacent_edges().map(|edge| (edge, side)));
    }
    is_inside
}
