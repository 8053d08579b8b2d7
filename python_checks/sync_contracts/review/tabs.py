"""Tab and band labels, and the assignment of a pair to a tab."""

TAB_TITLES = {
    "coverage": "Coverage",
    "duplicates": "Duplicates",
    "crm-matching": "CRM matching",
    "contacts": "Contacts",
    "new-accounts": "New accounts",
    "campaigns": "Campaigns",
}
QUEUE_TABS = tuple(TAB_TITLES)[1:]

BAND_LABELS = {
    "strong": "Strong",
    "likely": "Likely",
    "possible": "Possible",
    "employer": "Company by domain",
    "no_match": "No match",
    "one_candidate": "One candidate",
    "several_candidates": "Several candidates",
    "merged": "Merged",
    "merged_in_source": "Merged in its CRM",
    "converted": "Converted lead",
}
"""The label of each queue `band` and census `reason`, in display order."""


def get_tab_name(
    entity: str, system: str, other_entity: str | None, other_system: str | None
) -> str:
    if "person" in (entity, other_entity):
        return "contacts"
    if entity == "campaign":
        return "campaigns"
    if other_entity is None:
        return "new-accounts"
    return "duplicates" if system == other_system else "crm-matching"
