# Every Floorforge service; the command names which. Build it from the root of the checkout.
ARG NODE_IMAGE=node:24-bookworm

FROM ${NODE_IMAGE} AS build
ARG NPM_CONFIG_REGISTRY
# A private registry's CA belongs in the base image's bundle.
ENV NODE_EXTRA_CA_CERTS=/etc/ssl/certs/ca-certificates.crt CI=true
WORKDIR /app
COPY package.json ./
RUN npm install --global --prefix /usr/local "$(node -p 'require("./package.json").packageManager')" \
    && pnpm config set registry "$(npm config get registry)"
COPY . .
# One step, so that the build tools are in no layer.
RUN install='pnpm install --frozen-lockfile --trust-lockfile --ignore-scripts --store-dir /tmp/store' \
    && $install --filter @floorforge/dashboard --filter @floorforge/client --filter @floorforge/contracts \
    && node services/dashboard/src/build.ts \
    && rm -rf node_modules */*/node_modules \
    && $install --prod --filter-prod '@floorforge/cli...' \
    && rm -rf /tmp/store

FROM ${NODE_IMAGE}
COPY --from=build /app /app
# A new volume takes the owner of the folder that it covers.
RUN install -d -m 700 -o node -g node /data /data/keys /data/openclaw /var/cache/floorforge \
    && printf '#!/bin/sh\nexec node /app/services/cli/src/main.ts "$@"\n' >/usr/local/bin/floorforge \
    && chmod 755 /usr/local/bin/floorforge
ENV NODE_ENV=production FORGE_HOME=/data NODE_COMPILE_CACHE=/var/cache/floorforge
USER node
# Every container would otherwise strip and compile the same modules at its first start.
RUN cd /app/services/cli/src && node -e 'await import("./program.ts"); await import("./actions/serve.ts"); \
    for (const load of Object.values((await import("./services.ts")).SERVICES)) await load();'
WORKDIR /data
ENTRYPOINT ["floorforge"]
CMD ["serve"]
