{# Returns each code with its rule, default severity and default message. A stage supplies the message where it is none. #}
{% macro get_readback_codes(pipeline) %}
    {{ return({
        'SOURCE_KEY_BLANK': ('R1', 'FAIL', none),
        'SOURCE_KEY_DUPLICATE': ('R1', 'FAIL', 'The expected state has this key more than once, so nothing was compared: give each key one row.'),
        'EXPECTED_AND_ABSENT': ('R1', 'FAIL', 'This key is both expected and expected absent: remove it from one of the two.'),
        'MISSING': ('R2', 'FAIL', "No live record holds this key: look for it in the sync's errors, and send it again."),
        'DUPLICATE': ('R3', 'FAIL', none),
        'SHARED_RECORD': ('R3', 'FAIL', 'Several keys of the source are addresses of this one record, so none was compared: merge them at the source.'),
        'VALUE_MISMATCH': ('R4', 'FAIL', 'The destination holds another value: find what wrote it last, and send the record again.'),
        'UNPARSEABLE': ('R4', 'FAIL', "The values differ, and one is not of the field's type: correct it, or the type in the field map."),
        'AMBIGUOUS_FORMAT': ('R4', 'FAIL', none),
        'UNKNOWN_ENUM': ('R4', 'WARN', "The expected value is not among the field's allowed values: add it there and in the destination, or map it."),
        'VALUE_MISSING': ('R5', 'FAIL', 'The source has a value and the destination is blank: check that the sync sends this field, zero and false included.'),
        'NOT_CLEARED': ('R5', 'FAIL', 'The source emptied this field and the destination kept a value: make the sync send the clear.'),
        'BLANK_OVERWRITE': ('R5', 'FAIL', 'A blank overwrote a value that the policy preserves: restore it from the baseline, and stop the sync sending blanks.'),
        'BLANK_FLAGGED': ('R5', 'WARN', 'The source has no value, and the policy requires a manual review: fill it in at the source.'),
        'STILL_PRESENT': ('R6', 'FAIL', 'This key is expected absent and is still live: remove it, and check how the sync handles removals.'),
        'NON_OWNED_CHANGED': ('R7', 'FAIL', 'The flow does not own this field, and it has changed since the baseline: check whether the sync wrote it.'),
        'KEY_MANGLED': ('R8', 'FAIL', 'The destination holds an altered copy of this key, so nothing was compared: keep it as text at every step, and repair the record.'),
        'CASE_COLLISION': ('R8', 'FAIL', 'Another expected key differs only by case, and this one has no record of its own: use a case-insensitive key.'),
        'MIXED_SF_ID': ('R8', 'WARN', none),
        'UNEXPECTED': (
            'R9', 'FAIL' if pipeline.flow.membership_contract == 'current' else 'WARN',
            "This key is live and the source does not have it: remove the record, or narrow the scope if it is not this flow's.",
        ),
        'REMOVAL_GUARD': ('R10', 'FAIL', none),
        'STALE_DESTINATION': ('R11', 'FAIL', none),
    }) }}
{% endmacro %}
