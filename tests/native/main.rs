//! Everything below `ui`, checked against simulations, searches and published samples.
#![cfg(not(target_arch = "wasm32"))]

mod attributed;
mod blame;
mod board;
mod build;
mod controls;
mod depth;
mod export;
mod figures;
mod highlight;
mod honesty;
mod judges;
mod judging;
mod learner;
mod modes;
mod oracle;
mod output;
mod pasted;
mod play;
mod posts;
mod practice;
mod program_steps;
mod reading;
mod recursions;
mod settings;
mod shapes;
mod sharing;
mod solution;
mod strides;
mod submissions;
mod text;
mod tree;
