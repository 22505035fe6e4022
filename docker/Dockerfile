# Build from the repository's root: docker build -f docker/Dockerfile -t whodunit .
FROM rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/src/target \
    cargo build --release --locked --bin whodunit && cp target/release/whodunit /whodunit

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --no-create-home whodunit \
    && install --directory --owner whodunit --group whodunit /data
COPY --from=build /whodunit /usr/local/bin/whodunit
USER 10001:10001
WORKDIR /data
VOLUME /data
ENV WHODUNIT_LISTEN=0.0.0.0:8080 WHODUNIT_DATABASE=/data/whodunit.db
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s \
    CMD curl --fail --silent --output /dev/null "http://127.0.0.1:${WHODUNIT_LISTEN##*:}/readyz"
ENTRYPOINT ["whodunit"]
CMD ["serve"]
