# Run with: promtool test rules infra/prometheus/alerts.test.yml
rule_files: [alerts.yml]
evaluation_interval: 1m

tests:
  - name: the gateway vanishes
    interval: 1m
    input_series:
      - { series: 'forge_service_instances{service="gateway"}', values: 1x4 stale }
    alert_rule_test:
      - { alertname: ForgeGatewayDown, eval_time: 6m }
      - alertname: ForgeGatewayDown
        eval_time: 8m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations: { summary: "No gateway answers." }

  - name: the gateway is not blamed for Redis
    interval: 1m
    input_series:
      - { series: "forge_redis_up", values: 0x10 }
    alert_rule_test:
      - { alertname: ForgeGatewayDown, eval_time: 8m }

  - name: one process loses Redis for a while
    interval: 1m
    input_series:
      - { series: 'forge_redis_up{instance="a"}', values: 1x20 }
      - { series: 'forge_redis_up{instance="b"}', values: 1x4 0x4 1x10 }
    alert_rule_test:
      - { alertname: ForgeRedisDown, eval_time: 5m }
      - alertname: ForgeRedisDown
        eval_time: 7m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations: { summary: "A service cannot reach Redis." }
      - { alertname: ForgeRedisDown, eval_time: 12m }

  - name: the last replica of a service goes
    interval: 1m
    input_series:
      - { series: 'forge_service_instances{service="notary"}', values: 2 1 1 1 0x10 }
      - { series: 'forge_service_instances{service="planner"}', values: 1x14 }
    alert_rule_test:
      - { alertname: ForgeServiceMissing, eval_time: 5m }
      - alertname: ForgeServiceMissing
        eval_time: 7m
        exp_alerts:
          - exp_labels: { severity: critical, service: notary }
            exp_annotations: { summary: "No notary is running." }

  - name: a replica stops answering
    interval: 1m
    input_series:
      - { series: 'up{job="floorforge", component="agent-david"}', values: 1 0x10 }
      - { series: 'up{job="other"}', values: 0x11 }
    alert_rule_test:
      - { alertname: ForgeReplicaDown, eval_time: 4m }
      - alertname: ForgeReplicaDown
        eval_time: 7m
        exp_alerts:
          - exp_labels: { severity: warning, job: floorforge, component: agent-david }
            exp_annotations: { summary: "A replica of agent-david does not answer." }

  - name: only a queue that never empties is a backlog
    interval: 1m
    input_series:
      - { series: 'forge_queue_jobs{queue="sandbox", state="waiting"}', values: 3x20 }
      - { series: 'forge_queue_jobs{queue="vex", state="waiting"}', values: 9x9 0 9x9 }
      - { series: 'forge_queue_jobs{queue="david", state="active"}', values: 9x20 }
    alert_rule_test:
      - { alertname: ForgeQueueBacklog, eval_time: 14m }
      - alertname: ForgeQueueBacklog
        eval_time: 18m
        exp_alerts:
          - exp_labels: { severity: warning, queue: sandbox }
            exp_annotations: { summary: "Jobs have been waiting in the sandbox queue for 15 minutes." }

  - name: a breaker opens and closes
    interval: 1m
    input_series:
      - { series: 'forge_breaker_open{dependency="sandbox"}', values: 0 1x8 0x5 }
    alert_rule_test:
      - { alertname: ForgeBreakerOpen, eval_time: 4m }
      - alertname: ForgeBreakerOpen
        eval_time: 7m
        exp_alerts:
          - exp_labels: { severity: warning, dependency: sandbox }
            exp_annotations: { summary: "sandbox keeps failing." }
      - { alertname: ForgeBreakerOpen, eval_time: 12m }

  - name: a wait for a provider alerts, and one for answers does not
    interval: 1m
    input_series:
      - { series: 'forge_goals_waiting{reason="answers"}', values: 1x20 }
      - { series: 'forge_goals_waiting{reason="provider"}', values: 0x9 1x10 }
    alert_rule_test:
      - { alertname: ForgeGoalsWaitForProvider, eval_time: 9m }
      - alertname: ForgeGoalsWaitForProvider
        eval_time: 16m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: "Goals wait for a fault that needs a person, such as a bad key." }

  - name: the third failure alerts
    interval: 1m
    input_series:
      - { series: 'forge_goals_ended_total{status="failed"}', values: 0x60 2x9 3x10 }
      - { series: 'forge_goals_ended_total{status="met"}', values: 0+1x80 }
    alert_rule_test:
      - { alertname: ForgeGoalsFailing, eval_time: 68m }
      - alertname: ForgeGoalsFailing
        eval_time: 75m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: "Three or more goals have failed within an hour." }

  - name: spending is summed over agents
    interval: 1m
    input_series:
      - { series: 'forge_model_cost_usd_total{agent="david"}', values: 0+1x70 }
      - { series: 'forge_model_cost_usd_total{agent="vex"}', values: 0+1x70 }
    alert_rule_test:
      - { alertname: ForgeSpendingHigh, eval_time: 40m }
      - alertname: ForgeSpendingHigh
        eval_time: 65m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: "Models have cost over $100 within an hour." }

  - name: the first 500 alerts, and then ages out
    interval: 1m
    input_series:
      - { series: 'forge_http_request_duration_seconds_count{status="500"}', values: _x15 1x30 }
      - { series: 'forge_http_request_duration_seconds_count{status="404"}', values: 0+5x45 }
    alert_rule_test:
      - { alertname: ForgeHttpErrors, eval_time: 14m }
      - alertname: ForgeHttpErrors
        eval_time: 17m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: "The gateway has answered with status 500 within ten minutes." }
      - { alertname: ForgeHttpErrors, eval_time: 30m }
