{{ config(enabled=sync_contracts.is_identity_enabled()) }}

{% set incoming_records = ref('sync_contracts', 'int_identity__incoming_records').render() %}
{% set decisions = ref('sync_contracts', 'int_identity__decisions').render() %}
{% set members = ref('sync_contracts', 'int_identity__members').render() %}
{% set format_key = sync_contracts.format_record_key %}
{% set row_count_string = sync_contracts.cast_to_string('row_count') %}
{% set rejected_pair = format_key('rejects.left_key') ~ " || ' and ' || " ~ format_key('rejects.right_key') %}
{% set error_codes %}
    'no_id', 'no_system', 'unknown_entity', 'email_as_id', 'rounded_id', 'unreadable_time', 'unreadable_flag'
{% endset %}
{% set systems = sync_contracts.get_identity_systems('anchors') + sync_contracts.get_identity_systems('complete') %}

with cross_group_links as (
    select
        kind,
        left_key,
        right_key,
        method,
        least(left_group, right_group) as low_group,
        greatest(left_group, right_group) as high_group
    from {{ ref('sync_contracts', 'int_identity__links') }}
    where left_group != right_group
),

-- An accept that a rejection blocks is retried on each run, so int_identity__links always contains it.
unapplied_decisions as (
    select
        coalesce(written_as, '(no record)') as subject,
        error_code as cause,
        cast(null as {{ sync_contracts.get_string_type() }}) as rejected_pair
    from {{ decisions }}
    where error_code is not null

    union all

    select
        {{ format_key('accepts.left_key') }} || ' and ' || {{ format_key('accepts.right_key') }} as subject,
        'rejected_chain' as cause,
        min({{ sync_contracts.collate_binary(rejected_pair) }}) as rejected_pair
    from cross_group_links as accepts
    inner join cross_group_links as rejects
        on accepts.low_group = rejects.low_group and accepts.high_group = rejects.high_group
    where accepts.kind = 'link' and accepts.method = 'decision' and rejects.kind = 'reject'
    group by accepts.left_key, accepts.right_key
),

sources as (
    select
        source_name,
        sum(row_count) as row_count
    from {{ incoming_records }}
    where outcome in ('read', 'empty', 'unused', {{ error_codes | trim }})
    group by source_name
),

-- Counts company, person and campaign rows. `entity` is non-null only in the counts of members and lifecycle changes.
record_rows as (
    select
        coalesce(sum(case when outcome = 'read' then row_count end), 0) as valid_count,
        coalesce(sum(case when outcome in ({{ error_codes | trim }}) then row_count end), 0) as invalid_count,
        coalesce(sum(case when outcome in ('undated', 'disputed') then row_count end), 0) as unstaged_count
    from {{ incoming_records }}
    where entity is null
),

declared_systems as (
    select {{ sync_contracts.cast_to_string('null') }} as source_system
    {% for system in systems | unique %}
        union all
        select {{ sync_contracts.quote_literal(system) }} as source_system
    {% endfor %}
),

totals as (
    select
        count(*) as records,
        count(case when status = 'linked' then 1 end) as linked,
        count(case when status = 'waiting' then 1 end) as waiting
    from {{ members }}
)

select
    {{ sync_contracts.render_finding_columns(
        rule_id="'IR01'", severity="'WARN'", code='upper(cause)', subject='subject', cause='cause',
        message="'This decision was not applied: ' || case cause
            when 'rejected_chain' then 'it would join ' || min(rejected_pair) || ', which were rejected. Undo one of the two decisions.'
            when 'unknown_record' then 'it names a record that no source has given, or records of two entities. Correct the system or ID.'
            when 'ambiguous_record' then 'it fits more than one record. Give its entity, and the account and environment of each record.'
            when 'unknown_decision' then 'decision must be accept, reject, new, unmerge, erase or undo.'
            when 'unsigned' then 'it needs decided_by, and decided_at as YYYY-MM-DD with an optional time.'
            when 'same_record' then 'it names one record twice. Correct one side.'
            when 'erased_record' then 'it names a record that was erased, which is final. Remove it.'
            when 'test_with_live' then 'a test record never links to a live one. Remove it.'
        end",
    ) }}
from unapplied_decisions
group by unapplied_decisions.subject, unapplied_decisions.cause

union all

select
    {{ sync_contracts.render_check_columns(
        "'IR01'", examined='count(*)', reason="case when count(*) = 0 then 'There are no decisions yet.' end"
    ) }}
from {{ decisions }}

union all

select
    {{ sync_contracts.render_finding_columns(
        rule_id="'IR02'", severity="'FAIL'", code='upper(outcome)', subject='source_name', cause='outcome',
        message=row_count_string ~ " || case when row_count = 1 then ' row was' else ' rows were' end || ' left out'
            || coalesce(', such as ' || " ~ format_key('record_key') ~ ", '') || ': ' || case outcome
            when 'no_id' then 'source_id is blank. Give every record the ID that its system has for it.'
            when 'no_system' then 'source_system is blank. Name the system in every row.'
            when 'unknown_entity' then 'entity must be company, person or campaign.'
            when 'email_as_id' then 'an email address cannot be a source_id, since the ledger could never erase it. Use the ID that the system gives.'
            when 'rounded_id' then 'a spreadsheet has rounded source_id. Export the file again, and do not save it from a spreadsheet.'
            when 'unreadable_time' then 'a time is invalid, or its day and month could be either way round. Write it as YYYY-MM-DD, or give the date order.'
            when 'undated' then 'updated_at is blank and the record has an earlier row with one, so this may be the older. Give its time.'
            when 'unreadable_flag' then 'is_deleted and has_responded must be true, false or blank.'
        end",
    ) }}
