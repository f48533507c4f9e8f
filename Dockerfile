# The full image has the compiler that better-sqlite3 needs where it has no prebuilt binary.
FROM node:24-bookworm AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc tsconfig.json build.js ./
COPY src src
COPY commands commands
COPY course course
COPY tools tools
# --include=prod overrules the include=dev in .npmrc.
RUN npm ci && npm prune --omit=dev --include=prod --ignore-scripts

FROM node:24-bookworm-slim
ENV NODE_ENV=production PORT=8080
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY docker-entrypoint.sh ./
RUN mkdir data && chown node:node data
USER node
VOLUME /app/data
HEALTHCHECK --start-period=30s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HEALTH_PORT || process.env.PORT}/healthz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["sh", "docker-entrypoint.sh"]
CMD ["start"]
