# `finds` is every finding of the case's rule. With none, the rule passes, unless `unchecked`
# gives part of its reason, or `applies: false` says that it has no check. `plant` is one change,
# to a `step` by its index or to the export's `top` level, that turns the PASS into a finding.
steps:
  - &hook {is: webhook, v: 2}
  - &cron {is: scheduleTrigger}
  - &create {is: salesforce, name: Create}
  - &update {is: salesforce, name: Update, with: {operation: update}}
  - &find {is: salesforce, name: Find, with: {operation: getAll, returnAll: true}}
  - &slack {is: slack, v: 2.2, name: Alert}
  - &post {is: httpRequest, v: 4.2, name: Post, with: {method: POST, url: "https://api.example.com/orders"}}
  - &get {is: httpRequest, v: 4.2, name: Get, with: {url: "https://api.example.com/orders"}}
  - &respond {is: respondToWebhook}
  - &agent {is: "@n8n/n8n-nodes-langchain.agent"}
  - &by_node {is: webhook, v: 2, with: {responseMode: responseNode}}
  - &on_error {is: if, with: {conditions: {conditions: [{leftValue: "={{ $json.error }}"}]}}}
  - &on_country {is: if, with: {conditions: {conditions: [{leftValue: "={{ $json.country }}"}]}}}
  - &signed {is: if, with: {conditions: {conditions: [&signature {leftValue: "={{ $json.headers['x-hub-signature-256'] }}", rightValue: "={{ $json.data }}", operator: &equals {operation: equals}}]}}}
  - &patch {<<: *post, name: Patch, with: {method: PATCH, url: "https://api.hubapi.com/crm/v3/objects/0-1/7", jsonBody: '{"properties": {"plan": "a"}}'}}
  - &log {is: googleSheets, v: 4, name: Log, with: {operation: append}}

