{{ sync_contracts.readback(
    'usage_to_salesforce',
    expected=ref('account_usage'),
    destination=ref('salesforce_accounts'),
    key='Workspace_ID__c',
    dest_id='Id',
    baseline=ref('salesforce_accounts_before'),
    expected_absent=ref('closed_workspaces'),
    exported_at='2026-06-30 12:00:00',
) }}
