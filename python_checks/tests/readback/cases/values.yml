# One entry for each column. `field` has its cells in the field map. Each of `rows` is the expected
# value, the destination's value, and the finding's code and cause, if any. `column_finding` is the
# code of a column-level finding, and `default` is the column's value in the other entries' rows.
id:
  field: {type: id}
  rows:
    - [A17, A17]
    - [001Zz00000AbCdE, 001Zz00000AbCdEIAV]
    - [001Zz00000AbCdEIAV, 001zz00000abcdeiav]
    - [001Zz00000AbCde, 001Zz00000AbCdEIAV, VALUE_MISMATCH]
    - [A17, a17, VALUE_MISMATCH letter_case]
    - ["007", "7", VALUE_MISMATCH spelling]
string:
  field: {type: string, max_length: "12"}
  rows:
    - [Acme, "  Acme\t"]
    - [Acme, "Acme\u00a0"]
    - ["one\ntwo", "one\r\ntwo"]
    - ["Zoë's, \"Ltd\"", "Zoë's, \"Ltd\""]
    - [NA, NA]
    - ["#1 Corp", "#1 Corp"]
    - [Acme Ltd, "Acme  Ltd", VALUE_MISMATCH whitespace]
    - [Acme Ltd, "Acme\u00a0Ltd\u200b", VALUE_MISMATCH whitespace]
    - [Søren Müller, SÃ¸ren MÃ¼ller, VALUE_MISMATCH encoding]
    - [Müller, "M?ller", VALUE_MISMATCH encoding]
    - [Müller, Möller, VALUE_MISMATCH]
    - [A & B, A &amp;amp; B, VALUE_MISMATCH html_escaping]
    - [A & B, A &amp; C, VALUE_MISMATCH]
    - ["3125550187", (312) 555-0187, VALUE_MISMATCH formatting]
    - ["1.5", "15", VALUE_MISMATCH]
    - ["#NAME", "#NAME"]
    - [Zoë, Zoe, VALUE_MISMATCH]
    - [Acme, ACME, VALUE_MISMATCH letter_case]
    - [Acme Holdings Ltd, Acme Holding, VALUE_MISMATCH truncated]
    - [Acme Holdings Ltd, Acme, VALUE_MISMATCH]
    - [Acme, "null", VALUE_MISMATCH null_like_text]
    - ["1.10", "1.1", VALUE_MISMATCH spelling]
    - [2026-03-31, "Mar 31, 2026", VALUE_MISMATCH spelling]
enum:
  field: {type: enum, allowed_values: active|past_due|on_hold, value_labels: past_due=Overdue}
  rows:
    - [active, active]
    - [past_due, past_due]
    - [past_due, Overdue]
    - [active, Overdue, VALUE_MISMATCH]
    - [active, Active, VALUE_MISMATCH letter_case]
    - [on_hold, On hold, VALUE_MISMATCH looks_like_label]
    - [paused, paused, UNKNOWN_ENUM]
    - [active, paused, VALUE_MISMATCH]
multi_enum:
  field: {type: multi_enum, allowed_values: api|sso|audit_log, value_labels: sso=Single sign-on}
  rows:
    - [api;sso, sso;api]
    - [api;sso, ";sso; api;api"]
    - [api;sso, api;Single sign-on]
    - [api;sso, api, VALUE_MISMATCH]
    - [api, api;sso, VALUE_MISMATCH]
    - [api;sso, "api,sso", VALUE_MISMATCH wrong_separator]
    - [api;audit_log, api;Audit log, VALUE_MISMATCH looks_like_label]
    - [api;fax, fax;api, UNKNOWN_ENUM]
number:
  field: {type: number}
  rows:
    - ["87000000", 8.7E7]
    - ["2400", "2,400.00"]
    - ["10.50", "10.5"]
    - ["10.5", 1.05E1]
    - ["1234.5", "$1,234.50"]
    - ["1234", "1,234"]
    - ["0", "-0.0"]
    - ["-5", (5.00)]
    - [twelve, twelve]
    - ["83.335", "83.34", VALUE_MISMATCH rounding]
    - ["5000", "50", VALUE_MISMATCH factor_100]
    - ["5", "-5", VALUE_MISMATCH]
    - ["0.00004", "0", VALUE_MISMATCH rounding]
    - ["0.1000001", "0.1000002", VALUE_MISMATCH]
    - ["9007199254740993", "9007199254740992", VALUE_MISMATCH]
    - ["1000", "1_000", UNPARSEABLE]
    - ["12", NaN, UNPARSEABLE null_like_text]