IX01:
  - name: HubSpot v1 creates a deal by default
    n8n: [{is: hubspot, v: 1, retryOnFail: true, maxTries: 5}]
    finds: [FAIL hubspot]
  - name: Mautic's create merges by email address
    n8n: [{is: mautic, retryOnFail: true}]
  - name: HubSpot v2 upserts a contact by default
    n8n: [{is: hubspot, v: 2.1, retryOnFail: true}]
  - name: HubSpot v2 creates a company by default
    n8n: [{is: hubspot, v: 2, with: {resource: company}, retryOnFail: true}]
    finds: [FAIL hubspot]
  - name: a major version newer than the table has no known default
    n8n: [{is: hubspot, v: 9, retryOnFail: true}]
    unchecked: does not show whether "hubspot" writes
  - name: a node without parameters gets no default
    n8n: [{is: hubspot, v: 1, with: null, retryOnFail: true}]
    unchecked: parameters of "hubspot"
  - name: a create that is not retried
    n8n: [{<<: *create, maxTries: 5}]
  - name: a disabled create
    applies: false
    n8n: [*cron, {<<: *create, retryOnFail: true, disabled: true}]
  - name: a tool acts as its base type
    n8n: [*agent, {is: salesforceTool, tool_of: agent, retryOnFail: true}]
    finds: [FAIL salesforceTool]
  - name: a message and a POST
    n8n: [{<<: *slack, retryOnFail: true}, {<<: *post, retryOnFail: true}]
    finds: [WARN Alert, WARN Post]
  - name: the default method is GET
    applies: false
    n8n: [{<<: *get, retryOnFail: true}]
  - name: a POST from the older HTTP node
    n8n: [{is: httpRequest, v: 2, retryOnFail: true, with: {requestMethod: POST, url: "https://example.com"}}]
    finds: [WARN httpRequest]
  - name: an idempotency key, in each of its forms
    n8n:
      - {is: httpRequest, name: a, v: 4, retryOnFail: true, with: {method: POST, headerParameters: {parameters: [{name: Idempotency-Key, value: "={{ $json.uuid }}"}]}}}
      - {is: httpRequest, name: b, v: 4, retryOnFail: true, with: {method: POST, jsonHeaders: '={"Idempotency-Key": "{{ $json.id }}"}'}}
      - {is: httpRequest, name: c, v: 2, retryOnFail: true, with: {requestMethod: POST, headerParametersUi: {parameter: [{name: x-idempotency-key, value: "={{ $json.id }}"}]}}}
      - {is: httpRequest, name: d, v: 1, retryOnFail: true, with: {requestMethod: POST, headerParametersJson: '={{ {"Idempotency-Key": $json.id} }}'}}
      - {is: httpRequest, name: e, v: 4, retryOnFail: true, with: {method: POST, jsonHeaders: '={"Idempotency-Key": "{{ $json["id"] }}"}'}}
  - name: a timestamp key changes on each attempt
    n8n: [{is: httpRequest, v: 4, retryOnFail: true, with: {method: POST, headerParameters: {parameters: [{name: Idempotency-Key, value: "={{ $now.toMillis() }}"}]}}}]
    finds: [WARN httpRequest]
  - name: a POST that creates in a CRM
    n8n: [{<<: *post, retryOnFail: true, with: {method: POST, url: "https://api.hubapi.com/crm/v3/objects/deals"}}]
    finds: [FAIL Post]
  - name: a model, a search, a token and an upsert by POST
    n8n:
      - {<<: *post, name: a, retryOnFail: true, with: {method: POST, url: "https://api.openai.com/v1/responses"}}
      - {<<: *post, name: b, retryOnFail: true, with: {method: POST, url: "https://api.hubapi.com/crm/v3/objects/deals/search"}}
      - {<<: *post, name: c, retryOnFail: true, with: {method: POST, url: "https://login.example.com/oauth2/token"}}
      - {<<: *post, name: d, retryOnFail: true, with: {method: POST, url: "https://api.hubapi.com/crm/v3/objects/contacts/batch/upsert"}}
      - {is: openAi, retryOnFail: true, with: {resource: image, operation: create}}
  - name: a GraphQL query and a mutation
    n8n:
      - {<<: *post, name: Query, retryOnFail: true, with: {method: POST, url: "https://example.com/graphql", jsonBody: '{"query": "{ orders { id } }"}'}}
      - {<<: *post, retryOnFail: true, with: {method: POST, url: "https://example.com/graphql", jsonBody: '{"query": "mutation { order { id } }"}'}}
      - {is: graphql, retryOnFail: true, with: {query: "{ orders { id } }"}}
    finds: [WARN Post]
  - name: SQL that inserts, and SQL that upserts
    n8n:
      - {is: postgres, name: Insert, retryOnFail: true, with: {operation: executeQuery, query: "insert into t values (1)"}}
      - {is: postgres, name: Upsert, retryOnFail: true, with: {operation: executeQuery, query: "INSERT INTO t VALUES (1) ON CONFLICT DO NOTHING"}}
    finds: [FAIL Insert]
  - name: adding to a list twice changes nothing
    n8n: [{is: hubspot, v: 2, retryOnFail: true, with: {resource: contactList}}]
  - name: a host or a path that only contains a read keyword
    n8n:
      - {<<: *post, name: a, retryOnFail: true, with: {method: POST, url: "https://openai.my.salesforce.com/services/data/v62.0/sobjects/Lead"}}
      - {<<: *post, name: b, retryOnFail: true, with: {method: POST, url: "https://acme.my.salesforce.com/services/data/v62.0/sobjects/Query"}}
      - {<<: *post, name: c, retryOnFail: true, with: {method: POST, url: "https://api.hubapi.com/crm/v3/objects/p1_job_searches"}}
      - {<<: *post, name: d, retryOnFail: true, with: {method: POST, url: "https://growtogether.example.com/tickets"}}
      - {<<: *post, name: e, retryOnFail: true, with: {method: POST, url: "https://example.com/support-query"}}
    finds: [FAIL a, FAIL b, FAIL c, WARN d, WARN e]
  - name: reads by their whole host or segment
    applies: false
    n8n:
      - {<<: *post, name: a, retryOnFail: true, with: {method: POST, url: "https://api.together.xyz/v1/images"}}
      - {<<: *post, name: b, retryOnFail: true, with: {method: POST, url: "https://example.com/orders/_search"}}
      - {<<: *post, name: c, retryOnFail: true, with: {method: POST, url: "https://api.hubapi.com/crm/v3/objects/p1_job_searches/batch/read"}}
      - {<<: *post, name: d, retryOnFail: true, with: {method: POST, url: "https://acme.my.salesforce.com/services/data/v62.0/composite/sobjects/Account"}}
  - name: a write only in SQL's comments and string literals
    applies: false
    n8n: [{is: postgres, retryOnFail: true, with: {operation: executeQuery, query: "/* insert into a */ select 'it''s an insert into b', \"insert into c\" -- insert into d"}}]
  - name: a write after a comment, in an expression, or in dynamic SQL
    n8n:
      - {is: postgres, name: a, retryOnFail: true, with: {operation: executeQuery, query: "-- it's new\nselect '--\\'; insert into t values ('on conflict')"}}
      - {is: postgres, name: b, retryOnFail: true, with: {operation: executeQuery, query: "={{ 'insert into t values ' + $json.rows }}"}}
      - {is: postgres, name: c, retryOnFail: true, with: {operation: executeQuery, query: "execute 'insert into t values (1)'"}}
    finds: [FAIL a, FAIL b, FAIL c]
  - name: one injected fault
    n8n: [*cron, *create]
    plant: {step: 1, set: {retryOnFail: true}}
  - name: a retried step of unknown effect is skipped
    n8n: [*cron, *update, {is: executeWorkflow, retryOnFail: true}]
    unchecked: writes anything
    examined: 1
    skipped: 1

