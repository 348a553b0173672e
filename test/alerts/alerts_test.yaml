# Each alert fires once and stays quiet once. Run by make test-chart.
rule_files:
  - ../../charts/teardown/files/alerts.yaml
evaluation_interval: 1m
tests:
  - name: stuck for long, summed over shards, and not while progressing
    interval: 1m
    input_series:
      - series: teardown_deletions{job="a",state="Stuck",cause="Paused"}
        values: 1x60
      - series: teardown_deletions{job="b",state="Stuck",cause="Paused"}
        values: 2x60
      - series: teardown_deletions{job="a",state="Stuck",cause="Deadlock"}
        values: 1x20 0x40
      - series: teardown_deletions{job="a",state="Progressing"}
        values: 5x60
    alert_rule_test:
      - {alertname: TeardownDeletionStuck, eval_time: 29m, exp_alerts: []}
      - alertname: TeardownDeletionStuck
        eval_time: 31m
        exp_alerts:
          - exp_labels: {severity: warning, cause: Paused}
            exp_annotations:
              summary: "Cluster deletions stuck on Paused: 3"
              description: "kubectl teardown scan -A shows each one's blocker and remedy."
  - name: older than a day
    interval: 1m
    input_series:
      - series: teardown_oldest_deletion_age_seconds
        values: 84600+60x60
    alert_rule_test:
      - {alertname: TeardownDeletionOverdue, eval_time: 35m, exp_alerts: []}
      - alertname: TeardownDeletionOverdue
        eval_time: 45m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: "A cluster has been deleting for more than a day"
              description: "kubectl get teardownrecords shows which. Its machines may still be running."
  - name: a full budget matters only once a cluster waits
    interval: 1m
    input_series:
      - series: teardown_budget_exhausted{policy="ci"}
        values: 1x60
      - series: teardown_held{reason="Observing"}
        values: 4x60
      - series: teardown_held{reason="BudgetExhausted"}
        values: 0x20 7x40
    alert_rule_test:
      - {alertname: TeardownBudgetExhausted, eval_time: 20m, exp_alerts: []}
      - alertname: TeardownBudgetExhausted
        eval_time: 30m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: "Clusters waiting for a policy's budget: 7"
              description: "Many deletions failed at once. Rule out a cloud outage or lost credentials before raising maxClustersPerHour."
  - name: a missing role, but not an opt-out
    interval: 1m
    input_series:
      - series: teardown_held{reason="OptedOut"}
        values: 1x60
      - series: teardown_held{reason="NotPermitted"}
        values: 1x60
    alert_rule_test:
      - {alertname: TeardownCannotAct, eval_time: 14m, exp_alerts: []}
      - alertname: TeardownCannotAct
        eval_time: 16m
        exp_alerts:
          - exp_labels: {severity: warning, reason: NotPermitted}
            exp_annotations:
              summary: "The controller cannot follow its policy: NotPermitted"
              description: "The Held condition of the records says what is missing."
  - name: leaks that stay
    interval: 1m
    input_series:
      - series: teardown_open_leaks
        values: 12x400
    alert_rule_test:
      - {alertname: TeardownLeaksOpen, eval_time: 5h, exp_alerts: []}
      - alertname: TeardownLeaksOpen
        eval_time: 6h5m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: "Cloud resources that may be left behind: 12"
              description: "kubectl teardown leaks lists them; sweep or dismiss each."
  - name: a time-out within the hour
    interval: 1m
    input_series:
      - series: teardown_cleanup_timeouts_total
        values: 0x10 1x120
    alert_rule_test:
      - {alertname: TeardownCleanupTimedOut, eval_time: 2h, exp_alerts: []}
      - alertname: TeardownCleanupTimedOut
        eval_time: 15m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: "Clean-up inside a workload cluster timed out"
              description: "Its load balancers and volumes may be left. See kubectl teardown leaks."
  - name: no record for long, but not for a moment
    interval: 1m
    input_series:
      - series: teardown_deletions{state="Unrecorded"}
        values: 1 0x10 2x40
    alert_rule_test:
      - {alertname: TeardownDeletionUnrecorded, eval_time: 15m, exp_alerts: []}
      - alertname: TeardownDeletionUnrecorded
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: "Cluster deletions without a record: 2"
              description: "Their leaks will not be known. The controller's log says why the record cannot be written."
  - name: repeated failures, but not one
    interval: 1m
    input_series:
      - series: teardown_job_failures_total
        values: 0x5 1x30 2+1x40
    alert_rule_test:
      - {alertname: TeardownJobsFailing, eval_time: 30m, exp_alerts: []}
      - alertname: TeardownJobsFailing
        eval_time: 60m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: "The controller's jobs keep failing"
              description: "See its log, and the Events of the records."
  - name: a job at its longest back-off, but not a stray failure now and then
    interval: 1m
    input_series:
      - series: teardown_job_failures_total
        values: 0x19 1x9 2x9 3x40 4x4 5x4 6x4 7x4 8x4 9x4
    alert_rule_test:
      - {alertname: TeardownJobsFailing, eval_time: 45m, exp_alerts: []}
      - alertname: TeardownJobsFailing
        eval_time: 105m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: "The controller's jobs keep failing"
              description: "See its log, and the Events of the records."
  - name: one policy of two
    interval: 1m
    input_series:
      - series: teardown_policy_ready{policy="ci"}
        values: 0x60
      - series: teardown_policy_ready{policy="prod"}
        values: 1x60
    alert_rule_test:
      - {alertname: TeardownPolicyNotReady, eval_time: 10m, exp_alerts: []}
      - alertname: TeardownPolicyNotReady
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: warning, policy: ci}
            exp_annotations:
              summary: "TeardownPolicy ci cannot be used as written"
              description: "Its Ready condition names the selector or the credentials at fault."
  - name: a shard without a leader, but not a standby
    interval: 1m
    input_series:
      - series: teardown_leader{job="a",pod="1"}
        values: 1x60
      - series: teardown_leader{job="a",pod="2"}
        values: 0x60
      - series: teardown_leader{job="b",pod="3"}
        values: 1x10 0x50
    alert_rule_test:
      - {alertname: TeardownControllerDown, eval_time: 20m, exp_alerts: []}
      - alertname: TeardownControllerDown
        eval_time: 30m
        exp_alerts:
          - exp_labels: {severity: warning, job: b}
            exp_annotations:
              summary: "No teardown controller is leading"
              description: "None runs, holds the Lease and reaches the API server. Deletions that end meanwhile may get no record."
  - name: nothing is scraped
    interval: 1m
    input_series:
      - series: teardown_leader{job="a"}
        values: 1x10 stale
    alert_rule_test:
      - {alertname: TeardownControllerDown, eval_time: 20m, exp_alerts: []}
      - alertname: TeardownControllerDown
        eval_time: 30m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: "No teardown controller is leading"
              description: "None runs, holds the Lease and reaches the API server. Deletions that end meanwhile may get no record."
  - name: would hang in two checks, summed over shards, and not once repaired
    interval: 1m
    input_series:
      - series: teardown_live_clusters_would_hang{job="a",cause="DependencyMissing"}
        values: 1x119 0x60
      - series: teardown_live_clusters_would_hang{job="b",cause="DependencyMissing"}
        values: 2x119 0x60
      - series: teardown_live_clusters_would_hang{job="a",cause="Paused"}
        values: 1x61 0x118
    alert_rule_test:
      - {alertname: TeardownDeletionWouldHang, eval_time: 89m, exp_alerts: []}
      - alertname: TeardownDeletionWouldHang
        eval_time: 91m
        exp_alerts:
          - exp_labels: {severity: warning, cause: DependencyMissing}
            exp_annotations:
              summary: "Live clusters whose deletion would hang on DependencyMissing: 3"
              description: "kubectl teardown check -A shows each one's blocker and remedy."
      - {alertname: TeardownDeletionWouldHang, eval_time: 121m, exp_alerts: []}
  - name: unchecked, but not for the Secrets that the chart withholds
    interval: 1m
    input_series:
      - series: teardown_live_clusters_unchecked{reason="SecretsForbidden"}
        values: 40x240
      - series: teardown_live_clusters_unchecked{reason="Unread"}
        values: 0x99 2x140
    alert_rule_test:
      - {alertname: TeardownCheckIncomplete, eval_time: 180m, exp_alerts: []}
      - alertname: TeardownCheckIncomplete
        eval_time: 200m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: "Live clusters that could not be fully checked: 2"
              description: "The controller's log names what it could not read. kubectl teardown check -A checks them with your rights."
  - name: a check is overdue by its own shard's interval
    interval: 1m
    input_series:
      - series: teardown_check_age_seconds{job="a"}
        values: 0+60x180
      - series: teardown_check_interval_seconds{job="a"}
        values: 3600x180
      - series: teardown_check_age_seconds{job="b"}
        values: 0+60x180
      - series: teardown_check_interval_seconds{job="b"}
        values: 21600x180
    alert_rule_test:
      - {alertname: TeardownCheckStale, eval_time: 130m, exp_alerts: []}
      - alertname: TeardownCheckStale
        eval_time: 140m
        exp_alerts:
          - exp_labels: {severity: warning, job: a}
            exp_annotations:
              summary: "The check of live clusters is overdue"
              description: "Its counts are old or missing, and the controller's log says why. kubectl teardown check -A checks them now."
