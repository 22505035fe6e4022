//! A gRPC client that knows the messages only from their descriptors, and shows them as JSON.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use h2::client::{ResponseFuture, SendRequest};
use h2::{RecvStream, SendStream};
use http::{HeaderMap, Request};
use prost::Message;
use prost::bytes::Bytes;
use prost_reflect::{DescriptorPool, DynamicMessage, MessageDescriptor, MethodDescriptor, SerializeOptions};
use serde_json::Value;
use tempfile::TempDir;
use tokio::net::TcpStream;
use tonic::{Code, Status};
use whodunit_server::{Server, Settings};

/// A server of its own, and a connection to it.
pub(crate) struct Client {
    url: String,
    connection: SendRequest<Bytes>,
    pub(crate) pool: DescriptorPool,
    _folder: TempDir,
}

pub(crate) struct Call {
    method: MethodDescriptor,
    requests: SendStream<Bytes>,
    head: ResponseFuture,
    answers: Option<RecvStream>,
    buffer: Vec<u8>,
}

impl Client {
    pub(crate) async fn start(change: impl FnOnce(&mut Settings)) -> Self {
        let (folder, mut settings) = (tempfile::tempdir().unwrap(), Settings::default());
        settings.listen.set_port(0);
        settings.database = folder.path().join("games.db").display().to_string();
        change(&mut settings);
        let server = Server::start(settings).await.unwrap();
        let address = server.address();
        tokio::spawn(server.run(std::future::pending()));

        let (connection, driver) =
            h2::client::handshake(TcpStream::connect(address).await.unwrap()).await.unwrap();
        tokio::spawn(driver);
        let mut pool = DescriptorPool::decode(whodunit_server::DESCRIPTORS).unwrap();
        pool.decode_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET).unwrap();
        Self { url: format!("http://{address}"), connection, pool, _folder: folder }
    }

    /// The text of an HTTP answer, whatever its status: a POST if there is a body.
    pub(crate) async fn http(&self, path: &str, body: Option<&Value>) -> String {
        self.text(path, body.map(Value::to_string)).await
    }

    pub(crate) async fn text(&self, path: &str, body: Option<String>) -> String {
        let url = format!("{}{path}", self.url);
        let agent: ureq::Agent =
            ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
        let exchange = move || match body {
            Some(body) => agent.post(url).send(body)?.body_mut().read_to_string(),
            None => agent.get(url).call()?.body_mut().read_to_string(),
        };
        tokio::task::spawn_blocking(exchange).await.unwrap().unwrap()
    }

    pub(crate) async fn rest(&self, path: &str, body: &Value) -> Value {
        serde_json::from_str(&self.http(path, Some(body)).await).unwrap()
    }

    /// Begins a call to `SERVICE/METHOD`, or to a method of Whodunit's own service.
    pub(crate) async fn open(&self, name: &str) -> Call {
        self.open_with(name, &[]).await
    }

    pub(crate) async fn open_with(&self, name: &str, metadata: &[(&str, &str)]) -> Call {
        let (service, name) = name.split_once('/').unwrap_or(("whodunit.v1.Whodunit", name));
        let method =
            self.pool.get_service_by_name(service).unwrap().methods().find(|it| it.name() == name).unwrap();
        let request = Request::post(format!("{}/{service}/{name}", self.url))
            .header("content-type", "application/grpc");
        let request = metadata.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let mut connection = self.connection.clone().ready().await.unwrap();
        let (head, requests) = connection.send_request(request.body(()).unwrap(), false).unwrap();
        Call { method, requests, head, answers: None, buffer: Vec::new() }
    }

    pub(crate) async fn unary(&self, name: &str, request: &Value) -> Result<Value, Status> {
        let mut call = self.open(name).await;
        call.send(request);
        call.finish();
        let answer = call.next().await?.expect("an answer");
        assert_eq!(call.next().await?, None);
        Ok(answer)
    }

    /// The problem that a failed call carries.
    pub(crate) fn problem(&self, status: &Status) -> Value {
        let bytes = status.metadata().get_bin("problem-bin").unwrap().to_bytes().unwrap();
        as_json(self.pool.get_message_by_name("whodunit.v1.Problem").unwrap(), &bytes)
    }
}

impl Call {
    pub(crate) fn send(&mut self, request: &Value) {
        self.send_bytes(&DynamicMessage::deserialize(self.method.input(), request).unwrap().encode_to_vec());
    }

    pub(crate) fn send_gzipped(&mut self, request: &Value) {
        let message = DynamicMessage::deserialize(self.method.input(), request).unwrap().encode_to_vec();
        let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
        gzip.write_all(&message).unwrap();
        self.send_frame(true, &gzip.finish().unwrap());
    }

    pub(crate) fn send_bytes(&mut self, message: &[u8]) {
        self.send_frame(false, message);
    }

    fn send_frame(&mut self, is_compressed: bool, message: &[u8]) {
        let framed = [&[is_compressed.into()], &(message.len() as u32).to_be_bytes()[..], message].concat();
        self.requests.send_data(framed.into(), false).unwrap();
    }

    pub(crate) fn finish(&mut self) {
        self.requests.send_data(Bytes::new(), true).unwrap();
    }

    pub(crate) async fn next(&mut self) -> Result<Option<Value>, Status> {
        let answers = match &mut self.answers {
            Some(answers) => answers,
            none => {
                let (head, body) = (&mut self.head).await.unwrap().into_parts();
                if head.headers.contains_key("grpc-status") {
                    return outcome(&head.headers);
                }
                none.insert(body)
            }
        };
        loop {
            if let Some((&[_, a, b, c, d], rest)) = self.buffer.split_first_chunk()
                && let Some((message, rest)) =
                    rest.split_at_checked(u32::from_be_bytes([a, b, c, d]) as usize)
            {
                assert!(message.len() <= 4 << 20, "clients take 4 MiB");
                let answer = as_json(self.method.output(), message);
                self.buffer = rest.to_vec();
                return Ok(Some(answer));
            }
            let Some(data) = answers.data().await.transpose().unwrap() else {
                return outcome(&answers.trailers().await.unwrap().expect("trailers"));
            };
            answers.flow_control().release_capacity(data.len()).unwrap();
            self.buffer.extend(data);
        }
    }
}

fn outcome(trailers: &HeaderMap) -> Result<Option<Value>, Status> {
    let bytes: usize = trailers.iter().map(|(name, value)| name.as_str().len() + value.len()).sum();
    assert!(bytes <= 4096, "nginx takes 4 KiB of headers, not {bytes} bytes");
    let status = Status::from_header_map(trailers).expect("a status");
    if status.code() == Code::Ok { Ok(None) } else { Err(status) }
}

fn as_json(descriptor: MessageDescriptor, bytes: &[u8]) -> Value {
    let options = SerializeOptions::new().use_proto_field_name(true);
    let message = DynamicMessage::decode(descriptor, bytes).unwrap();
    // By way of text, so that numbers are read exactly as those of an HTTP answer are.
    let text = message.serialize_with_options(serde_json::value::Serializer, &options).unwrap().to_string();
    serde_json::from_str(&text).unwrap()
}
