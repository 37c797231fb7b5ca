# The default sandbox image: Node, Python, Go and a C and C++ compiler.
ARG NODE_IMAGE=node:24-bookworm
ARG GO_IMAGE=golang:1-bookworm

FROM ${GO_IMAGE} AS go

FROM ${NODE_IMAGE}
RUN dpkg -s python3-venv python3-dev >/dev/null 2>&1 \
    || (apt-get update \
        && apt-get install -y --no-install-recommends python3-venv python3-dev \
        && rm -rf /var/lib/apt/lists/*)
COPY --from=go /usr/local/go /usr/local/go
ENV PATH=/usr/local/go/bin:/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin
