//! Geometry that readers and writers share.

use glam::{DVec3, Mat4, Vec3};

/// Turns Z-up coordinates to Y-up exactly. Subtracting from zero makes no negative zero.
pub(crate) fn y_up([x, y, z]: [f32; 3]) -> [f32; 3] {
    [x, z, 0.0 - y]
}

/// The inverse of [`y_up`].
pub(crate) fn z_up([x, y, z]: [f32; 3]) -> [f32; 3] {
    [x, 0.0 - z, y]
}

/// A column-major matrix without its projective row.
pub(crate) fn affine(matrix: &[f32; 16]) -> Mat4 {
    let mut matrix = *matrix;
    [matrix[3], matrix[7], matrix[11], matrix[15]] = [0.0, 0.0, 0.0, 1.0];
    Mat4::from_cols_array(&matrix)
}

pub(crate) fn mirrors(matrix: Mat4) -> bool {
    matrix.as_dmat4().determinant() < 0.0
}

pub(crate) fn bounds(points: impl Iterator<Item = Vec3>) -> Option<[[f32; 3]; 2]> {
    let corners = points.map(|p| [p, p]).reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]);
    Some(corners?.map(Vec3::into))
}

/// Scales to length 1, in double precision so that tiny and huge vectors survive squaring.
pub(crate) fn unit(vector: [f32; 3]) -> Option<[f32; 3]> {
    Some(Vec3::from(vector).as_dvec3().try_normalize()?.as_vec3().into())
}

/// The unit normal of a polygon of one corner or more, or zero if it has no area.
pub(crate) fn normal(corners: &[[f32; 3]]) -> Vec3 {
    let from_first = |p: [f32; 3]| Vec3::from(p).as_dvec3() - Vec3::from(corners[0]).as_dvec3();
    let area: DVec3 = corners.windows(2).map(|p| from_first(p[0]).cross(from_first(p[1]))).sum();
    area.normalize_or_zero().as_vec3()
}

pub(crate) fn is_finite(position: [f32; 3]) -> bool {
    position.iter().all(|x| x.is_finite())
}
