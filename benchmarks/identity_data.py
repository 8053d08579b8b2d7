"""Generates seeded CRM company records with ground-truth clusters.

They include distinct companies with equal names, subsidiaries that share the parent's domain and
phone, agency and hosting domains, placeholders, address changes, typos and blank fields.
"""

import csv
import random
from collections.abc import Iterable, Iterator
from dataclasses import astuple, dataclass, fields, replace
from itertools import accumulate, count, islice
from pathlib import Path

SYSTEMS = ("salesforce", "hubspot", "billing")
HOST_DOMAIN = "sitebuilder.example"
FIRST_LOAD_TIME = "2026-01-01 00:00:00"
SECOND_LOAD_TIME = "2026-02-01 00:00:00"

_ONSETS = [*"bcdfghjklmnprstvwz", "br", "ch", "cl", "dr", "gr", "pr", "sh", "st", "tr"]
_VOWELS = [*"aaeeioou", "ai", "ea", "ou"]
_CODAS = ["", "", "", *"nrlsxm", "nd", "rt", "ck"]
_INDUSTRIES = [
    *("Systems", "Solutions", "Technologies", "Consulting", "Logistics", "Foods", "Labs", "Media"),
    *("Energy", "Capital", "Health", "Software", "Engineering", "Manufacturing", "Services"),
    *("Partners", "Construction", "Motors", "Design", "Analytics", "Insurance", "Robotics"),
    *("Retail", "Travel", "Pharma", "Networks", "Security", "Textiles", "Marine", "Studios"),
]
_DIVISIONS = [
    *("UK", "Europe", "Asia", "Canada", "West", "Deutschland"),
    *("Holdings", "Finance", "Ventures", "Digital"),
]
_LEGAL_FORMS = ["Inc", "Inc.", "LLC", "Ltd", "Limited", "Corp", "Corporation", "GmbH", "B.V.", ""]
_ABBREVIATIONS = {
    "Technologies": "Tech",
    "Manufacturing": "Mfg",
    "Services": "Svcs",
    "Engineering": "Eng",
    "Street": "St",
    "Avenue": "Ave.",
    "Road": "Rd",
}
_COUNTRIES = [("United States", "US")] * 5 + [("United Kingdom", "GB"), ("Germany", "DE")]
_PLACEHOLDER_PHONES = ["000-000-0000", "1234567890", "555-555-5555", "999 999 9999", "n/a"]


@dataclass(frozen=True)
class Company:
    name: str
    domain: str
    phone: str
    street: str
    city: str
    postal_code: str
    country: str


@dataclass(frozen=True)
class Record:
    source_system: str
    source_id: str
    cluster: int
    company: Company
    updated_at: str = FIRST_LOAD_TIME


class _WordGenerator:
    """Random words with a Zipf-like frequency distribution."""

    def __init__(self, rng: random.Random, word_count: int) -> None:
        self._rng = rng
        self._words = [self._generate_word() for _ in range(word_count)]
        self._weights = list(accumulate(1 / (rank + 20) ** 0.8 for rank in range(word_count)))

    def _generate_word(self) -> str:
        choose = self._rng.choice
        syllables = (choose(_ONSETS) + choose(_VOWELS) for _ in range(choose((2, 2, 3))))
        return f"{''.join(syllables)}{choose(_CODAS)}".title()

    def sample_word(self) -> str:
        return self._rng.choices(self._words, cum_weights=self._weights)[0]


