//! Shares the keyframer's nodes out among the meshes that they name.
//!
//! Exporters cut names to ten letters, so several meshes may have the same one. Each then takes the
//! next node of that name, and the last takes all that are left.

use std::collections::{HashMap, VecDeque};

use glam::Mat4;

use crate::read::Scene;

pub(super) struct Placings(HashMap<String, Namesakes>);

/// The nodes and meshes of one name that are not yet paired.
#[derive(Default)]
struct Namesakes {
    nodes: VecDeque<Mat4>,
    meshes: usize,
}

impl Placings {
    pub fn new(nodes: Vec<(String, Mat4)>) -> Self {
        let mut by_name = HashMap::<_, Namesakes>::new();
        for (name, matrix) in nodes {
            by_name.entry(name).or_default().nodes.push_back(matrix);
        }
        Self(by_name)
    }

    /// Every mesh must be counted before any takes its nodes.
    pub fn count(&mut self, name: &str) {
        if let Some(namesakes) = self.0.get_mut(name) {
            namesakes.meshes += 1;
        }
    }

    /// The matrices of the next mesh with this name.
    pub fn take(&mut self, name: &str, scene: &mut Scene) -> Vec<Mat4> {
        let Some(Namesakes { nodes, meshes }) = self.0.get_mut(name) else { return Vec::new() };
        if *meshes > 1 && *meshes != nodes.len() {
            scene.warn(&format!("several objects are named `{name}`, so some may be misplaced"));
        }
        *meshes -= 1;
        if *meshes == 0 { nodes.drain(..).collect() } else { Vec::from_iter(nodes.pop_front()) }
    }
}
