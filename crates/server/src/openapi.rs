//! The OpenAPI description: what the handlers declare, plus what they all have in common.

use axum::Router;
use utoipa::OpenApi;
use utoipa::openapi::security::{HttpAuthScheme, HttpBuilder, SecurityScheme};
use utoipa_swagger_ui::{Config, SwaggerUi};
use whodunit_api::Problem;

#[derive(OpenApi)]
#[openapi(info(title = "Whodunit"), components(schemas(Problem)))]
struct Base;

/// `/openapi.json` and `/docs`.
pub(crate) fn routes(declared: utoipa::openapi::OpenApi) -> Router {
    let mut description = Base::openapi().merge_from(declared);
    let token = SecurityScheme::Http(HttpBuilder::new().scheme(HttpAuthScheme::Bearer).build());
    description.components.get_or_insert_default().add_security_scheme("token", token);
    let config = Config::default().validator_url("none");
    SwaggerUi::new("/docs").url("/openapi.json", description).config(config).into()
}
