# Each case has records, and the expected band of the first two. `none` means that they are not proposed.
- name: equal name and domain
  records: [{name: "Larkspur Tools, Inc.", domain: larkspur.example}, {name: LARKSPUR TOOLS, domain: www.larkspur.example}]
  band: strong
  evidence: name=same; domain=same
- name: equal name and phone
  records: [{name: Marlowe Bakery, phone: +1 202 555 0101}, {name: Bakery Marlowe, phone: (202) 555-0101}]
  band: strong
  evidence: name=same; phone=same
- name: a conflict is never strong
  records:
    - {name: Nimbus Freight, domain: nimbus.example, phone: 202 555 0102}
    - {name: Nimbus Freight, domain: nimbus.example, phone: 302 555 0102}
  band: likely
  evidence: name=same; domain=same; phone=differs
- name: a name alone is never strong
  records: [{name: Oxbow Ceramics}, {name: Ox Bow Ceramics Ltd}]
  band: likely
- name: free mail and placeholders are no evidence
  records:
    - {name: Pembry Dental, domain: gmail.com, phone: 000-000-0000}
    - {name: Quoin Roofing, domain: gmail.com, phone: 000-000-0000}
  band: none
- name: equal names at different locations
  records:
    - {name: Rowan Plumbing, domain: rowan-a.example, city: Leeds, country: UK}
    - {name: Rowan Plumbing, domain: rowan-b.example, city: Austin, country: US}
  band: possible
- name: a company that moved
  records:
    - {name: Ketterly, domain: ketterly.example, street: 5 Quay Road, city: Hull, postal_code: HU1 1AA, country: UK}
    - {name: Ketterly, domain: ketterly.example, street: 80 Mesa Street, city: Reno, postal_code: "89501", country: US}
  band: likely
- name: a typo
  records: [{name: Saltmarsh Optics, city: Ghent}, {name: Saltmrash Optics, city: Ghent}]
  band: likely
  evidence: name=misspelled; city=same
- name: an abbreviation
  records: [{name: Tamarind Mfg, domain: tamarind.example}, {name: Tamarind Manufacturing, domain: tamarind.example}]
  band: likely
  evidence: name=abbreviated; domain=same
- name: an acronym
  records: [{name: UVW, domain: uvw.example}, {name: Upland Valley Water, domain: uvw.example}]
  band: likely
- name: the domain is derived from the email address
  records: [{name: Verdigris, email: ap@verdigris.example}, {name: Verdigris Paints, domain: verdigris.example}]
  band: likely
  evidence: name=extended; domain=similar
- name: a subsidiary on the parent's domain
  records: [{name: Wickham Marine, domain: wickham.example}, {name: Wickham Marine Europe, domain: wickham.example}]
  band: possible
  evidence: name=branch; domain=same
- name: two clients on an agency's domain
  records: [{name: Xenia Hotels, domain: agency.example}, {name: Yarrow Farms, domain: agency.example}]
  band: possible
- name: numbered funds
  records: [{name: Zephyr Fund II, domain: zephyr.example}, {name: Zephyr Fund III, domain: zephyr.example}]
  band: possible
  evidence: name=numbered; domain=same
- name: a record that matches two conflicting records
  records:
    - {name: Ashgrove Books}
    - {name: Ashgrove Books, domain: ashgrove-a.example, city: Perth, country: AU}
    - {name: Ashgrove Books, domain: ashgrove-b.example, city: Cork, country: IE}
  band: possible
  evidence: name=same; rival=yes
- name: an address spelled two ways
  records:
    - {name: Brackwater Gym, street: 40 West Linden Street, city: Salem, postal_code: 01970-1234}
    - {name: Brackwater Gym, street: 40 W Lindne St., city: SALEM, postal_code: "01970"}
  band: likely
  evidence: name=same; street=same; city=same; postal_code=same
- name: a test record and a live one
  records: [{name: Corvid Labs, domain: corvid.example}, {name: Corvid Labs, domain: corvid.example, is_test: true}]
  band: none
- name: a person and a company
  records: [{name: Dara Quill, phone: 202 555 0103}, {name: Dara Quill, phone: 202 555 0103, entity: person}]
  band: none
- name: a person under a nickname
  records:
    - {entity: person, name: Bill Eastgate, email: b.eastgate@eastco.example}
    - {entity: person, name: William Eastgate, email: william@eastco.example}
  band: likely
- name: colleagues
  records:
    - {entity: person, name: Fay Norcott, email: fay@firth.example, phone: 202 555 0104}
    - {entity: person, name: Gus Ambler, email: gus@firth.example, phone: 202 555 0104}
  band: possible
- name: equal email address with different names
  records:
    - {entity: person, name: Hana Birtle, email: birtles@gmail.com}
    - {entity: person, name: Ivan Birtle, email: birtles@gmail.com}
  band: possible
- name: one campaign in two CRMs
  records: [{entity: campaign, name: Spring Webinar 2026}, {entity: campaign, name: 2026_spring-webinar}]
  band: likely
- name: campaigns that differ only in the year
  records: [{entity: campaign, name: Harvest Roadshow 2025}, {entity: campaign, name: Harvest Roadshow 2026}]
  band: none
- name: long names that differ only at the end
  records:
    - {entity: campaign, name: EMEA field event partner summit dinner Lisbon day 1}
    - {entity: campaign, name: EMEA field event partner summit dinner Lisbon day 2}
  band: none
- name: long names that end in different words
  records:
    - {entity: campaign, name: Nordic trade fair booth follow up customer appreciation evening Bergen}
    - {entity: campaign, name: Nordic trade fair booth follow up customer appreciation evening Aarhus}
  band: none
- name: long names with a typo near the end
  records:
    - {entity: campaign, name: Iberia channel kickoff hotel venue distributor recognition breakfast Valencia}
    - {entity: campaign, name: Iberia channel kickoff hotel venue distributor recognition breakfast Valenica}
  band: likely
- name: Cyrillic names
  records: [{name: ООО Северный Ветер}, {name: Северный ветер}]
  band: likely
- name: records with only placeholders
  records: [{name: unknown}, {name: Unknown}]
  band: none
