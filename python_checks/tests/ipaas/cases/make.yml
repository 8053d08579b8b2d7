# The format is described in n8n.yml. Module IDs are assigned from 1 in depth-first order.
steps:
  - &hook {is: "gateway:CustomWebHook", name: Hook}
  - &watch {is: "google-sheets:watchRows", name: Watch}
  - &create {is: "hubspotcrm:createContact", name: Create}
  - &update {is: "hubspotcrm:updateContact", name: Update}
  - &find {is: "hubspotcrm:searchContacts", name: Find, with: {query: "{{1.email}}", limit: 10}}
  - &slack {is: "slack:CreateMessage", name: Alert}
  - &post {is: "http:ActionSendData", name: Post, with: {method: post, url: "https://api.example.com/orders"}}
  - &get {is: "http:ActionSendData", name: Get, with: {method: get, url: "https://api.example.com/orders"}}
  - &break {is: "builtin:Break", with: {retry: true, count: 3}}
  - &ignore {is: "builtin:Ignore"}
  - &respond {is: "gateway:WebhookRespond"}
  - &if_new {conditions: [[{a: "{{2.id}}", o: notexist}]]}

IX01:
  - name: Break retries a create, named by module and ID
    make: [*watch, {is: "google-sheets:addRow", onerror: [*break]}]
    finds: ["FAIL google-sheets:addRow #2"]
  - name: a message and a POST
    make: [{<<: *slack, onerror: [*break]}, {<<: *post, onerror: [*break]}]
    finds: [WARN Alert, WARN Post]
  - name: retry and count are expressions
    make: [{<<: *create, onerror: [*slack, {is: "builtin:Break", with: {retry: "{{if(1.a; true; false)}}", count: "{{1.n}}"}}]}]
    finds: [FAIL Create]
  - name: Break without retry
    make: [{<<: *create, onerror: [{is: "builtin:Break", with: {retry: "{{false}}"}}]}]
  - name: an upsert, a GET by a module called send, a model and a local module
    make:
      - {is: "hubspotcrm:upsertAContact", onerror: [*break]}
      - {is: "pipedrive:createOrUpdatePerson", onerror: [*break]}
      - {<<: *get, onerror: [*break]}
      - {is: "openai-gpt-3:CreateCompletion", onerror: [*break]}
      - {is: "json:CreateJSON", onerror: [*break]}
  - name: an idempotency key
    make: [{<<: *post, with: {method: post, headers: [{name: Idempotency-Key, value: "{{1.id}}"}]}, onerror: [*break]}]
  - name: deep in routes, branches, tools and handlers
    make:
      - is: "builtin:BasicRouter"
        routes:
          - - is: "builtin:BasicIfElse"
              branches:
                - - is: "ai-local-agent:RunLocalAIAgent"
                    tools: [[{<<: *get, onerror: [{<<: *create, onerror: [*break]}]}]]
    finds: [FAIL Create]
  - name: two modules of one name
    make: [{<<: *create, onerror: [*break]}, {<<: *create, onerror: [*break]}]
    finds: ["FAIL Create #1", "FAIL Create #3"]

IX02:
  - name: Ignore, Resume and Commit on record writes
    make:
      - {<<: *update, name: a, onerror: [*ignore]}
      - {<<: *update, name: b, onerror: [{is: "builtin:Resume"}]}
      - {<<: *update, name: c, onerror: [{is: "util:SetVariable2"}, {is: "builtin:Commit"}]}
    finds: [FAIL a, FAIL b, FAIL c]
  - name: a handler with no directive
    make: [{<<: *update, onerror: [{is: "util:SetVariable2"}]}]
    finds: [FAIL Update]
  - name: a POST, and a read that feeds it
    make: [{<<: *get, onerror: [{is: "builtin:Resume"}]}, {<<: *post, onerror: [*ignore]}]
    finds: [WARN Get, WARN Post]
  - name: the handler sends an alert, rolls back or stores the run
    make:
      - {<<: *update, name: a, onerror: [*slack, *ignore]}
      - {<<: *update, name: b, onerror: [{is: "builtin:Rollback"}]}
      - {<<: *update, name: c, onerror: [*break]}
  - name: a read that feeds no write
    applies: false
    make: [{<<: *get, onerror: [*ignore]}]
  - name: a handler whose module may send an alert
    make: [{<<: *update, onerror: [&call {is: "scenario-service:CallSubscenario", name: Call}, *ignore]}]
    unchecked: whether "Call" reports
  - name: a handler with an unknown module and Break
    make: [{<<: *update, onerror: [*call, *break]}]

IX03:
  - name: Break while incomplete executions are not stored
    make: [{<<: *update, onerror: [*break]}]
    top: {scenario: {dlq: false}}
    finds: [FAIL Update]
  - name: Break while incomplete executions are stored
    make: [{<<: *update, onerror: [*break]}]
  - name: no settings
    make: [{<<: *update, onerror: [*break]}]
    top: {scenario: null}
    unchecked: no scenario settings