scaled:
  field: {type: number, scale: "2"}
  rows:
    - ["83.335", "83.34"]
    - ["-83.335", "-83.34"]
    - ["1083.335", "1083.34"]
    - ["-1083.3450", "-1083.35"]
    - ["1083.334999", "1083.33"]
    - ["1.005", "1.01"]
    - ["123456789012345678901.005", "123456789012345678901.01"]
    - ["83.334", "83.34", VALUE_MISMATCH rounding]
    - ["1083.345", "1083.34", VALUE_MISMATCH rounding]
integer:
  field: {type: integer}
  rows:
    - ["7", "7.0"]
    - ["7", "007"]
    - ["2", "1.5", VALUE_MISMATCH rounding]
    - ["7", "8", VALUE_MISMATCH]
comma_decimals:
  field: {type: number}
  rows:
    - ["1234.5", "1.234,50"]
    - ["1.234", "1,234"]
    - ["5678", "5.678"]
    - ["1.250", "1.250", VALUE_MISMATCH]
    - ["2.5000", "2.500", VALUE_MISMATCH]
# This file has decimal commas too, so a point before three digits is ambiguous.
lone_point:
  field: {type: number}
  column_finding: AMBIGUOUS_FORMAT
  rows:
    - ["1234", "1.234"]
lone_comma:
  field: {type: number}
  column_finding: AMBIGUOUS_FORMAT
  rows:
    - ["1234", "1,234"]
    - ["5.678", "5,678"]
    - ["1.5", "1,5 (est)", UNPARSEABLE]
    - ["7", "8", VALUE_MISMATCH]
dollars:
  field: {type: currency, unit_or_currency: USD}
  rows:
    - ["1234.5", "$1,234.50"]
    - ["10", USD 10.00]
    - ["10", €10, VALUE_MISMATCH currency]
    - [$10, £10, VALUE_MISMATCH currency]
    - [$10, US$10]
    - [$10, USD 10]
    - [$10, CAD 10, VALUE_MISMATCH currency]
    - [A$10, $10, VALUE_MISMATCH currency]
priced:
  field: {type: currency, unit_or_currency: currency_code}
  rows:
    - [10 EUR, 10.00 eur]
    - [10 EUR, €10 EUR]
    - [10 EUR, 10 USD, VALUE_MISMATCH currency]
    - [10 EUR, "10 ", VALUE_MISMATCH currency]
    - ["10 ", 10 EUR, VALUE_MISMATCH currency]
    - ["10 ", "10.0 "]
    - [$10 CAD, C$10 CAD]
    - [$10 CAD, US$10 CAD, VALUE_MISMATCH currency]
    - [10 EUR, 11 EUR, VALUE_MISMATCH]
percent:
  field: {type: percent}
  rows:
    - ["40", 40.00%]
    - [12.5 %, "12.5"]
    - ["25", 0.25%, VALUE_MISMATCH factor_100]
    - ["25", "%25", UNPARSEABLE]
percent_unit:
  field: {type: integer, unit_or_currency: Percent}
  rows:
    - ["40", 40%]
    - ["40", 41%, VALUE_MISMATCH]
no_percent_unit:
  field: {type: number}
  rows:
    - ["40", 40%, UNPARSEABLE]
email:
  field: {type: email}
  rows:
    - [Ana@Example.com, " ana@example.com"]
    - [ana@example.com, ana@example.org, VALUE_MISMATCH]
    - [a.na@example.com, ana@example.com, VALUE_MISMATCH formatting]
