services:
  # The stand-in model listens on the test's loopback, which containers cannot reach. A socket in a shared folder leads there.
  model:
    image: floorforge-base/node
    init: true
    command: [socat, "TCP-LISTEN:80,fork", "UNIX-CONNECT:/test/model.sock"]
    volumes: ["${STAND_IN_DIR}:/test"]

  # Debian has no Grafana to make an image from.
  grafana:
    profiles: [never]
