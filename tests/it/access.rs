//! Who may use the administrative routes.

use reqwest::RequestBuilder;
use serde_json::json;
use tempfile::TempDir;

use crate::harness::{Server, send};

async fn admin_statuses(
    server: &Server,
    dress: impl Fn(RequestBuilder) -> RequestBuilder,
) -> [u16; 4] {
    let evolve = server
        .client
        .post(server.url("/evolve"))
        .json(&json!({"n_variants": 1, "max_rounds": 1}));
    let episodes = server.client.get(server.url("/episodes"));
    let undo = server.client.delete(server.url("/generations/1"));
    let generations = server.client.get(server.url("/generations"));
    let mut statuses = [0; _];
    for (status, request) in statuses
        .iter_mut()
        .zip([evolve, episodes, undo, generations])
    {
        *status = send(dress(request)).await.0;
    }
    statuses
}

#[tokio::test]
async fn on_loopback_only_foreign_pages_are_refused() {
    let server = Server::start();
    assert_eq!(admin_statuses(&server, |it| it).await, [200; 4]);
    assert_eq!(
        admin_statuses(&server, |it| it.header("origin", server.url(""))).await,
        [200; 4]
    );
    for origin in ["https://page.example", "null", "http://127.0.0.1:1"] {
        assert_eq!(
            admin_statuses(&server, |it| it.header("origin", origin)).await,
            [403; 4]
        );
    }
    let rebound = |it: RequestBuilder| {
        it.header("host", "page.example")
            .header("origin", "http://page.example")
    };
    assert_eq!(admin_statuses(&server, rebound).await, [403; 4]);

    let reset = server
        .client
        .post(server.url("/reset"))
        .header("origin", "https://page.example");
    assert_eq!(
        reset.send().await.unwrap().headers()["access-control-allow-origin"],
        "*"
    );
}

#[tokio::test]
async fn a_set_token_is_required_and_never_printed() {
    let server = Server::in_folder(TempDir::new().unwrap(), &[], &[("ADMIN_TOKEN", "sesame")]);
    assert!(!server.greeting.contains("sesame"));
    assert_eq!(admin_statuses(&server, |it| it).await, [401; 4]);
    assert_eq!(
        admin_statuses(&server, |it| it.bearer_auth("sesam")).await,
        [401; 4]
    );
    assert_eq!(
        admin_statuses(&server, |it| it.bearer_auth("sesame")).await,
        [200; 4]
    );
    assert_eq!(server.post("/reset", json!({})).await.0, 200);
}

#[tokio::test]
async fn beyond_loopback_a_token_is_made_up() {
    let server = Server::in_folder(
        TempDir::new().unwrap(),
        &["--host", "0.0.0.0"],
        &[("ADMIN_TOKEN", "")],
    );
    let line = server
        .greeting
        .lines()
        .find(|line| line.contains("ADMIN_TOKEN"))
        .unwrap();
    let token = line.split(' ').next_back().unwrap();
    assert_eq!(admin_statuses(&server, |it| it).await, [401; 4]);
    assert_eq!(
        admin_statuses(&server, |it| it.bearer_auth(token)).await,
        [200; 4]
    );
}

#[tokio::test]
async fn every_route_is_open_or_asks_for_the_token_as_its_spec_says() {
    let guarded = Server::in_folder(TempDir::new().unwrap(), &[], &[("ADMIN_TOKEN", "sesame")]);
    let local = Server::start();
    let spec = local.get("/openapi.json").await.1;
    let mut admin_routes = Vec::new();
    for (path, methods) in spec["paths"].as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            let route = format!("{} {path}", method.to_uppercase());
            let status = async |server: &Server| {
                let url = server.url(&path.replace(['{', '}'], ""));
                let request = server
                    .client
                    .request(method.to_uppercase().parse().unwrap(), url);
                let from_elsewhere = request.header("origin", "https://page.example");
                from_elsewhere.send().await.unwrap().status().as_u16()
            };
            let statuses = [status(&guarded).await, status(&local).await];
            if operation["security"].is_array() {
                assert_eq!(statuses, [401, 403], "{route}");
                admin_routes.push(route);
            } else {
                assert!(
                    statuses.iter().all(|it| [200, 400, 404, 422].contains(it)),
                    "{route}"
                );
            }
        }
    }
    let expected = [
        "GET /episodes",
        "POST /evolve",
        "GET /generations",
        "DELETE /generations/{generation}",
        "POST /guard/trust",
    ];
    assert_eq!(admin_routes, expected);
}
