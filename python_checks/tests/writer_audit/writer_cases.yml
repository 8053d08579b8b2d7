# A change is "WRITER VALUE MINUTES_AGO [FIELD [RECORD]]"; the field is `plan` by default.
# `app` is the case's own flow, `sales` has an owner, and `flow` is a HubSpot workflow.
- name: only the flow writes
  changes: [app pro 60, app team 30]
  findings: []
  passes: [WR01, WR02, WR03]
- name: two writers alternate values
  changes: [app pro 125, flow free 120, app pro 65, flow free 60]
  findings: [WR01 FAIL, WR02 FAIL]
- name: alternating writers with repeated values
  changes: [app pro 125, app pro 122, sales free 120, app pro 65, app pro 63, sales free 60]
  other_writers: Sales team
  findings: [WR02 FAIL]
- name: each import has its own ID
  changes: [app pro 125, import free 120, app pro 65, import free 60]
  findings: [WR01 FAIL, WR01 FAIL, WR02 FAIL]
- name: one reverted correction is not a conflict
  changes: [app pro 125, sales free 120, app pro 65]
  other_writers: something else; sales TEAM
  findings: []
- name: alternating writers with new values are not a conflict
  changes: [app a 125, sales b 120, app c 65, sales d 60]
  other_writers: Sales team
  findings: []
- name: one writer with alternating values is not a conflict
  changes: [app a 125, app b 120, app a 65, app b 60, sales b 5 plan r2]
  other_writers: Sales team
  findings: []
- name: changes to different records are not a conflict
  changes: [app a 125, sales b 120, app a 65 plan r2, sales b 60 plan r2]
  other_writers: Sales team
  findings: []
- name: an owner whom the map omits
  changes: [app pro 60, sales free 30]
  findings: [WR01 WARN]
- name: other_writers does not allow a writer without an owner
  changes: [flow free 30]
  other_writers: AUTOMATION_PLATFORM
  findings: [WR01 FAIL]
- name: a writer whose flow is not in the inventory
  changes: [retired_app free 30]
  findings: [WR01 FAIL]
- name: an undeclared writer on a field that is not mapped
  changes: [app pro 60, flow x 30 notes]
  findings: []
- name: an undeclared writer before the window
  changes: [app pro 60, flow free 130000]
  findings: []
- name: an undeclared writer just inside the window
  changes: [app pro 60, flow free 129000]
  findings: [WR01 FAIL]
- name: initial values are not changes
  changes: [import - 500 created, import free 500, app pro 60]
  findings: []
- name: an import after creation is a change
  changes: [import - 500 created, import free 499]
  findings: [WR01 FAIL]
- name: the flow writes a field that is not in its map
  changes: [app pro 60, app x 60 notes]
  findings: [WR03 FAIL]
- name: the flow writes a field that it may only read
  changes: [app x 60 segment]
  findings: [WR03 FAIL]
- name: the key and system fields need no mapping
  changes: [app pro 60, app c1 60 account_id, app x 60 hs_lastmodifieddate, app x 60 accountMerged]
  findings: []
- name: no history
  changes: []
  findings: []
  unchecked: [WR01, WR02, WR03, WR04]
- name: only old history
  changes: [flow free 200000]
  findings: []
  unchecked: [WR01, WR02, WR03]