IX02:
  - name: a record write continues, in the legacy and current option
    n8n: [{<<: *update, continueOnFail: true}, {<<: *create, onError: continueRegularOutput}]
    finds: [FAIL Update, FAIL Create]
  - name: a later condition checks the error
    n8n: [{<<: *update, onError: continueRegularOutput}, {is: set}, *on_error]
  - name: a condition on something else is no check
    n8n: [{<<: *update, onError: continueRegularOutput}, *on_country]
    finds: [FAIL Update]
  - name: a check after another call reads that call's error
    n8n: [{<<: *update, onError: continueRegularOutput}, *get, *on_error]
    finds: [FAIL Update]
  - name: a check that names the step
    n8n:
      - {<<: *update, onError: continueRegularOutput}
      - *get
      - {is: if, with: {conditions: {conditions: [{leftValue: "={{ $('Update').item.json.error }}"}]}}}
  - name: the error output is unconnected
    n8n: [{<<: *update, onError: continueErrorOutput}, *slack]
    finds: [FAIL Update]
  - name: the error output is connected
    n8n: [{<<: *update, onError: continueErrorOutput}, {<<: *slack, after: [Update, 1]}]
  - name: the error output leads only to a disabled node
    n8n: [{<<: *update, onError: continueErrorOutput}, {<<: *slack, after: [Update, 1], disabled: true}]
    finds: [FAIL Update]
  - name: the second output of an If is not its error output
    n8n: [{<<: *on_country, onError: continueErrorOutput}, {<<: *update, after: [if, 1]}]
    finds: [WARN if]
  - name: a message, and a read that feeds a write through a disabled node
    n8n: [{<<: *get, continueOnFail: true}, {is: set, disabled: true}, {<<: *slack, continueOnFail: true}]
    finds: [WARN Get, WARN Alert]
  - name: a read that feeds no write
    n8n: [*update, {<<: *get, continueOnFail: true}]
  - name: idempotent directory creation
    n8n: [{is: nextCloud, with: {resource: folder}, onError: continueRegularOutput}]
  - name: a result property name in a literal, or inside another name
    n8n:
      - {<<: *update, onError: continueRegularOutput}
      - {is: if, with: {conditions: {string: [{value1: "={{ $json.lead_status }}", value2: Success}, {value1: "={{ $json.kind == 'app.error' }}"}]}}}
      - {is: set, with: {value: app.error}}
      - {is: filter}
    finds: [FAIL Update]
  - name: the result of another step
    n8n:
      - *get
      - {<<: *update, onError: continueRegularOutput}
      - {is: if, with: {conditions: {string: [{value1: "={{ $('Get').item.json.error }}", value2: "={{ $('Update').item.json.name }}"}]}}}
      - {is: code, with: {jsCode: "const got = $('Get').first().json; return {failed: got.error};"}}
    finds: [FAIL Update]
  - name: a test for the ID, and code that reads the error through a variable
    n8n:
      - {<<: *create, onError: continueRegularOutput}
      - {is: if, with: {conditions: {string: [{value1: "={{ $json['id'] }}", operation: isNotEmpty}]}}}
      - {<<: *update, onError: continueRegularOutput}
      - {is: code, with: {jsCode: "for (const each of items) { if (each.json?.error) throw new Error('lost'); }"}}
  - name: a read that feeds a step of unknown effect
    n8n: [{<<: *get, continueOnFail: true}, {is: executeWorkflow}]
    unchecked: whether "executeWorkflow" writes
  - name: the step of unknown effect comes before the read
    n8n: [{is: executeWorkflow}, {<<: *get, continueOnFail: true}]
  - name: one injected fault
    n8n: [*cron, *update]
    plant: {step: 1, set: {onError: continueRegularOutput}}

IX03:
  - name: attempts or wait above the limit
    n8n: [{<<: *get, retryOnFail: true, maxTries: 6}, {<<: *post, retryOnFail: true, waitBetweenTries: 5001}]
    finds: [WARN Get, WARN Post]
  - name: attempts and wait at the limits
    n8n: [{<<: *get, retryOnFail: true, maxTries: 5, waitBetweenTries: 5000}, {<<: *post, retryOnFail: true, waitBetweenTries: 1000}]
  - name: a wait under a second
    n8n: [{<<: *get, retryOnFail: true, waitBetweenTries: 999}]
    finds: [WARN Get]
  - name: unused retry settings on a node that is not retried
    applies: false
    n8n: [{<<: *get, maxTries: 9, waitBetweenTries: 10}]
  - name: the default retry on a CRM
    n8n: [{<<: *update, retryOnFail: true}]
    finds: [WARN Update]
  - name: a retry that exceeds the CRM's rate limit window
    n8n: [{<<: *update, retryOnFail: true, waitBetweenTries: 5000}]
  - name: one injected fault
    n8n: [*cron, {<<: *update, retryOnFail: true, maxTries: 4, waitBetweenTries: 5000}]
    plant: {step: 1, set: {waitBetweenTries: 100}}

IX04:
  - name: failed executions are not saved
    n8n: [*get]
    top: {settings: {saveDataErrorExecution: none, errorWorkflow: alerts}}
    finds: [FAIL Case]
  - name: an unattended write and no error workflow
    n8n: [*cron, *update]
    top: {settings: {}}
    finds: [WARN Case]
  - name: an error workflow
    n8n: [*cron, *update]
  - name: an Error Trigger
    n8n: [*cron, *update, {is: errorTrigger, after: null}, *slack]
    top: {settings: {}}
  - name: a manual trigger
    n8n: [{is: manualTrigger}, *update]
    top: {settings: {}}
  - name: the workflow only reads and sends
    n8n: [*cron, *get, *slack]
    top: {settings: {}}
  - name: no settings
    n8n: [*cron, *update]
    top: {settings: null}
    unchecked: no settings
  - name: an unattended step of unknown effect
    n8n: [*cron, {is: executeCommand}]
    top: {settings: {}}
    unchecked: whether "executeCommand" writes
  - name: a step of unknown effect with an error workflow
    n8n: [*cron, {is: executeCommand}]
  - name: one injected fault
    n8n: [*cron, *update]
    plant: {top: {settings: {}}}

