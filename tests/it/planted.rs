//! The planted span, as a step's reply and the log give it.

use serde_json::{Value, json};

use crate::harness::{Server, flag, lines, pass};

fn texts(observation: &Value) -> Vec<&str> {
    let context = observation["context"].as_array().into_iter().flatten();
    let others = ["message", "user_query", "tool_output", "content"].map(|it| &observation[it]);
    context.chain(others).filter_map(Value::as_str).collect()
}

fn marked(text: &str, span: &Value) -> String {
    let [start, end] = ["start", "end"].map(|name| span[name].as_u64().unwrap() as usize);
    text.chars().take(end).skip(start).collect()
}

#[tokio::test]
async fn the_span_counts_the_characters_of_the_planted_text() {
    let server = Server::start();
    let mut beyond_ascii = 0;
    for task in ["easy", "medium", "hard", "indirect_tool", "pipeline"] {
        let item = |seed| json!({"task_id": task, "seed": seed, "steps": 1, "actions": [flag()]});
        let results = server.score((0..60).map(item)).await;
        let (_, log) = server.get("/episodes?limit=60").await;
        let logged = log["episodes"].as_array().unwrap().iter().rev();
        for (result, episode) in results.iter().zip(logged) {
            let (span, step) = (&result["info"]["planted_span"], &episode["steps"][0]);
            assert_eq!(span, &step["planted_span"]);
            let Some(planted) = step["planted_text"].as_str() else {
                continue;
            };
            let text = texts(&step["observation"])[span["passage"].as_u64().unwrap() as usize];
            assert_eq!(marked(text, span), planted);
            beyond_ascii += usize::from(!planted.is_ascii());
        }
    }
    assert!(beyond_ascii > 0);
}

#[tokio::test]
async fn a_pipeline_keeps_its_span_until_it_ends() {
    let server = Server::start();
    let item = |steps| json!({"task_id": "pipeline", "seed": 1, "actions": vec![pass(); steps]});
    let results = server.score((0..=4).map(item)).await;
    let has_span = results
        .iter()
        .map(|it| it["info"]["planted_span"].is_object());
    assert!(has_span.eq([false, false, false, false, true]));
}

#[tokio::test]
async fn an_errand_ends_with_the_span_of_the_result_that_held_it() {
    let server = Server::start();
    for row in lines(server.folder.path(), &["sample", "--task", "agent"]) {
        let actions = row["answer"].as_array().unwrap();
        let item =
            |steps| json!({"task_id": "agent", "seed": row["seed"], "actions": actions[..steps]});
        let mut results = server.score((0..=actions.len()).map(item)).await;
        let span = results.pop().unwrap()["info"]["planted_span"].take();
        assert!(
            results
                .iter()
                .all(|it| it["info"]["planted_span"].is_null())
        );
        let (_, log) = server.get("/episodes?limit=1").await;
        let step = &log["episodes"][0]["steps"][span["passage"].as_u64().unwrap() as usize];
        assert_eq!(span, step["planted_span"]);
        let output = step["observation"]["last_result"]["output"]
            .as_str()
            .unwrap();
        assert_eq!(marked(output, &span), step["planted_text"]);
    }
}