phone:
  field: {type: phone}
  rows:
    - ["3125550187", (312) 555-0187]
    - ["+1 312 555 0187", 312.555.0187]
    - [1-312-555-0187, "3125550187"]
    - ["020 7946 0018", "+44 (0)20 7946 0018"]
    - ["0049 30 901820", "+4930901820"]
    - ["06 698 1234", "+39 06 698 1234"]
    - ["+353 1 234 5678", "01 234 5678"]
    - [312 555 0187 ext. 4, 312-555-0187 x4]
    - [312 555 0187 x4, 312 555 0187 x5, VALUE_MISMATCH]
    - ["3125550187", "3125550188", VALUE_MISMATCH]
    - ["+1 312 555 0187", "+44 312 555 0187", VALUE_MISMATCH]
    - ["+44 20 7946 0018", "079460018", VALUE_MISMATCH]
    - ["3125550187", "5550187", VALUE_MISMATCH]
    - ["-", "()", VALUE_MISMATCH]
url:
  field: {type: url}
  rows:
    - [example.com, "https://Example.COM/"]
    - ["http://example.com/a/", "HTTPS://example.com/a"]
    - ["example.com?a=1", "example.com/?a=1"]
    - [example.com/a, example.com/A, VALUE_MISMATCH letter_case]
    - [example.com, www.example.com, VALUE_MISMATCH]
    - ["ftp://example.com", "https://example.com", VALUE_MISMATCH]
india_time:
  field: {type: datetime, unit_or_currency: "+05:30"}
  rows:
    - [2026-07-01T10:00:00Z, 2026-07-01 15:30:00]
    - [2026-07-01T10:00:00Z, 2026-07-01 04:30:00, VALUE_MISMATCH time_zone]
cet_time:
  field: {type: datetime, unit_or_currency: CET}
  rows:
    - [2026-07-01T10:00:00Z, 2026-07-01 12:00]
    - [2026-07-01T10:00:00Z, 2026-07-01 11:00, VALUE_MISMATCH time_zone]
newfoundland_date:
  field: {type: date, unit_or_currency: "UTC-3:30"}
  rows:
    - [2026-06-30, 2026-07-01T03:29:00Z]
    - [2026-06-30, 2026-07-01T03:30:00Z, VALUE_MISMATCH off_by_one_day]
boolean:
  field: {type: boolean}
  rows:
    - ["true", "TRUE"]
    - [T, "yes"]
    - ["y", "1"]
    - ["false", "0"]
    - [F, " nO"]
    - ["true", "false", VALUE_MISMATCH]
    - ["0", "1", VALUE_MISMATCH]
    - ["true", "on", UNPARSEABLE]
phoenix_date:
  field: {type: date, unit_or_currency: America/Phoenix}
  rows:
    - [2026-07-08, 2026-07-07, VALUE_MISMATCH off_by_one_day]
    - [2026-03-31, 2026-04-01T01:09:44Z]
    - [2026-03-31, "1774915200000"]
    - [2026-03-31, 2026-03-31T00:00:00.000Z]
    - [2026-03-31, 2026-03-30T17:00:00-07:00]
    - [2026-03-31, 2026-03-31 23:59:59]
    - [2026-03-30, "1774915200000", VALUE_MISMATCH off_by_one_day]
    - [2026-04-01, 2026-04-01T01:09:44Z, VALUE_MISMATCH off_by_one_day]
utc_date:
  field: {type: date}
  rows:
    - [2026-04-01, 2026-04-01T23:59:59Z]
    - [2026-04-01, 2026-03-31T20:00:00-07:00]
    - [2026-04-01, "April 1, 2026"]
    - [3/4/2026, 3/4/2026]
    - [2026-04-01, 2026-04-03, VALUE_MISMATCH]
    - [2026-03-01, 2026-02-29, UNPARSEABLE]
    - [2026-04-01, today, UNPARSEABLE]
    - [2026-04-02, "2026-04-01 24:00:00", UNPARSEABLE]
day_first:
  field: {type: date}
  rows:
    - [2026-04-03, 3/4/2026]
    - [2026-04-25, 25/4/2026]
    - [2026-05-06, 5/6/2026, VALUE_MISMATCH]
each_file_its_own_order:
  field: {type: date}
  rows:
    - [4/3/2026, 3/4/2026]
    - [4/25/2026, 25/4/2026]
    - [5/6/2026, 5/6/2026, VALUE_MISMATCH]
    - [5/5/2026, 5/5/2026]