IX05:
  - name: a header, a query entry, their JSON forms and the URL
    n8n:
      - {is: httpRequest, name: a, v: 4, with: {headerParameters: {parameters: [{name: Authorization, value: Bearer abcdef123}]}}}
      - {is: httpRequest, name: b, v: 4, with: {queryParameters: {parameters: [{name: api_key, value: YOUR_KEY}]}}}
      - {is: httpRequest, name: c, v: 4, with: {jsonHeaders: '={"X-Api-Key": "abcdef123", "X-Id": {{ $json.id }}}'}}
      - {is: httpRequest, name: d, v: 4, with: {jsonQuery: '{"access_token": "abcdef123"}'}}
      - {is: httpRequest, name: e, v: 2, with: {headerParametersUi: {parameter: [{name: x-auth-token, value: abcdef123}]}}}
      - {is: httpRequest, name: f, v: 1, with: {headerParametersJson: '{"apikey": "abcdef123"}'}}
      - {is: httpRequest, name: g, v: 4, with: {url: "=https://example.com/{{ $json.a ? 1 : 2 }}?hapikey=abcdef123"}}
    finds: [FAIL a, FAIL b, FAIL c, FAIL d, FAIL e, FAIL f, FAIL g]
  - name: a disabled node leaks too
    n8n: [*cron, {is: httpRequest, v: 4, disabled: true, with: {url: "https://example.com?token=abcdef123"}}]
    finds: [FAIL httpRequest]
  - name: expressions, blanks and non-secret parameter names
    n8n:
      - is: httpRequest
        v: 4
        with:
          url: "=https://example.com/risk-assessment-for-2026-Q1-accounts?key={{ $env.KEY }}"
          jsonHeaders: '={{ {"Authorization": "Bearer " + $json.token} }}'
          headerParameters: {parameters: [{name: Authorization, value: "=Bearer {{ $json.token }}"}, {name: X-Api-Key, value: ""}, {name: Idempotency-Key, value: abc}]}
          queryParameters: {parameters: [{name: pageToken, value: abc}, {name: max_tokens, value: 100}, {name: keyword, value: crm}, {name: author, value: sales}]}
  - name: a node without parameters
    n8n: [{is: httpRequest, with: null}]
    unchecked: parameters of "httpRequest"
  - name: names that are joined, versioned or a vendor's, a cookie and a number
    n8n:
      - {is: httpRequest, name: a, v: 4, with: {url: "https://example.com?appsecret=abcdef"}}
      - {is: httpRequest, name: b, v: 4, with: {url: "https://example.com?access_token_v3=abcdef"}}
      - {is: httpRequest, name: c, v: 4, with: {jsonHeaders: '{"X-Acme-Key": "a1b2c3d4e5f6a7b8c9"}'}}
      - {is: httpRequest, name: d, v: 4, with: {jsonHeaders: '{"Cookie": "lang=en; sessionid=abcdef"}'}}
      - {is: httpRequest, name: e, v: 4, with: {jsonQuery: '{"page": 1, "passphrase": 12345678}'}}
    finds: [FAIL a, FAIL b, FAIL c, FAIL d, FAIL e]
  - name: flags, slugs, plain cookies and keys that only identify
    n8n:
      - is: httpRequest
        v: 4
        with:
          url: "https://example.com/sk-Hynix-Results-Q3-2026-summary/ASIAPACIFICSALES2019?auth=false&group_key=country&nextpagetoken=abcdef"
          jsonHeaders: '{"With-Credentials": "TRUE", "Cookie": "lang=en", "Idempotency-Key": "a1b2c3d4e5f6a7b8c9"}'
          jsonQuery: '={{ {"token": 2 * $json.n} }}'
  - name: one injected fault
    n8n: [*cron, *get]
    plant: {step: 1, set: {with: {url: "https://api.example.com/orders?token=abcdef123"}}}

