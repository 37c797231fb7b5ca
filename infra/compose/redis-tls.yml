# Opens Redis, over TLS only, to workers on other machines. See docs/operations.md.
services:
  redis:
    command: >-
      redis-server --dir /data --appendonly yes --appendfsync always --maxmemory-policy noeviction
      --requirepass ${REDIS_PASSWORD:?Set it in .env}
      --tls-port 6380 --tls-cert-file /tls/redis.crt --tls-key-file /tls/redis.key --tls-auth-clients no
    ports: ["${REDIS_TLS_LISTEN:?Set it in .env to the address and port that workers reach}:6380"]
    volumes: ["${REDIS_TLS_DIR:?Set it in .env to the folder of redis.crt and redis.key}:/tls:ro"]
