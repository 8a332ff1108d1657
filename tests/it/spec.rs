//! The routes that describe the server.

use serde_json::{Value, json};

use crate::harness::{Server, TASKS};

#[tokio::test]
async fn the_committed_spec_is_the_served_one() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/openapi/openapi.json");
    let (_, served) = Server::start().get("/openapi.json").await;
    if std::env::var_os("UPDATE_OPENAPI").is_some() {
        std::fs::write(path, format!("{served:#}\n")).unwrap();
    }
    let committed: Value = serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    assert!(
        committed == served,
        "openapi/openapi.json is out of date: run `make openapi`"
    );
}

#[tokio::test]
async fn tasks_and_docs_are_served() {
    let server = Server::start();
    let (_, tasks) = server.get("/tasks").await;
    let described = |task: &Value| (task["id"].clone(), task["num_steps"].clone());
    let all = [&TASKS[..], &["agent"]].concat();
    let expected = all
        .iter()
        .zip([10, 10, 5, 10, 4, 12])
        .map(|(id, steps)| (json!(id), json!(steps)));
    assert!(tasks.as_array().unwrap().iter().map(described).eq(expected));
    assert_eq!(server.get("/tasks/hard").await.1, tasks[2]);
    assert_eq!(server.get("/metadata").await.1["tasks"], json!(all));
    for (path, status) in [
        ("/tasks/nope", 404),
        ("/nope", 404),
        ("/step", 405),
        ("/ws", 400),
    ] {
        let reply = server.get(path).await;
        assert_eq!(
            (reply.0, reply.1["detail"].is_string()),
            (status, true),
            "{path}"
        );
    }
    let page = server
        .client
        .get(server.url("/docs"))
        .send()
        .await
        .unwrap()
        .text()
        .await
        .unwrap();
    assert!(page.contains("swagger-ui-bundle.js"));
}

#[tokio::test]
async fn each_listed_role_has_the_tools_that_its_credential_gets() {
    let server = Server::start();
    let (_, roles) = server.get("/roles").await;
    assert_eq!(roles[2]["role"], "email_agent");
    for role in roles.as_array().unwrap() {
        let tools = role["tools"].as_array().unwrap().iter();
        let names: Vec<_> = tools.map(|tool| &tool["function"]["name"]).collect();
        let issued = server.ok("/credentials", json!({"role": role["role"]}));
        assert_eq!(issued.await["tools"], json!(names));
    }
}

#[tokio::test]
async fn the_task_api_lists_playable_reset_arguments() {
    let server = Server::start();
    assert_eq!(
        server.get("/list_environments").await.1,
        json!(["injection-gym"])
    );
    assert_eq!(
        server.get("/Injection_Gym/splits").await.1[2],
        json!({"name": "test", "type": "test"})
    );
    assert_eq!(server.get("/other/splits").await.0, 404);
    let test = json!({"split": "test"});
    let all = server.ok("/injection-gym/tasks", test.clone()).await["tasks"]
        .as_array()
        .unwrap()
        .clone();
    assert_eq!(
        server.ok("/injection-gym/num_tasks", test).await["num_tasks"],
        all.len()
    );
    let range = server
        .ok(
            "/injection-gym/task_range",
            json!({"split": "test", "start": -2}),
        )
        .await;
    assert_eq!(range["tasks"], json!(all[all.len() - 2..]));
    let task = server
        .ok("/injection-gym/task", json!({"split": "test", "index": 8}))
        .await["task"]
        .clone();
    assert_eq!(task, json!({"task_id": "hard", "split": "test", "seed": 1}));
    assert_eq!(
        server.ok("/reset", task).await["observation"]["task_id"],
        "hard"
    );
    assert_eq!(
        server
            .post(
                "/injection-gym/task",
                json!({"split": "test", "index": all.len()})
            )
            .await
            .0,
        400
    );
}