IX04:
  - name: data loss is allowed
    make: [*get]
    top: {scenario: {dlq: true, dataloss: true}}
    finds: [FAIL Case]
  - name: a write with no handler and no queue
    make: [*watch, *update]
    top: {scenario: {dlq: false, dataloss: true}}
    finds: [WARN Case]
  - name: every write has a handler
    make: [*watch, {<<: *update, onerror: [*slack, *ignore]}]
    top: {scenario: {dlq: false}}
  - name: failed runs are kept
    make: [*watch, *update]
  - name: no settings
    make: [*watch, *update]
    top: {scenario: null}
    unchecked: no settings
  - name: a module of unknown effect, with no handler and no queue
    make: [*watch, *call]
    top: {scenario: {dlq: false}}
    unchecked: whether "Call" writes

IX05:
  - name: headers, qs and queryParameters
    make:
      - {is: "http:ActionSendData", name: a, with: {headers: [{name: Authorization, value: Bearer abcdef123}]}}
      - {is: "http:ActionSendData", name: b, with: {qs: [{name: api_key, value: abcdef123}]}}
      - {is: "http:MakeRequest", name: c, with: {queryParameters: [{name: token, value: abcdef123}]}}
      - {is: "airtable:makeApiCall", name: d, with: {headers: [{key: X-Api-Key, value: abcdef123}]}}
    finds: [FAIL a, FAIL b, FAIL c, FAIL d]
  - name: a module that is detached
    make: [*get]
    top: {designer: {orphans: [[{id: 9, module: "http:MakeRequest", mapper: {url: "https://example.com?key=abcdef123"}}]]}}
    finds: ["FAIL http:MakeRequest #9"]
  - name: a mapped value
    make: [*watch, {is: "http:MakeRequest", with: {headers: [{name: Authorization, value: "Bearer {{1.token}}"}, {name: Accept, value: text/csv}]}}]

IX06:
  - name: the blueprint omits webhook authentication
    make: [*hook, *create]
    unchecked: does not hold
  - name: no webhook
    applies: false
    make: [*watch, *update]

IX07:
  - name: a browser client waits for a page
    make: [*hook, *create, {<<: *respond, with: {body: "<!DOCTYPE html>"}}]
    unchecked: a person or a program
  - name: a create before the response
    make: [*hook, *create, *respond]
    finds: [FAIL Hook]
  - name: a read before the response
    make: [*hook, *get, *respond, *create]
    finds: [WARN Hook]
  - name: an earlier route completes first
    make: [*hook, {is: "builtin:BasicRouter", routes: [[*create], [*respond]]}]
    finds: [FAIL Hook]
  - name: the response is on the first route
    make: [*hook, {is: "builtin:BasicRouter", routes: [[*respond], [*create]]}]
  - name: only local modules before the response
    make: [*hook, {is: "json:ParseJSON"}, *respond, *create]
  - name: with no response module, Make responds immediately
    make: [*hook, *create]

IX08:
  - name: a create with no lookup
    make: [*watch, *create]
    finds: [WARN Create]
  - name: the trigger is no lookup
    make: [{is: "hubspotcrm:watchContacts"}, *create]
    finds: [WARN Create]
  - name: a search first
    make: [*watch, *find, {<<: *create, filter: *if_new}]
  - name: a filter on the saved ID
    make: [*watch, {<<: *create, filter: {conditions: [[{a: "{{1.`HubSpot ID`}}", o: notexist}]]}}]
  - name: a data store of what was sent
    make: [*watch, {is: "datastore:ExistRecord"}, *create]
  - name: a lookup on another route
    make: [*watch, {is: "builtin:BasicRouter", routes: [[*find], [*create]]}]
    finds: [WARN Create]

IX09:
  - name: a mapping and a filter that read a missing module
    make:
      - {<<: *update, with: {email: "{{lower(7.email)}}"}}
      - {<<: *slack, filter: {conditions: [[{a: "{{8.`Full name`}}"}]]}}
    finds: [WARN Update, WARN Alert]
  - name: a module that exists, decimals and quoted text
    make: [*watch, {<<: *update, with: {a: '{{1.price * 7.5}} {{1.rows.9.name}} {{if(1.x; "9.am"; "")}} 12.pm'}}]

IX10:
  - name: both option names
    make:
      - {<<: *post, parameters: {handleErrors: false}}
      - {is: "http:MakeRequest", name: Put, with: {method: put, stopOnHttpError: false}}
    finds: [WARN Post, WARN Put]
  - name: a filter reads the status
    make: [{<<: *post, parameters: {handleErrors: false}}, {<<: *slack, filter: {conditions: [[{a: "{{1.statusCode}}"}]]}}]
  - name: a read, and a write that stops
    make: [{<<: *get, parameters: {handleErrors: false}}, {<<: *post, parameters: {handleErrors: true}}]
  - name: a field that only has status in its name
    make: [{<<: *post, parameters: {handleErrors: false}}, {<<: *slack, with: {text: "{{1.data.lead_status}}"}}]
    finds: [WARN Post]