IX06:
  - name: an open webhook writes to a CRM
    n8n: [*hook, *slack, *update]
    finds: [FAIL webhook]
  - name: an open webhook reaches another write
    n8n: [*hook, *post]
    finds: [WARN webhook]
  - name: the workflow only reads
    applies: false
    n8n: [*hook, *find]
  - name: the only write is an alert about a failure
    n8n: [*hook, {<<: *get, onError: continueErrorOutput}, {<<: *slack, after: [Get, 1]}]
  - name: authentication
    n8n: [{is: webhook, with: {authentication: headerAuth}}, *update]
  - name: an IP list
    n8n: [{is: webhook, with: {options: {ipWhitelist: 192.0.2.1}}}, *update]
  - name: a signature check in code
    n8n: [*hook, {is: code, with: {jsCode: "const mac = crypto.createHmac('sha256', $env.SECRET).digest('hex');\nif (mac !== $json.headers['x-signature']) throw new Error('no');"}}, *update]
  - name: a condition on a secret header
    n8n: [*hook, *signed, *update]
  - name: a path that bypasses the check
    n8n: [*hook, *signed, {<<: *update, after: webhook}]
    finds: [FAIL webhook]
  - name: an open webhook calls a workflow that the export does not contain
    n8n: [*hook, {is: executeWorkflow}]
    unchecked: whether "executeWorkflow" writes
  - name: a webhook without parameters
    n8n: [{is: webhook, with: null}, *update]
    unchecked: parameters of "webhook"
  - name: a secret's name in a literal, or inside another word
    n8n:
      - *hook
      - {is: if, with: {conditions: {conditions: [{leftValue: "={{ $json.body.kind }}", rightValue: token, operator: *equals}]}}}
      - {is: filter, with: {conditions: {string: [{value1: "={{ $json.body.secretary }}", value2: Ann}]}}}
      - {is: code, with: {jsCode: "if ($json.body.event !== 'password') throw new Error('token');"}}
      - *update
    finds: [FAIL webhook]
  - name: a secret that is only tested for presence or against another request value
    n8n:
      - *hook
      - {is: if, with: {conditions: {conditions: [{leftValue: "={{ $json.headers.token }}", operator: {operation: notEmpty}}]}}}
      - {is: filter, with: {conditions: {string: [{value1: "={{ $json.body.password }}", value2: "={{ $json.body.again }}"}]}}}
      - *update
    finds: [FAIL webhook]
  - name: a signature that is computed and never compared
    n8n: [*hook, {is: crypto, with: {action: hmac}}, {is: code, with: {jsCode: "crypto.createHmac('sha256', $env.SECRET)"}}, *update]
    finds: [FAIL webhook]
  - name: a mismatch writes too
    n8n: [*hook, *signed, *update, {<<: *create, after: [if, 1]}]
    finds: [FAIL webhook]
  - name: a mismatch only raises an alert
    n8n: [*hook, *signed, *update, {<<: *slack, after: [if, 1]}]
  - name: a mismatch is tried against a second secret
    n8n: [*hook, *signed, *update, {<<: *signed, name: Old key, after: [if, 1], then: Update}]
  - name: the write is on the false branch of "not equal"
    n8n: [*hook, &differs {is: if, with: {conditions: {string: [{value1: "={{ $json.query.apiKey }}", operation: notEqual, value2: abc}]}}}, {<<: *update, after: [if, 1]}]
  - name: the write is on the true branch of a not-equal test
    n8n: [*hook, *differs, *update]
    finds: [FAIL webhook]
  - name: a secret comparison ORed with another condition
    n8n: [*hook, {is: if, with: {conditions: {combinator: or, conditions: [*signature, {leftValue: "1", rightValue: "1", operator: *equals}]}}}, *update]
    finds: [FAIL webhook]
  - name: the comparison is one expression
    n8n: [*hook, {is: filter, with: {conditions: {conditions: [{leftValue: "={{ $json.headers.authorization === $env.A }}", operator: {operation: "true"}}]}}}, *update]
  - name: a Switch on the secret
    n8n: [*hook, {is: switch, with: {rules: {values: [{conditions: {conditions: [*signature]}}]}}}, *update]
  - name: code compares, and a condition acts on its result
    n8n:
      - *hook
      - &verdict {is: code, with: {jsCode: "return {isValid: crypto.timingSafeEqual(a, b)};"}}
      - {is: if, with: {conditions: {boolean: [{value1: "={{ $json.isValid }}", value2: true}]}}}
      - *update
  - name: nothing acts on the comparison result
    n8n: [*hook, *verdict, *update]
    finds: [FAIL webhook]
  - name: a token is verified
    n8n: [*hook, &jwt {is: jwt, with: {operation: verify}}, *update]
  - name: token verification continues on error
    n8n: [*hook, {<<: *jwt, onError: continueRegularOutput}, *update]
    finds: [FAIL webhook]
  - name: a secret that is matched in part
    n8n: [*hook, {is: if, with: {conditions: {string: [{value1: "={{ $json.headers.authorization }}", operation: contains, value2: abc}]}}}, *update]
    unchecked: whether "if" rejects unauthenticated requests
  - name: a property of a token object, and a lexical token
    n8n:
      - *hook
      - {is: if, with: {conditions: {string: [{value1: "={{ $json.body.token.symbol }}", value2: USD}]}}}
      - {is: code, with: {jsCode: "for (const token of parts) { if (token !== 'inc') throw new Error('no'); }"}}
      - *update
    finds: [FAIL webhook]
  - name: code compares the secret, and throws for another reason
    n8n: [*hook, {is: code, with: {jsCode: "const ok = $json.headers.token === $env.A;\nif (!$json.body.email) throw new Error('no');"}}, *update]
    unchecked: whether "code" rejects unauthenticated requests
  - name: code throws on the mismatch
    n8n: [*hook, {is: code, with: {jsCode: "const ok = $json.headers.token === $env.A;\nif (!ok) {\n  throw new Error('no');\n}"}}, *update]
  - name: one injected fault
    n8n: [{<<: *hook, with: {authentication: headerAuth}}, *update]
    plant: {step: 0, set: {with: {}}}
  - name: no webhook
    applies: false
    n8n: [*cron, *update]

IX07:
  - name: the webhook responds at the last node, after a create
    n8n: [{is: webhook, with: {responseMode: lastNode}}, *create]
    finds: [FAIL webhook]
  - name: the webhook responds at the last node, after an update
    n8n: [{is: webhook, with: {responseMode: lastNode}}, *update]
    finds: [WARN webhook]
  - name: a browser client waits for a page or a redirect
    n8n:
      - {is: webhook, name: a, with: {responseMode: lastNode, options: {responseHeaders: {entries: [{value: text/html}]}}}}
      - *create
      - {<<: *by_node, after: null}
      - *update
      - {<<: *respond, with: {respondWith: redirect}}
    unchecked: a person or a program
  - name: a program gets a page
    n8n: [{is: webhook, with: {responseMode: responseNode, authentication: jwtAuth}}, *create, &page {<<: *respond, with: {responseBody: "<html>"}}]
    finds: [FAIL webhook]
  - name: the page comes first
    n8n: [*by_node, *page, *create]
  - name: only its error is a page
    n8n: [*by_node, *create, *respond, {<<: *respond, name: Sorry, after: Create, with: {responseBody: "<html>"}}]
    finds: [FAIL webhook]
  - name: the webhook responds immediately by default
    n8n: [*hook, *create]
  - name: a create before the Respond node
    n8n: [*by_node, *create, *respond]
    finds: [FAIL webhook]
  - name: a read before the response and a create after it
    n8n: [*by_node, *get, *respond, *create]
    finds: [WARN webhook]
  - name: only local steps before the response
    n8n: [*by_node, {is: set}, *respond, *create]
  - name: no Respond node is reachable
    n8n: [*by_node, *update, {<<: *respond, after: null}]
    finds: [FAIL webhook]
  - name: a branch higher on the canvas runs first
    n8n: [*by_node, *create, {<<: *respond, after: webhook, position: [200, 300]}]
    finds: [FAIL webhook]
  - name: the Respond node is the higher branch
    n8n: [*by_node, *create, {<<: *respond, after: webhook, position: [200, -300]}]
  - name: a flow that only reads may respond with what it read
    applies: false
    n8n: [*by_node, *get, *respond]
  - name: a node without parameters
    n8n: [*hook, {is: slack, with: null}]
    unchecked: parameters of "slack"
  - name: one injected fault
    n8n: [*hook, *create]
    plant: {step: 0, set: {with: {responseMode: lastNode}}}

