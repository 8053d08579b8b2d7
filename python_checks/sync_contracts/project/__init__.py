"""The user's dbt project: its profile, warehouse connection, scaffold, loading and catalogue."""
