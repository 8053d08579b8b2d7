{#- Returns `text` in lower case and without diacritics. Non-Latin scripts are not transliterated. -#}
{% macro fold_text(text) -%}
    {%- set variants_by_letter = {
        'a': 'àáâãäåāăąạảấầẩẫậắằẳẵặ', 'c': 'çćč', 'd': 'ďđð', 'e': 'èéêëēėęěẹẻẽếềểễệ', 'g': 'ğģ', 'i': 'ìíîïīįıỉị',
        'k': 'ķ', 'l': 'ĺļľł', 'n': 'ñńņň', 'o': 'òóôõöøōőơọỏốồổỗộớờởỡợ', 'r': 'ŕř', 's': 'śşšș', 't': 'ţťț',
        'u': 'ùúûüūůűųưụủứừửữự', 'y': 'ýÿỳỹ', 'z': 'źżž', 'α': 'ά', 'ε': 'έ', 'η': 'ή', 'ι': 'ίϊ', 'ο': 'ό',
        'υ': 'ύϋ', 'ω': 'ώ', 'σ': 'ς', 'е': 'ё',
    } -%}
    {%- set source_letters, target_letters = [], [] -%}
    {%- for letter, variants in variants_by_letter.items() -%}
        {%- do source_letters.append(variants) -%}
        {%- do target_letters.append(letter * (variants | length)) -%}
    {%- endfor -%}
    {#- translate() deletes source characters that have no target character, which removes the combining marks. -#}
    {%- set combining_marks = '\u0300\u0301\u0302\u0303\u0307\u0308\u030a\u030c\u0327' -%}
    case
        when bit_length({{ text }}) = 8 * length({{ text }}) then lower({{ text }})
        else translate(
            replace(replace(replace(lower({{ text }}), 'ß', 'ss'), 'æ', 'ae'), 'œ', 'oe'),
            '{{ source_letters | join }}{{ combining_marks }}',
            '{{ target_letters | join }}'
        )
    end
{%- endmacro %}
