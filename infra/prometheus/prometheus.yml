global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: floorforge
    # Compose answers a service's name with the address of each of its replicas.
    dns_sd_configs:
      - type: A
        port: 9464
        refresh_interval: 10s
        names:
          - gateway
          - planner
          - agent-elira
          - agent-alba
          - agent-vex
          - agent-david
          - agent-steven
          - agent-rescue
          - sandbox-runner
          - notary
          - notifier
          - archiver
    relabel_configs:
      - source_labels: [__meta_dns_name]
        target_label: component