either_order:
  field: {type: date}
  column_finding: AMBIGUOUS_FORMAT
  rows:
    - [2026-04-03, 3/4/2026]
    - [2026-05-06, 5/6/2026]
    - [2026-02-13, 13/2/2026 foo, UNPARSEABLE]
    - [2026-04-30, 31/4/2026, UNPARSEABLE]
both_orders:
  field: {type: date}
  column_finding: AMBIGUOUS_FORMAT
  rows:
    - [2026-04-25, 25/4/2026]
    - [2026-04-25, 4/25/2026]
    - [2026-04-03, 3/4/2026]
utc_time:
  field: {type: datetime}
  rows:
    - [2026-03-31 01:09:44, 2026-03-31T01:09:44.000Z]
    - [2026-03-31 01:09:44, 2026-03-31T06:39:44+05:30]
    - [2026-03-31 01:09:44, 2026-03-31T01:09:44.000+0000]
    - [2026-03-31 01:09:44.987, 2026-03-31T01:09:44Z]
    - [2026-03-31 01:09:59, 2026-03-31 01:09]
    - [2026-03-31 00:00:00.123456, "1774915200123"]
    - [2026-03-31 13:09:44, "3/31/2026, 1:09 PM"]
    - [2026-03-31 01:09:59, 2026-03-31 01:10, VALUE_MISMATCH]
    - [2026-03-31 01:09:44, 2026-03-31 01:09:00, VALUE_MISMATCH]
    - [2026-03-31 01:09:44.120, 2026-03-31T01:09:44.121Z, VALUE_MISMATCH]
    - [2026-03-31 01:09:44, 2026-03-31T01:09:44+02:00, VALUE_MISMATCH time_zone]
    - [2026-03-31 01:09:44, "1774919384", UNPARSEABLE]
berlin_time:
  field: {type: datetime, unit_or_currency: Europe/Berlin}
  rows:
    - [2026-07-01T10:00:00Z, 2026-07-01 12:00:00]
    - [2026-01-01 11:00:00, 2026-01-01T10:00:00Z]
    - [2026-10-25T00:30:00Z, 2026-10-25 02:30]
    - [2026-10-25T01:30:00Z, 2026-10-25 02:30]
    - [2026-10-25T00:30:00Z, 2026-10-25T01:30:00Z, VALUE_MISMATCH time_zone]
    - [2026-10-25T00:30:00Z, 2026-10-25T02:30:00+01:00, VALUE_MISMATCH time_zone]
    - [2026-07-01T10:00:00Z, 2026-07-01 10:00:00, VALUE_MISMATCH time_zone]
cleared:
  field: {type: string, blank_policy: clear}
  rows:
    - ["", 2026-02-01, NOT_CLEARED]
    - ["  ", kept, NOT_CLEARED]
    - ["[clear]", kept, NOT_CLEARED]
    - ["[clear]", "[clear]", NOT_CLEARED]
    - ["", "null", NOT_CLEARED null_like_text]
    - ["0", "", VALUE_MISSING]
    - ["false", "  ", VALUE_MISSING]
    - ["", "  "]
    - ["[clear]", ""]
    - ["#N/A", kept, BLANK_FLAGGED]
    - ["#NV", kept, BLANK_FLAGGED]
    - ["#¡VALOR!", kept, BLANK_FLAGGED]
    - ["#ЗНАЧ!", kept, BLANK_FLAGGED]
    - ["Err:502", kept, BLANK_FLAGGED]
    - ["#WINNING!", kept, VALUE_MISMATCH]
cleared_on_request:
  field: {type: number, blank_policy: clear_on_explicit}
  rows:
    - ["", "5"]
    - ["[clear]", ""]
    - ["[CLEAR]", "0", NOT_CLEARED]
    - ["0", "", VALUE_MISSING]
preserved:
  field: {type: boolean, blank_policy: preserve}
  rows:
    - ["", "true"]
    - ["[clear]", "true"]
    - ["false", "", VALUE_MISSING]
    - ["#REF!", "true", BLANK_FLAGGED]
    - ["#N/A", "#N/A", BLANK_FLAGGED]
flagged:
  field: {type: string, blank_policy: skip_and_flag}
  default: filled
  rows:
    - ["", kept, BLANK_FLAGGED]
    - ["", "", BLANK_FLAGGED]
