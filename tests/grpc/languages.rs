//! The option `lang` changes the sentences alone, and in the same way at every interface.

use serde_json::{Value, json};
use whodunit_messages::Language;

use crate::binary::run;
use crate::client::Client;

/// A title gives a warning, and the last two lines clash.
const LOG: &str = "Friday\nPlayers: Ana, Ben, Cy\nBen has Rope\nAna suggests Plum, Rope, Hall: Cy shows";

fn without_sentences(document: &Value) -> Value {
    let is_sentence = |key: &str| ["text", "why", "summary", "detail"].contains(&key);
    match document {
        Value::Array(items) => items.iter().map(without_sentences).collect(),
        Value::Object(fields) => {
            let others =
                fields.iter().filter(|(key, _)| !(fields.contains_key("message") && is_sentence(key)));
            others.map(|(key, value)| (key.clone(), without_sentences(value))).collect()
        }
        other => other.clone(),
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn every_interface_words_a_report_in_the_language() {
    let client = Client::start(|_| {}).await;
    let english = run(&["deduce", "-", "--json"], LOG).json();
    for lang in Language::all().skip(1).map(Language::tag) {
        let report = run(&["deduce", "-", "--json", "--lang", lang], LOG).json();
        for sentence in ["/conflict/summary", "/conflict/repairs/0/text", "/warnings/0/detail"] {
            assert_ne!(report.pointer(sentence).unwrap(), english.pointer(sentence).unwrap(), "{lang}");
        }
        assert_eq!(without_sentences(&report), without_sentences(&english));

        let rest = client.text(&format!("/v1/deduce?lang={lang}&odds=false"), Some(LOG.into())).await;
        assert_eq!(serde_json::from_str::<Value>(&rest).unwrap(), report);
        let line = json!({"game": LOG});
        assert_eq!(client.rest(&format!("/v1/check?lang={lang}"), &line).await["report"], report);
        assert_eq!(run(&["--lang", lang, "check", "-"], line.to_string()).json()["report"], report);
        assert_eq!(client.rest("/v1/check", &json!({"game": LOG, "lang": lang})).await["report"], report);
        let grpc = client.unary("Deduce", &json!({"text_log": LOG, "lang": lang})).await.unwrap();
        assert_eq!(grpc["conflict"]["summary"], report["conflict"]["summary"]);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn errors_and_exports_follow_the_language() {
    let client = Client::start(|_| {}).await;
    let request = json!({"game": LOG, "claim": "Ben has Rpoe"});
    let (english, german) =
        (client.rest("/v1/explain", &request).await, client.rest("/v1/explain?lang=de", &request).await);
    assert!(
        german["detail"] != english["detail"] && without_sentences(&german) == without_sentences(&english)
    );
    assert_eq!(
        client.rest("/v1/explain", &json!({"game": LOG, "lang": "de", "claim": "Ben has Rpoe"})).await,
        german
    );
    assert_eq!(client.rest("/v1/explain?lang=xx", &request).await["status"], 400);

    for (format, word) in [("text", "Ben hat Rope"), ("csv", "Gezeigt von")] {
        let export = client.text(&format!("/v1/normalize?format={format}&lang=de"), Some(LOG.into())).await;
        assert!(export.contains(word), "{export}");
        assert_eq!(
            run(&["normalize", "-"], export).stdout,
            run(&["normalize", "-"], LOG.replace("Friday", "")).stdout
        );
    }
}