class _CompanyGenerator:
    """Generates ground-truth companies, and copies of them with data-entry errors."""

    def __init__(self, rng: random.Random, row_count: int) -> None:
        self._rng = rng
        self._names = _WordGenerator(rng, max(row_count // 5, 200))
        self._streets = _WordGenerator(rng, 3000)
        self._cities = _WordGenerator(rng, 800)
        self._agencies = [f"{self._names.sample_word().lower()}-agency.example" for _ in range(50)]
        self._host_probability = min(0.05, 65_000 / row_count)
        self._serial = count()

    def _sample_bernoulli(self, probability: float) -> bool:
        return self._rng.random() < probability

    def _generate_phone(self) -> str:
        return str(self._rng.randrange(2_010_000_000, 9_899_999_999))

    def _generate_company(self, name: str, domain: str) -> Company:
        rng, city = self._rng, self._cities.sample_word()
        city_hash = sum(ord(letter) * 31**index for index, letter in enumerate(city))
        street_type = rng.choice(("Street", "Avenue", "Road"))
        return Company(
            name=name,
            domain=domain,
            phone=self._generate_phone(),
            street=f"{rng.randint(1, 2000)} {self._streets.sample_word()} {street_type}",
            city=city,
            postal_code=f"{city_hash % 900 + 100}{rng.randrange(40):02}",
            country=_COUNTRIES[city_hash % len(_COUNTRIES)][0],
        )

    def generate_group(self) -> Iterator[Company]:
        """Yield a company, then its subsidiaries, if any."""
        rng = self._rng
        words = [self._names.sample_word() for _ in range(rng.choice((1, 1, 2)))]
        if self._sample_bernoulli(0.85):
            words.append(rng.choice(_INDUSTRIES))
        domain = f"{''.join(words).lower()}{next(self._serial)}.example"
        if self._sample_bernoulli(self._host_probability):
            domain = HOST_DOMAIN
        elif self._sample_bernoulli(0.02):
            domain = rng.choice(self._agencies)
        parent = self._generate_company(" ".join(words), domain)
        yield parent
        if self._sample_bernoulli(0.05):
            for division in rng.sample(_DIVISIONS, rng.randint(1, 3)):
                child = self._generate_company(f"{parent.name} {division}", domain)
                yield replace(child, phone=parent.phone) if self._sample_bernoulli(0.2) else child

    def _add_typo(self, text: str, probability: float) -> str:
        if not self._sample_bernoulli(probability):
            return text
        index = self._rng.randrange(len(text) - 1)
        head, character, next_character, tail = (
            text[:index],
            text[index],
            text[index + 1],
            text[index + 2 :],
        )
        random_character = self._rng.choice("abcdefghiklmnoprstué")
        replacements = (
            next_character,
            next_character + character,
            random_character + next_character,
            character + random_character + next_character,
        )
        return head + self._rng.choice(replacements) + tail

    def _abbreviate(self, text: str, probability: float) -> str:
        if not self._sample_bernoulli(probability):
            return text
        return " ".join(_ABBREVIATIONS.get(word, word) for word in text.split())

    def _corrupt_name(self, name: str) -> str:
        words = name.split()
        if words[-1] in _INDUSTRIES and self._sample_bernoulli(0.05):
            words.pop()
        elif self._sample_bernoulli(0.03):
            words.append("Group")
        name = self._add_typo(self._abbreviate(" ".join(words), 0.3), 0.12)
        name = f"{name} {self._rng.choice(_LEGAL_FORMS)}".strip()
        return name.upper() if self._sample_bernoulli(0.1) else name

    def _drop_value(self, text: str, probability: float) -> str:
        return "" if self._sample_bernoulli(probability) else text

    def corrupt_company(self, company: Company) -> Company:
        """Return a copy of `company` with random errors, formats and blank fields."""
        choose = self._rng.choice
        if self._sample_bernoulli(0.04):
            company = replace(
                self._generate_company(company.name, company.domain), phone=company.phone
            )
        digits = self._generate_phone() if self._sample_bernoulli(0.08) else company.phone
        phone = choose(("{}{}{}", "({}) {}-{}", "+1 {} {} {}", "{}.{}.{}")).format(
            digits[:3], digits[3:6], digits[6:]
        )
        domain = choose(("{}", "{}", "www.{}", "https://www.{}/")).format(company.domain)
        street = self._add_typo(self._abbreviate(company.street, 0.4), 0.05)
        has_address = self._sample_bernoulli(0.85)
        return Company(
            name=self._corrupt_name(company.name),
            domain=self._drop_value("gmail.com" if self._sample_bernoulli(0.03) else domain, 0.25),
            phone=self._drop_value(
                choose(_PLACEHOLDER_PHONES) if self._sample_bernoulli(0.05) else phone, 0.3
            ),
            street=self._drop_value(street, 0.2) if has_address else "",
            city=self._add_typo(company.city, 0.02) if has_address else "",
            postal_code=self._drop_value(company.postal_code, 0.2) if has_address else "",
            country=self._drop_value(
                choose((company.country, dict(_COUNTRIES)[company.country])), 0.2
            ),
        )


def generate_records(row_count: int, seed: int) -> list[Record]:
    """Return `row_count` shuffled records, with one to four records per company."""
    rng = random.Random(seed)
    generator = _CompanyGenerator(rng, row_count)
    companies = (company for _ in count() for company in generator.generate_group())
    copies = (
        (cluster, generator.corrupt_company(company))
        for cluster, company in enumerate(companies)
        for _ in range(rng.choice((1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 4)))
    )
    samples = list(islice(copies, row_count))
    rng.shuffle(samples)
    return [
        Record(rng.choice(SYSTEMS), f"c{index}", cluster, company)
        for index, (cluster, company) in enumerate(samples)
    ]


def edit_records(records: list[Record], fraction: float, seed: int) -> list[Record]:
    """Return `records` with the name or phone changed in `fraction` of them."""
    rng = random.Random(seed)
    edited_records = list(records)
    for index in rng.sample(range(len(records)), round(fraction * len(records))):
        company = records[index].company
        edit = rng.choice(({"name": f"{company.name} Group"}, {"phone": f"+1 646 {index:07}"}))
        edited_records[index] = replace(
            records[index], company=replace(company, **edit), updated_at=SECOND_LOAD_TIME
        )
    return edited_records


def assign_host_domain(records: list[Record], record_count: int) -> list[Record]:
    """Return `records` with HOST_DOMAIN as the domain of the first `record_count`."""
    hosted_records = [
        replace(record, company=replace(record.company, domain=HOST_DOMAIN))
        for record in records[:record_count]
    ]
    return hosted_records + records[record_count:]


def write_records(records: Iterable[Record], path: Path) -> None:
    header = [
        "source_system",
        "source_id",
        *(field.name for field in fields(Company)),
        "updated_at",
    ]
    csv_rows = (
        (record.source_system, record.source_id, *astuple(record.company), record.updated_at)
        for record in records
    )
    _write_csv(path, header, csv_rows)


def write_truth(records: Iterable[Record], path: Path) -> None:
    csv_rows = ((record.source_system, record.source_id, record.cluster) for record in records)
    _write_csv(path, ["source_system", "source_id", "cluster"], csv_rows)


def _write_csv(path: Path, header: list[str], csv_rows: Iterable[Iterable[object]]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(header)
        writer.writerows(csv_rows)
