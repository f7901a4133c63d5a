//! Normals for corners that have none: the mean, by angle, of the faces that join smoothly there.

use glam::Vec3;

use super::{Polygons, Smoothing};
use crate::space;

/// One face's side of an edge.
struct Side {
    vertices: [usize; 2],
    corners: [usize; 2],
    face: usize,
}

/// Leaves polygons that are wholly flat without normals, so that they keep sharing vertices.
pub(super) fn complete(polygons: &mut Polygons) {
    let given = polygons.corners.iter().filter(|corner| corner.normal.is_some()).count();
    let is_flat = polygons.faces.iter().all(|face| face.smoothing == Smoothing::Flat);
    if given == polygons.corners.len() || given == 0 && is_flat {
        return;
    }
    let normals: Vec<_> =
        polygons.faces.iter().map(|f| space::normal(&polygons.outline(f))).collect();
    let mut fans = fans(polygons, &normals);
    let mut sums = vec![Vec3::ZERO; fans.len()];
    for (face, &normal) in polygons.faces.iter().zip(&normals) {
        let outline = polygons.outline(face);
        for (i, corner) in face.corners.clone().enumerate() {
            let towards =
                |step| Vec3::from(outline[(i + step) % outline.len()]) - Vec3::from(outline[i]);
            let [next, last] = [1, outline.len() - 1].map(|step| towards(step).normalize_or_zero());
            sums[root(&mut fans, corner)] += normal * next.dot(last).clamp(-1.0, 1.0).acos();
        }
    }
    for (face, &flat) in polygons.faces.iter().zip(&normals) {
        for corner in face.corners.clone() {
            let smooth = sums[root(&mut fans, corner)].try_normalize();
            let normal = smooth.filter(|_| face.smoothing != Smoothing::Flat).unwrap_or(flat);
            let slot = &mut polygons.corners[corner].normal;
            *slot = slot.or(space::unit(normal.into()));
        }
    }
}

/// A union-find forest of the corners that share a normal.
fn fans(polygons: &Polygons, normals: &[Vec3]) -> Vec<usize> {
    let mut sides = Vec::new();
    for (face, super::Face { corners: range, .. }) in polygons.faces.iter().enumerate() {
        for corner in range.clone() {
            let mut corners =
                [corner, if corner + 1 == range.end { range.start } else { corner + 1 }];
            corners.sort_by_key(|&i| polygons.corners[i].vertex);
            sides.push(Side {
                vertices: corners.map(|i| polygons.corners[i].vertex),
                corners,
                face,
            });
        }
    }
    sides.sort_unstable_by_key(|side| (side.vertices, side.face));

    // Faces back to back would cancel out.
    let least_cosine = polygons.crease_angle.map_or(-0.9999, f32::cos);
    let mut fans: Vec<_> = (0..polygons.corners.len()).collect();
    for [a, b] in sides.array_windows().filter(|[a, b]| a.vertices == b.vertices) {
        let join = match (polygons.faces[a.face].smoothing, polygons.faces[b.face].smoothing) {
            (Smoothing::Group(a), Smoothing::Group(b)) => a == b,
            (Smoothing::Mask(a), Smoothing::Mask(b)) => a & b != 0,
            _ => false,
        };
        let is_gentle = normals[a.face].dot(normals[b.face]) >= least_cosine;
        if join && is_gentle && !polygons.creases.contains(&a.vertices) {
            for end in 0..2 {
                let joined = root(&mut fans, a.corners[end]);
                fans[joined] = root(&mut fans, b.corners[end]);
            }
        }
    }
    fans
}

fn root(fans: &mut [usize], mut corner: usize) -> usize {
    while fans[corner] != corner {
        fans[corner] = fans[fans[corner]];
        corner = fans[corner];
    }
    corner
}