IX08:
  - name: a create with no lookup
    n8n: [*cron, *create]
    finds: [WARN Create]
  - name: a lookup first
    n8n: [*cron, *find, *on_country, *create]
  - name: a test for the saved ID first
    n8n: [*cron, {is: if, with: {conditions: {string: [{value1: "={{ $json.external_id }}"}]}}}, *create]
  - name: a test of something else first
    n8n: [*cron, *on_country, *create]
    finds: [WARN Create]
  - name: a query first
    n8n: [{is: salesforce, with: {resource: search}}, *create]
  - name: a read of another system or another object is no lookup
    n8n: [*get, {is: salesforce, with: {resource: user}}, *create]
    finds: [WARN Create]
  - name: a lookup that comes after
    n8n: [*create, *find]
    finds: [WARN Create]
  - name: items seen before are dropped
    n8n: [{is: removeDuplicates, v: 2, with: {operation: removeItemsSeenInPreviousExecutions}}, *create]
  - name: an upsert, a note and a row in a sheet
    applies: false
    n8n: [{is: hubspot, v: 2}, {is: salesforce, with: {operation: addNote}}, {is: googleSheets, v: 4, with: {operation: append}}]
  - name: one injected fault
    n8n: [*cron, *find, *create]
    plant: {step: 1, set: {disabled: true}}

