apiVersion: 1
providers:
  - name: Floorforge
    folder: Floorforge
    type: file
    options:
      path: /etc/grafana/dashboards
