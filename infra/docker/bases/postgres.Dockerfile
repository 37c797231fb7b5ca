# Debian's PostgreSQL, started by the same variables as the public image. For machines that cannot pull that one.
FROM floorforge-base/node
# LLVM, which only compiles large queries, is most of the download.
RUN mkdir /etc/postgresql-common \
    && echo 'create_main_cluster = false' >/etc/postgresql-common/createcluster.conf \
    && apt-get update \
    && apt-get install -y --no-install-recommends --download-only postgresql-15 \
    && rm /var/cache/apt/archives/libllvm*.deb /var/cache/apt/archives/libz3*.deb \
    && DEBIAN_FRONTEND=noninteractive dpkg --install --force-depends /var/cache/apt/archives/*.deb \
    && echo 'jit = off' >>/usr/share/postgresql/15/postgresql.conf.sample \
    && rm -rf /var/lib/apt/lists/* /var/cache/apt/archives/*.deb \
    && install -d -m 700 -o postgres -g postgres /var/lib/postgresql/data
ENV PATH=/usr/lib/postgresql/15/bin:$PATH PGDATA=/var/lib/postgresql/data
COPY start-postgres /usr/local/bin/
USER postgres
STOPSIGNAL SIGINT
CMD ["start-postgres"]
