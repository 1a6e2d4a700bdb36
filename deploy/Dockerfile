# From the project's root: docker build -f deploy/Dockerfile -t skep .
FROM golang:1.26-bookworm AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=
RUN make build VERSION="$VERSION"

FROM debian:bookworm-slim
# The certificates are for webhooks, and curl is for the health check.
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && install -d -o 10001 -g 10001 -m 0700 /data
COPY --from=build /src/bin/skep /usr/local/bin/skep
USER 10001:10001
WORKDIR /data
VOLUME /data
ENV SKEP_DB=/data/skep.db SKEP_LISTEN=:8080 SKEP_LOG_FORMAT=json
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=1m CMD ["curl", "--fail", "--silent", "http://127.0.0.1:8080/readyz"]
ENTRYPOINT ["skep"]
CMD ["serve"]
