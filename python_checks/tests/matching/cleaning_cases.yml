# A record, and its expected columns in int_identity__features.
- {record: {name: "The Müller-Böhm Company, G.m.b.H."}, expected: {clean_name: muller bohm}}
- {record: {name: "N.V. ÉCLAIR & Søn"}, expected: {clean_name: eclair son}}
- {record: {name: "Caf&eacute; O’Neil"}, expected: {clean_name: cafe oneil}}
- {record: {name: "Cafe\u0301 Straße"}, expected: {clean_name: cafe strasse}}
- {record: {name: "Pacific Ag Supply S.A."}, expected: {clean_name: pacific ag supply}}
- {record: {name: Incline Day Spa}, expected: {clean_name: incline day spa}}
- {record: {name: The Limited}, expected: {clean_name: the limited}}
- {record: {name: "ООО «Ромашка»"}, expected: {clean_name: ромашка}}
- {record: {name: 東京電機}, expected: {clean_name: 東京電機}}
- {record: {name: "100%_sure\\ '); --"}, expected: {clean_name: 100 sure}}
- {record: {name: N/A}, expected: {clean_name: null}}
- {record: {name: "---"}, expected: {clean_name: null}}
- {record: {entity: person, name: Dr. Bob Inc}, expected: {clean_name: robert inc}}
- {record: {entity: person, name: Mrs. Wit}, expected: {clean_name: mrs wit}}
- {record: {entity: person, name: "De Wit, Bob"}, expected: {clean_name: robert de wit}}
- {record: {entity: person, name: "Al Wit, Jr."}, expected: {clean_name: al wit jr}}
- {record: {entity: campaign, name: The Q1 Launch}, expected: {clean_name: the q1 launch}}

- {record: {domain: "HTTPS://www.Alder.example:443/a?b=c"}, expected: {clean_domain: alder.example, domain_label: alder}}
- {record: {domain: shop.birch-ltd.co.uk.}, expected: {clean_domain: shop.birch-ltd.co.uk, domain_label: birchltd}}
- {record: {domain: gmail.com}, expected: {clean_domain: null}}
- {record: {domain: yahoo.co.jp}, expected: {clean_domain: null}}
- {record: {domain: live.example.org}, expected: {clean_domain: live.example.org}}
- {record: {domain: "https://linkedin.com/company/cedar"}, expected: {clean_domain: null}}
- {record: {domain: none}, expected: {clean_domain: null}}
- {record: {email: ap@dogwood.example}, expected: {clean_domain: null, domain_label: dogwood, personal_email: null}}
- {record: {email: owner1@elm.example}, expected: {personal_email: null}}

- record: {entity: person, email: "Given <Given.Family@Fir.example>"}
  expected: {personal_email: given.family@fir.example, clean_domain: fir.example}
- {record: {entity: person, email: given1@gmail.com}, expected: {personal_email: given1@gmail.com, clean_domain: null}}
- {record: {entity: person, email: No-Reply+2@gum.example}, expected: {personal_email: null, clean_domain: gum.example}}
- {record: {entity: person, email: sales.emea@gum.example}, expected: {personal_email: null}}
- {record: {entity: person, email: infosec.lee@gum.example}, expected: {personal_email: infosec.lee@gum.example}}
- {record: {entity: person, email: given2@noemail.com}, expected: {personal_email: null, clean_domain: null}}
- {record: {entity: person, email: not an address}, expected: {personal_email: null}}
- {record: {entity: person, name: Ann Hazel, email: hazels@hazel.example}, expected: {personal_email: null}}
- {record: {entity: person, name: Ivo Hazel, email: hazels@hazel.example}, expected: {personal_email: null}}
- {record: {entity: person, name: Jo Ivy, email: ivy@ivy.example}, expected: {personal_email: ivy@ivy.example}}
- {record: {entity: person, name: "Ivy, Jo", email: ivy@ivy.example}, expected: {personal_email: ivy@ivy.example}}

- {record: {phone: "+44 (0)20 7946 0018 ext. 12"}, expected: {clean_phone: "442079460018"}}
- {record: {phone: "2025550143.0"}, expected: {clean_phone: "2025550143"}}
- {record: {phone: 212-000-0000}, expected: {clean_phone: null}}
- {record: {phone: (123) 456-7890}, expected: {clean_phone: null}}
- {record: {phone: "12345"}, expected: {clean_phone: null}}

- {record: {street: "12 N. Juniper Ave., Suite 400"}, expected: {house_number: "12", street_name: juniper}}
- {record: {street: Kastanienstraße 7a}, expected: {house_number: "7", street_name: kastanien}}
- {record: {street: Kastanien Str. 7}, expected: {house_number: "7", street_name: kastanien}}
- {record: {country: U.S.A.}, expected: {clean_country: us}}
- {record: {country: España, city: "null"}, expected: {clean_country: es, clean_city: null}}
- {record: {entity: person, email: "null@larch.example"}, expected: {personal_email: null}}
- {record: {country: "NOR", postal_code: "0000"}, expected: {clean_country: "no", clean_postal_code: null}}
