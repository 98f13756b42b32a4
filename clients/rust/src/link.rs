//! The two ways to reach the server. Both carry the same messages.

use std::error::Error;
use std::io::{BufReader, Read, Write};
use std::os::fd::{FromRawFd, RawFd};
use std::os::unix::net::UnixStream;

use prost::Message;
use tokio::runtime::{self, Runtime};
use tokio::sync::mpsc::{self, UnboundedSender};
use tokio_stream::wrappers::UnboundedReceiverStream;
use tonic::Streaming;
use tonic::transport::Endpoint;

use crate::proto::agent::agent_service_client::AgentServiceClient;
use crate::proto::agent::{PlayRequest, PlayResponse};

pub type Failure = Box<dyn Error>;

pub trait Link {
    fn send(&mut self, request: PlayRequest);

    /// Waits for a response. `None` if the stream has ended.
    fn receive(&mut self) -> Option<PlayResponse>;
}

/// Opens an agent's stream, and sends its first request.
pub fn connect(address: &str, hello: PlayRequest) -> Result<Box<dyn Link>, Failure> {
    Ok(match address.strip_prefix("direct:") {
        Some(descriptor) => Box::new(Direct::open(descriptor.parse()?, hello)),
        None => Box::new(Grpc::open(address, hello)?),
    })
}

/// Its runtime has no threads of its own, so it costs nothing between exchanges.
struct Grpc {
    requests: UnboundedSender<PlayRequest>,
    responses: Streaming<PlayResponse>,
    runtime: Runtime,
}

impl Grpc {
    fn open(address: &str, hello: PlayRequest) -> Result<Self, Failure> {
        let scheme = if address.starts_with("unix:") { "" } else { "http://" };
        let endpoint = Endpoint::from_shared(format!("{scheme}{address}"))?;
        let (requests, outgoing) = mpsc::unbounded_channel();
        // The call returns with the server's headers, which come only with its first response.
        requests.send(hello)?;
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        let mut client = AgentServiceClient::new(runtime.block_on(endpoint.connect())?);
        let call = client.play(UnboundedReceiverStream::new(outgoing));
        let responses = runtime.block_on(call)?.into_inner();
        Ok(Self { requests, responses, runtime })
    }
}

impl Link for Grpc {
    fn send(&mut self, request: PlayRequest) {
        // A closed stream shows at the next `receive`.
        let _ = self.requests.send(request);
    }

    fn receive(&mut self) -> Option<PlayResponse> {
        self.runtime.block_on(self.responses.message()).ok()?
    }
}

/// gRPC's framing on an inherited socket: a zero, a big-endian length, and the message.
struct Direct(BufReader<UnixStream>);

impl Direct {
    fn open(descriptor: RawFd, hello: PlayRequest) -> Self {
        // SAFETY: the server passes this descriptor for the link alone, and a process opens one.
        let mut link = Self(BufReader::new(unsafe { UnixStream::from_raw_fd(descriptor) }));
        link.send(hello);
        link
    }
}

impl Link for Direct {
    fn send(&mut self, request: PlayRequest) {
        let message = request.encode_to_vec();
        let frame = [&[0][..], &(message.len() as u32).to_be_bytes(), &message].concat();
        // A closed stream shows at the next `receive`.
        let _ = self.0.get_mut().write_all(&frame);
    }

    fn receive(&mut self) -> Option<PlayResponse> {
        let mut prefix = [0; 5];
        self.0.read_exact(&mut prefix).ok()?;
        let [_, length @ ..] = prefix;
        let mut message = vec![0; u32::from_be_bytes(length) as usize];
        self.0.read_exact(&mut message).ok()?;
        Some(PlayResponse::decode(&*message).expect("the server sends a PlayResponse"))
    }
}
