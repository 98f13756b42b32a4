//! The protocol's stubs, which `codegen` writes.
#![allow(dead_code, missing_docs, clippy::all)]

pub mod agent {
    include!("floodline.v1.rs");
}

pub mod soup {
    include!("floodline.soup.v1.rs");
}
