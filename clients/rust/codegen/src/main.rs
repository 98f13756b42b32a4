//! `cargo run -- [FOLDER]` writes the stubs, by default over those in `../src/proto`.
//!
//! They are committed, so that writing a bot takes no `protoc`.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;

const PROTOS: [&str; 2] = ["floodline/v1/agent.proto", "floodline/soup/v1/turn.proto"];
const STUBS: [&str; 2] = ["floodline.v1.rs", "floodline.soup.v1.rs"];

fn main() -> Result<(), Box<dyn Error>> {
    let sdk = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let root = sdk.join("../../proto");
    let out = std::env::args_os().nth(1).map_or(sdk.join("src/proto"), PathBuf::from);

    // Without comments, the stubs change only when the protocol does.
    let mut messages = prost_build::Config::new();
    messages.disable_comments(["."]);
    let service = ["", ".Play", ".Host"].map(|part| format!("floodline.v1.AgentService{part}"));
    tonic_prost_build::configure()
        .build_server(false)
        .build_transport(false)
        .disable_comments(service)
        .emit_rerun_if_changed(false)
        .out_dir(&out)
        .compile_with_config(messages, &PROTOS.map(|name| root.join(name)), &[root])?;

    let formatted = Command::new("rustfmt")
        .args(["--edition=2024", "--config-path"])
        .arg(sdk.join("rustfmt.toml"))
        .args(STUBS.map(|name| out.join(name)))
        .status()?;
    if formatted.success() { Ok(()) } else { Err("rustfmt failed".into()) }
}
