{{ config(enabled=sync_contracts.is_identity_enabled(), materialized='view') }}
{%- set features = sync_contracts.get_state_relation('identity_features') %}

-- depends_on: {{ ref('sync_contracts', 'int_identity__new_features') }}
with names_by_email as (
    select
        is_test,
        clean_email,
        clean_name,
        count(*) over (partition by is_test, clean_email) as name_count
    from {{ features }}
    where entity = 'person' and clean_email is not null and clean_name is not null
    group by is_test, clean_email, clean_name
),

-- An email address that is used with incompatible names is a shared mailbox.
shared_mailboxes as (
    select
        is_test,
        clean_email
    from names_by_email
    where name_count > 5
    union
    select
        left_names.is_test,
        left_names.clean_email
    from names_by_email as left_names
    inner join names_by_email as right_names
        on left_names.is_test = right_names.is_test and left_names.clean_email = right_names.clean_email
    where
        left_names.name_count between 2 and 5
        and right_names.name_count between 2 and 5
        and not {{ sync_contracts.are_names_compatible('left_names.clean_name', 'right_names.clean_name') }}
)

select
    features.*,
    case
        when features.entity = 'person' and not features.is_role_mailbox and shared_mailboxes.clean_email is null
            then features.clean_email
    end as personal_email
from {{ features }} as features
left join shared_mailboxes
    on features.is_test = shared_mailboxes.is_test and features.clean_email = shared_mailboxes.clean_email
