//! What models and their servers put around an answer: thinking, end tokens, tags, boxes and JSON.

use serde_json::{Map, Value};
use whodunit_format::text::name;

use super::SENTENCE_ENDS;
use super::denial::{is_denied, is_rejecting_key};

/// The end tokens that do not have the form `<|name|>`.
const END_TOKENS: [&str; 4] = ["<eos>", "<pad>", "<end_of_turn>", "</s>"];
/// The tags and JSON keys that hold an answer.
const KEYS: [&str; 6] = ["answer", "final_answer", "verdict", "solution", "move", "action"];
/// LaTeX that only sets the type of what is in a box.
const TYPESETTING: [&str; 7] = [r"\textbf", r"\texttt", r"\text", r"\mathbf", r"\mathrm", "{", "}"];

/// `reply` with its last wrapped answer after a plain "Answer:".
pub(super) fn plain(reply: &str) -> String {
    let reply = without_end_tokens(reply);
    let reply = reply.rsplit_once("</think>").map_or(reply, |(_, after)| after);
    // Thinking that never ends was cut short.
    let reply = reply.split_once("<think>").map_or(reply, |(before, _)| before);
    [from_json, from_tag, from_box]
        .iter()
        .fold(reply.into(), |reply: String, unwrap| unwrap(&reply).unwrap_or(reply))
}

fn without_end_tokens(reply: &str) -> &str {
    // Then `</s>` ends a strike-through.
    let is_struck = reply.rfind("<s>").is_some_and(|at| at > 0 || !reply.trim_end().contains('\n'));
    let mut rest = reply.trim_end();
    loop {
        let listed =
            END_TOKENS.iter().filter(|&&it| !is_struck || it != "</s>").find_map(|it| rest.strip_suffix(it));
        let barred = || {
            let (before, token) = rest.strip_suffix('>')?.strip_suffix(['|', '｜'])?.rsplit_once('<')?;
            (token.starts_with(['|', '｜']) && !token.contains(char::is_whitespace)).then_some(before)
        };
        match listed.or_else(barred) {
            Some(before) => rest = before.trim_end(),
            None => return rest,
        }
    }
}

/// A JSON object that ends the reply, bare or in a code fence.
fn from_json(reply: &str) -> Option<String> {
    let text = reply.trim_end_matches(|c: char| c.is_whitespace() || c == '`');
    if !text.ends_with('}') {
        return None;
    }
    let first_brace = |from: usize| Some(from + text[from..].find('{')?);
    let starts =
        [first_brace(text.rfind('\n').unwrap_or(0)), text.rfind("\n{").map(|at| at + 1), first_brace(0)];
    let parse =
        |start: usize| Some((start, serde_json::from_str::<Map<String, Value>>(&text[start..]).ok()?));
    let (start, object) = starts.into_iter().flatten().find_map(parse)?;
    let field =
        |key: &str| object.iter().find(|(it, _)| it.eq_ignore_ascii_case(key)).map(|(_, value)| value);
    let mut answers: Vec<String> = KEYS.into_iter().filter_map(field).map(words_of).collect();
    answers.dedup_by(|one, other| one.eq_ignore_ascii_case(other));
    let answer = match &answers[..] {
        [] => words_of(&Value::Object(object.clone())),
        // As in {"action": "show", "card": "Rope"}.
        [verb] => ["cards", "card", "to"]
            .into_iter()
            .find_map(field)
            .map_or(verb.clone(), |it| format!("{verb} {}", words_of(it))),
        several => several.join(" or "),
    };
    let steps = field("steps").and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_str);
    let steps: String = steps.map(|step| format!("Step: {}\n", step.trim_start_matches("Step:"))).collect();
    let (earlier, line) = text[..start].split_at(text[..start].rfind('\n').map_or(0, |at| at + 1));
    Some(relabel(&format!("{earlier}{steps}{line}"), &answer, ""))
}

/// A value as it would stand in a sentence. A document with a `type`, such as a move, stays JSON, and so
/// does one whose keys matter.
fn words_of(value: &Value) -> String {
    let item = |value: &Value| value.as_str().map_or_else(|| words_of(value), |text| name(text).into_owned());
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(item).collect::<Vec<_>>().join(", "),
        Value::Object(fields) if !fields.keys().any(|key| key == "type" || is_rejecting_key(key)) => {
            fields.values().map(item).collect::<Vec<_>>().join(", ")
        }
        _ => value.to_string(),
    }
}

/// `<answer>...</answer>`. A stop sequence may have taken the closing tag.
fn from_tag(reply: &str) -> Option<String> {
    let lower = reply.to_ascii_lowercase();
    let (start, key) =
        KEYS.into_iter().filter_map(|key| Some((lower.rfind(&format!("<{key}>"))?, key))).max()?;
    let (from, closing) = (start + key.len() + 2, format!("</{key}>"));
    let (to, end) = lower[from..]
        .find(&closing)
        .map_or((reply.len(), reply.len()), |at| (from + at, from + at + closing.len()));
    let content = reply[from..to].trim();
    Some(relabel(&reply[..start], from_json(content).as_deref().unwrap_or(content), &reply[end..]))
}

/// `\boxed{...}`.
fn from_box(reply: &str) -> Option<String> {
    let (before, rest) = reply.rsplit_once(r"\boxed{")?;
    let mut depth = 1;
    let end = rest.find(|c: char| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        depth == 0
    })?;
    let content = TYPESETTING.iter().fold(rest[..end].to_owned(), |text, command| text.replace(command, ""));
    let content = content.replace(r"\ ", " ").replace(r"\,", " ");
    let after = rest[end + 1..].trim_start_matches([' ', '$']);
    Some(relabel(before, &content, after.strip_prefix(r"\)").or(after.strip_prefix(r"\]")).unwrap_or(after)))
}

/// Puts a label before `answer`, unless the sentence that leads up to it denies it or strikes it out.
fn relabel(before: &str, answer: &str, after: &str) -> String {
    let sentence = before.rsplit(SENTENCE_ENDS).next().unwrap_or_default();
    let is_struck = ["~", "<s>", "<del>", r"\cancel"].iter().any(|mark| sentence.contains(mark));
    let label = if is_struck || is_denied(before, "") { "" } else { "\nAnswer: " };
    format!("{before}{label}{answer}{after}")
}
