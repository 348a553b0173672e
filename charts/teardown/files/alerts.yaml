groups:
  - name: teardown
    rules:
      - alert: TeardownDeletionStuck
        expr: sum by (cause) (teardown_deletions{state="Stuck"}) > 0
        for: 30m
        labels:
          severity: warning
        annotations:
          summary: "Cluster deletions stuck on {{ $labels.cause }}: {{ $value }}"
          description: "kubectl teardown scan -A shows each one's blocker and remedy."
      - alert: TeardownDeletionOverdue
        expr: max(teardown_oldest_deletion_age_seconds) > 24 * 3600
        for: 10m
        labels:
          severity: critical
        annotations:
          summary: "A cluster has been deleting for more than a day"
          description: "kubectl get teardownrecords shows which. Its machines may still be running."
      - alert: TeardownBudgetExhausted
        expr: sum(teardown_held{reason="BudgetExhausted"}) > 0
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: "Clusters waiting for a policy's budget: {{ $value }}"
          description: "Many deletions failed at once. Rule out a cloud outage or lost credentials before raising maxClustersPerHour."
      - alert: TeardownCannotAct
        expr: sum by (reason) (teardown_held{reason=~"NotPermitted|PolicyInvalid|Unconfirmed|ClaimsUnread"}) > 0
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: "The controller cannot follow its policy: {{ $labels.reason }}"
          description: "The Held condition of the records says what is missing."
      - alert: TeardownLeaksOpen
        expr: sum(teardown_open_leaks) > 0
        for: 6h
        labels:
          severity: warning
        annotations:
          summary: "Cloud resources that may be left behind: {{ $value }}"
          description: "kubectl teardown leaks lists them; sweep or dismiss each."
      - alert: TeardownCleanupTimedOut
        expr: sum(increase(teardown_cleanup_timeouts_total[1h])) > 0
        labels:
          severity: warning
        annotations:
          summary: "Clean-up inside a workload cluster timed out"
          description: "Its load balancers and volumes may be left. See kubectl teardown leaks."
      - alert: TeardownDeletionUnrecorded
        expr: sum(teardown_deletions{state="Unrecorded"}) > 0
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "Cluster deletions without a record: {{ $value }}"
          description: "Their leaks will not be known. The controller's log says why the record cannot be written."
      - alert: TeardownJobsFailing
        # increase() makes a single failure a little more than 1. A job that keeps failing does so every 5 minutes.
        expr: sum(increase(teardown_job_failures_total[15m])) >= 2
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: "The controller's jobs keep failing"
          description: "See its log, and the Events of the records."
      - alert: TeardownPolicyNotReady
        expr: min by (policy) (teardown_policy_ready) == 0
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: "TeardownPolicy {{ $labels.policy }} cannot be used as written"
          description: "Its Ready condition names the selector or the credentials at fault."
      - alert: TeardownDeletionWouldHang
        # Two hourly checks must agree, since a cluster that is being made or moved can look so for minutes.
        expr: sum by (cause) (teardown_live_clusters_would_hang) > 0
        for: 90m
        labels:
          severity: warning
        annotations:
          summary: "Live clusters whose deletion would hang on {{ $labels.cause }}: {{ $value }}"
          description: "kubectl teardown check -A shows each one's blocker and remedy."
      - alert: TeardownCheckIncomplete
        # The other reasons are rights that the chart withholds unless it is asked.
        expr: sum(teardown_live_clusters_unchecked{reason="Unread"}) > 0
        for: 90m
        labels:
          severity: warning
        annotations:
          summary: "Live clusters that could not be fully checked: {{ $value }}"
          description: "The controller's log names what it could not read. kubectl teardown check -A checks them with your rights."
      - alert: TeardownCheckStale
        expr: max by (job) (teardown_check_age_seconds - 2 * teardown_check_interval_seconds) > 0
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: "The check of live clusters is overdue"
          description: "Its counts are old or missing, and the controller's log says why. kubectl teardown check -A checks them now."
      - alert: TeardownControllerDown
        expr: max by (job) (teardown_leader) == 0 or absent(teardown_leader)
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: "No teardown controller is leading"
          description: "None runs, holds the Lease and reaches the API server. Deletions that end meanwhile may get no record."
