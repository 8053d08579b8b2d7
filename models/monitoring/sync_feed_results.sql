-- FR02 and FR03. dbt cannot read a seed's rows at parse time, so the var sync_contracts_feed_models lists the feeds
-- that must be built first.
{% for name in sync_contracts.get_config_var('feed_models') %}
-- depends_on: {{ ref(name) }}
{% endfor %}

with feeds as (
    select * from ({{ sync_contracts.select_feed_activity({'name': 'none', 'owner': none}) if execute }}) as empty_feeds
    where false
    {% for feed in sync_contracts.get_registered_feeds() %}
        union all
        {{ sync_contracts.select_feed_activity(feed) }}
    {% endfor %}
),

feed_statuses as (
    select
        name,
        rule_id,
        min(unchecked_reason) as unchecked_reason,
        max(owner) as owner,
        max(consumers) as consumers,
        max(pending) as pending,
        max(idle_minutes) as idle_minutes,
        min(case
            when rule_id = 'FR02' and not has_writer then 'no_writer'
            when unchecked_reason is not null or idle_minutes <= window_minutes then null
            when rule_id = 'FR02' then 'dormant'
            when pending > 0 then 'abandoned'
        end) as finding_cause
    from feeds
    group by name, rule_id
)

select
    {{ sync_contracts.render_finding_columns(
        rule_id='rule_id', severity="'WARN'", subject='name', field='name', cause='finding_cause',
        message="case
            when finding_cause = 'no_writer' then 'Nothing writes to this feed'
            when idle_minutes is null then 'This feed has no dated row'
            else 'Nothing has reached this feed for ' || " ~ sync_contracts.format_duration('idle_minutes') ~ "
        end || coalesce(', and dbt has these consumers of it: ' || consumers, ', and dbt has no consumer of it')
        || '; readers outside dbt were not checked, so trace them all' || coalesce(' with ' || owner, '')
        || ' before you choose to maintain, bypass or retire it.'",
    ) }}
from feed_statuses
where rule_id = 'FR02' and finding_cause is not null

union all

select
    {{ sync_contracts.render_finding_columns(
        rule_id='rule_id', severity="'WARN'", subject='name', field='name', cause='finding_cause',
        message="'This queue has ' || " ~ sync_contracts.format_count('pending', 'pending row') ~ " || ', and nothing has been added or finished'
            || case when idle_minutes is null then '' else ' for ' || " ~ sync_contracts.format_duration('idle_minutes') ~ " end
            || coalesce(': ask ' || owner || ' to', ': find an owner to') || ' work through it or close it.'",
    ) }}
from feed_statuses
where rule_id = 'FR03' and finding_cause is not null

union all

select {{ sync_contracts.render_check_columns('rule_id', examined='0', field='name', reason='unchecked_reason') }}
from feed_statuses
where unchecked_reason is not null

{% for rule_id, kind in [("'FR02'", 'feed'), ("'FR03'", 'queue')] %}
    union all

    select
        {{ sync_contracts.render_check_columns(
            rule_id, examined='count(*) - count(unchecked_reason)', skipped='count(unchecked_reason)',
            reason="case when count(*) = count(unchecked_reason) then 'The feeds seed registers no " ~ kind ~ " that can be read.' end",
            skip_reason="'Some registered " ~ kind ~ "s cannot be read. Each has a NOT CHECKED row with its reason.'",
        ) }}
    from feed_statuses
    where feed_statuses.rule_id = {{ rule_id }}
{% endfor %}
