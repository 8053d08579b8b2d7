{{ config(
    enabled=sync_contracts.is_identity_enabled(),
    materialized='view',
    pre_hook=[
        "{{ sync_contracts.create_state_table('identity_features', sync_contracts.get_feature_columns()) }}",
        "{{ sync_contracts.create_state_table('identity_comparisons', sync_contracts.get_comparison_columns()) }}",
        "{{ sync_contracts.create_state_table('identity_batches', {'batch': 'integer'}) }}",
    ],
    post_hook=[
        "{{ sync_contracts.delete_incomplete_comparisons() }}",
        "{{ sync_contracts.delete_outdated_features(ref('sync_contracts', 'int_identity__records')) }}",
        "{{ sync_contracts.append_to_state_table('identity_features', sync_contracts.get_feature_columns()) }}",
        "{{ sync_contracts.analyze_table(sync_contracts.get_state_relation('identity_features')) }}",
    ],
) }}
{%- set regex_replace = sync_contracts.regex_replace -%}
{%- set regex_extract = sync_contracts.regex_extract -%}
{%- set matches_regex = sync_contracts.matches_regex -%}
{%- set key_columns = 'record_key, content_hash, entity, is_test' -%}
{#- A seed cannot contain 'null', which dbt loads as NULL. -#}
{%- set role_mailboxes = sync_contracts.render_word_list(['null'] + sync_contracts.read_word_list('role_mailboxes')) -%}
{%- set placeholder_domains = sync_contracts.render_word_list(sync_contracts.read_word_list('placeholder_domains')) -%}
{%- set titles = sync_contracts.read_word_list('titles') | join('|') -%}

-- The normalized values of each new or changed record. They depend on that record alone, so they can be cached.
with changed_records as (
    select
        records.*,
        case
            when records.entity != 'person' or records.name not like '%,%' then records.name
            when {{ matches_regex('lower(records.name)', ', *(jr|sr|ii|iii)[. ]*$') }} then records.name
            else {{ regex_replace('records.name', '^([^,]*),(.*)$', '\\2 \\1') }}
        end as given_name_first
    from {{ ref('sync_contracts', 'int_identity__records').render() }} as records
    left join {{ sync_contracts.get_state_relation('identity_features') }} as stored_features
        on {{ sync_contracts.is_current_feature('stored_features', 'records') }}
    where stored_features.record_key is null
),

normalized_fields as (
    select
        {{ key_columns }},
        {{ sync_contracts.normalize_words('given_name_first') }} as name,
        {{ sync_contracts.normalize_words('street') }} as street,
        replace({{ sync_contracts.normalize_words('city') }}, ' ', '') as city,
        replace({{ sync_contracts.normalize_words('country') }}, ' ', '') as country,
        replace(replace(lower(postal_code), ' ', ''), '-', '') as postal_code,
        {{ sync_contracts.extract_host('lower(trim(domain))') }} as domain,
        {{ regex_extract('lower(email)', '([^ <>,;:@]+@[^ <>,;@]+[.][^ <>,;@]+)') }} as email,
        {{ regex_replace("replace(phone, '(0)', '')", '[.]0$| ?(x|X|ext|Ext|EXT|#).*|[^0-9]', '') }} as phone
    from changed_records
    {{ sync_contracts.render_optimization_fence() }}
),

extracted_fields as (
    select
        {{ key_columns }},
        name as unstripped_name,
        trim(case entity
            when 'company' then {{ sync_contracts.strip_legal_forms('name') }}
            when 'person' then {{ regex_replace("' ' || name || ' '", ' ((' ~ titles ~ ') )+', ' ') }}
            else name
        end) as name,
        {{ regex_extract('street', '([0-9]+)') }} as house_number,
        {{ sync_contracts.extract_street_name('street') }} as street_name,
        city,
        country,
        postal_code,
        domain,
        email,
        case when email is not null then split_part(email, '@', 2) end as email_domain,
        {{ regex_replace('email', '[+@].*|[._0-9-]', '') }} as mailbox,
        {{ regex_replace('email', '[+@._-].*', '') }} as mailbox_prefix,
        {{ regex_replace('phone', '^0+', '') }} as phone
    from normalized_fields
    {{ sync_contracts.render_optimization_fence() }}
),

nicknames as (
    {{ sync_contracts.render_alias_rows(sync_contracts.read_aliases('nicknames')) }}
),

countries as (
    {{ sync_contracts.render_alias_rows(
        sync_contracts.read_aliases('country_codes') + sync_contracts.read_aliases('country_names')
    ) }}
),

resolved_aliases as (
    select
        extracted_fields.*,
        nicknames.standard || substr(extracted_fields.name, length(nicknames.alias) + 1) as formal_name,
        countries.standard as country_code
    from extracted_fields
    left join nicknames
        on
            case when extracted_fields.entity = 'person' then split_part(extracted_fields.name, ' ', 1) end
            = nicknames.alias
    left join countries on extracted_fields.country = countries.alias
),

validated_fields as (
    select
        {{ key_columns }},
        case
            when {{ sync_contracts.nullify_placeholder("replace(unstripped_name, ' ', '')") }} is null then null
            when name = '' then unstripped_name
            -- The title is kept before a single word, because it distinguishes Mr Patel from Mrs Patel.
            when
                entity = 'person' and name not like '% %'
                and {{ matches_regex('unstripped_name', '^(' ~ titles ~ ') ') }}
                then unstripped_name
            else coalesce(formal_name, name)
        end as clean_name,
        case
            when entity = 'person' and email is not null
                then {{ sync_contracts.nullify_public_domain('email_domain') }}
            else {{ sync_contracts.nullify_public_domain('domain') }}
        end as clean_domain,
        {{ sync_contracts.nullify_public_domain('email_domain') }} as email_domain,
        case when email_domain not in {{ placeholder_domains }} then email end as clean_email,
        mailbox in {{ role_mailboxes }}
        or (length(mailbox_prefix) > 3 and mailbox_prefix in {{ role_mailboxes }}) as is_role_mailbox,
        case
            when length(phone) < 7 or right(phone, 7) = repeat(right(phone, 1), 7) then null
            when not {{ matches_regex('phone', '^1?(1234567(8|89|890)?|987654321.?|1231231234)$') }} then phone
        end as clean_phone,
        house_number,
        {{ sync_contracts.nullify_placeholder('street_name') }} as street_name,
        {{ sync_contracts.nullify_placeholder('city') }} as clean_city,
        {{ sync_contracts.nullify_placeholder('postal_code') }} as clean_postal_code,
        coalesce(country_code, {{ sync_contracts.nullify_placeholder('country') }}) as clean_country
    from resolved_aliases
    {{ sync_contracts.render_optimization_fence() }}
)

select
    {{ key_columns }},
    {{ sync_contracts.get_matcher_version() }} as matcher_version,
    {{ sync_contracts.render_last_completed_batch() }} + 1 as batch,
    clean_name,
    {%- for word_index in sync_contracts.get_name_word_indexes() %}
        {{ sync_contracts.extract_name_word('clean_name', word_index) }} as word_{{ word_index }},
    {%- endfor %}
    {{ sync_contracts.build_letter_bitmask('clean_name') }} as name_letters,
    clean_domain,
    {{ sync_contracts.extract_domain_label('coalesce(clean_domain, email_domain)') }} as domain_label,
    clean_email,
    coalesce(is_role_mailbox, false) as is_role_mailbox,
    clean_phone,
    house_number,
    street_name,
    clean_city,
    clean_postal_code,
    clean_country
from validated_fields
