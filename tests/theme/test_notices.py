"""The licence notices of what the site carries."""

import json
import re

from selectolax.lexbor import LexborHTMLParser

from estlearn.site.notices import PAGE
from estlearn.site.theme.material import MATERIAL


def notices(site):
    sections = LexborHTMLParser((site / PAGE).read_bytes()).css("section")
    return {one.css_first("h2").text().split()[0]: " ".join(one.text().split()) for one in sections}


def test_each_work_has_its_own_terms_and_the_foot_links_to_them(built_site):
    found = notices(built_site)
    for work, terms in {
        "Pyodide": "Mozilla Public License Version 2.0",
        "CPython": "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
        "MathJax": "Apache License",
        "STIX": "SIL OPEN FONT LICENSE",
        "pypinyin": "Permission is hereby granted",
    }.items():
        assert terms in found[work], work
    page = LexborHTMLParser((built_site / "en/labs/lab1/index.html").read_bytes())
    assert page.css_first(f'footer a[href="../../../{PAGE}"]').text() == "Licence notices"


def test_the_notices_name_all_that_material_bundles_and_nothing_that_the_site_lacks(course):
    found = notices(course.build())
    maps = (json.loads(file.read_bytes()) for file in MATERIAL.glob("assets/**/*.map"))
    sources = " ".join(source for one in maps for source in one["sources"])
    bundled = set(re.findall(r"node_modules/([^/]+)", sources))
    assert "rxjs" in bundled
    assert not [name for name in bundled if name not in " ".join(found.values())]
    assert not found.keys() & {"Pyodide", "MathJax"}
