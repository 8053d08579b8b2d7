{% macro define_currency_type() %}
    {{ return(dict(sync_contracts.define_number_type(), configure='configure_currency_field')) }}
{% endmacro %}

{# unit_or_currency is the column that contains each row's currency, or else one ISO 4217 code. #}
{% macro configure_currency_field(field, row) %}
    {% set unit = row.get('unit_or_currency') %}
    {% if unit %}
        {% do field.update({'unit_column_name': unit, 'currency': unit | upper if unit | length == 3 else none}) %}
    {% endif %}
    {{ return(sync_contracts.configure_number_field(field, row)) }}
{% endmacro %}

{# SQL for the currency of one side: `code`, from its column or the contract, unless `symbol` is incompatible with it. #}
{% macro resolve_currency(symbol, code) -%}
    case when {{ sync_contracts.is_same_currency(symbol, code) }} then coalesce({{ code }}, {{ symbol }}) else {{ symbol }} end
{%- endmacro %}

{# SQL that is true if two currency symbols or ISO codes can denote the same currency, or if either is null. #}
{% macro is_same_currency(left_currency, right_currency) -%}
    {%- set codes_by_symbol = {
        '$': 'USD CAD AUD NZD SGD HKD MXN BRL ARS CLP COP TWD UYU', 'US$': 'USD', 'CA$': 'CAD', 'C$': 'CAD', 'A$': 'AUD',
        'AU$': 'AUD', 'NZ$': 'NZD', 'S$': 'SGD', 'HK$': 'HKD', 'MX$': 'MXN', 'R$': 'BRL', 'NT$': 'TWD', '€': 'EUR',
        '£': 'GBP EGP', '¥': 'JPY CNY', 'JP¥': 'JPY', 'CN¥': 'CNY', '₹': 'INR', '₩': 'KRW', '₽': 'RUB', '₺': 'TRY',
        '₪': 'ILS', '₫': 'VND', '₦': 'NGN', '₱': 'PHP', '฿': 'THB', 'kr': 'SEK NOK DKK ISK', 'zł': 'PLN', 'Kč': 'CZK',
    } -%}
    {%- set pairs = [] -%}
    {%- for symbol, codes in codes_by_symbol.items() -%}
        {%- for name in codes.split() + ([symbol[-1]] if symbol[:-1] and symbol[-1] in codes_by_symbol else []) -%}
            {%- do pairs.append(symbol ~ '=' ~ name) -%}
        {%- endfor -%}
    {%- endfor -%}
    {%- set pair_list = sync_contracts.quote_literal(' ' ~ pairs | join(' ') ~ ' ') -%}
    coalesce(
        {{ left_currency }} = {{ right_currency }}
        or position(' ' || {{ left_currency }} || '=' || {{ right_currency }} || ' ' in {{ pair_list }}) > 0
        or position(' ' || {{ right_currency }} || '=' || {{ left_currency }} || ' ' in {{ pair_list }}) > 0,
        true
    )
{%- endmacro %}
