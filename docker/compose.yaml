# Two servers on one PostgreSQL, behind nginx:
#   POSTGRES_PASSWORD=letters-and-digits docker compose -f docker/compose.yaml up --build
name: whodunit

x-server: &server
  build:
    context: ..
    dockerfile: docker/Dockerfile
  environment:
    WHODUNIT_DATABASE: postgres://whodunit:${POSTGRES_PASSWORD:?choose a password of letters and digits}@postgres/whodunit
    # Only nginx can reach the servers, and it replaces whatever a client says its address is.
    WHODUNIT_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    WHODUNIT_PUBLIC_URL: ${PUBLIC_URL:-http://localhost:${HTTP_PORT:-8080}}
    WHODUNIT_LOG_FORMAT: json
  # The server sizes its memory budget from this.
  mem_limit: 1g
  # Longer than the server's own shutdown timeout.
  stop_grace_period: 30s
  restart: unless-stopped
  depends_on:
    postgres:
      condition: service_healthy

services:
  server-1: *server
  server-2: *server

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: whodunit
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password of letters and digits}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which stays closed while the image sets up a new database.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=whodunit]
      interval: 2s
      retries: 30
    restart: unless-stopped

  nginx:
    image: nginx:stable
    ports:
      - ${HTTP_PORT:-8080}:8080
      - ${GRPC_PORT:-8081}:8081
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
    restart: unless-stopped
    depends_on:
      server-1:
        condition: service_healthy
        restart: true
      server-2:
        condition: service_healthy
        restart: true

volumes:
  postgres:
