//! Converts a sentence's id and arguments to protobuf, in the same shape as their JSON.

use prost_types::{Struct, Value};
use whodunit_messages::{Arg, Message};

use super::pb;

impl From<Message> for pb::Message {
    fn from(message: Message) -> Self {
        Self { id: message.id().into(), args: Some(args(&message)) }
    }
}

fn args(message: &Message) -> Struct {
    Struct { fields: message.args().map(|(name, arg)| (name.to_string(), value(arg))).collect() }
}

fn value(arg: &Arg) -> Value {
    match arg {
        Arg::Text(text) => text.as_str().into(),
        Arg::Integer(number) => (*number as f64).into(),
        Arg::Decimal(number) => (*number).into(),
        Arg::List(items) => items.iter().map(value).collect::<Vec<_>>().into(),
        Arg::Message(message) => {
            let fields = [("id".into(), message.id().into()), ("args".into(), args(message).fields.into())];
            std::collections::BTreeMap::<String, Value>::from(fields).into()
        }
    }
}
