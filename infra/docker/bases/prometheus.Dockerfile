# Debian's Prometheus, laid out like the public image. For machines that cannot pull that one.
FROM floorforge-base/node
RUN apt-get update \
    && cd /tmp && apt-get download prometheus busybox \
    && for package in *.deb; do dpkg-deb --extract "$package" unpacked; done \
    && cp unpacked/usr/bin/prometheus /bin/prometheus && cp unpacked/bin/busybox /bin/wget \
    && rm -rf /tmp/* /var/lib/apt/lists/* \
    && install -d -o nobody /prometheus
USER nobody
ENTRYPOINT ["/bin/prometheus"]
