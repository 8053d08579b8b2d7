-- Names, domains and email addresses are neither unique nor stable, so they can match the wrong record.
{% set company_pattern = '(accounts?|compan(y|ies)|deals?|opportunit(y|ies)|organi[sz]ations?|workspaces?)' %}
{# Affixes of standard object names, to match a name without word boundaries such as OPPORTUNITYLINEITEM. #}
{% set affix_pattern = '(billing|person|line|items?|contact|roles?|relation|team|members?|history|partner|split)*' %}

with flows as (
    select
        flow_id,
        match_key_kind,
        lower({{ sync_contracts.regex_replace(
            'destination_object_as_written', '([A-Z][a-z]+|[a-z]+)', ' \\1 '
        ) }}) as object_words
    from {{ ref('sync_contracts', 'stg_sync__flows') }}
    where match_key_kind in ('name', 'domain', 'email')
),

classified_flows as (
    select
        flow_id,
        match_key_kind,
        {{ sync_contracts.matches_regex(
            "' ' || object_words || ' '", '[^a-z]' ~ affix_pattern ~ company_pattern ~ affix_pattern ~ '[^a-z]'
        ) }} as is_company_object
    from flows
)

select
    'ID01' as rule_id,
    case when match_key_kind != 'email' or is_company_object then 'FAIL' else 'WARN' end as severity,
    flow_id,
    flow_id as subject,
    'match_key_kind' as field,
    case
        when match_key_kind = 'name' then 'Names collide and change'
        when match_key_kind = 'domain' then 'Agencies and holding companies share domains'
        when is_company_object then 'An email address names a person and not a company or deal'
        else 'Email addresses are shared and change hands'
    end || ', so this key can find the wrong record: store the source''s own ID and match on that.' as message
from classified_flows
