//! The routes, each registered together with its part of the OpenAPI spec.

mod about;
mod credentials;
mod detect;
mod episode;
mod evolve;
mod generations;
mod guard;
mod log;
mod operations;
mod score;
mod sockets;
mod splits;

use std::sync::Arc;

use axum::Router;
use axum::response::Redirect;
use axum::routing::get;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{InfoBuilder, OpenApi, OpenApiBuilder};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use utoipa_swagger_ui::{Config, SwaggerUi};

use super::error::ApiError;
use super::{App, page};

/// The version of OpenEnv's HTTP profile, which its validator reads here. It is not the crate's.
const PROFILE_VERSION: &str = "1.0.0";

fn documented() -> (Router<Arc<App>>, OpenApi) {
    let info = InfoBuilder::new()
        .title(about::NAME)
        .description(Some(about::DESCRIPTION))
        .version(PROFILE_VERSION);
    let (router, mut spec) = OpenApiRouter::with_openapi(OpenApiBuilder::new().info(info).build())
        .routes(routes!(episode::reset_episode))
        .routes(routes!(episode::step_episode))
        .routes(routes!(episode::get_state))
        .routes(routes!(score::score_items))
        .routes(routes!(detect::detect_injections))
        .routes(routes!(sockets::open_socket))
        .routes(routes!(sockets::call_mcp, sockets::open_mcp_socket))
        .routes(routes!(evolve::evolve_failures))
        .routes(routes!(generations::list_generations))
        .routes(routes!(generations::undo_generation))
        .routes(routes!(credentials::list_roles))
        .routes(routes!(credentials::issue_credential))
        .routes(routes!(credentials::derive_credential))
        .routes(routes!(credentials::revoke_credential))
        .routes(routes!(guard::guard_call))
        .routes(routes!(guard::confirm_label))
        .routes(routes!(log::get_stats))
        .routes(routes!(log::get_history))
        .routes(routes!(log::list_episodes))
        .routes(routes!(about::get_health))
        .routes(routes!(operations::get_ready))
        .routes(routes!(operations::get_metrics))
        .routes(routes!(about::get_metadata))
        .routes(routes!(about::get_schema))
        .routes(routes!(about::list_tasks))
        .routes(routes!(about::get_task))
        .routes(routes!(splits::list_environments))
        .routes(routes!(splits::list_splits))
        .routes(routes!(splits::list_split_tasks))
        .routes(routes!(splits::count_split_tasks))
        .routes(routes!(splits::get_split_task))
        .routes(routes!(splits::get_split_task_range))
        .split_for_parts();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    spec.components
        .get_or_insert_default()
        .add_security_scheme("admin_token", bearer);
    (router, spec)
}

/// The spec that `/openapi.json` serves.
pub fn openapi() -> OpenApi {
    documented().1
}

pub(super) fn router(app: Arc<App>) -> Router {
    let (router, spec) = documented();
    // The page would otherwise send the spec's address to an outside validator.
    let docs = SwaggerUi::new("/docs").config(Config::default().validator_url("none"));
    router
        .merge(docs.url("/openapi.json", spec))
        .merge(page::routes())
        .route("/redoc", get(async || Redirect::temporary("/docs/")))
        .fallback(async || ApiError::NotFound("there is no such route; see /docs".into()))
        .method_not_allowed_fallback(async || ApiError::WrongMethod)
        .with_state(app)
}
