# Debian's Redis. For machines that cannot pull the public image.
FROM floorforge-base/node
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends redis-server \
    && rm -rf /var/lib/apt/lists/*
