//! Triangulation and smoothing.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

/// The area that each triangle of an outline shows towards +z.
fn areas(outline: &[[f32; 2]]) -> Vec<f32> {
    let vertices: String = outline.iter().map(|[x, y]| format!("v {x} {y} 0\n")).collect();
    let face: String = (1..=outline.len()).map(|i| format!(" {i}")).collect();
    let mesh = &read(format!("{vertices}f{face}")).meshes[0];
    let points = mesh.triangles.iter().map(|t| t.map(|i| Vec3::from(mesh.positions[i as usize])));
    points.map(|[a, b, c]| (b - a).cross(c - a).z / 2.0).collect()
}

#[test]
fn a_bridged_hole_stays_open_wherever_the_outline_starts() {
    let ring = [[0, 0], [3, 0], [3, 3], [0, 3], [0, 0], [1, 1], [1, 2], [2, 2], [2, 1], [1, 1]];
    let mut ring = ring.map(|point| point.map(|x| x as f32));
    for _ in 0..ring.len() {
        ring.rotate_left(1);
        assert_eq!(areas(&ring).iter().map(|area| area.abs()).sum::<f32>(), 8.0);
    }
}

#[test]
fn a_long_winding_band_is_within_the_limit() {
    let edge = |offset: f32| {
        (0..2000).map(move |i| {
            (glam::Vec2::from_angle(i as f32 / 10.0) * (offset + i as f32 / 20.0)).to_array()
        })
    };
    let areas = areas(&edge(2.0).chain(edge(1.0).rev()).collect::<Vec<_>>());
    assert!(areas.len() == 3998 && areas.iter().all(|&area| area > -1e-3));
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_skyline_is_covered_exactly(heights in prop::collection::vec(1..5u8, 1..30), start in 0..60usize) {
        let tops = heights.iter().enumerate().rev().flat_map(|(x, &y)| [x + 1, x].map(|x| [x as f32, y.into()]));
        let mut outline: Vec<_> = [[0.0, 0.0], [heights.len() as f32, 0.0]].into_iter().chain(tops).collect();
        let start = start % outline.len();
        outline.rotate_left(start);
        let areas = areas(&outline);
        prop_assert_eq!(areas.len(), outline.len() - 2);
        prop_assert_eq!(areas.iter().map(|area| area.abs()).sum::<f32>(), f32::from(heights.iter().sum::<u8>()));
    }
}

#[test]
fn only_faces_of_one_smoothing_group_share_normals() {
    let normals = |first: &str, second: &str| {
        let vertices = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1";
        read(format!("{vertices}\ns {first}\nf 1 2 3\ns {second}\nf 1 4 2")).meshes[0]
            .normals
            .clone()
    };
    assert_near(&normals("1", "1")[0], &[0.0, 0.5f32.sqrt(), 0.5f32.sqrt()]);
    assert_eq!(normals("1", "2")[0], [0.0, 0.0, 1.0]);
    assert_eq!(normals("1", "off")[0], [0.0, 0.0, 1.0]);
    assert!(normals("off", "0").is_empty());
}