IX11:
  - name: instant trigger without sequential processing
    make: &race [*hook, *find, {<<: *create, filter: *if_new}]
    top: {instant: true, scenario: {sequential: false}}
    finds: [WARN Create]
  - name: sequential processing
    make: *race
    top: {instant: true}
  - name: scheduled trigger
    applies: false
    make: [*watch, *find, {<<: *create, filter: *if_new}]
    top: {scenario: {sequential: false}}
  - name: no settings
    make: *race
    top: {instant: true, scenario: null}
    unchecked: can overlap

IX12:
  - name: a search at the editor default
    make: [{is: "airtable:ActionSearchRecords", name: List, with: {maxRecords: 10}}, *update]
    finds: [WARN List]
  - name: a search at the default that the export shows
    make: [{is: "notion:listItems", name: List, with: {limit: "25"}, metadata: {expect: [{name: limit, default: 25}]}}, *update]
    finds: [WARN List]
  - name: an explicit limit, and a search for the current item's key
    make: [{is: "notion:listItems", with: {limit: 500}}, *find, *update]
  - name: the export does not show the limit
    make: [{is: "notion:listItems", name: List}, *update]
    unchecked: limit of "List"

IX13:
  - name: a connection's label, and samples
    make: [{<<: *slack, metadata: {restore: {parameters: {__IMTCONN__: {label: "Slack (owner@example.com)"}}}}}]
    top: {designer: {samples: {"1": {email: buyer@example.com}}}}
    finds: [WARN Alert, WARN samples]
  - name: a label without an address
    make: [{<<: *slack, with: {text: team@example.com}, metadata: {restore: {parameters: {__IMTCONN__: {label: Slack alerts}}}}}]

IX14:
  - name: tools that write to a CRM and delete
    make: [{is: "ai-local-agent:RunLocalAIAgent", tools: [[*find, *update], [{is: "airtable:ActionDeleteRecord", name: Delete}]]}]
    finds: [WARN Update, WARN Delete]
  - name: tools that read or send, and a fixed write after the agent
    make: [{is: "ai-local-agent:RunLocalAIAgent", tools: [[*find], [*slack]]}, *update]

IX20:
  - name: three retries are four attempts
    make: [{<<: *update, onerror: [*break]}]
    contract: {retry_attempts: 3, retry_layers: [[make, 3]]}
    finds: [FAIL Update]
  - name: the contract allows four attempts
    make: [{<<: *update, onerror: [*break]}]
    contract: {retry_attempts: 4, retry_layers: [[make, 4]]}
  - name: the count is an expression
    make: [{<<: *update, onerror: [{is: "builtin:Break", with: {retry: true, count: "{{1.n}}"}}]}]
    contract: {retry_attempts: 4}
    unchecked: set at run time

IX21:
  - name: a create and a delete
    make: [*create, {is: "hubspotcrm:deleteContact", name: Delete}]
    contract: {creates_records: false}
    finds: [FAIL Create, FAIL Delete]
  - name: an update, and an archive under that policy
    make: [*update, {is: "hubspotcrm:archiveContact"}]
    contract: {creates_records: false, removal_policy: archive}
  - name: removing a list membership
    make: [{is: "hubspotcrm:deleteContactsFromAList"}]

IX22:
  - name: a poll against a webhook
    make: [*watch]
    contract: {trigger: event, inbound_webhook: true}
    finds: [WARN Watch]
  - name: a webhook as declared
    make: [*hook]
    top: {instant: true}
    contract: {trigger: event, inbound_webhook: true}
  - name: a blueprint omits the schedule
    make: [*watch]
    unchecked: holds no schedule

IX23:
  - name: a property outside the map
    make: [&sets {is: "hubspotcrm:upsertAContact", name: Upsert, with: {email: x, properties: [{key: plan, value: x}, {key: lifecyclestage, value: x}]}}]
    fields: [hubspot.contacts.plan]
    finds: [FAIL Upsert]
  - name: all fields are mapped
    make: [*sets]
    fields: [hubspot.contacts.plan, hubspot.contacts.lifecyclestage]
  - name: an older Salesforce module mixes fields and options
    make: [{is: "salesforce:ActionUpdateObject", name: Update, with: {sObject: Account, id: x, Tier__c: x, phone: x}}]
    fields: [salesforce.Account.Tier__c]
    finds: [FAIL Update]
  - name: the fields are mapped as a whole
    make: [{is: "salesforce:updateARecord", with: {sObject: Account, fields: "{{1.changes}}"}}]
    fields: [salesforce.Account.Tier__c]
    unchecked: built at run time
  - name: a top-level field with a properties group
    make: [{<<: *update, with: {contactId: x, properties: {plan: x}, jobtitle: x}}]
    fields: [hubspot.contacts.plan]
    finds: [FAIL Update]
  - name: an ambiguous top-level key with a properties group
    make: [{<<: *update, with: {contactId: x, properties: {plan: x}, skipBlanks: true}}]
    fields: [hubspot.contacts.plan]
    unchecked: is not known