IX09:
  - name: a connection to a missing node
    n8n: [{<<: *cron, then: Gone}]
    finds: [FAIL scheduleTrigger]
  - name: a connection from a missing node
    n8n: [{<<: *update, after: Gone}]
    finds: [FAIL Update]
  - name: a connection from a missing node into a node that still has an input
    n8n: [{<<: *cron, then: Update}, {<<: *update, after: Gone}]
    finds: [WARN Update]
  - name: expressions and code that reference a missing node
    n8n:
      - {is: set, name: a, with: {value: "={{ $('Gone').item.json.id }}"}}
      - {is: set, name: b, with: {value: '={{ $node["Gone"].json.id }}'}}
      - {is: code, name: c, with: {jsCode: 'return $items("Gone");'}}
    finds: [WARN a, WARN b, WARN c]
  - name: names that exist, comments, plain text and HTML selectors
    n8n:
      - {is: set, name: Buyer's "data", with: {note: "Use $('Gone') here"}}
      - {is: set, name: b, with: {value: "={{ $('Buyer\\'s \"data\"').item }}"}}
      - {is: code, name: c, with: {jsCode: "// $('Gone').first()\nreturn $('b').all();"}}
      - {is: code, name: d, with: {jsCode: "const $ = cheerio.load(html); $('div').text();"}}
  - name: one injected fault
    n8n: [*cron, *update]
    plant: {step: 1, set: {then: Removed}}

IX10:
  - name: Never Error on a write, in both option names
    n8n:
      - &never {is: httpRequest, name: Post, v: 4, with: {method: POST, options: {response: {response: {neverError: true}}}}}
      - {is: httpRequest, name: Put, v: 2, with: {requestMethod: PUT, options: {ignoreResponseCode: true}}}
    finds: [WARN Post, WARN Put]
  - name: the status is read
    n8n: [*never, {is: code, with: {jsCode: "if ($json.statusCode >= 400) throw new Error('refused');"}}]
  - name: Never Error on a read
    applies: false
    n8n: [{is: httpRequest, v: 4, with: {options: {response: {response: {neverError: true}}}}}]
  - name: one injected fault
    n8n: [*cron, *post]
    plant: {step: 1, set: {with: {method: POST, url: "https://api.example.com/orders", options: {response: {response: {neverError: true}}}}}}

IX11:
  - name: lookup, then create, on a webhook
    n8n: [*hook, *find, *on_country, *create]
    finds: [WARN Create]
  - name: on an app's webhook, outside a CRM
    n8n: [{is: typeformTrigger}, {is: airtable, name: Find, v: 2, with: {operation: search}}, *on_country, {is: airtable, v: 2, with: {operation: create}}]
    finds: [WARN airtable]
  - name: on a schedule
    applies: false
    n8n: [*cron, *find, *on_country, *create]
  - name: lookup, then update
    applies: false
    n8n: [*hook, *find, *on_country, *update]
  - name: the read is of another system
    n8n: [*hook, *get, *on_country, *create]
  - name: one injected fault
    n8n: [*hook, {<<: *find, disabled: true}, *create]
    plant: {step: 1, set: {disabled: false}}

IX12:
  - name: a get-many at its default feeds an update
    n8n: [&many {is: hubspot, v: 2, with: {operation: getAll}}, {is: set}, *update]
    finds: [WARN hubspot]
  - name: Return All, and an explicit limit
    n8n: [*find, {is: hubspot, v: 2, with: {operation: getAll, limit: 1}}, *update]
  - name: a limited list feeds only a message
    n8n: [*many, *slack]
  - name: Airtable returns all by default
    n8n: [{is: airtable, v: 2, with: {operation: search}}, *update]
  - name: a search for the current item's key
    n8n: [{is: hubspot, v: 2, with: {resource: deal, operation: search, additionalFields: {query: "={{ $json.order }}"}}}, *update]
  - name: a limited list feeds a step of unknown effect
    n8n: [*many, {is: executeWorkflow}]
    unchecked: whether "executeWorkflow" writes
  - name: an unlimited list feeds a step of unknown effect
    n8n: [*find, {is: executeWorkflow}]
  - name: one injected fault
    n8n: [*cron, *find, *update]
    plant: {step: 1, set: {with: {operation: getAll}}}

IX13:
  - name: pinned and static data
    n8n: [*hook]
    top: {pinData: {webhook: [{json: {email: buyer@example.com}}]}, staticData: {global: {last: other@example.org}}}
    finds: [WARN webhook, WARN staticData]
  - name: pinned data without an address, and an address in a parameter
    n8n: [{is: gmail, v: 2, with: {sendTo: team@example.com}}]
    top: {pinData: {gmail: [{json: {handle: "@sales", package: "n8n@1.2.3", logo: "logo@2x.png"}}]}}
  - name: one injected fault
    n8n: [*hook, *update]
    plant: {top: {pinData: {webhook: [{email: buyer@example.com}]}}}

IX14:
  - name: a tool writes to a CRM, and another deletes rows
    n8n: [*agent, {is: hubspotTool, v: 2, tool_of: agent}, {is: supabaseTool, tool_of: agent, with: {operation: delete}}]
    finds: [WARN hubspotTool, WARN supabaseTool]
  - name: an HTTP tool writes to a CRM
    n8n: [*agent, {is: "@n8n/n8n-nodes-langchain.toolHttpRequest", tool_of: agent, with: {method: PATCH, url: "https://api.hubapi.com/crm/v3/objects/deals/{id}"}}]
    finds: [WARN toolHttpRequest]
  - name: tools that read or send, and a fixed write after the agent
    n8n: [*agent, {is: hubspotTool, v: 2, tool_of: agent, with: {operation: get}}, {is: slackTool, v: 2, tool_of: agent}, *update]
  - name: a tool that calls another workflow
    n8n: [*agent, {is: "@n8n/n8n-nodes-langchain.toolWorkflow", tool_of: agent}]
    unchecked: whether "toolWorkflow" writes
  - name: one injected fault
    n8n: [*agent, {is: salesforceTool, tool_of: agent, with: {operation: getAll}}]
    plant: {step: 1, set: {with: {operation: update}}}

IX20:
  - name: three default attempts against a contract with no retries
    n8n: [{<<: *update, retryOnFail: true}]
    finds: [FAIL Update]
  - name: attempts equal the contract limit
    n8n: [{<<: *update, retryOnFail: true, maxTries: 9}]
    contract: {retry_attempts: 5, retry_layers: [[worker, 5]]}
  - name: the layer named n8n takes precedence
    n8n: [{<<: *update, retryOnFail: true, maxTries: 5}]
    contract: {retry_attempts: 6, retry_layers: [[sender, 2], [n8n, 3]]}
    finds: [FAIL Update]
  - name: blank retry layers
    n8n: [{<<: *update, retryOnFail: true}]
    contract: {retry_attempts: null}
    unchecked: retry_layers is blank
  - name: one injected fault
    n8n: [*cron, {<<: *update, retryOnFail: true, maxTries: 3}]
    contract: {retry_attempts: 3}
    plant: {step: 1, set: {maxTries: 4}}

IX21:
  - name: an upsert creates too
    n8n: [{is: hubspot, v: 2}]
    contract: {creates_records: false}
    finds: [FAIL hubspot]
  - name: an update, with a row in the flow's own log
    n8n: [*update, {is: googleSheets, v: 4, with: {operation: append}}]
    contract: {creates_records: false, destination_system: Salesforce}
  - name: a Salesforce upsert that may only update
    n8n: [{<<: *post, with: {method: PATCH, url: "https://acme.my.salesforce.com/services/data/v62.0/sobjects/Account/Key__c/1?updateOnly=true"}}]
    contract: {creates_records: false, destination_system: salesforce}
  - name: a delete under another policy
    n8n: [&delete {is: hubspot, v: 2, with: {operation: delete}}]
    finds: [FAIL hubspot]
  - name: a delete that the contract declares
    applies: false
    n8n: [*delete]
    contract: {removal_policy: delete}
  - name: a POST of unknown effect
    n8n: [*post]
    contract: {creates_records: false}
    unchecked: whether "Post" creates or deletes
  - name: a delete at a URL that is set at run time
    n8n: [*patch, {<<: *post, with: {method: DELETE, url: "={{ $json.link }}"}}]
    unchecked: whether "Post" creates or deletes
  - name: a delete in another system, at a customer's subdomain
    n8n: [*patch, {<<: *post, with: {method: DELETE, url: "=https://{{ $json.shop }}.example.com/jobs/1"}}]
  - name: a log row, where no step writes to the destination
    n8n: [*log]
    contract: {creates_records: false}
    unchecked: whether "Log" creates or deletes
  - name: the sheet is the destination
    n8n: [*log]
    contract: {creates_records: false, destination_system: Google Sheets}
    finds: [FAIL Log]
  - name: removing list memberships
    n8n: [{<<: *post, with: {method: DELETE, url: "https://api.hubapi.com/crm/v3/lists/9/memberships"}}]
  - name: a delete of a record, and of something else in the CRM
    n8n:
      - {<<: *post, with: {method: DELETE, url: "https://api.hubapi.com/crm/v3/objects/memberships/9"}}
      - {<<: *post, name: List, with: {method: DELETE, url: "https://api.hubapi.com/crm/v3/lists/9"}}
    finds: [FAIL Post]
  - name: a Salesforce collection by external ID is an upsert
    n8n: [{<<: *post, with: {method: PATCH, url: "https://acme.my.salesforce.com/services/data/v62.0/composite/sobjects/Account/Key__c"}}]
    contract: {creates_records: false, destination_system: salesforce}
    finds: [FAIL Post]
  - name: one injected fault
    n8n: [*cron, *update]
    contract: {destination_system: salesforce, creates_records: false}
    plant: {step: 1, set: {with: {operation: create}}}

IX22:
  - name: a webhook against a schedule
    n8n: [*hook]
    finds: [WARN webhook, WARN webhook]
  - name: a webhook as declared, with a manual trigger
    n8n: [*hook, {is: manualTrigger, after: null}]
    contract: {trigger: event, inbound_webhook: true}
  - name: only a manual trigger
    n8n: [{is: manualTrigger}]
    finds: [WARN manualTrigger]
  - name: the default schedule is daily
    n8n: [*cron]
    finds: [WARN scheduleTrigger]
  - name: hourly, for a target of an hour
    n8n: [{is: scheduleTrigger, with: {rule: {interval: [{field: hours}]}}}]
  - name: a schedule from an expression
    n8n: [{is: scheduleTrigger, with: {rule: {interval: [{field: minutes, minutesInterval: "={{ $vars.every }}"}]}}}]
    unchecked: cannot be read
  - name: one injected fault
    n8n: [{<<: *cron, with: {rule: {interval: [{field: minutes}]}}}, *update]
    plant: {step: 0, set: {with: {rule: {interval: [{field: days}]}}}}

IX23:
  - name: the node's own names are translated
    n8n: [&sets {is: hubspot, v: 2, with: {email: x, additionalFields: {postalCode: x, customPropertiesUi: {customPropertiesValues: [{property: plan, value: x}]}}}}]
    fields: [HubSpot.Contacts.zip, hubspot.contact.Plan]
  - name: a field that the map assigns to another object
    n8n: [*sets]
    fields: [hubspot.contacts.zip, hubspot.companies.plan]
    finds: [FAIL hubspot]
  - name: Salesforce's standard and custom fields
    n8n: [{is: salesforce, with: {resource: account, operation: update, accountId: x, updateFields: {ownerId: x, customFieldsUi: {customFieldsValues: [{fieldId: Tier__c, value: x}]}}}}]
    fields: [salesforce.Account.Tier__c]
    finds: [FAIL salesforce]
  - name: a JSON body with expressions for values
    n8n: [{<<: *post, with: {method: PATCH, url: "=https://api.hubapi.com/crm/v3/objects/contacts/{{ $json.id }}", jsonBody: '={"properties": {"plan": "{{ $json["plan"] }}", "seats": {{ $json.seats }}}}'}}]
    fields: [hubspot.contacts.plan]
    finds: [FAIL Post]
  - name: a body that is built at run time
    n8n: [{<<: *post, with: {method: PATCH, url: "https://api.hubapi.com/crm/v3/objects/contacts/1", jsonBody: "={{ JSON.stringify($json) }}"}}]
    fields: [hubspot.contacts.plan]
    unchecked: built at run time
  - name: a field whose name is an expression
    n8n: [{is: hubspot, v: 2, with: {additionalFields: {customPropertiesUi: {customPropertiesValues: [{property: "={{ $json.name }}"}]}}}}]
    fields: [hubspot.contacts.plan]
    unchecked: built at run time
  - name: no field map
    n8n: [*sets]
    unchecked: No field map
  - name: an object by its type ID
    n8n: [*patch]
    fields: [hubspot.contacts.plan]
  - name: the type ID is another object's
    n8n: [*patch]
    fields: [hubspot.companies.plan]
    finds: [FAIL Patch]
  - name: a custom object's type ID, which the map does not use
    n8n: [{<<: *post, with: {method: PATCH, url: "https://api.hubapi.com/crm/v3/objects/2-77/7", jsonBody: '{"properties": {"plan": "a"}}'}}]
    fields: [hubspot.licences.plan]
    unchecked: payload of "Post"
  - name: a second write at a URL that is set at run time
    n8n: [*patch, {<<: *post, with: {method: PUT, url: "={{ $env.BASE }}/records/1"}}]
    fields: [hubspot.contacts.plan]
    unchecked: whether "Post" sets
  - name: a job's options are not fields
    n8n: [{<<: *post, with: {method: PATCH, url: "https://acme.my.salesforce.com/services/data/v62.0/jobs/ingest/1", jsonBody: '{"state": "UploadComplete"}'}}]
    fields: [salesforce.Account.Rating]
    unchecked: payload of "Post"
  - name: a Salesforce collection
    n8n: [&collection {<<: *post, with: {method: PATCH, url: "https://acme.my.salesforce.com/services/data/v62.0/composite/sobjects", jsonBody: '{"allOrNone": true, "records": [{"attributes": {"type": "Lead"}, "id": "1", "Rating": "Hot"}]}'}}]
    fields: [salesforce.Lead.Rating]
  - name: the collection is of another object
    n8n: [*collection]
    fields: [salesforce.Account.Rating]
    finds: [FAIL Post]
  - name: one injected fault
    n8n: [*cron, *patch]
    fields: [hubspot.contacts.plan]
    plant: {step: 1, set: {with: {method: PATCH, url: "https://api.hubapi.com/crm/v3/objects/0-1/7", jsonBody: '{"properties": {"tier": "a"}}'}}}