from {{ incoming_records }}
where outcome in ('undated', {{ error_codes | trim }})

union all

select
    {{ sync_contracts.render_finding_columns(
        rule_id="'IR03'", severity="case when outcome = 'disputed' then 'FAIL' else 'WARN' end",
        code="'DUPLICATE_ID'", subject=format_key('record_key'), field="'source_id'", cause='outcome',
        message="'This ID appears ' || " ~ row_count_string ~ " || ' times in ' || source_name || case outcome
            when 'disputed' then ' with different values and none is newer, so none was used: keep one row.'
            else ', and the newest row was used: give each record once.'
        end",
    ) }}
from {{ incoming_records }}
where outcome in ('repeated', 'disputed')

union all

select
    {{ sync_contracts.render_finding_columns(
        rule_id="'IR04'", severity="case outcome when 'empty' then 'FAIL' else 'WARN' end", code="'EMPTY_SOURCE'",
        subject='source_name',
        message="'This source is empty, so its records stay as they were: check the export or the loader.'",
    ) }}
from {{ incoming_records }}
where outcome in ('empty', 'unused')

union all

select
    {{ sync_contracts.render_finding_columns(
        rule_id="'IR04'", severity="'WARN'", code="'UNKNOWN_SYSTEM'", subject='source_system',
        message="'This system is named as an anchor or as complete, and no record has it as source_system: check the spelling.'",
    ) }}
from declared_systems
where
    source_system is not null
    and not exists (
        select 1 from {{ members }} as members
        where members.source_system = declared_systems.source_system
    )

{% for rule_id, examined in [('IR02', 'sum(row_count)'), ('IR04', 'count(*)')] %}
    union all
    select {{ sync_contracts.render_check_columns("'" ~ rule_id ~ "'", examined=examined) }}
    from sources
{% endfor %}

{% if not systems %}
    union all
    select
        {{ sync_contracts.render_check_columns(
            "'IR04'", examined='0', code="'UNKNOWN_SYSTEM'", reason="'No system is named as an anchor or as complete.'"
        ) }}
{% endif %}

union all

select
    {{ sync_contracts.render_check_columns(
        "'IR03'", examined='valid_count', skipped='invalid_count',
        skip_reason="'Rows that IR02 reports were not compared with the others.'",
    ) }}
from record_rows

union all

select
    {{ sync_contracts.render_finding_columns(
        rule_id="'IR05'", severity="'WARN'", subject=format_key('record_key'),
        message="'This record was ' || status || ' and is live in its source again. It keeps its tombstone: if it was restored on purpose, run `sync-contracts restore` with its system and ID.'",
    ) }}
from {{ members }}
where has_reappeared

union all

select
    {{ sync_contracts.render_check_columns(
        "'IR05'", examined='greatest(valid_count - unstaged_count, 0)', skipped='invalid_count + unstaged_count',
        skip_reason="'Rows that IR02 or IR03 left out were not compared with the tombstones.'",
    ) }}
from record_rows

union all

select
    {{ sync_contracts.render_finding_columns(
        rule_id="'R10'", severity="'FAIL'", code="'REMOVAL_GUARD'", subject=format_key('record_key'), cause='outcome',
        message="'This complete source lacks ' || " ~ row_count_string ~ " || ' of its records, and none was deleted: ' || case outcome
            when 'held' then 'that is over 10% or 1,000. Check the export, or approve their removal.'
            else 'they may be the rows that were left out, or be in a source that came empty. Correct that first.'
        end",
    ) }}
from {{ incoming_records }}
where outcome in ('held', 'doubted')

union all

select
    {{ sync_contracts.render_check_columns(
        "'R10'", examined="sum(case when outcome = 'compared' then row_count else 0 end)",
        skipped="sum(case when outcome = 'undelivered' then row_count else 0 end)",
        skip_reason="'A complete system delivered no record of an entity, so its earlier records were kept and not compared.'",
    ) }}
from {{ incoming_records }}
where outcome in ('compared', 'undelivered')
having count(*) > 0

{% for name in ['records', 'linked', 'waiting'] %}
    union all
    select {{ sync_contracts.render_summary_columns("'identity_" ~ name ~ "'", name) }}
    from totals
{% endfor %}

union all

select {{ sync_contracts.render_summary_columns("'identity_staged'", 'count(*)') }}
from {{ incoming_records }}
where outcome in ('new', 'changed', 'absent')

union all

select {{ sync_contracts.render_summary_columns("'identity_proposals'", 'count(*)') }}
from {{ ref('sync_contracts', 'identity_proposals') }}
