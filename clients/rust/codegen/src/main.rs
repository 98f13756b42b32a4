//! `cargo run -- [FOLDER]` writes the stubs, by default over those in `../src/proto`.
//!
//! They are committed, so that writing a bot takes no `protoc`.

use std::path::{Path, PathBuf};

const PROTOS: [&str; 2] = ["floodline/v1/agent.proto", "floodline/soup/v1/turn.proto"];

fn main() -> std::io::Result<()> {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let root = here.join("../../../proto");
    let out = std::env::args_os().nth(1).map_or(here.join("../src/proto"), PathBuf::from);
    tonic_prost_build::configure()
        .build_server(false)
        .build_transport(false)
        .emit_rerun_if_changed(false)
        .out_dir(out)
        .compile_protos(&PROTOS.map(|name| root.join(name)), &[root])
}
