//! The engine's indices and names, as documents give them.

#[cfg(feature = "openapi")]
use utoipa::openapi::{ObjectBuilder, Type};

/// The numbers by which users know the events or steps at these indices.
pub(super) fn numbers(indices: &[usize]) -> Vec<usize> {
    indices.iter().map(|index| index + 1).collect()
}

/// The schema of a string that is one of `names`.
#[cfg(feature = "openapi")]
pub(super) fn one_of(names: &[&str], description: &str) -> ObjectBuilder {
    ObjectBuilder::new()
        .schema_type(Type::String)
        .enum_values(Some(names.iter().copied()))
        .description(Some(description))
}
