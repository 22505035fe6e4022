//! The `charset` of `Content-Type` names the encoding of any request body.

use crate::server::Server;

/// `text` in Windows-1250, which differs from Windows-1252 in these two letters.
fn central_european(text: &str) -> Vec<u8> {
    let byte = |c| match c {
        'Ł' => 0xa3,
        'ś' => 0x9c,
        ascii => ascii as u8,
    };
    text.chars().map(byte).collect()
}

#[test]
fn a_body_is_decoded_as_its_charset_says_and_never_by_a_guess() {
    let server = Server::start();
    let game = r#"{"players": ["Łucja", "Staś", "Cy"]}"#;
    let padded = format!("{game}{}", " ".repeat(200_000));
    for (path, media_type, body) in [
        ("/v1/deduce", "text/plain", "Players: Łucja, Staś, Cy"),
        ("/v1/deduce", "application/json", &padded),
        ("/v1/normalize", "application/json", game),
        ("/v1/cnf", "text/plain", game),
        ("/v1/explain", "application/json", &format!(r#"{{"game": {game}, "claim": "Łucja has Rope"}}"#)),
        ("/v1/check", "application/x-ndjson", &format!(r#"{{"game": {game}}}"#)),
        ("/v1/notebooks", "text/plain", "Players: Łucja, Staś, Cy"),
        ("/v1/tables", "application/json", r#"{"name": "Łucja"}"#),
    ] {
        let send = |charset: &str| {
            server.send(
                "POST",
                path,
                &[("content-type", &format!("{media_type}{charset}"))],
                central_european(body),
            )
        };
        for charset in ["; charset=windows-1250", ";CHARSET=\"CP1250\""] {
            let reply = send(charset);
            assert!(reply.status < 300 && reply.text.contains("Łucja"), "{path}: {reply:?}");
        }
        for charset in ["", "; charset=utf-8"] {
            let reply = send(charset);
            assert!(reply.text.contains(r#""code":"unreadable""#), "{path}: {reply:?}");
        }
        assert!(send("; charset=klingon").problem(422)["detail"].as_str().unwrap().contains("klingon"));
    }
}
