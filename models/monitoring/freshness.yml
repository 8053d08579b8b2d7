models:
  - name: stg_sync__runs
    description: The run log, with its times in UTC.

  - name: sync_freshness
    description: Each flow's lags in minutes, for its last successful run and at the 95th percentile of 30 days.
    columns:
      - {name: flow_id, description: The flow.}
      - {name: runs, description: The successful runs that the percentiles cover.}
      - {name: latest_source_minutes, description: The age of the source data at the start of the last run.}
      - {name: p95_source_minutes, description: The 95th percentile of that lag.}
      - {name: latest_processing_minutes, description: The duration of the last run.}
      - {name: p95_processing_minutes, description: The 95th percentile of that lag.}
      - {name: latest_acceptance_minutes, description: The time from finished_at to accepted_at in the last run.}
      - {name: p95_acceptance_minutes, description: The 95th percentile of that lag.}
      - {name: latest_total_minutes, description: The sum of the three lags.}
      - {name: p95_total_minutes, description: The 95th percentile of that lag.}
      - {name: started_at, description: "When the last successful run began, in UTC."}
      - {name: source_through_at, description: "The watermark of that run's source data, in UTC."}
      - {name: accepted_at, description: "When the destination accepted it, in UTC."}

  - name: sync_freshness_results
    description: The result rows of FR01, which compares each flow's lag with freshness_target_minutes.
    data_tests:
      - sync_contracts.rule_passes:
          name: FR01
          arguments: {rule_id: FR01}
          config:
            tags: [FR01]
            meta:
              title: A flow is later than its target
              when: >-
                FAIL on tier 1, else WARN: the last successful run's total lag is over
                freshness_target_minutes; or data older than that is in a run that failed; or a
                scheduled flow has not run for that long.
              why: >-
                A quick sync of a stale source is still stale, and the tool's own log shows only
                the part that it ran.
              fix: >-
                The cause names the stage: load the source sooner, speed up processing, or look at
                the destination's rate limits. sync_freshness has each lag and its 95th percentile.

  - name: sync_feed_results
    description: The result rows of FR02 and FR03, which detect inactive feeds and queues.
    data_tests:
      - sync_contracts.rule_passes:
          name: FR02
          arguments: {rule_id: FR02}
          config:
            tags: [FR02]
            meta:
              title: A feed is dormant
              when: >-
                WARN: a feed in the feeds seed has had no row within its window, or has no writer.
              why: >-
                Its consumers keep running on old data, and nothing fails.
              fix: >-
                Trace every reader, in dbt and outside it. Then choose to maintain the feed, bypass
                it or retire it.
      - sync_contracts.rule_passes:
          name: FR03
          arguments: {rule_id: FR03}
          config:
            tags: [FR03]
            meta:
              title: A queue is abandoned
              when: >-
                WARN: a queue in the feeds seed, or identity's proposals, has pending rows, and
                nothing was added or finished within its window.
              why: >-
                People believe that what was sent there is being handled.
              fix: >-
                Give the queue an owner who works through it, or close it and stop sending to it.
